/* What the parts of cyclotome._native share. _native.pyi lists the module's functions. */
#ifndef CY_PYTHON_NATIVE_H
#define CY_PYTHON_NATIVE_H

#define Py_LIMITED_API 0x030B0000 /* the stable ABI of 3.11, the first that has buffers */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <cyclotome/cyclotome.h>
#include <stdbool.h>

PyThreadState *cy_py_release_gil(void);
void cy_py_take_gil(PyThreadState *thread);

/* Other threads run meanwhile, so `statement` must touch no Python object. */
#define WITHOUT_GIL(statement)                       \
    do {                                             \
        PyThreadState *thread = cy_py_release_gil(); \
        statement;                                   \
        cy_py_take_gil(thread);                      \
    } while (0)

/* A buffer as the pointer and length that the library takes. */
#define SPAN(view) (view).buf, (size_t)(view).len

/* The head of a function of the module, and its row in a table. */
#define DEFINE(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *args)
#define FUNCTION(name) {#name, name, METH_VARARGS, NULL}

/* Raises the status's exception and returns null. A null `reason` means cyclotome_strerror's. */
PyObject *cy_py_raise(cyclotome_status status, const char *reason);

/* Gives `result` on success; otherwise drops it and raises. */
PyObject *cy_py_result(PyObject *result, cyclotome_status status);

/* A bytes object whose contents are yet to be written through `*contents`. */
PyObject *cy_py_new_bytes(uint8_t **contents, size_t len);

/* A key, with the prepared form that it gets when it is used a second time. */
typedef struct {
    cyclotome_key key;
    void *prepared;
    size_t prepared_size;
    unsigned uses;
} cy_py_key;

/* A capsule that owns an empty key, and its converter for PyArg_ParseTuple's "O&". */
PyObject *cy_py_new_key(cyclotome_key **contents);
int cy_py_to_key(PyObject *capsule, cy_py_key **key);

/* The prepared form of the secret key if there is one, and else of the public key. Null, which is no error,
 * means that the caller is to use the key's bytes. Needs the GIL. */
const void *cy_py_prepared(cy_py_key *key);

extern PyMethodDef cy_py_key_functions[], cy_py_kem_functions[], cy_py_sig_functions[], cy_py_rsa_functions[],
    cy_py_batch_functions[], cy_py_plan_functions[], cy_py_product_functions[];

#endif

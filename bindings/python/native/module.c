/* The module, its exceptions, and facts about the library. */
#include "native.h"

PyObject *cy_py_raise(cyclotome_status status, const char *reason)
{
    PyObject *errors = PyImport_ImportModule("cyclotome._errors");
    if (errors) {
        Py_XDECREF(PyObject_CallMethod(errors, "raise_status", "is", (int)status,
                                       reason ? reason : cyclotome_strerror(status)));
        Py_DECREF(errors);
    }
    return NULL;
}

PyObject *cy_py_result(PyObject *result, cyclotome_status status)
{
    if (!result || status == CYCLOTOME_OK)
        return result;
    Py_DECREF(result);
    return cy_py_raise(status, NULL);
}

PyObject *cy_py_new_bytes(uint8_t **contents, size_t len)
{
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)len);
    *contents = bytes ? (uint8_t *)PyBytes_AsString(bytes) : NULL;
    return bytes;
}

DEFINE(hash_number)
{
    const char *name;
    if (!PyArg_ParseTuple(args, "s", &name))
        return NULL;
    const cyclotome_hash_id hash = cyclotome_hash_find(name);
    return hash ? PyLong_FromLong(hash)
                : PyErr_Format(PyExc_ValueError, "'%s' is no hash function of SHA-2 or SHA-3", name);
}

DEFINE(digest)
{
    int hash;
    Py_buffer data;
    if (!PyArg_ParseTuple(args, "iy*", &hash, &data))
        return NULL;
    uint8_t *contents;
    PyObject *result = cy_py_new_bytes(&contents, cyclotome_hash_size((cyclotome_hash_id)hash));
    cyclotome_status status = CYCLOTOME_OK;
    if (result)
        WITHOUT_GIL(status = cyclotome_hash((cyclotome_hash_id)hash, contents, SPAN(data)));
    PyBuffer_Release(&data);
    return cy_py_result(result, status);
}

DEFINE(backend)
{
    return PyArg_ParseTuple(args, "") ? PyUnicode_FromString(cyclotome_backend()) : NULL;
}

DEFINE(version)
{
    return PyArg_ParseTuple(args, "") ? PyUnicode_FromString(cyclotome_version()) : NULL;
}

static PyMethodDef functions[] = {
    FUNCTION(hash_number), FUNCTION(digest), FUNCTION(backend), FUNCTION(version), {0}};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "cyclotome._native"};

PyMODINIT_FUNC PyInit__native(void)
{
    PyMethodDef *const parts[] = {
        functions,           cy_py_key_functions,   cy_py_kem_functions,  cy_py_sig_functions,
        cy_py_rsa_functions, cy_py_batch_functions, cy_py_plan_functions, cy_py_product_functions};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < sizeof parts / sizeof *parts; i++)
        if (PyModule_AddFunctions(module, parts[i]) < 0)
            Py_CLEAR(module);
    return module;
}

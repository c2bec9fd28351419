/* Batches. Each call takes a scheme's name and a tuple of rows, which keeps their keys and bytes alive. A row
 * is a key, as a capsule or as bytes, and up to three byte strings. A call gives all its outputs joined, and
 * a byte for each status. */
#include "native.h"

typedef struct {
    const uint8_t *at;
    size_t len;
} span;

#define PAIR(string) (string).at, (string).len

enum { ENCAPSULATE, DECAPSULATE, SIGN, VERIFY };

static bool read_row(span row[4], PyObject *tuple, cyclotome_key_form part)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuple) && i < 4; i++) {
        PyObject *field = PyTuple_GetItem(tuple, i);
        cy_py_key *key;
        if (PyBytes_Check(field))
            row[i] = (span){(const uint8_t *)PyBytes_AsString(field), (size_t)PyBytes_Size(field)};
        else if (cy_py_to_key(field, &key))
            row[i].at = cyclotome_key_bytes(&row[i].len, &key->key, part);
    }
    return !PyErr_Occurred();
}

/* Fills an item of `type` from each row, with `out` as its output, and makes the call over `items`. */
#define RUN(type, part, call, ...)                                                  \
    do {                                                                            \
        type *items = PyMem_Calloc(count, sizeof *items);                           \
        if (!items)                                                                 \
            PyErr_NoMemory();                                                       \
        for (size_t i = 0; items && i < count; i++, out += size) {                  \
            span row[4] = {{0}};                                                    \
            if (!read_row(row, PyTuple_GetItem(rows, (Py_ssize_t)i), part))         \
                break;                                                              \
            items[i] = (type){__VA_ARGS__, CYCLOTOME_BAD_ARGUMENT};                 \
        }                                                                           \
        if (items && !PyErr_Occurred()) {                                           \
            cyclotome_status first;                                                 \
            WITHOUT_GIL(first = call);                                              \
            for (size_t i = 0; i < count; i++)                                      \
                statuses[i] = first == CYCLOTOME_OK ? 0 : (uint8_t)items[i].status; \
        }                                                                           \
        PyMem_Free(items);                                                          \
    } while (0)

DEFINE(batch)
{
    int operation, deterministic;
    const char *name;
    PyObject *rows;
    if (!PyArg_ParseTuple(args, "isO!p", &operation, &name, &PyTuple_Type, &rows, &deterministic))
        return NULL;
    const cyclotome_kem *kem = cyclotome_kem_find(name);
    const cyclotome_sig *sig = cyclotome_sig_find(name);
    const size_t secret = cyclotome_kem_shared_secret_size(kem), count = (size_t)PyTuple_Size(rows);
    const size_t size = operation == ENCAPSULATE   ? secret + cyclotome_kem_ciphertext_size(kem)
                        : operation == DECAPSULATE ? secret
                        : operation == SIGN        ? cyclotome_sig_signature_size(sig)
                                                   : 0;
    if (size && count > PY_SSIZE_T_MAX / size)
        return PyErr_NoMemory();
    uint8_t *out, *statuses;
    PyObject *outputs = cy_py_new_bytes(&out, count * size);
    PyObject *result = Py_BuildValue("NN", outputs, cy_py_new_bytes(&statuses, count));
    if (!result)
        return NULL;
    if (operation == ENCAPSULATE)
        RUN(cyclotome_encaps_item, CYCLOTOME_FORM_PUBLIC, cyclotome_kem_encaps_batch(kem, items, count, NULL),
            out + secret, out, PAIR(row[0]));
    else if (operation == DECAPSULATE)
        RUN(cyclotome_decaps_item, CYCLOTOME_FORM_EXPANDED, cyclotome_kem_decaps_batch(kem, items, count),
            out, PAIR(row[1]), PAIR(row[0]));
    else if (operation == SIGN)
        RUN(cyclotome_sign_item, CYCLOTOME_FORM_EXPANDED,
            cyclotome_sig_sign_batch(sig, items, count, deterministic ? &cyclotome_deterministic : NULL), out,
            PAIR(row[1]), PAIR(row[2]), PAIR(row[0]));
    else
        RUN(cyclotome_verify_item, CYCLOTOME_FORM_PUBLIC, cyclotome_sig_verify_batch(sig, items, count),
            PAIR(row[1]), PAIR(row[2]), PAIR(row[3]), PAIR(row[0]));
    if (PyErr_Occurred())
        Py_CLEAR(result);
    return result;
}

/* Gives a list of keys and a byte for each status. */
DEFINE(generate_batch)
{
    const char *scheme;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "sn", &scheme, &count))
        return NULL;
    PyObject *keys = PyList_New(count), *result = NULL;
    if (!keys)
        return NULL;
    cyclotome_key_item *items = PyMem_Calloc((size_t)count, sizeof *items);
    if (!items)
        PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < count && !PyErr_Occurred(); i++)
        PyList_SetItem(keys, i, cy_py_new_key(&items[i].key));
    uint8_t *statuses;
    if (!PyErr_Occurred())
        result = Py_BuildValue("ON", keys, cy_py_new_bytes(&statuses, (size_t)count));
    if (result) {
        cyclotome_status first;
        WITHOUT_GIL(first = cyclotome_key_generate_batch(items, (size_t)count, scheme, NULL));
        for (Py_ssize_t i = 0; i < count; i++)
            statuses[i] = first == CYCLOTOME_OK ? 0 : (uint8_t)items[i].status;
    }
    PyMem_Free(items);
    Py_DECREF(keys);
    return result;
}

DEFINE(status_text)
{
    int status;
    return PyArg_ParseTuple(args, "i", &status)
               ? PyUnicode_FromString(cyclotome_strerror((cyclotome_status)status))
               : NULL;
}

PyMethodDef cy_py_batch_functions[] = {FUNCTION(batch), FUNCTION(generate_batch), FUNCTION(status_text), {0}};

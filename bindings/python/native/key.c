/* Keys, which live in capsules that wipe them, and their files. */
#include "native.h"

static const char capsule_name[] = "cyclotome.key";

static void discard(void *memory, size_t len)
{
    if (memory)
        cyclotome_wipe(memory, len);
    PyMem_Free(memory);
}

static void destroy(PyObject *capsule)
{
    cy_py_key *key = PyCapsule_GetPointer(capsule, capsule_name);
    discard(key->prepared, key->prepared_size);
    discard(key, sizeof *key);
}

PyObject *cy_py_new_key(cyclotome_key **contents)
{
    cy_py_key *key = PyMem_Calloc(1, sizeof *key);
    PyObject *capsule = key ? PyCapsule_New(key, capsule_name, destroy) : PyErr_NoMemory();
    *contents = capsule ? &key->key : NULL;
    if (!capsule)
        PyMem_Free(key);
    return capsule;
}

int cy_py_to_key(PyObject *capsule, cy_py_key **key)
{
    *key = PyCapsule_GetPointer(capsule, capsule_name);
    return *key != NULL;
}

static size_t prepared_size(const cyclotome_key *key)
{
    const cyclotome_kem *kem = cyclotome_key_kem(key);
    const cyclotome_sig *sig = cyclotome_key_sig(key);
    if (cyclotome_key_bytes(NULL, key, CYCLOTOME_FORM_EXPANDED))
        return kem ? cyclotome_kem_prepared_secret_key_size(kem)
                   : cyclotome_sig_prepared_secret_key_size(sig);
    return kem ? cyclotome_kem_prepared_public_key_size(kem) : cyclotome_sig_prepared_public_key_size(sig);
}

static cyclotome_status prepare(void *prepared, const cyclotome_key *key)
{
    const cyclotome_kem *kem = cyclotome_key_kem(key);
    const cyclotome_sig *sig = cyclotome_key_sig(key);
    size_t len;
    const uint8_t *bytes = cyclotome_key_bytes(&len, key, CYCLOTOME_FORM_EXPANDED);
    if (bytes)
        return kem ? cyclotome_kem_prepare_secret_key(kem, prepared, bytes, len)
                   : cyclotome_sig_prepare_secret_key(sig, prepared, bytes, len);
    bytes = cyclotome_key_bytes(&len, key, CYCLOTOME_FORM_PUBLIC);
    return kem ? cyclotome_kem_prepare_public_key(kem, prepared, bytes, len)
               : cyclotome_sig_prepare_public_key(sig, prepared, bytes, len);
}

/* A key that is used once does not pay for preparing. The GIL makes one thread the second user, and the
 * others go on with the bytes until it has finished. */
const void *cy_py_prepared(cy_py_key *key)
{
    if (key->uses == 2) /* later users only read, and so share the cache line */
        return key->prepared;
    if (++key->uses == 1)
        return NULL;
    const size_t size = prepared_size(&key->key);
    void *prepared = size ? PyMem_Malloc(size) : NULL;
    cyclotome_status status = CYCLOTOME_UNSUPPORTED;
    if (prepared)
        WITHOUT_GIL(status = prepare(prepared, &key->key));
    if (status == CYCLOTOME_OK) {
        key->prepared = prepared;
        key->prepared_size = size;
    } else {
        discard(prepared, size);
    }
    return key->prepared;
}

DEFINE(generate)
{
    const char *scheme;
    if (!PyArg_ParseTuple(args, "s", &scheme))
        return NULL;
    cyclotome_key *key;
    PyObject *capsule = cy_py_new_key(&key);
    cyclotome_status status = CYCLOTOME_OK;
    if (capsule)
        WITHOUT_GIL(status = cyclotome_key_generate(key, scheme, NULL));
    return cy_py_result(capsule, status);
}

DEFINE(from_part)
{
    const char *scheme;
    int form;
    Py_buffer data;
    if (!PyArg_ParseTuple(args, "siy*", &scheme, &form, &data))
        return NULL;
    cyclotome_key *key;
    PyObject *capsule = cy_py_new_key(&key);
    cyclotome_status status = CYCLOTOME_OK;
    if (capsule)
        WITHOUT_GIL(status = cyclotome_key_from_bytes(key, scheme, (cyclotome_key_form)form, SPAN(data)));
    PyBuffer_Release(&data);
    return cy_py_result(capsule, status);
}

DEFINE(load)
{
    Py_buffer file;
    int private;
    if (!PyArg_ParseTuple(args, "s*p", &file, &private))
        return NULL;
    cyclotome_key *key;
    PyObject *capsule = cy_py_new_key(&key);
    const char *reason = NULL;
    cyclotome_status status = CYCLOTOME_OK;
    if (capsule)
        WITHOUT_GIL(
            status = (private ? cyclotome_key_load_private : cyclotome_key_load)(key, &reason, SPAN(file)));
    PyBuffer_Release(&file);
    if (status == CYCLOTOME_OK)
        return capsule;
    Py_DECREF(capsule);
    return cy_py_raise(status, reason);
}

DEFINE(save)
{
    cy_py_key *key;
    int form_number, encoding_number;
    if (!PyArg_ParseTuple(args, "O&ii", cy_py_to_key, &key, &form_number, &encoding_number))
        return NULL;
    const cyclotome_key_form form = (cyclotome_key_form)form_number;
    const cyclotome_key_encoding encoding = (cyclotome_key_encoding)encoding_number;
    size_t len = cyclotome_key_file_size(&key->key, form, encoding);
    uint8_t *contents;
    PyObject *file = cy_py_new_bytes(&contents, len);
    return file ? cy_py_result(file, cyclotome_key_save(contents, &len, len, &key->key, form, encoding))
                : NULL;
}

DEFINE(part)
{
    cy_py_key *key;
    int form;
    if (!PyArg_ParseTuple(args, "O&i", cy_py_to_key, &key, &form))
        return NULL;
    size_t len;
    const uint8_t *bytes = cyclotome_key_bytes(&len, &key->key, (cyclotome_key_form)form);
    if (!bytes)
        return cy_py_raise(form == CYCLOTOME_FORM_SEED ? CYCLOTOME_NO_SEED : CYCLOTOME_NO_SECRET_KEY, NULL);
    return PyBytes_FromStringAndSize((const char *)bytes, (Py_ssize_t)len);
}

DEFINE(scheme_name)
{
    cy_py_key *key;
    if (!PyArg_ParseTuple(args, "O&", cy_py_to_key, &key))
        return NULL;
    return PyUnicode_FromString(cyclotome_key_scheme(&key->key));
}

PyMethodDef cy_py_key_functions[] = {FUNCTION(generate),
                                     FUNCTION(from_part),
                                     FUNCTION(load),
                                     FUNCTION(save),
                                     FUNCTION(part),
                                     FUNCTION(scheme_name),
                                     {0}};

/* RSA. Numbers cross as big-endian bytes. */
#include "native.h"

/* As a salt's length: PKCS#1 v1.5, which has none. -1 is CYCLOTOME_RSA_ANY_SALT. */
enum { NO_SALT = -2 };

DEFINE(rsa_import)
{
    const char *n, *e, *d = NULL, *p = NULL, *q = NULL;
    Py_ssize_t n_len, e_len, d_len = 0, p_len = 0, q_len = 0;
    if (!PyArg_ParseTuple(args, "y#y#|y#y#y#", &n, &n_len, &e, &e_len, &d, &d_len, &p, &p_len, &q, &q_len))
        return NULL;
    cyclotome_key *key;
    PyObject *capsule = cy_py_new_key(&key);
    if (!capsule)
        return NULL;
#define NUMBER(name) (const uint8_t *)name, (size_t)name##_len
    cyclotome_rsa_public_key pk;
    cyclotome_rsa_secret_key sk;
    cyclotome_status status;
    WITHOUT_GIL(status = d ? cyclotome_rsa_import_secret_key(&sk, NUMBER(n), NUMBER(e), NUMBER(d), NUMBER(p),
                                                             NUMBER(q))
                           : cyclotome_rsa_import_public_key(&pk, NUMBER(n), NUMBER(e)));
    if (status == CYCLOTOME_OK)
        status = d ? cyclotome_key_from_rsa_secret(key, &sk) : cyclotome_key_from_rsa_public(key, &pk);
    cyclotome_wipe(&sk, sizeof sk);
    return cy_py_result(capsule, status);
}

DEFINE(rsa_number)
{
    cy_py_key *key;
    int index;
    if (!PyArg_ParseTuple(args, "O&i", cy_py_to_key, &key, &index))
        return NULL;
    const cyclotome_rsa_number which = (cyclotome_rsa_number)index;
    const cyclotome_rsa_secret_key *sk = cyclotome_key_rsa_secret(&key->key);
    const size_t len = CYCLOTOME_RSA_MAX_SIZE;
    uint8_t *out;
    PyObject *number = cy_py_new_bytes(&out, len);
    if (!number)
        return NULL;
    return cy_py_result(number, sk ? cyclotome_rsa_export_secret_number(out, len, which, sk)
                                   : cyclotome_rsa_export_public_number(out, len, which,
                                                                        cyclotome_key_rsa_public(&key->key)));
}

DEFINE(rsa_sign)
{
    cy_py_key *key;
    int number;
    Py_ssize_t salt;
    Py_buffer digest;
    if (!PyArg_ParseTuple(args, "O&iny*", cy_py_to_key, &key, &number, &salt, &digest))
        return NULL;
    const cyclotome_hash_id hash = (cyclotome_hash_id)number;
    const cyclotome_rsa_secret_key *sk = cyclotome_key_rsa_secret(&key->key);
    const size_t len = cyclotome_rsa_size(cyclotome_rsa_public_key_of(sk));
    uint8_t *sig;
    PyObject *signature = cy_py_new_bytes(&sig, len);
    cyclotome_status status = CYCLOTOME_OK;
    if (signature)
        WITHOUT_GIL(status =
                        salt == NO_SALT
                            ? cyclotome_rsa_pkcs1_sign(sig, len, hash, SPAN(digest), sk, NULL)
                            : cyclotome_rsa_pss_sign(sig, len, hash, SPAN(digest), (size_t)salt, sk, NULL));
    PyBuffer_Release(&digest);
    return cy_py_result(signature, status);
}

DEFINE(rsa_verify)
{
    cy_py_key *key;
    int number;
    Py_ssize_t salt;
    Py_buffer sig, digest;
    if (!PyArg_ParseTuple(args, "O&y*iny*", cy_py_to_key, &key, &sig, &number, &salt, &digest))
        return NULL;
    const cyclotome_hash_id hash = (cyclotome_hash_id)number;
    const cyclotome_rsa_public_key *pk = cyclotome_key_rsa_public(&key->key);
    cyclotome_status status;
    WITHOUT_GIL(status = salt == NO_SALT
                             ? cyclotome_rsa_pkcs1_verify(SPAN(sig), hash, SPAN(digest), pk)
                             : cyclotome_rsa_pss_verify(SPAN(sig), hash, SPAN(digest), (size_t)salt, pk));
    PyBuffer_Release(&sig);
    PyBuffer_Release(&digest);
    return cy_py_result(Py_NewRef(Py_None), status);
}

DEFINE(rsa_encrypt)
{
    cy_py_key *key;
    int number;
    Py_buffer msg, label;
    if (!PyArg_ParseTuple(args, "O&iy*y*", cy_py_to_key, &key, &number, &msg, &label))
        return NULL;
    const cyclotome_hash_id hash = (cyclotome_hash_id)number;
    const cyclotome_rsa_public_key *pk = cyclotome_key_rsa_public(&key->key);
    const size_t len = cyclotome_rsa_size(pk), limit = cyclotome_rsa_oaep_limit(hash, pk);
    uint8_t *ct = NULL;
    PyObject *ciphertext =
        limit && (size_t)msg.len > limit
            ? PyErr_Format(PyExc_ValueError, "this key and hash encrypt at most %zu bytes, not %zd", limit,
                           msg.len)
            : cy_py_new_bytes(&ct, len);
    cyclotome_status status = CYCLOTOME_OK;
    if (ciphertext)
        WITHOUT_GIL(status = cyclotome_rsa_oaep_encrypt(ct, len, hash, SPAN(msg), SPAN(label), pk, NULL));
    PyBuffer_Release(&msg);
    PyBuffer_Release(&label);
    return cy_py_result(ciphertext, status);
}

DEFINE(rsa_decrypt)
{
    cy_py_key *key;
    int hash;
    Py_buffer ct, label;
    if (!PyArg_ParseTuple(args, "O&iy*y*", cy_py_to_key, &key, &hash, &ct, &label))
        return NULL;
    uint8_t msg[CYCLOTOME_RSA_MAX_SIZE];
    size_t len;
    cyclotome_status status;
    WITHOUT_GIL(status = cyclotome_rsa_oaep_decrypt(msg, &len, sizeof msg, (cyclotome_hash_id)hash, SPAN(ct),
                                                    SPAN(label), cyclotome_key_rsa_secret(&key->key), NULL));
    PyBuffer_Release(&ct);
    PyBuffer_Release(&label);
    PyObject *message = status == CYCLOTOME_OK ? PyBytes_FromStringAndSize((const char *)msg, (Py_ssize_t)len)
                                               : cy_py_raise(status, NULL);
    cyclotome_wipe(msg, sizeof msg);
    return message;
}

PyMethodDef cy_py_rsa_functions[] = {FUNCTION(rsa_import),
                                     FUNCTION(rsa_number),
                                     FUNCTION(rsa_sign),
                                     FUNCTION(rsa_verify),
                                     FUNCTION(rsa_encrypt),
                                     FUNCTION(rsa_decrypt),
                                     {0}};

/* Key encapsulation. */
#include "native.h"

DEFINE(kem_at)
{
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "n", &index))
        return NULL;
    const cyclotome_kem *kem = cyclotome_kem_at((size_t)index);
    if (!kem)
        Py_RETURN_NONE;
    return Py_BuildValue("ssnnnnn", cyclotome_kem_name(kem), cyclotome_kem_specification(kem),
                         cyclotome_kem_public_key_size(kem), cyclotome_kem_secret_key_size(kem),
                         cyclotome_kem_seed_size(kem), cyclotome_kem_ciphertext_size(kem),
                         cyclotome_kem_shared_secret_size(kem));
}

DEFINE(encapsulate)
{
    cy_py_key *key;
    if (!PyArg_ParseTuple(args, "O&", cy_py_to_key, &key))
        return NULL;
    const cyclotome_kem *kem = cyclotome_key_kem(&key->key);
    const void *prepared = cy_py_prepared(key);
    size_t pk_len;
    const uint8_t *pk = cyclotome_key_bytes(&pk_len, &key->key, CYCLOTOME_FORM_PUBLIC);
    uint8_t *ss, *ct;
    PyObject *secret = cy_py_new_bytes(&ss, cyclotome_kem_shared_secret_size(kem));
    PyObject *ciphertext = cy_py_new_bytes(&ct, cyclotome_kem_ciphertext_size(kem));
    PyObject *pair = Py_BuildValue("NN", secret, ciphertext);
    cyclotome_status status = CYCLOTOME_OK;
    if (pair)
        WITHOUT_GIL(status = prepared ? cyclotome_kem_encaps_prepared(kem, ct, ss, prepared, NULL)
                                      : cyclotome_kem_encaps(kem, ct, ss, pk, pk_len, NULL));
    return cy_py_result(pair, status);
}

DEFINE(decapsulate)
{
    cy_py_key *key;
    Py_buffer ct;
    if (!PyArg_ParseTuple(args, "O&y*", cy_py_to_key, &key, &ct))
        return NULL;
    const cyclotome_kem *kem = cyclotome_key_kem(&key->key);
    const void *prepared = cy_py_prepared(key);
    size_t sk_len;
    const uint8_t *sk = cyclotome_key_bytes(&sk_len, &key->key, CYCLOTOME_FORM_EXPANDED);
    uint8_t *ss;
    PyObject *secret = cy_py_new_bytes(&ss, cyclotome_kem_shared_secret_size(kem));
    cyclotome_status status = CYCLOTOME_OK;
    if (secret)
        WITHOUT_GIL(status = prepared ? cyclotome_kem_decaps_prepared(kem, ss, SPAN(ct), prepared)
                                      : cyclotome_kem_decaps(kem, ss, SPAN(ct), sk, sk_len));
    PyBuffer_Release(&ct);
    return cy_py_result(secret, status);
}

PyMethodDef cy_py_kem_functions[] = {FUNCTION(kem_at), FUNCTION(encapsulate), FUNCTION(decapsulate), {0}};

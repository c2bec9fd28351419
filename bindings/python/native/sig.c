/* Signatures, over a message, over its digest, or over mu. */
#include "native.h"

/* What `data` is: a message, mu, or else a digest made by the hash function of that number. */
enum { MESSAGE = 0, MU = -1 };

typedef struct {
    const cyclotome_sig *scheme;
    const void *prepared;
    const uint8_t *key;
    size_t key_len;
    int kind;
    Py_buffer data, context;
} request;

DEFINE(sig_at)
{
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "n", &index))
        return NULL;
    const cyclotome_sig *sig = cyclotome_sig_at((size_t)index);
    if (!sig)
        Py_RETURN_NONE;
    return Py_BuildValue("ssnnnn", cyclotome_sig_name(sig), cyclotome_sig_specification(sig),
                         cyclotome_sig_public_key_size(sig), cyclotome_sig_secret_key_size(sig),
                         cyclotome_sig_seed_size(sig), cyclotome_sig_signature_size(sig));
}

static void open_request(request *r, cy_py_key *key, cyclotome_key_form part)
{
    r->scheme = cyclotome_key_sig(&key->key);
    r->prepared = r->kind == MESSAGE || r->kind == MU ? cy_py_prepared(key) : NULL;
    r->key = cyclotome_key_bytes(&r->key_len, &key->key, part);
}

static void close_request(request *r)
{
    PyBuffer_Release(&r->data);
    PyBuffer_Release(&r->context);
}

static cyclotome_status sign_request(uint8_t *sig, const request *r, const cyclotome_rng *rng)
{
    if (r->kind == MESSAGE && r->prepared)
        return cyclotome_sig_sign_prepared(r->scheme, sig, SPAN(r->data), SPAN(r->context), r->prepared, rng);
    if (r->kind == MESSAGE)
        return cyclotome_sig_sign(r->scheme, sig, SPAN(r->data), SPAN(r->context), r->key, r->key_len, rng);
    if (r->kind != MU)
        return cyclotome_sig_sign_prehashed(r->scheme, sig, (cyclotome_hash_id)r->kind, SPAN(r->data),
                                            SPAN(r->context), r->key, r->key_len, rng);
    if (r->data.len != CYCLOTOME_MU_SIZE)
        return CYCLOTOME_BAD_LENGTH;
    return r->prepared ? cyclotome_sig_sign_mu_prepared(r->scheme, sig, r->data.buf, r->prepared, rng)
                       : cyclotome_sig_sign_mu(r->scheme, sig, r->data.buf, r->key, r->key_len, rng);
}

static cyclotome_status verify_request(const uint8_t *sig, size_t len, const request *r)
{
    if (r->kind == MESSAGE && r->prepared)
        return cyclotome_sig_verify_prepared(r->scheme, sig, len, SPAN(r->data), SPAN(r->context),
                                             r->prepared);
    if (r->kind == MESSAGE)
        return cyclotome_sig_verify(r->scheme, sig, len, SPAN(r->data), SPAN(r->context), r->key, r->key_len);
    if (r->kind != MU)
        return cyclotome_sig_verify_prehashed(r->scheme, sig, len, (cyclotome_hash_id)r->kind, SPAN(r->data),
                                              SPAN(r->context), r->key, r->key_len);
    if (r->data.len != CYCLOTOME_MU_SIZE)
        return CYCLOTOME_BAD_LENGTH;
    return r->prepared ? cyclotome_sig_verify_mu_prepared(r->scheme, sig, len, r->data.buf, r->prepared)
                       : cyclotome_sig_verify_mu(r->scheme, sig, len, r->data.buf, r->key, r->key_len);
}

DEFINE(sign)
{
    cy_py_key *key;
    request r;
    int deterministic;
    if (!PyArg_ParseTuple(args, "O&iy*y*p", cy_py_to_key, &key, &r.kind, &r.data, &r.context, &deterministic))
        return NULL;
    open_request(&r, key, CYCLOTOME_FORM_EXPANDED);
    uint8_t *sig;
    PyObject *signature = cy_py_new_bytes(&sig, cyclotome_sig_signature_size(r.scheme));
    cyclotome_status status = CYCLOTOME_OK;
    if (signature)
        WITHOUT_GIL(status = sign_request(sig, &r, deterministic ? &cyclotome_deterministic : NULL));
    close_request(&r);
    return cy_py_result(signature, status);
}

DEFINE(verify)
{
    cy_py_key *key;
    request r;
    Py_buffer sig;
    if (!PyArg_ParseTuple(args, "O&y*iy*y*", cy_py_to_key, &key, &sig, &r.kind, &r.data, &r.context))
        return NULL;
    open_request(&r, key, CYCLOTOME_FORM_PUBLIC);
    cyclotome_status status;
    WITHOUT_GIL(status = verify_request(SPAN(sig), &r));
    close_request(&r);
    PyBuffer_Release(&sig);
    return cy_py_result(Py_NewRef(Py_None), status);
}

static const char stream_name[] = "cyclotome.stream";

static void destroy_stream(PyObject *capsule)
{
    cyclotome_sig_stream *stream = PyCapsule_GetPointer(capsule, stream_name);
    cyclotome_wipe(stream, sizeof *stream);
    PyMem_Free(stream);
}

static int to_stream(PyObject *capsule, cyclotome_sig_stream **stream)
{
    *stream = PyCapsule_GetPointer(capsule, stream_name);
    return *stream != NULL;
}

DEFINE(stream_start)
{
    cy_py_key *key;
    Py_buffer context;
    if (!PyArg_ParseTuple(args, "O&y*", cy_py_to_key, &key, &context))
        return NULL;
    size_t pk_len;
    const uint8_t *pk = cyclotome_key_bytes(&pk_len, &key->key, CYCLOTOME_FORM_PUBLIC);
    cyclotome_sig_stream *stream = PyMem_Malloc(sizeof *stream);
    PyObject *capsule = stream ? PyCapsule_New(stream, stream_name, destroy_stream) : PyErr_NoMemory();
    cyclotome_status status = CYCLOTOME_OK;
    if (capsule)
        status =
            cyclotome_sig_start_verifying(cyclotome_key_sig(&key->key), stream, SPAN(context), pk, pk_len);
    else
        PyMem_Free(stream);
    PyBuffer_Release(&context);
    return cy_py_result(capsule, status);
}

/* The caller keeps other threads away from the stream. */
DEFINE(stream_update)
{
    cyclotome_sig_stream *stream;
    Py_buffer piece;
    if (!PyArg_ParseTuple(args, "O&y*", to_stream, &stream, &piece))
        return NULL;
    cyclotome_status status;
    WITHOUT_GIL(status = cyclotome_sig_stream_update(stream, SPAN(piece)));
    PyBuffer_Release(&piece);
    return cy_py_result(Py_NewRef(Py_None), status);
}

DEFINE(stream_finish)
{
    cyclotome_sig_stream *stream;
    if (!PyArg_ParseTuple(args, "O&", to_stream, &stream))
        return NULL;
    uint8_t *contents;
    PyObject *mu = cy_py_new_bytes(&contents, CYCLOTOME_MU_SIZE);
    return mu ? cy_py_result(mu, cyclotome_sig_stream_finish(stream, contents)) : NULL;
}

PyMethodDef cy_py_sig_functions[] = {FUNCTION(sig_at),
                                     FUNCTION(sign),
                                     FUNCTION(verify),
                                     FUNCTION(stream_start),
                                     FUNCTION(stream_update),
                                     FUNCTION(stream_finish),
                                     {0}};

/* Signing and verification, of a whole message, a stream, or mu. The parameters are OpenSSL 3.5's. */
#include <string.h>

#include "provider.h"

/* From OpenSSL 3.4. Earlier versions pass over functions that they do not know. */
#ifndef OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT 27
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_UPDATE 28
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_FINAL 29
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT 30
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_UPDATE 31
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_FINAL 32
#endif

typedef struct {
    entropy entropy;
    key *key;
    int deterministic, given_mu;
    uint8_t context[255];
    size_t context_len;
    size_t streamed; /* not 0 once a message has begun; of a given mu, the bytes so far */
    cyclotome_sig_stream stream;
    uint8_t mu[CYCLOTOME_MU_SIZE];
    void *signature; /* to be checked when the stream ends */
    size_t signature_len;
} signer;

static void *signer_new(void *owner, const char *properties)
{
    signer *self = OPENSSL_zalloc(sizeof *self);
    (void)properties;
    if (self)
        self->entropy.provider = owner;
    return self;
}

static void signer_free(void *context)
{
    signer *self = context;
    OPENSSL_free(self->signature);
    OPENSSL_clear_free(self, sizeof *self);
}

static void *signer_duplicate(void *context)
{
    signer *copy = OPENSSL_memdup(context, sizeof *copy);
    if (copy && copy->signature)
        copy->signature = OPENSSL_memdup(copy->signature, copy->signature_len);
    return copy;
}

static int take_number(int *value, const OSSL_PARAM params[], const char *name)
{
    const OSSL_PARAM *param = OSSL_PARAM_locate_const(params, name);
    return !param || OSSL_PARAM_get_int(param, value);
}

static int set_params(void *context, const OSSL_PARAM params[])
{
    signer *self = context;
    const OSSL_PARAM *text = OSSL_PARAM_locate_const(params, "context-string"),
                     *signature = OSSL_PARAM_locate_const(params, "signature");
    void *room = self->context;
    int encoded = 1;
    if (self->streamed > 0 && (text || OSSL_PARAM_locate_const(params, "mu")))
        return refuse("the message has already begun");
    if (text && !OSSL_PARAM_get_octet_string(text, &room, sizeof self->context, &self->context_len)) {
        self->context_len = 0;
        return succeeded(CYCLOTOME_BAD_CONTEXT);
    }
    if (signature) {
        OPENSSL_free(self->signature);
        self->signature = NULL;
        if (!OSSL_PARAM_get_octet_string(signature, &self->signature, 0, &self->signature_len))
            return 0;
    }
    return take_number(&self->deterministic, params, "deterministic") &&
           take_number(&self->given_mu, params, "mu") && take_number(&encoded, params, "message-encoding") &&
           (encoded == 1 || succeeded(CYCLOTOME_UNSUPPORTED)) &&
           entropy_fix(&self->entropy, OSSL_PARAM_locate_const(params, "test-entropy"));
}

static const OSSL_PARAM *settable_params(void *context, void *owner)
{
    static const OSSL_PARAM known[] = {
        OSSL_PARAM_octet_string("context-string", NULL, 0),
        OSSL_PARAM_int("deterministic", NULL),
        OSSL_PARAM_int("mu", NULL),
        OSSL_PARAM_octet_string("test-entropy", NULL, 0),
        OSSL_PARAM_octet_string("signature", NULL, 0),
        OSSL_PARAM_END,
    };
    (void)context;
    (void)owner;
    return known;
}

static int get_params(void *context, OSSL_PARAM params[])
{
    const signer *self = context;
    OSSL_PARAM *param = OSSL_PARAM_locate(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID);
    uint8_t identifier[2 + OID_SIZE] = {0x30, OID_SIZE};
    if (!param)
        return 1;
    if (!self->key || !self->key->algorithm->oid)
        return refuse("this scheme has no OID");
    memcpy(identifier + 2, self->key->algorithm->der_oid, OID_SIZE);
    return OSSL_PARAM_set_octet_string(param, identifier, sizeof identifier);
}

static const OSSL_PARAM *gettable_params(void *context, void *owner)
{
    static const OSSL_PARAM known[] = {OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, NULL, 0),
                                       OSSL_PARAM_END};
    (void)context;
    (void)owner;
    return known;
}

/* A null key starts again with the same one. */
static int start(void *context, void *own, const OSSL_PARAM params[])
{
    signer *self = context;
    self->key = own ? own : self->key;
    self->streamed = 0;
    if (!key_part(self->key, CYCLOTOME_FORM_PUBLIC).at || !self->key->algorithm->sig)
        return refuse("the key is empty, or not for signatures");
    return set_params(self, params);
}

static int start_with_digest(void *context, const char *digest, void *own, const OSSL_PARAM params[])
{
    return digest && *digest ? refuse("these schemes sign the message itself: name no digest")
                             : start(context, own, params);
}

/* Once, before the first byte. */
static cyclotome_status open_stream(signer *self)
{
    const bytes pk = key_part(self->key, CYCLOTOME_FORM_PUBLIC),
                sk = key_part(self->key, CYCLOTOME_FORM_EXPANDED);
    const cyclotome_sig *scheme = self->key->algorithm->sig;
    return sk.at ? cyclotome_sig_start_signing(scheme, &self->stream, self->context, self->context_len, sk.at,
                                               sk.len)
                 : cyclotome_sig_start_verifying(scheme, &self->stream, self->context, self->context_len,
                                                 pk.at, pk.len);
}

static int update(void *context, const uint8_t *piece, size_t len)
{
    signer *self = context;
    const size_t before = self->streamed;
    if (len == 0)
        return 1;
    if (self->given_mu && len > sizeof self->mu - before)
        return succeeded(CYCLOTOME_BAD_LENGTH);
    if (self->given_mu)
        memcpy(self->mu + before, piece, len);
    else if ((before == 0 && !succeeded(open_stream(self))) ||
             !succeeded(cyclotome_sig_stream_update(&self->stream, piece, len)))
        return 0;
    self->streamed = self->given_mu ? before + len : 1;
    return 1;
}

/* Leaves mu in its place, and the signer ready for another message. */
static int finish(signer *self)
{
    const size_t streamed = self->streamed;
    self->streamed = 0;
    if (self->given_mu)
        return streamed == sizeof self->mu || succeeded(CYCLOTOME_BAD_LENGTH);
    return (streamed > 0 || succeeded(open_stream(self))) &&
           succeeded(cyclotome_sig_stream_finish(&self->stream, self->mu));
}

/* With a null `sig`, only gives the size. */
static int sign(void *context, uint8_t *sig, size_t *sig_len, size_t capacity, const uint8_t *msg, size_t len)
{
    signer *self = context;
    const cyclotome_sig *scheme = self->key->algorithm->sig;
    const bytes sk = key_part(self->key, CYCLOTOME_FORM_EXPANDED);
    *sig_len = cyclotome_sig_signature_size(scheme);
    if (!sig)
        return 1;
    if (!sk.at || capacity < *sig_len)
        return succeeded(sk.at ? CYCLOTOME_SHORT_BUFFER : CYCLOTOME_NO_SECRET_KEY);
    if (!update(self, msg, len) || !finish(self))
        return 0;
    const cyclotome_rng hedged = entropy_rng(&self->entropy),
                        *rng = self->deterministic ? &cyclotome_deterministic : &hedged;
    const void *prepared = key_prepared(self->key, true);
    return succeeded(prepared ? cyclotome_sig_sign_mu_prepared(scheme, sig, self->mu, prepared, rng)
                              : cyclotome_sig_sign_mu(scheme, sig, self->mu, sk.at, sk.len, rng));
}

static int sign_streamed(void *context, uint8_t *sig, size_t *sig_len, size_t capacity)
{
    return sign(context, sig, sig_len, capacity, NULL, 0);
}

static cyclotome_status verify_mu(const signer *self, const void *prepared, const uint8_t *sig,
                                  size_t sig_len)
{
    const cyclotome_sig *scheme = self->key->algorithm->sig;
    const bytes pk = key_part(self->key, CYCLOTOME_FORM_PUBLIC);
    return prepared ? cyclotome_sig_verify_mu_prepared(scheme, sig, sig_len, self->mu, prepared)
                    : cyclotome_sig_verify_mu(scheme, sig, sig_len, self->mu, pk.at, pk.len);
}

/* A whole message takes the calls that have the key's hash at hand, or compute it beside the matrix. */
static int verify(void *context, const uint8_t *sig, size_t sig_len, const uint8_t *msg, size_t len)
{
    signer *self = context;
    const cyclotome_sig *scheme = self->key->algorithm->sig;
    const bytes pk = key_part(self->key, CYCLOTOME_FORM_PUBLIC);
    const void *prepared = key_prepared(self->key, false);
    if (self->streamed > 0 || self->given_mu)
        return update(self, msg, len) && finish(self) && succeeded(verify_mu(self, prepared, sig, sig_len));
    return succeeded(prepared ? cyclotome_sig_verify_prepared(scheme, sig, sig_len, msg, len, self->context,
                                                              self->context_len, prepared)
                              : cyclotome_sig_verify(scheme, sig, sig_len, msg, len, self->context,
                                                     self->context_len, pk.at, pk.len));
}

static int verify_streamed(void *context, const uint8_t *sig, size_t sig_len)
{
    return verify(context, sig, sig_len, NULL, 0);
}

static int verify_stored(void *context)
{
    const signer *self = context;
    return self->signature ? verify_streamed(context, self->signature, self->signature_len)
                           : refuse("no signature was given");
}

const OSSL_DISPATCH signature_functions[] = {
    FUNCTION(SIGNATURE_NEWCTX, signer_new),
    FUNCTION(SIGNATURE_FREECTX, signer_free),
    FUNCTION(SIGNATURE_DUPCTX, signer_duplicate),
    FUNCTION(SIGNATURE_SET_CTX_PARAMS, set_params),
    FUNCTION(SIGNATURE_SETTABLE_CTX_PARAMS, settable_params),
    FUNCTION(SIGNATURE_GET_CTX_PARAMS, get_params),
    FUNCTION(SIGNATURE_GETTABLE_CTX_PARAMS, gettable_params),

    FUNCTION(SIGNATURE_SIGN_INIT, start),
    FUNCTION(SIGNATURE_SIGN, sign),
    FUNCTION(SIGNATURE_SIGN_MESSAGE_INIT, start),
    FUNCTION(SIGNATURE_SIGN_MESSAGE_UPDATE, update),
    FUNCTION(SIGNATURE_SIGN_MESSAGE_FINAL, sign_streamed),
    FUNCTION(SIGNATURE_DIGEST_SIGN_INIT, start_with_digest),
    FUNCTION(SIGNATURE_DIGEST_SIGN, sign),
    FUNCTION(SIGNATURE_DIGEST_SIGN_UPDATE, update),
    FUNCTION(SIGNATURE_DIGEST_SIGN_FINAL, sign_streamed),

    FUNCTION(SIGNATURE_VERIFY_INIT, start),
    FUNCTION(SIGNATURE_VERIFY, verify),
    FUNCTION(SIGNATURE_VERIFY_MESSAGE_INIT, start),
    FUNCTION(SIGNATURE_VERIFY_MESSAGE_UPDATE, update),
    FUNCTION(SIGNATURE_VERIFY_MESSAGE_FINAL, verify_stored),
    FUNCTION(SIGNATURE_DIGEST_VERIFY_INIT, start_with_digest),
    FUNCTION(SIGNATURE_DIGEST_VERIFY, verify),
    FUNCTION(SIGNATURE_DIGEST_VERIFY_UPDATE, update),
    FUNCTION(SIGNATURE_DIGEST_VERIFY_FINAL, verify_streamed),
    LAST_FUNCTION,
};

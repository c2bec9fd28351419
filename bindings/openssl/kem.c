/* Encapsulation and decapsulation, plain and hybrid. */
#include "provider.h"

typedef struct {
    entropy entropy;
    key *key;
} exchange;

static void *exchange_new(void *owner)
{
    exchange *self = OPENSSL_zalloc(sizeof *self);
    if (self)
        self->entropy.provider = owner;
    return self;
}

static void exchange_free(void *self)
{
    OPENSSL_clear_free(self, sizeof(exchange));
}

static void *exchange_duplicate(void *self)
{
    return OPENSSL_memdup(self, sizeof(exchange));
}

static int set_params(void *context, const OSSL_PARAM params[])
{
    exchange *self = context;
    return entropy_fix(&self->entropy, OSSL_PARAM_locate_const(params, "ikme"));
}

static const OSSL_PARAM *settable_params(void *context, void *owner)
{
    static const OSSL_PARAM known[] = {OSSL_PARAM_octet_string("ikme", NULL, 0), OSSL_PARAM_END};
    (void)context;
    (void)owner;
    return known;
}

static int start_sending(void *context, void *own, const OSSL_PARAM params[])
{
    exchange *self = context;
    self->key = own;
    self->entropy.is_fixed = false;
    return key_part(own, CYCLOTOME_FORM_PUBLIC).at ? set_params(self, params) : refuse("the key is empty");
}

static int start_receiving(void *context, void *own, const OSSL_PARAM params[])
{
    return key_part(own, CYCLOTOME_FORM_EXPANDED).at ? start_sending(context, own, params)
                                                     : succeeded(CYCLOTOME_NO_SECRET_KEY);
}

static layout ciphertext_layout(const algorithm *type)
{
    return share_layout(type, cyclotome_kem_ciphertext_size(type->kem));
}

/* Reports an output's size, and whether the caller's buffer, if there is one, holds it. OpenSSL's own
 * callers may leave a length at 0, having asked for the size before. */
static bool measure(const uint8_t *buffer, size_t *len, size_t size)
{
    const bool fits = !buffer || !len || *len == 0 || *len >= size;
    if (len)
        *len = size;
    return fits;
}

static int encapsulate(void *context, uint8_t *ct, size_t *ct_len, uint8_t *ss, size_t *ss_len)
{
    exchange *self = context;
    const algorithm *type = self->key->algorithm;
    const layout share = ciphertext_layout(type), secret = secret_layout(type);
    if (!measure(ct, ct_len, share.total) || !measure(ct ? ss : NULL, ss_len, secret.total))
        return succeeded(CYCLOTOME_SHORT_BUFFER);
    if (!ct || !ss)
        return !ct || succeeded(CYCLOTOME_BAD_ARGUMENT);

    const cyclotome_rng rng = entropy_rng(&self->entropy);
    const bytes pk = key_part(self->key, CYCLOTOME_FORM_PUBLIC);
    const void *prepared = key_prepared(self->key, false);
    int done = succeeded(prepared ? cyclotome_kem_encaps_prepared(type->kem, ct + share.lattice,
                                                                  ss + secret.lattice, prepared, &rng)
                                  : cyclotome_kem_encaps(type->kem, ct + share.lattice, ss + secret.lattice,
                                                         pk.at, pk.len, &rng));
    self->entropy.is_fixed = false; /* a fixed message serves once */
    if (done && type->curve) {
        EVP_PKEY *own = classical_generate(self->key);
        done = own && classical_write(ct + share.classical, self->key, own) &&
               classical_agree(ss + secret.classical, self->key, own, self->key->classical);
        EVP_PKEY_free(own);
    }
    if (!done)
        cyclotome_wipe(ss, secret.total);
    return done;
}

static int decapsulate(void *context, uint8_t *ss, size_t *ss_len, const uint8_t *ct, size_t ct_len)
{
    exchange *self = context;
    const algorithm *type = self->key->algorithm;
    const layout share = ciphertext_layout(type), secret = secret_layout(type);
    if (!measure(ss, ss_len, secret.total))
        return succeeded(CYCLOTOME_SHORT_BUFFER);
    if (!ss)
        return 1;
    if (!ct || ct_len != share.total)
        return succeeded(CYCLOTOME_BAD_LENGTH);

    const size_t size = cyclotome_kem_ciphertext_size(type->kem);
    const bytes sk = key_part(self->key, CYCLOTOME_FORM_EXPANDED);
    const void *prepared = key_prepared(self->key, true);
    int done = succeeded(prepared ? cyclotome_kem_decaps_prepared(type->kem, ss + secret.lattice,
                                                                  ct + share.lattice, size, prepared)
                                  : cyclotome_kem_decaps(type->kem, ss + secret.lattice, ct + share.lattice,
                                                         size, sk.at, sk.len));
    if (done && type->curve) {
        EVP_PKEY *peer = classical_read(self->key, ct + share.classical);
        done = peer && classical_agree(ss + secret.classical, self->key, self->key->classical, peer);
        EVP_PKEY_free(peer);
    }
    if (!done)
        cyclotome_wipe(ss, secret.total);
    return done;
}

const OSSL_DISPATCH kem_functions[] = {
    FUNCTION(KEM_NEWCTX, exchange_new),
    FUNCTION(KEM_FREECTX, exchange_free),
    FUNCTION(KEM_DUPCTX, exchange_duplicate),
    FUNCTION(KEM_SET_CTX_PARAMS, set_params),
    FUNCTION(KEM_SETTABLE_CTX_PARAMS, settable_params),
    FUNCTION(KEM_ENCAPSULATE_INIT, start_sending),
    FUNCTION(KEM_ENCAPSULATE, encapsulate),
    FUNCTION(KEM_DECAPSULATE_INIT, start_receiving),
    FUNCTION(KEM_DECAPSULATE, decapsulate),
    LAST_FUNCTION,
};

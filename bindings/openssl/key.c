/* A key's memory and prepared forms, and what every operation needs: errors and random bytes. */
#include <openssl/err.h>
#include <openssl/rand.h>
#include <string.h>

#include "provider.h"

int refuse(const char *reason)
{
    ERR_raise_data(ERR_LIB_PROV, ERR_R_PASSED_INVALID_ARGUMENT, "cyclotome: %s", reason);
    return 0;
}

int succeeded(cyclotome_status status)
{
    return status == CYCLOTOME_OK ? 1 : refuse(cyclotome_strerror(status));
}

static int fill(void *state, uint8_t *out, size_t len)
{
    const entropy *source = state;
    if (!source->is_fixed)
        return RAND_priv_bytes_ex(source->provider->library, out, len, 0) != 1;
    if (len != sizeof source->fixed)
        return 1;
    memcpy(out, source->fixed, len);
    return 0;
}

cyclotome_rng entropy_rng(entropy *source)
{
    return (cyclotome_rng){fill, source};
}

int entropy_fix(entropy *source, const OSSL_PARAM *param)
{
    if (!param)
        return 1;
    if (param->data_type != OSSL_PARAM_OCTET_STRING || param->data_size != sizeof source->fixed)
        return refuse("fixed randomness must be 32 bytes");
    memcpy(source->fixed, param->data, sizeof source->fixed);
    source->is_fixed = true;
    return 1;
}

key *key_new(const provider *owner, const algorithm *type)
{
    key *self = OPENSSL_zalloc(sizeof *self);
    if (self) {
        self->provider = owner;
        self->algorithm = type;
    }
    return self;
}

static size_t prepared_size(const algorithm *type, bool secret)
{
    if (type->kem)
        return secret ? cyclotome_kem_prepared_secret_key_size(type->kem)
                      : cyclotome_kem_prepared_public_key_size(type->kem);
    return secret ? cyclotome_sig_prepared_secret_key_size(type->sig)
                  : cyclotome_sig_prepared_public_key_size(type->sig);
}

static void free_prepared(void *memory, const algorithm *type, bool secret)
{
    cyclotome_wipe(memory, secret ? prepared_size(type, true) : 0);
    OPENSSL_free(memory);
}

void key_free(key *self)
{
    if (!self)
        return;
    for (size_t secret = 0; secret < 2; secret++)
        free_prepared(self->prepared[secret].memory, self->algorithm, secret);
    EVP_PKEY_free(self->classical);
    cyclotome_wipe(&self->inner, sizeof self->inner);
    OPENSSL_free(self);
}

bytes key_part(const key *self, cyclotome_key_form part)
{
    bytes found;
    found.at = cyclotome_key_bytes(&found.len, self ? &self->inner : NULL, part);
    return found;
}

static cyclotome_status prepare(void *memory, const key *self, bool secret)
{
    const cyclotome_kem *kem = self->algorithm->kem;
    const cyclotome_sig *sig = self->algorithm->sig;
    const bytes part = key_part(self, secret ? CYCLOTOME_FORM_EXPANDED : CYCLOTOME_FORM_PUBLIC);
    if (kem)
        return secret ? cyclotome_kem_prepare_secret_key(kem, memory, part.at, part.len)
                      : cyclotome_kem_prepare_public_key(kem, memory, part.at, part.len);
    return secret ? cyclotome_sig_prepare_secret_key(sig, memory, part.at, part.len)
                  : cyclotome_sig_prepare_public_key(sig, memory, part.at, part.len);
}

const void *key_prepared(key *self, bool secret)
{
    void *published = atomic_load(&self->prepared[secret].memory);
    if (published || !atomic_exchange(&self->prepared[secret].used, true))
        return published;
    void *own = OPENSSL_malloc(prepared_size(self->algorithm, secret));
    if (own && prepare(own, self, secret) == CYCLOTOME_OK &&
        atomic_compare_exchange_strong(&self->prepared[secret].memory, &published, own))
        return own;
    free_prepared(own, self->algorithm, secret);
    return published;
}

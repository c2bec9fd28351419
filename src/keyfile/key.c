#include "keyfile/key.h"

#include <string.h>

#include "base/ct.h"
#include "base/guard.h"
#include "keyfile/format.h"

static bool lay_out(cy_key *key, size_t pk_size, size_t sk_size, size_t seed_size)
{
    key->pk = (cy_key_part){0, (uint16_t)pk_size, false};
    key->sk = (cy_key_part){(uint16_t)pk_size, (uint16_t)sk_size, false};
    key->seed = (cy_key_part){(uint16_t)(pk_size + sk_size), (uint16_t)seed_size, false};
    return pk_size + sk_size + seed_size <= sizeof key->bytes;
}

bool cy_key_choose(cy_key *key, const char *scheme)
{
    const cyclotome_kem *kem = key->kem = cyclotome_kem_find(scheme);
    const cyclotome_sig *sig = key->sig = cyclotome_sig_find(scheme);
    key->rsa_name[0] = '\0';
    if (kem)
        return lay_out(key, cyclotome_kem_public_key_size(kem), cyclotome_kem_secret_key_size(kem),
                       cyclotome_kem_seed_size(kem));
    return sig && lay_out(key, cyclotome_sig_public_key_size(sig), cyclotome_sig_secret_key_size(sig),
                          cyclotome_sig_seed_size(sig));
}

const cy_key_part *cy_key_part_of(const cy_key *key, cyclotome_key_form form)
{
    if (form == CYCLOTOME_FORM_PUBLIC)
        return &key->pk;
    if (form == CYCLOTOME_FORM_EXPANDED)
        return &key->sk;
    return form == CYCLOTOME_FORM_SEED ? &key->seed : NULL;
}

void cy_key_mark_known(cy_key *key, cyclotome_key_form origin)
{
    key->form = (uint8_t)origin;
    key->pk.known = true;
    key->sk.known = origin != CYCLOTOME_FORM_PUBLIC;
    key->seed.known = origin == CYCLOTOME_FORM_SEED;
}

cyclotome_status cy_key_complete(cy_key *key, cyclotome_key_form written)
{
    uint8_t *pk = key->bytes + key->pk.offset, *sk = key->bytes + key->sk.offset;
    const uint8_t *seed = key->bytes + key->seed.offset;
    cy_key_mark_known(key, written);
    if (written == CYCLOTOME_FORM_SEED)
        return key->kem ? cyclotome_kem_keygen_from_seed(key->kem, pk, sk, seed, key->seed.size)
                        : cyclotome_sig_keygen_from_seed(key->sig, pk, sk, seed, key->seed.size);
    if (written == CYCLOTOME_FORM_EXPANDED)
        return key->kem ? cyclotome_kem_public_key(key->kem, pk, sk, key->sk.size)
                        : cyclotome_sig_public_key(key->sig, pk, sk, key->sk.size);
    /* Every string of the right length is a verification key. */
    return key->kem ? cyclotome_kem_check_public_key(key->kem, pk, key->pk.size) : CYCLOTOME_OK;
}

bool cy_keys_agree(const cy_key *a, const cy_key *b)
{
    if (a->kem != b->kem || a->sig != b->sig)
        return false;
    if (cy_key_is_rsa(a)) /* one key has many values of d */
        return a->pk.size == b->pk.size &&
               memcmp(a->bytes + a->pk.offset, b->bytes + b->pk.offset, a->pk.size) == 0;
    const size_t shared = (size_t)a->pk.size + (a->sk.known && b->sk.known ? a->sk.size : 0U);
    return !cy_reveal_nonzero(cy_difference(a->bytes, b->bytes, shared)); /* the caller refuses the file */
}

static cyclotome_status generate(cy_key *key, const cyclotome_rng *rng)
{
    const cyclotome_status status = cyclotome_random(key->bytes + key->seed.offset, key->seed.size, rng);
    return status == CYCLOTOME_OK ? cy_key_complete(key, CYCLOTOME_FORM_SEED) : status;
}

static cyclotome_status import(cy_key *key, cyclotome_key_form form, const uint8_t *bytes, size_t len)
{
    const cy_key_part *part = cy_key_part_of(key, form);
    if (!part || (!bytes && len > 0))
        return CYCLOTOME_BAD_ARGUMENT;
    if (len != part->size)
        return CYCLOTOME_BAD_LENGTH;
    memcpy(key->bytes + part->offset, bytes, len);
    return cy_key_complete(key, form);
}

static cyclotome_status import_rsa(cy_key *key, size_t bits, cyclotome_key_form form, const uint8_t *bytes,
                                   size_t len)
{
    if (!cy_key_part_of(key, form) || (!bytes && len > 0))
        return CYCLOTOME_BAD_ARGUMENT;
    if (form == CYCLOTOME_FORM_SEED)
        return CYCLOTOME_UNSUPPORTED;
    const cy_guard guard = cy_guard_enter();
    const cyclotome_status status =
        cy_key_decode_rsa_part(key, (cy_der){.at = bytes, .left = len}, form == CYCLOTOME_FORM_EXPANDED)
            .status;
    cy_guard_leave(guard);
    return status == CYCLOTOME_OK && cy_rsa_bits_named(key->rsa_name) != bits ? CYCLOTOME_BAD_LENGTH : status;
}

static bool start(cyclotome_key *key, const char *scheme)
{
    cyclotome_wipe(key, sizeof *key);
    if (!key || !scheme)
        return false;
    if (cy_rsa_bits_named(scheme) == 0)
        return cy_key_choose((cy_key *)key, scheme);
    cy_key_choose_rsa((cy_key *)key);
    return true;
}

static cyclotome_status finish(cyclotome_key *key, cyclotome_status status)
{
    cy_zero_on_failure(status, key, sizeof *key);
    return status;
}

cyclotome_status cyclotome_key_generate(cyclotome_key *key, const char *scheme, const cyclotome_rng *rng)
{
    cy_key *self = (cy_key *)key;
    if (!start(key, scheme))
        return finish(key, CYCLOTOME_BAD_ARGUMENT);
    return finish(key, cy_key_is_rsa(self) ? cy_key_generate_rsa(self, cy_rsa_bits_named(scheme), rng)
                                           : generate(self, rng));
}

cyclotome_status cyclotome_key_from_bytes(cyclotome_key *key, const char *scheme, cyclotome_key_form part,
                                          const uint8_t *bytes, size_t len)
{
    cy_key *self = (cy_key *)key;
    if (!start(key, scheme))
        return finish(key, CYCLOTOME_BAD_ARGUMENT);
    return finish(key, cy_key_is_rsa(self) ? import_rsa(self, cy_rsa_bits_named(scheme), part, bytes, len)
                                           : import(self, part, bytes, len));
}

const cyclotome_kem *cyclotome_key_kem(const cyclotome_key *key)
{
    return key ? ((const cy_key *)key)->kem : NULL;
}

const cyclotome_sig *cyclotome_key_sig(const cyclotome_key *key)
{
    return key ? ((const cy_key *)key)->sig : NULL;
}

const char *cyclotome_key_scheme(const cyclotome_key *key)
{
    if (cyclotome_key_rsa_public(key))
        return ((const cy_key *)key)->rsa_name;
    const cyclotome_kem *kem = cyclotome_key_kem(key);
    return kem ? cyclotome_kem_name(kem) : cyclotome_sig_name(cyclotome_key_sig(key));
}

const uint8_t *cyclotome_key_bytes(size_t *len, const cyclotome_key *key, cyclotome_key_form part)
{
    const cy_key *self = (const cy_key *)key;
    const cy_key_part *place = self ? cy_key_part_of(self, part) : NULL;
    const bool known = place && place->known;
    if (len)
        *len = known ? place->size : 0;
    return known ? self->bytes + place->offset : NULL;
}

cyclotome_key_form cyclotome_key_source_form(const cyclotome_key *key)
{
    return (cyclotome_key_form)(key ? ((const cy_key *)key)->form : 0);
}

cyclotome_key_encoding cyclotome_key_source_encoding(const cyclotome_key *key)
{
    return (cyclotome_key_encoding)(key ? ((const cy_key *)key)->encoding : 0);
}

/* KEMs by name: the generic calls check lengths and go on to the per-set ones. */
#include "base/bytes.h"
#include "registry/generic.h"
#include "scheme/mlkem/sets.h"
#include "scheme/ntru/sets.h"
#include "scheme/ntruprime/sets.h"
#include "scheme/saber/sets.h"

#define ENTRY(id, ...) &cy_kem_##id,
static const cyclotome_kem *const kems[] = {
/* clang-format off */
#ifndef CY_WITHOUT_MLKEM
    CY_MLKEM_SETS(ENTRY)
#endif
#ifndef CY_WITHOUT_SABER
    CY_SABER_SETS(ENTRY)
#endif
#ifndef CY_WITHOUT_NTRU
    CY_NTRU_SETS(ENTRY)
#endif
#ifndef CY_WITHOUT_NTRUPRIME
    CY_NTRUPRIME_SETS(ENTRY)
#endif
    NULL
    /* clang-format on */
};

const cyclotome_kem *cyclotome_kem_at(size_t index)
{
    return index < CY_COUNT(kems) ? kems[index] : NULL;
}

const cyclotome_kem *cyclotome_kem_find(const char *name)
{
    for (size_t i = 0; name && kems[i]; i++)
        if (cy_same_name(name, kems[i]->name))
            return kems[i];
    return NULL;
}

const char *cyclotome_kem_name(const cyclotome_kem *kem)
{
    return kem ? kem->name : NULL;
}

const char *cyclotome_kem_specification(const cyclotome_kem *kem)
{
    return kem ? kem->specification : NULL;
}

size_t cyclotome_kem_public_key_size(const cyclotome_kem *kem)
{
    return kem ? kem->public_key_size : 0;
}

size_t cyclotome_kem_secret_key_size(const cyclotome_kem *kem)
{
    return kem ? kem->secret_key_size : 0;
}

size_t cyclotome_kem_ciphertext_size(const cyclotome_kem *kem)
{
    return kem ? kem->ciphertext_size : 0;
}

size_t cyclotome_kem_shared_secret_size(const cyclotome_kem *kem)
{
    return kem ? kem->shared_secret_size : 0;
}

size_t cyclotome_kem_seed_size(const cyclotome_kem *kem)
{
    return kem ? kem->seed_size : 0;
}

size_t cyclotome_kem_prepared_public_key_size(const cyclotome_kem *kem)
{
    return kem ? kem->prepared_public_key_size : 0;
}

size_t cyclotome_kem_prepared_secret_key_size(const cyclotome_kem *kem)
{
    return kem ? kem->prepared_secret_key_size : 0;
}

cyclotome_status cyclotome_kem_keygen(const cyclotome_kem *kem, uint8_t *pk, uint8_t *sk,
                                      const cyclotome_rng *rng)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    return kem->keygen(pk, sk, rng);
}

cyclotome_status cyclotome_kem_keygen_from_seed(const cyclotome_kem *kem, uint8_t *pk, uint8_t *sk,
                                                const uint8_t *seed, size_t seed_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (seed_len != kem->seed_size)
        return cy_bad_length(pk, kem->public_key_size, sk, kem->secret_key_size);
    return kem->keygen_from_seed(pk, sk, seed);
}

cyclotome_status cyclotome_kem_encaps(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                      size_t pk_len, const cyclotome_rng *rng)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != kem->public_key_size)
        return cy_bad_length(ct, kem->ciphertext_size, ss, kem->shared_secret_size);
    return kem->encaps(ct, ss, pk, rng);
}

cyclotome_status cyclotome_kem_decaps(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct, size_t ct_len,
                                      const uint8_t *sk, size_t sk_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (ct_len != kem->ciphertext_size || sk_len != kem->secret_key_size)
        return cy_bad_length(ss, kem->shared_secret_size, NULL, 0);
    return kem->decaps(ss, ct, sk);
}

cyclotome_status cyclotome_kem_check_public_key(const cyclotome_kem *kem, const uint8_t *pk, size_t pk_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != kem->public_key_size)
        return CYCLOTOME_BAD_LENGTH;
    return kem->check_public_key(pk);
}

cyclotome_status cyclotome_kem_public_key(const cyclotome_kem *kem, uint8_t *pk, const uint8_t *sk,
                                          size_t sk_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != kem->secret_key_size)
        return cy_bad_length(pk, kem->public_key_size, NULL, 0);
    return kem->public_key(pk, sk);
}

cyclotome_status cyclotome_kem_prepare_public_key(const cyclotome_kem *kem,
                                                  cyclotome_kem_prepared_public_key *prepared,
                                                  const uint8_t *pk, size_t pk_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != kem->public_key_size)
        return cy_bad_length(prepared, kem->prepared_public_key_size, NULL, 0);
    return kem->prepare_public_key(prepared, pk);
}

cyclotome_status cyclotome_kem_prepare_secret_key(const cyclotome_kem *kem,
                                                  cyclotome_kem_prepared_secret_key *prepared,
                                                  const uint8_t *sk, size_t sk_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != kem->secret_key_size)
        return cy_bad_length(prepared, kem->prepared_secret_key_size, NULL, 0);
    return kem->prepare_secret_key(prepared, sk);
}

cyclotome_status cyclotome_kem_encaps_prepared(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss,
                                               const cyclotome_kem_prepared_public_key *prepared,
                                               const cyclotome_rng *rng)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    return kem->encaps_prepared(ct, ss, prepared, rng);
}

cyclotome_status cyclotome_kem_decaps_prepared(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct,
                                               size_t ct_len,
                                               const cyclotome_kem_prepared_secret_key *prepared)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (ct_len != kem->ciphertext_size)
        return cy_bad_length(ss, kem->shared_secret_size, NULL, 0);
    return kem->decaps_prepared(ss, ct, prepared);
}

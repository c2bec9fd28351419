/* KEMs by name: the generic calls check lengths and go on to the per-set ones. */
#include "scheme/mlkem/sets.h"
#include "scheme/ntru/sets.h"
#include "scheme/ntruprime/sets.h"
#include "scheme/saber/sets.h"

#define ENTRY(id, ...) &cy_kem_##id,
static const cyclotome_kem *const schemes[] = {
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

typedef cyclotome_kem descriptor;
#define CALL(name) cyclotome_kem_##name
#include "registry/keys.inc"

PROPERTY(size_t, ciphertext_size)
PROPERTY(size_t, shared_secret_size)

cyclotome_status cyclotome_kem_encaps(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                      size_t pk_len, const cyclotome_rng *rng)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != kem->public_key_size)
        return bad_length(ct, kem->ciphertext_size, ss, kem->shared_secret_size);
    return kem->encaps(ct, ss, pk, rng);
}

cyclotome_status cyclotome_kem_decaps(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct, size_t ct_len,
                                      const uint8_t *sk, size_t sk_len)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (ct_len != kem->ciphertext_size || sk_len != kem->secret_key_size)
        return bad_length(ss, kem->shared_secret_size, NULL, 0);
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

cyclotome_status cyclotome_kem_encaps_prepared(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss,
                                               const cyclotome_kem_prepared_public_key *prepared,
                                               const cyclotome_rng *rng)
{
    return kem ? kem->encaps_prepared(ct, ss, prepared, rng) : CYCLOTOME_BAD_ARGUMENT;
}

cyclotome_status cyclotome_kem_decaps_prepared(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct,
                                               size_t ct_len,
                                               const cyclotome_kem_prepared_secret_key *prepared)
{
    if (!kem)
        return CYCLOTOME_BAD_ARGUMENT;
    if (ct_len != kem->ciphertext_size)
        return bad_length(ss, kem->shared_secret_size, NULL, 0);
    return kem->decaps_prepared(ss, ct, prepared);
}

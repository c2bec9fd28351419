/* The sets as the generic calls see them. A file of its own, so that firmware links no names. */
#include <cyclotome/mlkem.h>
#include <stdbool.h>

#include "scheme/mlkem/sets.h"

#define DEFINE_DESCRIPTOR(id, ID, title, k, eta1, du, dv, kyber)                                       \
    static cyclotome_status id##_prepare_public_key(void *prepared, const uint8_t *pk)                 \
    {                                                                                                  \
        return cyclotome_##id##_prepare_public_key(prepared, pk);                                      \
    }                                                                                                  \
    static cyclotome_status id##_prepare_secret_key(void *prepared, const uint8_t *sk)                 \
    {                                                                                                  \
        return cyclotome_##id##_prepare_secret_key(prepared, sk);                                      \
    }                                                                                                  \
    static cyclotome_status id##_encaps_prepared(uint8_t *ct, uint8_t *ss, const void *prepared,       \
                                                 const cyclotome_rng *rng)                             \
    {                                                                                                  \
        return cyclotome_##id##_encaps_prepared(ct, ss, prepared, rng);                                \
    }                                                                                                  \
    static cyclotome_status id##_decaps_prepared(uint8_t *ss, const uint8_t *ct, const void *prepared) \
    {                                                                                                  \
        return cyclotome_##id##_decaps_prepared(ss, ct, prepared);                                     \
    }                                                                                                  \
    const cyclotome_kem cy_kem_##id = {                                                                \
        .name = (title),                                                                               \
        .specification = (kyber) ? "round 3, version 3.02" : "FIPS 203",                               \
        .public_key_size = CYCLOTOME_##ID##_PUBLIC_KEY_SIZE,                                           \
        .secret_key_size = CYCLOTOME_##ID##_SECRET_KEY_SIZE,                                           \
        .ciphertext_size = CYCLOTOME_##ID##_CIPHERTEXT_SIZE,                                           \
        .shared_secret_size = CYCLOTOME_MLKEM_SHARED_SECRET_SIZE,                                      \
        .seed_size = CYCLOTOME_MLKEM_SEED_SIZE,                                                        \
        .prepared_public_key_size = sizeof(cyclotome_##id##_prepared_public_key),                      \
        .prepared_secret_key_size = sizeof(cyclotome_##id##_prepared_secret_key),                      \
        .keygen = cyclotome_##id##_keygen,                                                             \
        .keygen_from_seed = cyclotome_##id##_keygen_from_seed,                                         \
        .encaps = cyclotome_##id##_encaps,                                                             \
        .decaps = cyclotome_##id##_decaps,                                                             \
        .check_public_key = cyclotome_##id##_check_public_key,                                         \
        .public_key = cyclotome_##id##_public_key,                                                     \
        .prepare_public_key = id##_prepare_public_key,                                                 \
        .prepare_secret_key = id##_prepare_secret_key,                                                 \
        .encaps_prepared = id##_encaps_prepared,                                                       \
        .decaps_prepared = id##_decaps_prepared,                                                       \
    };

CY_MLKEM_SETS(DEFINE_DESCRIPTOR)

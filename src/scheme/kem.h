/* What a KEM gives the generic calls: its sizes and its per-set calls. */
#ifndef CY_SCHEME_KEM_H
#define CY_SCHEME_KEM_H

#include <cyclotome/batch.h>

/* Sets the status of one or more items, well-formed or not. */
typedef void cy_kem_keygen_batch(cyclotome_keygen_item *items, size_t count, const cyclotome_rng *rng);

struct cyclotome_kem {
    const char *name, *specification;
    size_t public_key_size, secret_key_size, ciphertext_size, shared_secret_size, seed_size;
    size_t prepared_public_key_size, prepared_secret_key_size;

    cyclotome_status (*keygen)(uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng);
    cyclotome_status (*keygen_from_seed)(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
    cyclotome_status (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const cyclotome_rng *rng);
    cyclotome_status (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
    cyclotome_status (*check_public_key)(const uint8_t *pk);
    cyclotome_status (*public_key)(uint8_t *pk, const uint8_t *sk);

    cyclotome_status (*prepare_public_key)(void *prepared, const uint8_t *pk);
    cyclotome_status (*prepare_secret_key)(void *prepared, const uint8_t *sk);
    cyclotome_status (*encaps_prepared)(uint8_t *ct, uint8_t *ss, const void *prepared,
                                        const cyclotome_rng *rng);
    cyclotome_status (*decaps_prepared)(uint8_t *ss, const uint8_t *ct, const void *prepared);

    cy_kem_keygen_batch *keygen_batch; /* null unless keys are cheaper the more there are */
};

#define CY_DECLARE_KEM(id, ...) extern const cyclotome_kem cy_kem_##id;

/* Defines cy_kem_##id over the per-set calls. It belongs in a file apart from them, which firmware omits.
 * The last arguments are the specification, and any optional members by name. */
#define CY_DEFINE_KEM_DESCRIPTOR(id, ID, FAMILY, title, ...)                                           \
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
        .specification = __VA_ARGS__,                                                                  \
        .public_key_size = CYCLOTOME_##ID##_PUBLIC_KEY_SIZE,                                           \
        .secret_key_size = CYCLOTOME_##ID##_SECRET_KEY_SIZE,                                           \
        .ciphertext_size = CYCLOTOME_##ID##_CIPHERTEXT_SIZE,                                           \
        .shared_secret_size = CYCLOTOME_##FAMILY##_SHARED_SECRET_SIZE,                                 \
        .seed_size = CYCLOTOME_##FAMILY##_SEED_SIZE,                                                   \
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

#endif

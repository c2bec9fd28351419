/* Defines the calls of <cyclotome/kem_set.h> for one set, over kem_entry.h. A scheme's sets.c has:
 *
 *   static const cy_saber_set saber = {.kem = CY_KEM_SET(saber, SABER, "Saber", 's', 3), ...};
 *   CY_DEFINE_KEM_CALLS(saber, SABER, SABER, saber, 3)
 *
 * The steps are then cy_saber_keygen, _encaps, _decaps, _public_key, _prepare_public_key and
 * _prepare_secret_key. For each of these six, with the macro's last arguments,
 *   CY_SABER_WORK(encaps, 3)     is the size of the workspace, which starts a cache line, and
 *   CY_SABER_SECRET(encaps, 3)   is how much of it, from the start, can hold secrets.
 * Seeds are then expanded as kem_entry.h says, and every string of the right length is a public key. A scheme
 * with rules of its own for these two calls takes the others from CY_DEFINE_COMMON_KEM_CALLS. */
#ifndef CY_SCHEME_KEM_CALLS_H
#define CY_SCHEME_KEM_CALLS_H

#include "scheme/kem_entry.h"

#define CY_KEM_WORK(id, FAMILY, step, ...)                            \
    CY_ALIGNED uint8_t memory[CY_##FAMILY##_WORK(step, __VA_ARGS__)]; \
    const cy_kem_work work = {&(id).kem, memory, CY_##FAMILY##_SECRET(step, __VA_ARGS__)}

#define CY_KEM_PK(ID) pk[CYCLOTOME_##ID##_PUBLIC_KEY_SIZE]
#define CY_KEM_SK(ID) sk[CYCLOTOME_##ID##_SECRET_KEY_SIZE]
#define CY_KEM_CT(ID) ct[CYCLOTOME_##ID##_CIPHERTEXT_SIZE]
#define CY_KEM_SS ss[CY_KEM_SECRET_SIZE]

#define CY_DEFINE_COMMON_KEM_CALLS(id, ID, FAMILY, family, ...)                                             \
    cyclotome_status cyclotome_##id##_keygen(uint8_t CY_KEM_PK(ID), uint8_t CY_KEM_SK(ID),                  \
                                             const cyclotome_rng *rng)                                      \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, keygen, __VA_ARGS__);                                                       \
        return cy_kem_enter_keygen(work, cy_##family##_keygen, pk, sk, rng);                                \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_encaps(uint8_t CY_KEM_CT(ID), uint8_t CY_KEM_SS,                      \
                                             const uint8_t CY_KEM_PK(ID), const cyclotome_rng *rng)         \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, encaps, __VA_ARGS__);                                                       \
        return cy_kem_enter_encaps(work, cy_##family##_encaps, ct, ss, pk, NULL, rng);                      \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_decaps(uint8_t CY_KEM_SS, const uint8_t CY_KEM_CT(ID),                \
                                             const uint8_t CY_KEM_SK(ID))                                   \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, decaps, __VA_ARGS__);                                                       \
        return cy_kem_enter_decaps(work, cy_##family##_decaps, ss, ct, sk, NULL);                           \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_public_key(uint8_t CY_KEM_PK(ID), const uint8_t CY_KEM_SK(ID))        \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, public_key, __VA_ARGS__);                                                   \
        return cy_kem_enter_public_key(work, cy_##family##_public_key, pk, sk);                             \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_prepare_public_key(cyclotome_##id##_prepared_public_key *prepared,    \
                                                         const uint8_t CY_KEM_PK(ID))                       \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, prepare_public_key, __VA_ARGS__);                                           \
        return cy_kem_enter_prepare(work, cy_##family##_prepare_public_key, prepared, pk, false);           \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_prepare_secret_key(cyclotome_##id##_prepared_secret_key *prepared,    \
                                                         const uint8_t CY_KEM_SK(ID))                       \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, prepare_secret_key, __VA_ARGS__);                                           \
        return cy_kem_enter_prepare(work, cy_##family##_prepare_secret_key, prepared, sk, true);            \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_encaps_prepared(uint8_t CY_KEM_CT(ID), uint8_t CY_KEM_SS,             \
                                                      const cyclotome_##id##_prepared_public_key *prepared, \
                                                      const cyclotome_rng *rng)                             \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, encaps, __VA_ARGS__);                                                       \
        return cy_kem_enter_encaps(work, cy_##family##_encaps, ct, ss, NULL, prepared, rng);                \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_decaps_prepared(uint8_t CY_KEM_SS, const uint8_t CY_KEM_CT(ID),       \
                                                      const cyclotome_##id##_prepared_secret_key *prepared) \
    {                                                                                                       \
        CY_KEM_WORK(id, FAMILY, decaps, __VA_ARGS__);                                                       \
        return cy_kem_enter_decaps(work, cy_##family##_decaps, ss, ct, NULL, prepared);                     \
    }

#define CY_DEFINE_KEM_CALLS(id, ID, FAMILY, family, ...)                                             \
    CY_DEFINE_COMMON_KEM_CALLS(id, ID, FAMILY, family, __VA_ARGS__)                                  \
    cyclotome_status cyclotome_##id##_keygen_from_seed(uint8_t CY_KEM_PK(ID), uint8_t CY_KEM_SK(ID), \
                                                       const uint8_t seed[CY_KEM_SEED_SIZE])         \
    {                                                                                                \
        CY_KEM_WORK(id, FAMILY, keygen, __VA_ARGS__);                                                \
        return cy_kem_enter_seeded(work, cy_##family##_keygen, pk, sk, seed);                        \
    }                                                                                                \
    cyclotome_status cyclotome_##id##_check_public_key(const uint8_t CY_KEM_PK(ID))                  \
    {                                                                                                \
        return pk ? CYCLOTOME_OK : CYCLOTOME_BAD_ARGUMENT;                                           \
    }

#endif

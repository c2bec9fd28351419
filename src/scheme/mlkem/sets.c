/* The per-set calls. Each supplies storage of its set's size and nothing else. */
#include "scheme/mlkem/sets.h"

#include <cyclotome/mlkem.h>

#include "scheme/mlkem/entry.h"
#include "scheme/mlkem/store.h"

#define ENTER(id, k, call, ...)            \
    cy_r3329_any slots[CY_MLKEM_SLOTS(k)]; \
    return cy_mlkem_enter_##call(&(id), slots, __VA_ARGS__)

#define DEFINE_CALLS(id, ID, name, k, eta1, du, dv, kyber)                                                  \
    static const cy_mlkem_set id = {k, eta1, du, dv, kyber};                                                \
    _Static_assert(sizeof(cyclotome_##id##_prepared_public_key) == CY_MLKEM_PREPARED_SIZE(k, false), name); \
    _Static_assert(sizeof(cyclotome_##id##_prepared_secret_key) == CY_MLKEM_PREPARED_SIZE(k, true), name);  \
                                                                                                            \
    cyclotome_status cyclotome_##id##_keygen(uint8_t PK(ID), uint8_t SK(ID), const cyclotome_rng *rng)      \
    {                                                                                                       \
        ENTER(id, k, keygen, pk, sk, false, NULL, rng);                                                     \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_keygen_from_seed(uint8_t PK(ID), uint8_t SK(ID),                      \
                                                       const uint8_t seed[CYCLOTOME_MLKEM_SEED_SIZE])       \
    {                                                                                                       \
        ENTER(id, k, keygen, pk, sk, true, seed, NULL);                                                     \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_encaps(uint8_t CT(ID), uint8_t SS, const uint8_t PK(ID),              \
                                             const cyclotome_rng *rng)                                      \
    {                                                                                                       \
        ENTER(id, k, encaps, ct, ss, pk, NULL, rng);                                                        \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_decaps(uint8_t SS, const uint8_t CT(ID), const uint8_t SK(ID))        \
    {                                                                                                       \
        ENTER(id, k, decaps, ss, ct, sk, NULL);                                                             \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_check_public_key(const uint8_t PK(ID))                                \
    {                                                                                                       \
        ENTER(id, k, check_public_key, pk);                                                                 \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_public_key(uint8_t PK(ID), const uint8_t SK(ID))                      \
    {                                                                                                       \
        ENTER(id, k, public_key, pk, sk);                                                                   \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_prepare_public_key(cyclotome_##id##_prepared_public_key *prepared,    \
                                                         const uint8_t PK(ID))                              \
    {                                                                                                       \
        ENTER(id, k, prepare, prepared, pk, false);                                                         \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_prepare_secret_key(cyclotome_##id##_prepared_secret_key *prepared,    \
                                                         const uint8_t SK(ID))                              \
    {                                                                                                       \
        ENTER(id, k, prepare, prepared, sk, true);                                                          \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_encaps_prepared(uint8_t CT(ID), uint8_t SS,                           \
                                                      const cyclotome_##id##_prepared_public_key *prepared, \
                                                      const cyclotome_rng *rng)                             \
    {                                                                                                       \
        ENTER(id, k, encaps, ct, ss, NULL, prepared, rng);                                                  \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_decaps_prepared(uint8_t SS, const uint8_t CT(ID),                     \
                                                      const cyclotome_##id##_prepared_secret_key *prepared) \
    {                                                                                                       \
        ENTER(id, k, decaps, ss, ct, NULL, prepared);                                                       \
    }

/* Parameters as the header declares them. */
#define PK(ID) pk[CYCLOTOME_##ID##_PUBLIC_KEY_SIZE]
#define SK(ID) sk[CYCLOTOME_##ID##_SECRET_KEY_SIZE]
#define CT(ID) ct[CYCLOTOME_##ID##_CIPHERTEXT_SIZE]
#define SS ss[CYCLOTOME_MLKEM_SHARED_SECRET_SIZE]

CY_MLKEM_SETS(DEFINE_CALLS)

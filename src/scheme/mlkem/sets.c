#include "scheme/mlkem/sets.h"

#include "scheme/kem_calls.h"
#include "scheme/mlkem/store.h"

/* A generator that gives the seed d || z. */
static int read_seed(void *rest, uint8_t *out, size_t len)
{
    memcpy(out, *(const uint8_t **)rest, len);
    *(const uint8_t **)rest += len;
    return 0;
}

#define PREPARED_SIZE(k, vectors) \
    (CY_KEM_PREPARED_HEAD + sizeof(cy_mlkem_prepared) + sizeof(cy_r3329_ntt) * (k) * ((k) + (vectors)))

/* With no seed, the generator has no function, and its draw reports a bad argument. */
#define DEFINE_CALLS(id, ID, name, k, ...)                                                                \
    static const cy_mlkem_set id = CY_MLKEM_SET(id, ID, name, k, __VA_ARGS__);                            \
    _Static_assert(sizeof(cyclotome_##id##_prepared_public_key) == PREPARED_SIZE(k, 1), name);            \
    _Static_assert(sizeof(cyclotome_##id##_prepared_secret_key) == PREPARED_SIZE(k, 2), name);            \
    CY_DEFINE_COMMON_KEM_CALLS(id, ID, MLKEM, mlkem, k)                                                   \
    cyclotome_status cyclotome_##id##_keygen_from_seed(uint8_t CY_KEM_PK(ID), uint8_t CY_KEM_SK(ID),      \
                                                       const uint8_t seed[CYCLOTOME_MLKEM_SEED_SIZE])     \
    {                                                                                                     \
        return cyclotome_##id##_keygen(pk, sk, &(cyclotome_rng){seed ? read_seed : NULL, (void *)&seed}); \
    }                                                                                                     \
    cyclotome_status cyclotome_##id##_check_public_key(const uint8_t CY_KEM_PK(ID))                       \
    {                                                                                                     \
        return pk ? cy_mlkem_check_public_key(&(id), pk) : CYCLOTOME_BAD_ARGUMENT;                        \
    }

CY_MLKEM_SETS(DEFINE_CALLS)

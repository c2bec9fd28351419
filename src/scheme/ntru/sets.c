#include "scheme/ntru/sets.h"

#ifdef CY_LARGE_OBJECTS
#include "scheme/kem_calls.h"
#include "scheme/ntru/ntru.h"

#define DEFINE_SET(id, ID, number, n, log_q, weight)                                          \
    static const cy_ntru_set id = {CY_KEM_SET(id, ID, #id, 'n', number), {n, log_q}, weight}; \
    _Static_assert(sizeof(cyclotome_##id##_prepared_public_key) >=                            \
                           CY_KEM_PREPARED_HEAD + sizeof(int16_t) * CY_NTRU_PREPARED_ROOM &&  \
                       sizeof(cyclotome_##id##_prepared_secret_key) >=                        \
                           CY_KEM_PREPARED_HEAD + sizeof(cy_ntru_prepared),                   \
                   "room for prepared keys");                                                 \
    CY_DEFINE_KEM_CALLS(id, ID, NTRU, ntru, n)

CY_NTRU_SETS(DEFINE_SET)
#endif

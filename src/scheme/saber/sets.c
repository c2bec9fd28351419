#include <cyclotome/saber.h>

#include "scheme/kem_calls.h"
#include "scheme/saber/saber.h"
#include "scheme/saber/sets.h"

#define DEFINE_SET(id, ID, name, l, mu, t)                                                       \
    _Static_assert((l) * (mu) / 2 <= CY_R8192_SMALL_BUDGET, "every multiplier is exact");        \
    _Static_assert(CY_KEM_PREPARED_HEAD + CY_SABER_PREPARED(l) + (l) * sizeof(cy_r8192_small) <= \
                       sizeof(cyclotome_##id##_prepared_secret_key),                             \
                   "a prepared key has room");                                                   \
    static const cy_saber_set id = {CY_KEM_SET(id, ID, name, 's', l), l, mu, t};                 \
    CY_DEFINE_KEM_CALLS(id, ID, SABER, saber, l)

CY_SABER_SETS(DEFINE_SET)

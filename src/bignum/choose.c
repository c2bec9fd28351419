/* Which multiplier each CPU uses. Firmware links only those that its own branch names. */
#include "bignum/multiplier.h"

const cy_multiplier *cy_multiplier_for(size_t bits)
{
    (void)bits;
    return &cy_multiplier_fios;
}

const cy_multiplier *cy_multiplier_for_vartime(size_t bits)
{
    return cy_multiplier_for(bits);
}

#define OFFER(multiplier, runs)             \
    if ((runs) && index-- == 0) {           \
        *name = #multiplier;                \
        return &cy_multiplier_##multiplier; \
    }

const cy_multiplier *cy_multiplier_at(size_t index, const char **name)
{
    OFFER(fios, true)
    return NULL;
}

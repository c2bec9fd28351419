/* Which multiplier each CPU uses. Firmware links only those that its own branch names. */
#include "bignum/host/multipliers.h"

const cy_multiplier *cy_multiplier_for(size_t bits)
{
    (void)bits;
#ifdef CY_X86_64
    if (bits > 512 && cy_runs_ifma())
        return &cy_multiplier_ifma;
#endif
#ifdef CY_STRIPES
    if (bits > 256 && cy_runs_stripes())
        return &cy_multiplier_stripes;
#endif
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
#ifdef CY_STRIPES
    OFFER(stripes, cy_runs_stripes())
#endif
#ifdef CY_X86_64
    OFFER(ifma, cy_runs_ifma())
#endif
    return NULL;
}

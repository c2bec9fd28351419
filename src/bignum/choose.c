/* Which multiplier each CPU uses. Firmware links only those that its own branch names. */
#include "bignum/host/multipliers.h"

#include "bignum/cortex_m/multipliers.h"
#include "bignum/ntt/ntt.h"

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
#if defined(CY_CORTEX_M3) && !defined(CY_SMALL_STACK)
    return bits > 1792 ? &cy_multiplier_ntt : &cy_multiplier_fios16;
#elif defined(CY_CORTEX_M3)
    return &cy_multiplier_fios16;
#elif defined(CY_HELIUM) && !defined(CY_SMALL_STACK)
    return bits > 3072 ? &cy_multiplier_ntt : &cy_multiplier_fios_umaal;
#elif defined(CY_CORTEX_M4)
    return &cy_multiplier_fios_umaal;
#else
    return &cy_multiplier_fios;
#endif
}

const cy_multiplier *cy_multiplier_for_vartime(size_t bits)
{
#ifdef CY_CORTEX_M3
    (void)bits;
    return &cy_multiplier_fios_vartime;
#else
    return cy_multiplier_for(bits);
#endif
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
#ifdef CY_CORTEX_M3
    OFFER(fios16, true)
    OFFER(fios_vartime, true)
#elif defined(CY_CORTEX_M4)
    OFFER(fios_umaal, true)
#endif
    OFFER(ntt, true)
    return NULL;
}

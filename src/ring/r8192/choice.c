#include "ring/r8192/ring.h"

#ifdef CY_LARGE_OBJECTS
/* Portable C is what a Cortex-M3 runs, where the long multiplications of ntt32 are not constant-time. */
#ifdef CY_DISPATCH
#define PORTABLE ntt32
#else
#define PORTABLE ntt16
#endif

const cy_r8192_multiplier *cy_r8192_choice(void)
{
    return CY_CHOOSE_MULTIPLIER(r8192, PORTABLE, ntt16, ntt16, ntt32);
}
#endif

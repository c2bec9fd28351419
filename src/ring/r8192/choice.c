#include "ring/r8192/ring.h"

#ifdef CY_LARGE_OBJECTS
/* On other 32-bit cores, such as the Cortex-M3, the long multiplications of ntt32 may end early. */
#if SIZE_MAX > 0xFFFFFFFF || (defined(CY_CORTEX_M) && defined(__ARM_FEATURE_DSP))
#define PORTABLE ntt32
#else
#define PORTABLE ntt16
#endif

const cy_r8192_multiplier *cy_r8192_choice(void)
{
    return CY_CHOOSE_MULTIPLIER(r8192, PORTABLE, ntt16, ntt16, ntt32);
}
#endif

/* Which of the two sets of Cortex-M ring kernels is built. Assembly files may include this too. */
#ifndef CY_ARCH_CORTEX_M_CORE_H
#define CY_ARCH_CORTEX_M_CORE_H

#include "base/config.h"

#if defined(CY_CORTEX_M) && defined(__ARM_FEATURE_DSP)
#define CY_CORTEX_M4 /* and later cores: packed 16-bit arithmetic, and long multiplies of fixed duration */
#elif defined(CY_CORTEX_M)
#define CY_CORTEX_M3 /* long multiplies end early on small operands, so secrets never reach them */
#endif

#if defined(CY_CORTEX_M4) && defined(__ARM_FEATURE_MVE)
#define CY_HELIUM /* the M55 and M85: vectors too */
#endif

/* On the M4 a challenge multiplies s1 and s2 fastest through an NTT, which needs this many halfwords beside
 * it. A small build would have to transform the secret again for each product, and then the sparse sum wins.
 */
#if defined(CY_CORTEX_M4) && !defined(CY_SMALL_STACK)
#define CY_SPARSE_ROOM 512
#endif

#endif

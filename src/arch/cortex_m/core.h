/* Which of the two sets of Cortex-M ring kernels is built. Assembly files may include this too. */
#ifndef CY_ARCH_CORTEX_M_CORE_H
#define CY_ARCH_CORTEX_M_CORE_H

#include "base/config.h"

#if defined(CY_CORTEX_M) && defined(__ARM_FEATURE_DSP)
#define CY_CORTEX_M4 /* and later cores: packed 16-bit arithmetic, and long multiplies of fixed duration */
#elif defined(CY_CORTEX_M)
#define CY_CORTEX_M3 /* long multiplies end early on small operands, so secrets never reach them */
#endif

#endif

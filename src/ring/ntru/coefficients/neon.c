#include "ring/ntru/coefficients.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#include "ring/ntru/coefficients/kernels.inc"

const cy_ntru_kernels cy_ntru_neon = KERNELS;
#endif

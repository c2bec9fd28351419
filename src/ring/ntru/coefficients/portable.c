#include "ring/ntru/coefficients.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

#include "ring/ntru/coefficients/kernels.inc"

const cy_ntru_kernels cy_ntru_portable = KERNELS;
#endif

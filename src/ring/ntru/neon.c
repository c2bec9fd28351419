#include "ring/ntru/coefficients.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#include "ring/ntru/coefficients.inc"

#define UNROLL_COLUMNS CY_PRAGMA(GCC unroll 4)
#define ROW_PRODUCTS "ring/ntru/toeplitz/by_lane.inc"
#include "ring/ntru/toeplitz/multiply.inc"

const cy_ntru_kernels cy_ntru_neon = KERNELS;
const cy_ntru_multiplier cy_ntru_toeplitz_neon = MULTIPLIER;
#endif

#include "ring/ntru/coefficients.h"

#ifdef CY_X86_64
#include "arch/avx512/v16.h"

#include "ring/ntru/coefficients.inc"

#define ROW_PRODUCTS "ring/ntru/toeplitz/batch.inc"
#include "ring/ntru/toeplitz/multiply.inc"
CY_TARGET_END

const cy_ntru_kernels cy_ntru_avx512 = KERNELS;
const cy_ntru_multiplier cy_ntru_toeplitz_avx512 = MULTIPLIER;
#endif

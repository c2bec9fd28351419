#include "ring/ntru/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#include "ring/ntru/toeplitz/multiply.inc"

const cy_ntru_multiplier cy_ntru_toeplitz_neon = {multiply};
#endif

#include "ring/ntru/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#define ROW_PRODUCTS "ring/ntru/toeplitz/by_lane.inc"
#include "ring/ntru/toeplitz/multiply.inc"

const cy_ntru_multiplier cy_ntru_toeplitz_neon = {multiply};
#endif

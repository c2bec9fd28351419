#include "ring/ntru/ring.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

#define ROW_PRODUCTS "ring/ntru/toeplitz/batch.inc"
#include "ring/ntru/toeplitz/multiply.inc"

const cy_ntru_multiplier cy_ntru_toeplitz_portable = {multiply};
#endif

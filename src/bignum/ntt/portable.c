#include "bignum/ntt/ntt.h"

#ifndef CY_CORTEX_M3
#include "arch/portable/v32.h"

#define MULTIPLIER cy_ntt_portable
#include "bignum/ntt/kernels.inc"
#endif

#include "bignum/ntt/ntt.h"

#ifdef CY_AARCH64
#include "arch/neon/v32.h"

#define MULTIPLIER cy_ntt_neon
#include "bignum/ntt/kernels.inc"
#endif

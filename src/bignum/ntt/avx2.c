#include "bignum/ntt/ntt.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"

#define MULTIPLIER cy_ntt_avx2
#include "bignum/ntt/kernels.inc"
CY_TARGET_END
#endif

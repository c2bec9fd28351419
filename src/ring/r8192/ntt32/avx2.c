#include "ring/r8192/ring.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"
#include "ring/r8192/ntt32/tables_avx2.h"

#include "ring/r8192/ntt32/kernels.inc"
CY_TARGET_END

const cy_r8192_multiplier cy_r8192_ntt32_avx2 = KERNELS;
#endif

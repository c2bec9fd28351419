#include "ring/r8192/ring.h"

#ifdef CY_X86_64
#include "arch/avx2/v16.h"
#include "ring/r8192/ntt16/tables_avx2.h"

#include "ring/r8192/ntt16/kernels.inc"
CY_TARGET_END

const cy_r8192_multiplier cy_r8192_ntt16_avx2 = KERNELS;
#endif

#include "ring/r8192/ring.h"

#ifdef CY_X86_64
#include "arch/avx512/v16.h"
#include "ring/r8192/ntt16/tables_avx512.h"

#include "ring/r8192/ntt16/kernels.inc"
CY_TARGET_END

const cy_r8192_multiplier cy_r8192_ntt16_avx512 = KERNELS;
#endif

#include "ring/r8192/ring.h"

#ifdef CY_X86_64
#include "arch/avx512/v16.h"

#include "ring/r8192/coding/kernels.inc"
CY_TARGET_END

const cy_r8192_coding cy_r8192_coding_avx512 = KERNELS;
#endif

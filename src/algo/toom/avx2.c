#include "algo/toom/kernels.h"

#ifdef CY_X86_64
#include "arch/avx2/v16.h"

#include "algo/toom/kernels.inc"
CY_TARGET_END

const cy_toom_kernels cy_toom_avx2 = TOOM_KERNELS;
#endif

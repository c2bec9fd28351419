#include "algo/toom/kernels.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#include "algo/toom/kernels.inc"

const cy_toom_kernels cy_toom_neon = TOOM_KERNELS;
#endif

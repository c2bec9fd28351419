#include "ring/r8192/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#include "ring/r8192/coding/kernels.inc"

const cy_r8192_coding cy_r8192_coding_neon = KERNELS;
#endif

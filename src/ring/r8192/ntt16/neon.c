#include "ring/r8192/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"
#include "ring/r8192/ntt16/tables_neon.h"

#include "ring/r8192/ntt16/kernels.inc"

const cy_r8192_multiplier cy_r8192_ntt16_neon = KERNELS;
#endif

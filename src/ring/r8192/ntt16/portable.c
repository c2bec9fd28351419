#include "ring/r8192/ring.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"
#include "ring/r8192/ntt16/tables_portable.h"

#include "ring/r8192/ntt16/kernels.inc"

const cy_r8192_multiplier cy_r8192_ntt16_portable = KERNELS;
#endif

#include "ring/r8192/ring.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v32.h"
#include "ring/r8192/ntt32/tables_portable.h"

#include "ring/r8192/ntt32/kernels.inc"

const cy_r8192_multiplier cy_r8192_ntt32_portable = KERNELS;
#endif

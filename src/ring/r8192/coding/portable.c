#include "ring/r8192/ring.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

#include "ring/r8192/coding/kernels.inc"

const cy_r8192_coding cy_r8192_coding_portable = KERNELS;
#endif

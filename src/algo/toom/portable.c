#include "algo/toom/kernels.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

#include "algo/toom/kernels.inc"

const cy_toom_kernels cy_toom_portable = TOOM_KERNELS;
#endif

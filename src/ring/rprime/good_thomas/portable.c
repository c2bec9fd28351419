#include "ring/rprime/ring.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v32.h"

#define KERNELS(name) cy_rprime_##name##_portable
#include "ring/rprime/good_thomas/kernels.inc"
#endif

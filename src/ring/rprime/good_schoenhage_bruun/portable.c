#include "ring/rprime/ring.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

#define KERNELS(name) cy_rprime_##name##_portable
#include "ring/rprime/good_schoenhage_bruun/kernels.inc"
#endif

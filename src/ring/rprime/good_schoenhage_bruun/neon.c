#include "ring/rprime/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#define KERNELS(name) cy_rprime_##name##_neon
#include "ring/rprime/good_schoenhage_bruun/kernels.inc"
#endif

#include "ring/rprime/ring.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"

#define KERNELS(name) cy_rprime_##name##_avx2
#include "ring/rprime/good_thomas/kernels.inc"
CY_TARGET_END
#endif

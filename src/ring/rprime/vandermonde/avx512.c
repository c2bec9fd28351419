#include "ring/rprime/ring.h"

#ifdef CY_X86_64
#include "arch/avx512/v16.h"

#define KERNELS(name) cy_rprime_##name##_avx512
#include "ring/rprime/vandermonde/kernels.inc"
CY_TARGET_END
#endif

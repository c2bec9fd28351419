#include "ring/rprime/coding/coding.h"

#ifdef CY_AARCH64
#define CODER cy_rprime_coder_neon
#define BITS(name) cy_##name##_neon
#include "ring/rprime/coding/kernels.inc"
#endif

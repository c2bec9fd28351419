#include "ring/rprime/coding/coding.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#define CODER cy_rprime_coder_avx2
#define BITS(name) cy_##name##_avx2
#include "ring/rprime/coding/kernels.inc"
CY_TARGET_END
#endif

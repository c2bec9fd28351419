#include "algo/invert.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#define words_select(mask, a, b) _mm256_blendv_epi8(b, a, mask)
#define words_settle cy_vec_settle
#define INVERT cy_invert_avx2
#include "algo/invert/x86.inc"
CY_TARGET_END
#endif

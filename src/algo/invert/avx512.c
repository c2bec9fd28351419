#include "algo/invert.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX512_BEGIN
#define words_select(mask, a, b) _mm256_ternarylogic_epi64(b, a, mask, 0xD8)
#define INVERT cy_invert_avx512
#include "algo/invert/x86.inc"
CY_TARGET_END
#endif

#include "algo/ternary.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"

/* Long products take the even lanes, so the odd ones are those of the next window. */
CY_INLINE cy_wide mac_window(cy_wide sum, const cy_lane *window, const cy_lane *word)
{
    const cy_vec factor = _mm256_set1_epi32(*word);
    return (cy_wide){
        cy_vec_settle(_mm256_add_epi64(sum.even, _mm256_mul_epi32(cy_vec_load(window), factor))),
        cy_vec_settle(_mm256_add_epi64(sum.odd, _mm256_mul_epi32(cy_vec_load(window + 1), factor)))};
}

CY_INLINE void cut_sums(cy_vec *low, cy_vec *high, cy_wide sum)
{
    *low = _mm256_blend_epi32(sum.even, _mm256_slli_epi64(sum.odd, 32), 0xAA);
    *high = cy_x86_high32(sum.even, sum.odd);
}

#define look_up(table, a) _mm256_shuffle_epi8(cy_x86_repeat128(table), a)
#define MULTIPLY cy_ternary_avx2
#include "algo/ternary/kernels.inc"
CY_TARGET_END
#endif

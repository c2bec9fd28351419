#include "algo/sort.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"

CY_INLINE cy_vec mirror(cy_vec a, unsigned steps)
{
    const __m256i inverted = _mm256_set1_epi32(steps == 1 ? 4 : steps == 2 ? 5 : 7);
    return _mm256_permutevar8x32_epi32(a,
                                       _mm256_xor_si256(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), inverted));
}

#define SORT cy_sort_avx2
#include "algo/sort/kernels.inc"
CY_TARGET_END
#endif

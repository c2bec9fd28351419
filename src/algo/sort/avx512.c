#include "algo/sort.h"

#ifdef CY_X86_64
#include "arch/avx512/v32.h"

CY_INLINE cy_vec mirror(cy_vec a, unsigned steps)
{
    const __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm512_permutexvar_epi32(_mm512_xor_si512(lanes, _mm512_set1_epi32((1 << steps) - 1)), a);
}

#define SORT cy_sort_avx512
#include "algo/sort/kernels.inc"
CY_TARGET_END
#endif

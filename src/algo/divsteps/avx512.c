#include "algo/divsteps.h"

#ifdef CY_X86_64
#include "arch/avx512/v16.h"

#define splat_first(a) _mm512_broadcastw_epi16(_mm512_castsi512_si128(a))

CY_INLINE cy_vec slide(cy_vec low, cy_vec high, unsigned count)
{
    const __m512i from = _mm512_setr_epi32(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    const cy_vec by_two = _mm512_permutex2var_epi32(low, from, high);
    return count == 2 ? by_two : cy_vec_or(_mm512_srli_epi32(low, 16), _mm512_slli_epi32(by_two, 16));
}

#define INVERT cy_divsteps_invert_avx512
#include "algo/divsteps/x86.inc"
CY_TARGET_END
#endif

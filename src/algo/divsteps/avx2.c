#include "algo/divsteps.h"

#ifdef CY_X86_64
#include "arch/avx2/v16.h"

#define splat_first(a) _mm256_broadcastw_epi16(_mm256_castsi256_si128(a))

CY_INLINE cy_vec slide(cy_vec low, cy_vec high, unsigned count)
{
    const cy_vec middle = _mm256_permute2x128_si256(low, high, 0x21);
    return count == 1 ? _mm256_alignr_epi8(middle, low, 2) : _mm256_alignr_epi8(middle, low, 4);
}

#define INVERT cy_divsteps_invert_avx2
#include "algo/divsteps/x86.inc"
CY_TARGET_END
#endif

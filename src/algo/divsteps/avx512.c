#include "algo/divsteps/divsteps.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
#include "base/bytes.h"
CY_AVX512_BEGIN
#include "arch/avx512/vector.h"
#include "arch/x86/v16.h"

#define splat_first(a) _mm512_broadcastw_epi16(_mm512_castsi512_si128(a))

CY_INLINE cy_vec slide(cy_vec low, cy_vec high, unsigned count)
{
    const cy_vec middle = _mm512_permutex2var_epi64(low, _mm512_setr_epi64(2, 3, 4, 5, 6, 7, 8, 9), high);
    return count == 1 ? _mm512_alignr_epi8(middle, low, 2) : _mm512_alignr_epi8(middle, low, 4);
}

#define INVERT cy_divsteps_invert_avx512
#include "algo/divsteps/x86.inc"
CY_TARGET_END
#endif

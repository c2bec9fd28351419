#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/avx2/v16.h"

/* Sixteen 64-bit integers, of which any that does not fit comes out at or near an end of a lane's range. */
#define narrowed narrowed
CY_INLINE cy_vec narrowed(const int64_t *in)
{
    const cy_vec low = _mm256_packs_epi32(cy_vec_load(in), cy_vec_load(in + 4));
    const cy_vec high = _mm256_packs_epi32(cy_vec_load(in + 8), cy_vec_load(in + 12));
    return _mm256_permutevar8x32_epi32(_mm256_packs_epi32(low, high),
                                       _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

/* Four lanes as 64-bit integers. The compiler would shuffle them out of a whole vector. */
#define widened(lanes) _mm256_cvtepi16_epi64(_mm_loadl_epi64((const void *)(lanes)))

#define ENGINE cy_engine_avx2_16
#define LANE_BITS 16
#define RADIX_BITS 16
#define LANE_LAYERS 3
#define FACTS                                                                               \
    .name = "AVX2", .mulmod_halves = 1, .mulmod_slope = 16, .add_cost = 5, .fold_cost = 10, \
    .mulmod_cost = 25, .dot_cost = 60
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

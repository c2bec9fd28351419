#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"

#define widened(lanes) _mm256_cvtepi32_epi64(_mm_loadu_si128((const void *)(lanes)))

#define ENGINE cy_engine_avx2_32
#define LANE_BITS 32
#define RADIX_BITS 32
#define LANE_LAYERS 3
#define WITH_GRID
#define FACTS                                                                               \
    .name = "AVX2", .mulmod_halves = 2, .mulmod_slope = 33, .add_cost = 5, .fold_cost = 10, \
    .mulmod_cost = 45, .dot_cost = 70
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/avx512/v32.h"

#define ENGINE cy_engine_avx512_32
#define LANE_BITS 32
#define RADIX_BITS 32
#define LANE_LAYERS 4
#define FACTS                                                                                  \
    .name = "AVX-512", .mulmod_halves = 2, .mulmod_slope = 33, .add_cost = 8, .fold_cost = 24, \
    .mulmod_cost = 72, .dot_cost = 112
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

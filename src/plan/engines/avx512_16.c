#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/avx512/v16.h"

#define ENGINE cy_engine_avx512_16
#define LANE_BITS 16
#define RADIX_BITS 16
#define LANE_LAYERS 4
#define FACTS                                                                                  \
    .name = "AVX-512", .mulmod_halves = 1, .mulmod_slope = 16, .add_cost = 8, .fold_cost = 24, \
    .mulmod_cost = 40, .dot_cost = 96
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

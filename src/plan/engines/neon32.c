#include "plan/engine.h"

#ifdef CY_AARCH64
#include "arch/neon/v32.h"

#define ENGINE cy_engine_neon32
#define LANE_BITS 32
#define RADIX_BITS 32
#define LANE_LAYERS 2
#define WITH_GRID
#define FACTS                                                                               \
    .name = "Neon", .mulmod_halves = 1, .mulmod_slope = 32, .add_cost = 8, .fold_cost = 32, \
    .mulmod_cost = 96, .dot_cost = 112
#include "plan/engines/engine.inc"
#endif

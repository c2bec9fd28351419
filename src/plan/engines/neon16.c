#include "plan/engine.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#define ENGINE cy_engine_neon16
#define LANE_BITS 16
#define RADIX_BITS 16
#define LANE_LAYERS 2
#define FACTS                                                                               \
    .name = "Neon", .mulmod_halves = 1, .mulmod_slope = 16, .add_cost = 8, .fold_cost = 32, \
    .mulmod_cost = 96, .dot_cost = 160
#include "plan/engines/engine.inc"
#endif

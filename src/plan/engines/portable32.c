#include "plan/engine.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v32.h"

#define ENGINE cy_engine_portable32
#define LANE_BITS 32
#define RADIX_BITS 32
#define LANE_LAYERS 0
#define WITH_GRID
#define FACTS                                                                                     \
    .name = "portable C", .mulmod_halves = 2, .mulmod_slope = 33, .add_cost = 5, .fold_cost = 18, \
    .mulmod_cost = 48, .dot_cost = 56
#include "plan/engines/engine.inc"
#endif

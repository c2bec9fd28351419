#include "plan/engine.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v64.h"

#define ENGINE cy_engine_portable64
#define LANE_BITS 64
#define RADIX_BITS 64
#define LANE_LAYERS 0
#define WITH_GRID
#define FACTS                                                                                    \
    .name = "portable C", .mulmod_halves = 2, .mulmod_slope = 0, .add_cost = 5, .fold_cost = 18, \
    .mulmod_cost = 56, .dot_cost = 64
#include "plan/engines/engine.inc"

void cy_engine_dot_portable64(void *out, const void *left, const void *right, unsigned terms, size_t count,
                              const cy_field *q)
{
    dot(out, left, right, terms, count, q);
}
#endif

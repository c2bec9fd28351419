#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#include "arch/avx2/vector.h"
#include "arch/x86/v64.h"

#define ENGINE cy_engine_avx2_64
#define LANE_BITS 64
#define RADIX_BITS 64
#define LANE_LAYERS 2
#define FACTS                                                                              \
    .name = "AVX2", .mulmod_halves = 4, .mulmod_slope = 0, .add_cost = 5, .fold_cost = 10, \
    .mulmod_cost = 100, .dot_cost = 256
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

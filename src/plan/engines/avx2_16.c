#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/vector.h"
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#include "arch/avx2/vector.h"
#include "arch/x86/v16.h"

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

#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX512_BEGIN
#include "arch/avx512/vector.h"
#include "arch/x86/v64.h"

#define ENGINE cy_engine_avx512_64
#define LANE_BITS 64
#define RADIX_BITS 64
#define LANE_LAYERS 3
#define FACTS                                                                                 \
    .name = "AVX-512", .mulmod_halves = 4, .mulmod_slope = 0, .add_cost = 8, .fold_cost = 24, \
    .mulmod_cost = 160, .dot_cost = 512
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

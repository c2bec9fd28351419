#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_IFMA_BEGIN
#define CY_VEC_IFMA
#include "arch/avx512/vector.h"
#include "arch/x86/v64.h"

#define ENGINE cy_engine_ifma
#define LANE_BITS 64
#define RADIX_BITS 52
#define LANE_LAYERS 3
#define FACTS                                                                                      \
    .name = "AVX-512 IFMA", .mulmod_halves = 2, .mulmod_slope = 0, .add_cost = 8, .fold_cost = 24, \
    .mulmod_cost = 64, .dot_cost = 128
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

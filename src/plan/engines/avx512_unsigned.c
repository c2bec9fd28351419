#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/avx512/v32.h"
#include "arch/x86/unsigned32.h"

#define ENGINE cy_engine_avx512_unsigned
#define LANE_BITS 32
#define RADIX_BITS CY_UNSIGNED_LANES
#define LANE_LAYERS 4
#define FACTS .name = "AVX-512", .mulmod_halves = 4, .mulmod_slope = 0
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif

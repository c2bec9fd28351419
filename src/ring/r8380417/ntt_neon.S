/* The transforms behind the ring's `transform` and `finish`, whose templates are their twins and give their
 * bounds. algo/ntt_neon.h has the prototype and the timing argument. */
#include "arch/asm_notes.h"
#include "base/config.h"

#if defined(CY_AARCH64) && !defined(CY_NO_ASM)
#define LANE_BITS 32
#include "arch/neon/asm.h"
#include "algo/ntt_neon.h"

CY_FUNCTION cy_r8380417_forward_neon
    forward_transform
CY_END cy_r8380417_forward_neon

CY_FUNCTION cy_r8380417_inverse_neon
    inverse_transform
CY_END cy_r8380417_inverse_neon
#endif

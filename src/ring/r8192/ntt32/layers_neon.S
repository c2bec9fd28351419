/* The twin of inner_layers in kernels.inc, with its bounds. The four strands are the last five layers of a
 * transform of 256 points whose tables repeat. algo/ntt_neon.h has the prototype and the timing argument. */
#include "arch/asm_notes.h"
#include "base/config.h"

#if defined(CY_AARCH64) && !defined(CY_NO_ASM)
#define LANE_BITS 32
#include "arch/neon/asm.h"
#include "algo/ntt_neon.h"

CY_FUNCTION cy_r8192_inner_layers_neon
    .set .Linverse, 0
    fmov    d4, modulus                 /* into `constants` */
    bottom_pass forward_bottom, in
    ret
CY_END cy_r8192_inner_layers_neon
#endif

/* ML-KEM's butterflies on the M4, two to a register: the library's, and Montgomery's. */
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M4
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/plantard.inc"
#include "pass.inc"

/* A twiddle takes one register here, so the others hold Plantard's rounding term or Montgomery's quotient. */
half .req r8; quotient .req r10

/* w is the twiddle times 2^16, and the top half of q is -1 / q. */
.macro montgomery lo, hi, w
    smulbb  temp, \hi, \w
    smultb  \hi, \hi, \w
    smulbt  quotient, temp, q
    smlabb  temp, quotient, q, temp
    smulbt  quotient, \hi, q
    smlabb  \hi, quotient, q, \hi
    pkhtb   temp, \hi, temp, asr #16
    usub16  \hi, \lo, temp
    uadd16  \lo, \lo, temp
.endm

    pass    plantard16, split, 128
    pass    montgomery16, montgomery, 128
#endif

/* ML-DSA's butterflies on the M4: the library's, and Montgomery's. */
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M4
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/barrett.inc"
#include "arch/cortex_m/barrett_long.inc"
#include "pass.inc"

/* w is the twiddle times 2^32, and w_ratio is -w / q mod 2^32. The low halves of the two products cancel, so
 * their roundings do too, unless both are 2^31; an odd w rules that out. This is one instruction shorter than
 * the usual form with smull and smlal. */
.macro montgomery lo, hi, w
    mul     temp, \hi, \w\()_ratio
    smmlsr  \hi, \hi, \w, \lo
    smmlsr  \hi, temp, q, \hi
    rsb     \lo, \hi, \lo, lsl #1
.endm

    pass    barrett32, split, 256
    pass    montgomery32, montgomery, 256
#endif

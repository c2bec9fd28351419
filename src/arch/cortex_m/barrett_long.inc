/* clang-format off */
/* Barrett's multiplication by a constant, with a long multiply. Beside each register `w` is `w_ratio`, which
 * holds round(2^32 w / q). Users name `q`, `temp` and, on the M3, `spare`. */
.macro quotient x, w
#ifdef CY_CORTEX_M4
    smmulr  temp, \x, \w\()_ratio
#else
    smull   spare, temp, \x, \w\()_ratio
#endif
.endm

.macro multiply x, w
    quotient \x, \w
    mul     \x, \x, \w
    mls     \x, temp, q, \x
.endm

/* (lo, hi) = (lo + w hi, lo - w hi) */
.macro split lo, hi, w
#ifdef CY_CORTEX_M4
    quotient \hi, \w
    mls     \hi, \hi, \w, \lo
    mla     \hi, temp, q, \hi
    rsb     \lo, \hi, \lo, lsl #1
#else
    multiply \hi, \w
    add     \lo, \lo, \hi
    sub     \hi, \lo, \hi, lsl #1
#endif
.endm

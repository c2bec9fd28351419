/* clang-format off */
/* Plantard's multiplication by a constant, for the moduli of ntt16.h.
 *
 * A constant w is kept as the fraction w' = round(2^32 w / q). The low word of a w' is then 2^32 / q times the
 * centred residue of a w, give or take |a| / 2. Its top half times q, rounded, is that residue exactly for
 * |a| < 2^20, so results are at most q / 2. No long multiply is needed.
 *
 * A register holds one coefficient on the M3 and two on the M4. Users name `q`, `half` and `temp`. */

/* The members of cy_ring16. */
.set RING_Q, 0
.set RING_HALF, 4
.set RING_INVERSE, 8
.set RING_RADIX, 12
.set RING_FORWARD, 16
.set RING_ROOTS, RING_FORWARD + 4 * 127
.set RING_BACKWARD, RING_ROOTS + 4 * 64

.macro load_modulus ring
    ldr     half, [\ring, #RING_HALF]
    ldr     q, [\ring, #RING_Q]
#ifdef CY_CORTEX_M4
    mul     half, half, q
#endif
.endm

#ifdef CY_CORTEX_M4
.set VALUE_BYTES, 4

#define load_value ldr
#define store_value str

/* Turns a fraction into its residue, in the top half. */
.macro settle x
    smlatb  \x, \x, q, half
.endm

/* out = x w. Overwrites x and temp. */
.macro multiply out, x, w
    smulwb  temp, \w, \x
    smulwt  \x, \w, \x
    smlabb  temp, temp, q, half
    smlabb  \x, \x, q, half
    pkhtb   \out, \x, temp, asr #16
.endm

/* (lo, hi) = (lo + w hi, lo - w hi) */
.macro split lo, hi, w
    multiply temp, \hi, \w
    usub16  \hi, \lo, temp
    uadd16  \lo, \lo, temp
.endm

.macro split_by_one lo, hi
    usub16  temp, \lo, \hi
    uadd16  \lo, \lo, \hi
    mov     \hi, temp
.endm
#else
.set VALUE_BYTES, 2

#define load_value ldrsh
#define store_value strh

.macro settle x
    add     \x, half, \x, asr #16
    mul     \x, \x, q
.endm

.macro multiply out, x, w
    mul     \x, \x, \w
    settle  \x
    asr     \out, \x, #16
.endm

.macro split lo, hi, w
    mul     temp, \hi, \w
    settle  temp
    sub     \hi, \lo, temp, asr #16
    add     \lo, \lo, temp, asr #16
.endm

.macro split_by_one lo, hi
    add     \lo, \lo, \hi
    sub     \hi, \lo, \hi, lsl #1
.endm
#endif

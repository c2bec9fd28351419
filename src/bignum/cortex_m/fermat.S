/* The transforms of fermat.c, on columns of 64 words that lie end to end. Twin: bignum/ntt/kernels.inc.
 *
 *   void cy_forward_top_P(int32_t *out, const int16_t *in, const int32_t *twiddles, size_t count);
 *   void cy_forward_rows_P(int32_t *a, const int32_t *twiddles, size_t count);   and cy_inverse_rows_P
 *   void cy_inverse_top_P(int32_t *a, const int32_t *twiddles, size_t count);
 *
 * `top` is two layers across a column, and `rows` four within each 16 words. `cyclic` is the top of that
 * half, whose twiddles are 1 and a square root of -1. fermat.c has the arithmetic and its bounds.
 * Timing: no branch or address depends on a value, and there is no long multiply. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M3
#include "arch/cortex_m/asm.inc"

at .req r0; from .req r1; temp .req r2; x0 .req r3; x1 .req r4; x2 .req r5; x3 .req r6
w .req r7; left .req r8; right .req r9; q .req r10; bias .req r11; one .req r12; end .req lr

/* Mod 25601. */

.macro constants_plantard
    movw    q, #25601
    mov     bias, #3
.endm

/* The product is in the top 15 bits of `out`. */
.macro plantard out, x, w
    mul     \out, \x, \w
    add     \out, bias, \out, asr #15
    mul     \out, \out, q
.endm

.macro split lo, hi, w
    plantard temp, \hi, \w
    sub     \hi, \lo, temp, asr #17
    add     \lo, \lo, temp, asr #17
.endm

.macro forward_plantard
    split   x0, x2, w
    split   x1, x3, w
    split   x0, x1, left
    split   x2, x3, right
.endm

/* (lo, hi) = (lo + hi, lo - hi). */
.macro sum_and_difference lo, hi, shift=0
    add     \lo, \lo, \hi, lsl #\shift
    sub     \hi, \lo, \hi, lsl #\shift + 1
.endm

/* Given the other half's twiddles, whose `w` is the square root of -1. */
.macro forward_cyclic_plantard
    sum_and_difference x0, x2
    sum_and_difference x1, x3
    sum_and_difference x0, x1
    split   x2, x3, w
.endm

.macro inverse_plantard
    sum_and_difference x0, x1
    sum_and_difference x2, x3
    sum_and_difference x0, x2
    plantard x1, x1, left
    plantard temp, x3, right
    asrs    x1, #17
    sub     x3, x1, temp, asr #17
    add     x1, x1, temp, asr #17
    plantard x0, x0, one
    plantard x2, x2, w
    plantard x3, x3, w
    asrs    x0, #17
    asrs    x2, #17
    asrs    x3, #17
.endm

/* Mod 65537, where the square root of -1 is 2^8. */

.macro constants_fermat
    mov     bias, #0x80008000
.endm

/* From a biased x to x w. */
.macro twist x, w
    uxth    temp, \x
    sub     \x, temp, \x, lsr #16
    mul     \x, \x, \w
    uxth    temp, \x
    sub     \x, temp, \x, asr #16
.endm

/* Every output takes its bias from x0. */
.macro radix4
    sum_and_difference x0, x2
    sum_and_difference x1, x3
    sum_and_difference x0, x1
    sum_and_difference x2, x3, 8
.endm

.macro forward_fermat
    twist   x1, left
    twist   x2, w
    twist   x3, right
    radix4
.endm

.macro forward_cyclic_fermat
    add     x0, bias
    radix4
.endm

/* The twiddles are 2^4, 2^8 and 2^12. */
.macro forward_negacyclic_fermat
    add     x0, bias
    sum_and_difference x0, x2, 8
    add     temp, x1, x3, lsl #8
    add     x3, x3, x1, lsl #8
    sub     x1, x0, temp, lsl #4
    add     x0, x0, temp, lsl #4
    sum_and_difference x2, x3, 4
.endm

.macro inverse_radix4 biased
    sum_and_difference x0, x1
    sum_and_difference x2, x3
    sum_and_difference x0, x2
  .if \biased
    add     x1, bias
    add     x2, bias
  .endif
    sub     x1, x1, x3, lsl #8
    add     x3, x1, x3, lsl #9
.endm

.macro inverse_fermat
    inverse_radix4 1
    twist   x1, left
    twist   x2, w
    twist   x3, right
.endm

.macro inverse_cyclic_fermat
    inverse_radix4 0
.endm

/* The passes. */

/* Butterflies on the words at `first` and every `stride` after it. */
.macro quad butterflies, first, stride, twiddles, load=ldr, base=at, size=4
    \load   x0, [\base, #\size * (\first)]
    \load   x1, [\base, #\size * ((\first) + \stride)]
    \load   x2, [\base, #\size * ((\first) + 2 * \stride)]
    \load   x3, [\base, #\size * ((\first) + 3 * \stride)]
  .ifnb \twiddles
    ldr     w, [from, #12 * (\twiddles)]
    ldr     left, [from, #12 * (\twiddles) + 4]
    ldr     right, [from, #12 * (\twiddles) + 8]
  .endif
    \butterflies
    str     x0, [at, #4 * (\first)]
    str     x1, [at, #4 * ((\first) + \stride)]
    str     x2, [at, #4 * ((\first) + 2 * \stride)]
    str     x3, [at, #4 * ((\first) + 3 * \stride)]
.endm

.macro enter name, prime, count
begin_function \name
    push    {r4-r11, lr}
    add     end, at, \count, lsl #2
    constants_\prime
    load_constant one, ((1 << 32) + 12800) / 25601
.endm

/* `end` has the low bits of the start, so those of their difference tell when a column is done. */
.macro top name, prime, butterflies, forward
  .if \forward
    enter   \name, \prime, r3
    ldm     r2, {w, left, right}
  .else
    enter   \name, \prime, r2
    ldm     r1, {w, left, right}
  .endif
loop_head 1
  .irp first, 0, 1, 2, 3
   .if \forward
    quad    \butterflies, \first, 16, , ldrsh, from, 2
   .else
    quad    \butterflies, \first, 16
   .endif
  .endr
    adds    at, #16
  .if \forward
    adds    from, #8
  .endif
    sub     temp, end, at
    lsls    temp, #26
    bne     1b
    adds    at, #192
    adds    from, #96
    cmp     at, end
    bne     1b
    pop     {r4-r11, pc}
end_function \name
.endm

.macro across butterflies, twiddles
    quad    \butterflies, 0, 4, \twiddles
  .irp first, 1, 2, 3
    quad    \butterflies, \first, 4
  .endr
.endm

.macro along butterflies, twiddles
  .irp first, 0, 1, 2, 3
    quad    \butterflies, 4 * \first, 1, (\twiddles + \first)
  .endr
.endm

.macro rows name, prime, forward
    enter   \name, \prime, r2
loop_head 1
  .if \forward
    across  forward_\prime, 0
    along   forward_\prime, 1
  .else
    along   inverse_\prime, 0
    across  inverse_\prime, 4
  .endif
    adds    at, #64
    adds    from, #60
    sub     temp, end, at
    lsls    temp, #24
    bne     1b
    subs    from, #240
    cmp     at, end
    bne     1b
    pop     {r4-r11, pc}
end_function \name
.endm

    top     cy_forward_cyclic_plantard, plantard, forward_cyclic_plantard, 1
    top     cy_forward_top_plantard, plantard, forward_plantard, 1
    top     cy_inverse_top_plantard, plantard, inverse_plantard, 0
    rows    cy_forward_rows_plantard, plantard, 1
    rows    cy_inverse_rows_plantard, plantard, 0
    top     cy_forward_cyclic_fermat, fermat, forward_cyclic_fermat, 1
    top     cy_forward_top_fermat, fermat, forward_negacyclic_fermat, 1
    top     cy_inverse_cyclic_fermat, fermat, inverse_cyclic_fermat, 0
    top     cy_inverse_top_fermat, fermat, inverse_fermat, 0
    rows    cy_forward_rows_fermat, fermat, 1
    rows    cy_inverse_rows_fermat, fermat, 0
#endif

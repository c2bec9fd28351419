/* Products mod x^2 - w, on the output of cy_ntt16_forward: see ntt16.h. Twins: algo/pairs.inc.
 *
 * A sum s of products is reduced as the fraction s / q mod 2^32, which gives -s / 2^32 mod q for |s| < 2^30.
 * Timing: no long multiply, and no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/plantard.inc"

out .req r0; a_at .req r1; b_at .req r2; q .req r3; half .req r4; temp .req r5; even .req r6; odd .req r7
a_even .req r8; a_odd .req r9; b_even .req r10; b_odd .req r11; factor .req r12; end .req lr

/* The four halfwords of a heavy pair are b0, w b1, b1, b0. */
.macro prepare_pair
#ifdef CY_CORTEX_M4
    ldr     b_even, [a_at], #4
    smulwt  even, root, b_even
    smlabb  even, even, q, half
    multiply odd, b_even, factor
    pkhtb   even, even, odd
    ror     odd, odd, #16
#else
    ldrsh   b_odd, [a_at, #2]
    ldrsh   b_even, [a_at], #4
    mul     even, b_odd, root
    settle  even
    multiply b_even, b_even, factor
    multiply odd, b_odd, factor
    bfi     even, b_even, #0, #16
    bfi     odd, b_even, #16, #16
#endif
    stm     out!, {even, odd}
.endm

root .req r8; roots .req r2

begin_function cy_pairs16_prepare
    push    {r4-r11, lr}
    load_modulus r2
    ldr     factor, [r2, #RING_BACKWARD]        /* one */
    add     roots, r2, #RING_ROOTS
    add     end, a_at, #512
loop_head 1
    ldr     root, [roots], #4
    prepare_pair
    rsb     root, root, #0
    prepare_pair
    cmp     a_at, end
    bne     1b
    pop     {r4-r11, pc}
end_function cy_pairs16_prepare

/* Leaves the two residues in the top halves. */
.macro reduce_sums
    mul     even, even, factor
    mul     odd, odd, factor
    settle  even
    settle  odd
.endm

/* sum = x y for the first term, and sum += x y after it. On the M4 both halves are multiplied and added. */
.macro add_product first, sum, x, y
#ifdef CY_CORTEX_M4
  .if \first
    smuad   \sum, \x, \y
  .else
    smlad   \sum, \x, \y, \sum
  .endif
#else
  .if \first
    mul     \sum, \x, \y
  .else
    mla     \sum, \x, \y, \sum
  .endif
#endif
.endm

.macro dot_term term, pair
    .set    .La, 512 * \term + 4 * \pair
    .set    .Lb, 1024 * \term + 8 * \pair
    .set    .Lfirst, \term == 0
#ifdef CY_CORTEX_M4
    ldr     a_even, [a_at, #.La]
    ldr     b_even, [b_at, #.Lb]
    ldr     b_odd, [b_at, #.Lb + 4]
    add_product .Lfirst, even, a_even, b_even
    add_product .Lfirst, odd, a_even, b_odd
#else
    ldrsh   a_even, [a_at, #.La]
    ldrsh   a_odd, [a_at, #.La + 2]
    ldrsh   b_even, [b_at, #.Lb]
    ldrsh   temp, [b_at, #.Lb + 2]
    ldrsh   b_odd, [b_at, #.Lb + 4]
    add_product .Lfirst, even, a_even, b_even
    add_product .Lfirst, odd, a_even, b_odd
    mla     even, a_odd, temp, even
    mla     odd, a_odd, b_even, odd
#endif
.endm

/* odd = the top halves of even and odd. */
.macro join_sums
#ifdef CY_CORTEX_M4
    pkhtb   odd, odd, even, asr #16
#else
    lsrs    even, #16
    bfi     odd, even, #0, #16
#endif
.endm

.macro dot_loop terms
loop_head .Lterms_\terms
  .irp pair, 0, 1
    .irp term, 0, 1, 2, 3
      .if \term < \terms
    dot_term \term, \pair
      .endif
    .endr
    reduce_sums
    join_sums
    str     odd, [out, #4 * \pair]
  .endr
    adds    a_at, #8
    adds    b_at, #16
    adds    out, #8
    cmp     out, end
    bne     .Lterms_\terms
    pop     {r4-r11, pc}
.endm

/* At most 8 products of 2^15 and q / 2. */
begin_function cy_pairs16_dot
    push    {r4-r11, lr}
    ldr     temp, [sp, #36]
    subs    even, r3, #1
    load_modulus temp
    ldr     factor, [temp, #RING_INVERSE]
    add     end, out, #512
    tbh     [pc, even, lsl #1]
.Lloops:
  .irp terms, 1, 2, 3, 4
    .hword  (.Lterms_\terms - .Lloops) / 2
  .endr
  .irp terms, 1, 2, 3, 4
    dot_loop \terms
  .endr
end_function cy_pairs16_dot

/* The root is in `odd`, to be taken with `sign`. */
.macro accumulate_pair sign
#ifdef CY_CORTEX_M4
    ldr     b_even, [b_at], #4
    ldr     a_even, [a_at], #4
    ldr     b_odd, [out]
  .if \sign < 0
    negs    odd, odd
  .endif
    smulwt  temp, odd, b_even
    smlabb  temp, temp, q, half
    smulbb  even, a_even, b_even
    smlatt  even, a_even, temp, even
    smuadx  odd, a_even, b_even
    reduce_sums
    join_sums
    uadd16  odd, odd, b_odd
    str     odd, [out], #4
#else
    ldrsh   b_odd, [b_at, #2]
    ldrsh   a_odd, [a_at, #2]
    ldrsh   b_even, [b_at], #4
    ldrsh   a_even, [a_at], #4
    mul     temp, b_odd, odd
    settle  temp
    asrs    temp, #16
    mul     even, a_even, b_even
  .if \sign < 0
    mls     even, a_odd, temp, even
  .else
    mla     even, a_odd, temp, even
  .endif
    mul     odd, a_even, b_odd
    mla     odd, a_odd, b_even, odd
    reduce_sums
    ldrh    b_even, [out]
    ldrh    b_odd, [out, #2]
    add     even, b_even, even, asr #16
    add     odd, b_odd, odd, asr #16
    strh    odd, [out, #2]
    strh    even, [out], #4
#endif
.endm

/* Two products of at most 18400^2. */
begin_function cy_pairs16_accumulate
    push    {r3-r11, lr}
    add     temp, out, #512
    str     temp, [sp]
    ldr     factor, [r3, #RING_INVERSE]
    add     end, r3, #RING_ROOTS                /* the next root; the end is on the stack */
    load_modulus r3
loop_head 1
    ldr     odd, [end]
    accumulate_pair 1
    add     end, end, #4
    ldr     odd, [end, #-4]
    accumulate_pair -1
    ldr     temp, [sp]
    cmp     out, temp
    bne     1b
    pop     {r3-r11, pc}
end_function cy_pairs16_accumulate

begin_function cy_pairs16_finish
    push    {r4-r7, lr}
    ldr     factor, [r3, #RING_RADIX]
    load_modulus r3
    add     end, out, #512
loop_head 1
  .irp i, 3, 2, 1, 0
    load_value even, [a_at, #\i * VALUE_BYTES]
    load_value odd, [b_at, #\i * VALUE_BYTES]
#ifdef CY_CORTEX_M4
    multiply even, even, factor
    uadd16  odd, odd, even
#else
    mul     even, even, factor
    settle  even
    add     odd, odd, even, asr #16
#endif
    store_value odd, [out, #\i * VALUE_BYTES]
  .endr
    adds    a_at, #4 * VALUE_BYTES
    adds    b_at, #4 * VALUE_BYTES
    adds    out, #4 * VALUE_BYTES
    cmp     out, end
    bne     1b
    pop     {r4-r7, pc}
end_function cy_pairs16_finish
#endif

/* transform and finish of ring/r8380417/ring.h for secrets on the M3. Twins: the portable ones.
 *
 * Approximate Barrett multiplication. Write a = 2^15 h + l with 0 <= l < 2^15, and 2^30 w / q = 2^15 K + F with
 * K and F rounded. The quotient a w / q is taken as h K + floor((l K + h F) / 2^15), which drops l F. The middle
 * sum fits a word, so it may be formed as a K + h (F - 2^15 K) mod 2^32, and l is never needed. That makes 9
 * cycles. With e = 1/2 + |a| / 2^31, the product lies between -e q and (1 + e) q.
 * Timing: no long multiply, and no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M3
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/barrett.inc"
#include "arch/cortex_m/quad.inc"

poly .req r0; temp .req r1; q .req r2; x0 .req r3; x1 .req r4; x2 .req r5; x3 .req r6; middle .req r7
w .req r8; coarse .req r9; fine .req r10            /* a twiddle: w, K and F - 2^15 K */
twiddles .req r11; loop_end .req r12; pass_end .req lr

.set TWIDDLE, 12

.macro load_twiddle index
    ldr     w, [twiddles, #TWIDDLE * \index]
    ldr     coarse, [twiddles, #TWIDDLE * \index + 4]
    ldr     fine, [twiddles, #TWIDDLE * \index + 8]
.endm

.macro multiply x
    asr     temp, \x, #15
    mul     middle, \x, coarse
    mla     middle, temp, fine, middle
    mul     temp, temp, coarse
    add     temp, temp, middle, asr #15
    mul     \x, \x, w
    mls     \x, temp, q, \x
.endm

.macro split_by_one lo, hi
    add     \lo, \lo, \hi
    sub     \hi, \lo, \hi, lsl #1
.endm

/* (lo, hi) = (lo + w hi, lo - w hi) */
.macro split lo, hi
    multiply \hi
    split_by_one \lo, \hi
.endm

.macro enter table
    push    {r4-r11, lr}
    copy_input SIZE
    load_constant q, Q
    load_address twiddles, \table
.endm

/* Two layers on (a, b, c, d): first a with c and b with d, then a with b and c with d. The first two results
 * are stored after the last twiddle's loads, where a store is free. `last` is a macro to apply to each. */
.macro two_layers distance, step, b, c, last=keep
    load_quad \distance
    load_twiddle 0
    split   x0, x\c
    split   x\b, x3
    load_twiddle 1
    split   x0, x\b
    \last   x0
    \last   x\b
    load_twiddle 2
    str     x\b, [poly, #\b * \distance]
    split   x\c, x3
    \last   x\c
    \last   x3
    str     x\c, [poly, #\c * \distance]
    str     x3, [poly, #3 * \distance]
    str     x0, [poly], #\step
.endm

.macro keep x
.endm

.macro forward_pass distance
1:  add     loop_end, poly, #\distance
loop_head 2
    two_layers \distance, 4, 1, 2
    cmp     poly, loop_end
    bne     2b
    add     twiddles, twiddles, #3 * TWIDDLE
    add     poly, poly, #3 * \distance
    cmp     poly, pass_end
    bne     1b
    sub     poly, poly, #SIZE
.endm

/* Eight layers reach 14 q. The result is reduced to within 2^17 of 0 to 2^23, as the products need. */
begin_function cy_r8380417_transform_m3
    enter   cy_ntt32_forward_m3
    add     pass_end, poly, #SIZE
    forward_pass 256
    forward_pass 64
    forward_pass 16
loop_head 1
    two_layers 4, 16, 1, 2, reduce
    add     twiddles, twiddles, #3 * TWIDDLE
    cmp     poly, pass_end
    bne     1b
    pop     {r4-r11, pc}
end_function cy_r8380417_transform_m3

/* Here a twiddle serves one position in every group. */
.macro inverse_pass distance
    add     pass_end, poly, #\distance
1:  add     loop_end, poly, #SIZE
loop_head 2
  .if \distance < 64
    two_layers \distance, 4*\distance, 2, 1
  .else
    two_layers \distance, 4*\distance-4, 2, 1
    adds    poly, #4
  .endif
    cmp     poly, loop_end
    bne     2b
    add     twiddles, twiddles, #3 * TWIDDLE
    sub     poly, poly, #SIZE - 4
    cmp     poly, pass_end
    bne     1b
    subs    poly, #\distance
.endm

/* From between -q and 2 q to 0 <= x < q. */
.macro correct x
    add_q_if_negative \x
    sub     \x, \x, q
    add_q_if_negative \x
.endm

/* A cyclic Cooley-Tukey transform, and then a twist that also scales. Needs |sum| <= 16 q: the first pass
 * gives 64 q, six more layers add 12 q, and below 128 q a product is between -q and 2 q. */
begin_function cy_r8380417_finish_m3
    enter   cy_ntt32_inverse_m3
    add     pass_end, poly, #SIZE
    ldm     twiddles!, {w, coarse, fine}
loop_head 1
    ldm     poly, {x0-x3}
    split_by_one x0, x1
    split_by_one x2, x3
    split_by_one x0, x2
    split   x1, x3
    store_quad 4, 16
    cmp     poly, pass_end
    bne     1b
    sub     poly, poly, #SIZE
    inverse_pass 16
    inverse_pass 64
    add     pass_end, poly, #256
loop_head 1
    load_quad 256
    load_twiddle 0
    split   x0, x1
    split   x2, x3
    load_twiddle 1
    split   x0, x2
    load_twiddle 2
    split   x1, x3
    load_twiddle 3
    multiply x0
    correct x0
    load_twiddle 4
    str     x0, [poly]
    multiply x1
    correct x1
    load_twiddle 5
    str     x1, [poly, #256]
    multiply x2
    correct x2
    load_twiddle 6
    str     x2, [poly, #512]
    multiply x3
    correct x3
    str     x3, [poly, #768]
    adds    poly, #4
    add     twiddles, twiddles, #7 * TWIDDLE
    cmp     poly, pass_end
    bne     1b
    pop     {r4-r11, pc}
end_function cy_r8380417_finish_m3
#endif

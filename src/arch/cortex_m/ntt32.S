/* transform and finish of ring/r8380417/ring.h with long multiplies. Twins: the portable ones.
 *
 * A twiddle is w and round(2^32 w / q), whose high product with a value is the Barrett quotient. Products are
 * within 3 q / 4 on the M4, which rounds it, and from -q / 4 to 5 q / 4 on the M3. The inverse has
 * Gentleman-Sande butterflies and reads the forward table backwards, which keeps a verifier small.
 * Timing: no branch or address depends on a coefficient, but on the M3 the multiplies do. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/barrett.inc"
#include "arch/cortex_m/barrett_long.inc"
#include "arch/cortex_m/quad.inc"

poly .req r0; temp .req r1; q .req r2; x0 .req r3; x1 .req r4; x2 .req r5; x3 .req r6
w0 .req r7; w0_ratio .req r8; w1 .req r9; w1_ratio .req r10; w2 .req r11; w2_ratio .req r12

/* The M3 needs it for the low half of a product; the M4 keeps the end of its loops there. */
spare .req lr

/* The frame. */
.set TWIDDLES, 0
.set LOOP_END, 4
.set POLY_END, 8

/* x = x w, from 0 to q - 1. */
.macro multiply_fully x, w
    quotient \x, \w
#ifdef CY_CORTEX_M3
    add     temp, temp, spare, lsr #31
#endif
    mul     \x, \x, \w
    mls     \x, temp, q, \x
    add_q_if_negative \x
.endm

.macro sum_and_difference lo, hi
    add     \lo, \lo, \hi
    rsb     \hi, \lo, \hi, lsl #1
.endm

/* (lo, hi) = (lo + hi, w (hi - lo)) */
.macro merge lo, hi, w
    sum_and_difference \lo, \hi
    multiply \hi, \w
.endm

.macro forward_layers
    split   x0, x2, w0
    split   x1, x3, w0
    split   x0, x1, w1
    split   x2, x3, w2
.endm

.macro inverse_layers
    merge   x0, x1, w2
    merge   x2, x3, w1
    merge   x0, x2, w0
    merge   x1, x3, w0
.endm

.macro forward_twiddles from
    ldm     \from!, {w0-w2_ratio}
.endm

.macro inverse_twiddles from
    ldmdb   \from!, {w0-w2_ratio}
.endm

.macro enter twiddles
    push    {r1-r11, lr}
    copy_input SIZE
    load_constant q, Q
    load_address temp, \twiddles
    str     temp, [sp, #TWIDDLES]
    add     temp, poly, #SIZE
    str     temp, [sp, #POLY_END]
.endm

.macro leave
    add     sp, #12
    pop     {r4-r11, pc}
.endm

.macro set_loop_end distance
#ifdef CY_CORTEX_M4
    add     spare, poly, #\distance
#else
    add     temp, poly, #\distance
    str     temp, [sp, #LOOP_END]
#endif
.endm

.macro store_quad_and_repeat distance, label
#ifdef CY_CORTEX_M4
    store_quad \distance, 4
    cmp     poly, spare
#else
    ldr     temp, [sp, #LOOP_END]
    store_quad \distance, 4
    cmp     poly, temp
#endif
    bne     \label
.endm

/* Two layers, over groups of quads that share their twiddles. */
.macro pass direction, distance
1:  ldr     spare, [sp, #TWIDDLES]
    ldr     temp, [sp, #POLY_END]
    cmp     poly, temp
    beq     3f
    \direction\()_twiddles spare
    str     spare, [sp, #TWIDDLES]
    set_loop_end \distance
loop_head 2
    load_quad \distance
    \direction\()_layers
    store_quad_and_repeat \distance, 2b
    add     poly, poly, #3 * \distance
    b       1b
3:  sub     poly, poly, #SIZE
.endm

/* Two layers, where a group is four neighbours. */
.macro neighbours_pass direction
#ifdef CY_CORTEX_M4
    ldr     spare, [sp, #TWIDDLES]
loop_head 1
    \direction\()_twiddles spare
    load_quad 4
#else
loop_head 1
    ldr     spare, [sp, #TWIDDLES]
    load_quad 4
    \direction\()_twiddles spare
    str     spare, [sp, #TWIDDLES]
#endif
    \direction\()_layers
    ldr     temp, [sp, #POLY_END]
    store_quad 4, 16
    cmp     poly, temp
    bne     1b
#ifdef CY_CORTEX_M4
    str     spare, [sp, #TWIDDLES]
#endif
    sub     poly, poly, #SIZE
.endm

/* Gives less than 10 q. */
begin_function LONG(transform)
    enter   cy_ntt32_twiddles
    pass    forward, 256
    pass    forward, 64
    pass    forward, 16
    neighbours_pass forward
    leave
end_function LONG(transform)

/* Needs |sum| < 2^23, as the first coefficient is the sum of all 256. The last layer also scales. */
begin_function LONG(finish)
    enter   cy_ntt32_twiddles+85*24
    neighbours_pass inverse
    pass    inverse, 16
    pass    inverse, 64
    set_loop_end 256
    load_address temp, cy_ntt32_last_twiddles
    str     temp, [sp, #TWIDDLES]
    ldm     temp, {w0, w0_ratio}
loop_head 1
    ldr     temp, [sp, #TWIDDLES]
    load_quad 256
    ldr     w1, [temp, #8]
    ldr     w1_ratio, [temp, #12]
    ldr     w2, [temp, #16]
    ldr     w2_ratio, [temp, #20]
    merge   x0, x1, w2
    merge   x2, x3, w1
    ldr     temp, [sp, #TWIDDLES]
    sum_and_difference x0, x2
    sum_and_difference x1, x3
    ldrd    w1, w1_ratio, [temp, #24]
    multiply_fully x0, w0
    multiply_fully x1, w0
    multiply_fully x2, w1
    multiply_fully x3, w1
    store_quad_and_repeat 256, 1b
    leave
end_function LONG(finish)
#endif

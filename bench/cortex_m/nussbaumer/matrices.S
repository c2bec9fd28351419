/* cy_nussbaumer_matrices: see kernels.h. Twin: with the other kernels there, multiply_large.
 * Timing: no long multiply, and no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/asm.inc"

/* Inverses mod 2^32. */
.set THIRD, 0xAAAAAAAB
.set NINTH, 0x38E38E39
.set FIFTEENTH, 0xEEEEEEEF
.set FORTY_FIFTH, 0xA4FA4FA5

matrix .req r0; v .req r1; even .req r9
w0 .req r2; w1 .req r3; w2 .req r4; w3 .req r5; w4 .req r6; w5 .req r7; w6 .req r8
four_thirds .req r10; ninth .req r11; fifteenth .req r12; four_45ths .req lr
low .req w1; odd .req w2; shared .req w3; middle .req w4; high .req w5; value .req w0

.macro put x, point, d
    str     \x, [matrix, #28 * \point + 4 * \d]
.endm

/* The whole matrix is 4 x 4 blocks, with diagonals -15 to 15 in words 1 to 31 of v. From diagonal d of each
 * of the seven different blocks, w0 to w6, this makes diagonal d at each point. */
.macro diagonal d
  .irp i, 0, 1, 2, 3, 4, 5, 6
    ldr     w\i, [v, #4 * (1 + \d + 4 * \i)]
  .endr
    rsb     even, w4, w2, lsl #2
    rsb     value, w2, w0, lsl #2
    sub     w6, w6, w4
    subs    middle, w2, w4
    subs    low, w1, w3
    subs    high, w3, w5
    rsb     odd, high, low, lsl #2
    add     shared, w3, w3, lsl #1
    adds    shared, high

    sub     value, value, even                  /* 0: 2 (4 w0 - w2 - even - 2 odd) */
    sub     value, value, odd, lsl #1
    lsls    value, #1
    put     value, 0, \d
    sub     value, even, odd                    /* 1: 4 (even - odd + shared) / 3 */
    adds    value, shared
    mul     value, value, four_thirds
    put     value, 1, \d
    sub     value, even, shared                 /* -1: 4 (3 (even - shared) - odd) / 9 */
    add     value, value, value, lsl #1
    subs    value, odd
    lsls    value, #2
    mul     value, value, ninth
    put     value, 2, \d
    sub     low, low, middle, lsl #1
    rsb     high, middle, high, lsl #1
    rsb     value, high, low, lsl #1            /* 2: (2 low - 2 high - 3 middle) / 9 */
    mul     value, value, ninth
    put     value, 3, \d
    add     value, high, low, lsl #1            /* -2: (2 low + 2 high - 5 middle) / 15 */
    mul     value, value, fifteenth
    put     value, 4, \d
    mul     value, odd, four_45ths              /* 1/2: 4 odd / 45 */
    put     value, 5, \d
    add     value, w6, middle, lsl #2           /* infinity: 8 (w6 - w4 + 4 middle) - 4 odd */
    rsb     value, odd, value, lsl #1
    lsls    value, #2
    put     value, 6, \d
.endm

begin_function cy_nussbaumer_matrices
    add     r2, matrix, #4 * 7 * 28
    push    {r2, r4-r11, lr}
    load_constant four_thirds, 4*THIRD
    load_constant ninth, NINTH
    load_constant fifteenth, FIFTEENTH
    load_constant four_45ths, 4*FORTY_FIFTH
loop_head 1
  .irp d, 0, 1, 2, 3, 4, 5, 6
    diagonal \d
  .endr
    ldr     value, [sp]
    adds    v, #4 * 37
    adds    matrix, #7 * 28
    cmp     matrix, value
    bne     1b
    pop     {r2, r4-r11, pc}
end_function cy_nussbaumer_matrices

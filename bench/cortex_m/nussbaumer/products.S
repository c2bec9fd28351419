/* cy_nussbaumer_products: see kernels.h. Twin: with the transforms, multiply_large.
 * Timing: no long multiply, and no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/asm.inc"

element .req r0; matrix .req r1; total .req lr
part0 .req r2; part1 .req r3; part2 .req r4; part3 .req r5; even .req r6; odd .req r7; value .req r8
diagonal0 .req r6; diagonal1 .req r7; diagonal2 .req r8; diagonal3 .req r9
diagonal4 .req r10; diagonal5 .req r11; diagonal6 .req r12

/* The frame: four words for each point, and then the end of the elements. */
.set AT_0, 0
.set AT_1, 16
.set AT_MINUS_1, 32
.set AT_2, 48
.set AT_MINUS_2, 64
.set AT_HALF, 80
.set AT_INFINITY, 96
.set END, 112

/* Word i of each quarter of the element, last quarter first, as a cubic at each point. */
.macro evaluate i
    ldr     part3, [element, #4 * \i]
    ldr     part2, [element, #4 * \i + 16]
    ldr     part1, [element, #4 * \i + 32]
    ldr     part0, [element, #4 * \i + 48]
    str     part3, [sp, #AT_INFINITY + 4 * \i]
    str     part0, [sp, #AT_0 + 4 * \i]
  .irp log, 0, 1
    add     even, part0, part2, lsl #2 * \log
    add     odd, part1, part3, lsl #2 * \log
    add     value, even, odd, lsl #\log
    sub     even, even, odd, lsl #\log
    str     value, [sp, #AT_1 + 32 * \log + 4 * \i]
    str     even, [sp, #AT_MINUS_1 + 32 * \log + 4 * \i]
  .endr
    add     value, part1, part0, lsl #1
    add     value, part2, value, lsl #1
    add     value, part3, value, lsl #1
    str     value, [sp, #AT_HALF + 4 * \i]
.endm

.macro matrix_row first, second, third, fourth
    mul     total, diagonal\first, part0
    mla     total, diagonal\second, part1, total
    mla     total, diagonal\third, part2, total
    mla     total, diagonal\fourth, part3, total
.endm

/* Multiplies the four words of a point by its matrix. The last of them is left in `total` for the next point
 * to store, which is free after a load. */
.macro multiply_at point
  .irp i, 0, 1, 2, 3, 4, 5, 6
    ldr     diagonal\i, [matrix, #28 * \point + 4 * \i]
  .endr
  .irp i, 0, 1, 2, 3
    ldr     part\i, [sp, #16 * \point + 4 * \i]
  .endr
  .if \point > 0
    str     total, [sp, #16 * \point - 4]
  .endif
    matrix_row 3, 2, 1, 0
    str     total, [sp, #16 * \point]
    matrix_row 4, 3, 2, 1
    str     total, [sp, #16 * \point + 4]
    matrix_row 5, 4, 3, 2
    str     total, [sp, #16 * \point + 8]
    matrix_row 6, 5, 4, 3
.endm

sum1 .req r2; difference1 .req r3; sum2 .req r4; difference2 .req r5; first .req r6; last .req r7

/* The transpose of an evaluation. */
.macro recombine i
    ldr     sum1, [sp, #AT_1 + 4 * \i]
    ldr     difference1, [sp, #AT_MINUS_1 + 4 * \i]
    ldr     sum2, [sp, #AT_2 + 4 * \i]
    ldr     difference2, [sp, #AT_MINUS_2 + 4 * \i]
    ldr     first, [sp, #AT_0 + 4 * \i]
    ldr     last, [sp, #AT_INFINITY + 4 * \i]
    ldr     value, [sp, #AT_HALF + 4 * \i]
  .irp n, 1, 2
    adds    sum\n, difference\n
    sub     difference\n, sum\n, difference\n, lsl #1
  .endr
    adds    first, sum1
    adds    first, sum2
    add     first, first, value, lsl #3
    adds    last, difference1
    add     last, last, difference2, lsl #3
    add     last, value
    add     difference1, difference1, difference2, lsl #1
    add     difference1, difference1, value, lsl #2
    add     sum1, sum1, sum2, lsl #2
    add     sum1, sum1, value, lsl #1
    str     first, [element, #4 * \i]
    str     difference1, [element, #4 * \i + 16]
    str     sum1, [element, #4 * \i + 32]
    str     last, [element, #4 * \i + 48]
.endm

begin_function cy_nussbaumer_products
    add     r2, element, #4 * 64
    push    {r2, r4-r11, lr}
    sub     sp, #END
loop_head 1
  .irp i, 0, 1, 2, 3
    evaluate \i
  .endr
  .irp point, 0, 1, 2, 3, 4, 5, 6
    multiply_at \point
  .endr
    str     total, [sp, #END - 4]
    ldr     total, [sp, #END]
  .irp i, 0, 1, 2, 3
    recombine \i
  .endr
    adds    matrix, #7 * 28
    adds    element, #64
    cmp     element, total
    bne     1b
    add     sp, #END + 4
    pop     {r4-r11, pc}
end_function cy_nussbaumer_products

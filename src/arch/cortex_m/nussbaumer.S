/* cy_nussbaumer_butterfly and cy_nussbaumer_product: see nussbaumer.h. Twin: together, multiply_large.
 * Timing: no long multiply, and branches and addresses depend on `d` alone. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"

u .req r0; v .req r1; count .req r2; u_word .req r3; v_word .req r4; result .req r5
other_u .req r6; other_v .req r7; other_count .req r12

/* The first `count` of 16 pairs, in which y^d brings v to u with the given sign. */
.macro pairs sign, name
    tbb     [pc, count]
.L\name:
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
    .byte   (.L\name\()_\i - .L\name) / 2
  .endr
    .byte   0
  .irp i, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
.L\name\()_\i:
    ldr     u_word, [u, #4 * \i - 4]
    ldr     v_word, [v, #4 * \i - 4]
    .if \sign > 0
    adds    result, u_word, v_word
    subs    v_word, u_word, v_word
    .else
    subs    result, u_word, v_word
    sub     v_word, result, u_word, lsl #1
    .endif
    str     result, [u, #4 * \i - 4]
    str     v_word, [v, #4 * \i - 4]
  .endr
.L\name\()_0:
.endm

.macro exchange first, second
    mov     result, \first
    mov     \first, \second
    mov     \second, result
.endm

/* The first d mod 16 of u meet the last of v, which have wrapped round; from d = 16 all signs are reversed. */
begin_function cy_nussbaumer_butterfly
    push    {r4-r7}
    lsls    result, count, #28                  /* sets the carry if d >= 16 */
    and     other_count, count, #15
    rsb     count, other_count, #16
    mov     other_u, u
    add     other_v, v, count, lsl #2
    add     u, u, other_count, lsl #2
    bcc     1f
    exchange u, other_u
    exchange v, other_v
    exchange count, other_count
1:  pairs   1, plus
    mov     u, other_u
    mov     v, other_v
    mov     count, other_count
    pairs   -1, minus
    pop     {r4-r7}
    bx      lr
end_function cy_nussbaumer_butterfly

element .req r0; matrix .req r1; point .req r0; total .req lr
part0 .req r2; part1 .req r3; part2 .req r4; part3 .req r5; even .req r6; odd .req r7; value .req r8
diagonal0 .req r6; diagonal1 .req r7; diagonal2 .req r8; diagonal3 .req r9
diagonal4 .req r10; diagonal5 .req r11; diagonal6 .req r12

/* The frame: four words for each point, and then `element`. */
.set AT_0, 0
.set AT_1, 16
.set AT_MINUS_1, 32
.set AT_2, 48
.set AT_MINUS_2, 64
.set AT_HALF, 80
.set AT_INFINITY, 96
.set ELEMENT, 112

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
    str     total, [point], #4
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

begin_function cy_nussbaumer_product
    push    {r0, r4-r11, lr}
    sub     sp, #ELEMENT
  .irp i, 0, 1, 2, 3
    evaluate \i
  .endr
    mov     point, sp
loop_head 1
    ldm     matrix!, {diagonal0-diagonal6}
    ldm     point, {part0-part3}
    matrix_row 3, 2, 1, 0
    matrix_row 4, 3, 2, 1
    matrix_row 5, 4, 3, 2
    matrix_row 6, 5, 4, 3
    add     total, sp, #ELEMENT
    cmp     point, total
    bne     1b
    ldr     element, [sp, #ELEMENT]
  .irp i, 0, 1, 2, 3
    recombine \i
  .endr
    add     sp, #ELEMENT + 4
    pop     {r4-r11, pc}
end_function cy_nussbaumer_product
#endif

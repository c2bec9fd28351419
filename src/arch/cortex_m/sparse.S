/* cy_sparse_step8 and cy_sparse_step16: see sparse.h. Twin: algo/sparse.inc.
 * Timing: branches and addresses depend on the list, which is public, and on nothing else. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"

window .req r0; origin .req r1; list .req r2; word0 .req r3; word1 .req r12; word2 .req lr
sum0 .req r4; sum1 .req r5; sum2 .req r6; sum3 .req r7; sum4 .req r8; sum5 .req r9; sum6 .req r10; sum7 .req r11

/* While the sums are widened. */
out .req r0; field .req r2; carry .req r3; next_carry .req r12

/* The frame: the arguments, of which `origin` gives its place to the end of `out`. */
.set OUT, 0
.set OUT_END, 4
.set LIST, 8
.set START, 12
.set CARRY, 16 + 36

/* Adds or subtracts eight words of each window, until the end mark makes the address borrow. */
.macro sum_windows op
    ldrsb   window, [list], #1
    subs    window, origin, window, lsl #2
    bcc     3f
loop_head 2
    ldm     window!, {word0, word1, word2}
    \op     sum0, sum0, word0
    \op     sum1, sum1, word1
    \op     sum2, sum2, word2
    ldm     window!, {word0, word1, word2}
    \op     sum3, sum3, word0
    \op     sum4, sum4, word1
    \op     sum5, sum5, word2
    ldr     word0, [window]
    ldr     word1, [window, #4]
    ldrsb   window, [list], #1
    \op     sum6, sum6, word0
    \op     sum7, sum7, word1
    subs    window, origin, window, lsl #2
    bcs     2b
3:
.endm

/* out[index] = before + a field of `sum`, and `replaced` = the value that it had. */
.macro widen_field index, sum, start, bits, before, replaced
  .if \start + \bits == 32
    add     \before, \before, \sum, lsr #\start
  .else
#ifdef CY_CORTEX_M4
    .if \bits == 8
    uxtab   \before, \before, \sum, ror #\start
    .else
    uxtah   \before, \before, \sum
    .endif
#else
    ubfx    field, \sum, #\start, #\bits
    add     \before, \before, field
#endif
  .endif
    ldr     \replaced, [out, #4 * (\index)]
    str     \before, [out, #4 * (\index)]
.endm

.macro widen_word i, bits
  .if \bits == 8
    widen_field 4*\i, sum\i, 0, 8, carry, next_carry
    widen_field 4*\i+1, sum\i, 8, 8, next_carry, carry
    widen_field 4*\i+2, sum\i, 16, 8, carry, next_carry
    widen_field 4*\i+3, sum\i, 24, 8, next_carry, carry
  .else
    widen_field 2*\i, sum\i, 0, 16, carry, next_carry
    widen_field 2*\i+1, sum\i, 16, 16, next_carry, carry
  .endif
.endm

.macro step bits
begin_function cy_sparse_step\bits
    push    {r0-r11, lr}
    add     word0, out, #1024
    str     word0, [sp, #OUT_END]
loop_head 1
    ldr     sum0, [sp, #START]
    ldr     list, [sp, #LIST]
  .irp i, 1, 2, 3, 4, 5, 6, 7
    mov     sum\i, sum0
  .endr
    sum_windows add
    sum_windows sub
    ldr     out, [sp, #OUT]
    ldr     carry, [sp, #CARRY]
    ldr     word2, [sp, #OUT_END]
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    widen_word \i, \bits
  .endr
    adds    origin, #32
    adds    out, #1024 / \bits
    str     out, [sp, #OUT]
    str     carry, [sp, #CARRY]
    cmp     out, word2
    bne     1b
    add     sp, #16
    pop     {r4-r11, pc}
end_function cy_sparse_step\bits
.endm

    step    8
    step    16
#endif

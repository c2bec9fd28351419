/* The transforms of kernels.h. Twin: with cy_nussbaumer_products, multiply_large.
 * Timing: no multiply, and no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/asm.inc"

.set ELEMENT, 4 * 16
.set UNROLLED, 4 * 37

out .req r0; in .req r1
x0 .req r3; x1 .req r4; x2 .req r5; x3 .req r6; x4 .req r7; x5 .req r8; x6 .req r9; x7 .req r10

/* Stores a coefficient, and in an unrolled element its negative too. Overwrites x. */
.macro put x, offset, size
    str     \x, [out, #\offset]
  .if \size != ELEMENT
    negs    \x, \x
    str     \x, [out, #\offset + ELEMENT]
  .endif
.endm

bias .req r2; out_end .req lr

begin_function cy_nussbaumer_gather
    push    {r4-r10, lr}
    add     out_end, out, #4 * UNROLLED
loop_head 1
  .irp j, 0, 8
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    ldrsh   x\i, [in, #32 * (\j + \i)]
    .endr
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    subs    x\i, bias, x\i
    put     x\i, 4*(\j+\i), UNROLLED
    .endr
  .endr
    subs    in, #8
    adds    out, #UNROLLED
    cmp     out, out_end
    bne     1b
    pop     {r4-r10, pc}
end_function cy_nussbaumer_gather

/* z^8 takes coefficients (j, j + 8) from (low, high) to (high, -low), so a quad works on such pairs. */
step .req r2; in0 .req r1; in1 .req r11; in2 .req r12; in3 .req lr
low0 .req x0; low1 .req x1; low2 .req x2; low3 .req x3; high0 .req x4; high1 .req x5; high2 .req x6; high3 .req x7

/* (u, v) = (u + v, u - v) */
.macro butterfly u, v
    add     \u, \u, \v
    sub     \v, \u, \v, lsl #1
.endm

.macro put_pair low, high, offset, size
    put     \low, \offset, \size
    put     \high, \offset+32, \size
.endm

/* Its results are `stride` bytes apart. */
.macro quad name, stride
begin_function \name
    push    {r4-r11, lr}
    add     in1, in0, step
    add     in2, in1, step
    add     in3, in2, step
  .irp j, 0, 1, 2, 3, 4, 5, 6, 7
    .irp r, 0, 1, 2, 3
    ldr     low\r, [in\r, #4 * \j]
    ldr     high\r, [in\r, #4 * \j + 32]
    .endr
    butterfly low0, low2
    butterfly high0, high2
    butterfly low1, low3
    butterfly high1, high3
    butterfly low0, low1
    butterfly high0, high1
    butterfly low2, high3
    butterfly high2, low3
    put_pair low0, high0, 4*\j, \stride
    put_pair low2, low3, 4*\j+\stride, \stride
    put_pair low1, high1, 4*\j+2*\stride, \stride
    put_pair high3, high2, 4*\j+3*\stride, \stride
  .endr
    pop     {r4-r11, pc}
end_function \name
.endm

    quad    cy_nussbaumer_quad, ELEMENT
    quad    cy_nussbaumer_quad_to_row, UNROLLED
    quad    cy_nussbaumer_quad_to_column, 8*UNROLLED

/* Coefficients j to j + 3 of one result. Those of the second half change sign where they wrap round. */
.macro scatter_four a, j
  .irp i, 0, 1, 2, 3
    ldr     low\i, [in, #ELEMENT * \a + 4 * (\j + \i)]
    ldr     high\i, [in, #ELEMENT * (4 + \a) + 4 * ((\j + \i + 4 * \a) % 16)]
  .endr
  .irp i, 0, 1, 2, 3
    .if \j + 4 * \a < 16
    adds    low\i, low\i, high\i
    .else
    subs    low\i, low\i, high\i
    .endif
    asrs    low\i, low\i, #8
    str     low\i, [out, #16 * \a + 64 * (\j + \i)]
  .endr
.endm

begin_function cy_nussbaumer_scatter
    push    {r4-r10, lr}
  .irp a, 0, 1, 2, 3
    .irp j, 0, 4, 8, 12
    scatter_four \a, \j
    .endr
  .endr
    pop     {r4-r10, pc}
end_function cy_nussbaumer_scatter

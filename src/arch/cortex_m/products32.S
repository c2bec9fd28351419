/* dot and accumulate of ring/r8380417/ring.h, in two kinds of arithmetic. Twins: the portable ones.
 *
 * `long`: sums are 64 bits wide and get one Montgomery reduction, so they carry the factor 1 / 2^32.
 *
 * `short`, for secrets on the M3: a sum is kept as its low word and an estimate of it in units of 2^23. With
 * a = 2^16 h + l, a term adds (h b >> 7) + (l (b >> 9) >> 14), which is up to 6 too small. From the estimate
 * comes a Barrett quotient, so there is no factor. Needs b as cy_r8380417_transform_m3 gives it.
 *
 * Timing: no branch or address depends on a coefficient, but on the M3 the long multiplies do. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/barrett.inc"

temp .req r0; a_at .req r1; b_at .req r2; b_end .req r3; left .req r12; right .req lr
low0 .req r4; low1 .req r5; low2 .req r6; low3 .req r7
high0 .req r8; high1 .req r9; high2 .req r10; high3 .req r11

/* (low, high) = left right, or += unless `first`. May overwrite left, right and temp. */
.macro long_term low, high, first
  .if \first
    smull   \low, \high, left, right
  .else
    smlal   \low, \high, left, right
  .endif
.endm

.macro short_term low, high, first
    lsr     temp, left, #16
    mul     temp, temp, right
  .if \first
    mul     \low, left, right
    asr     \high, temp, #7
  .else
    mla     \low, left, right, \low
    add     \high, \high, temp, asr #7
  .endif
    uxth    left, left
    asr     right, right, #9
    mul     left, left, right
    add     \high, \high, left, asr #14
.endm

/* ---- dot: four coefficients at a time, through all the terms ---- */

q .req left; inverse .req right

.set OUT, 0                                     /* then its end, and how far a and b go back */

.macro four_terms kind, first
  .irp i, 0, 1, 2, 3
    ldr     left, [a_at, #4 * \i]
    ldr     right, [b_at, #4 * \i]
    \kind\()_term low\i, high\i, \first
  .endr
    add     a_at, a_at, #SIZE
    add     b_at, b_at, #SIZE
    cmp     b_at, b_end
.endm

/* Leaves the result in `high`: at most q / 2 + 8 * 10 q^2 / 2^32. */
.macro long_result low, high
    mul     temp, \low, inverse
    smlal   \low, \high, temp, q
.endm

/* 2^23 / q is 1 + 2^-10 + 2^-20, less 2^-23. The quotient is within 64 of the truth. */
.macro short_result low, high
    add     temp, \high, \high, asr #10
    add     \high, \high, temp, asr #10
    mls     \high, \high, q, \low
    reduce  \high
.endm

.macro dot name, kind
begin_function \name
    push    {r4-r11, lr}
    add     r4, r0, #SIZE
    lsls    r3, #10
    sub     r5, r3, #16
    push    {r0, r4, r5}
    add     b_end, b_at, r3
1:  four_terms \kind, 1
    bhs     3f
loop_head 2
    four_terms \kind, 0
    blo     2b
3:  load_constant q, Q
  .ifc \kind, long
    load_constant inverse, MINUS_Q_INVERSE
  .endif
  .irp i, 0, 1, 2, 3
    \kind\()_result low\i, high\i
  .endr
    ldm     sp, {low0, low1, low2}
    subs    a_at, a_at, low2
    subs    b_at, b_at, low2
    stm     low0!, {high0-high3}
    str     low0, [sp, #OUT]
    cmp     low0, low1
    bne     1b
    add     sp, #12
    pop     {r4-r11, pc}
end_function \name
.endm

    dot     LONG(dot), long
#ifdef CY_CORTEX_M3
    dot     cy_r8380417_dot_m3, short
#endif

/* ---- accumulate: four 24-bit fields at a time ---- */

    .unreq  q
    .unreq  inverse
sum .req r3; field0 .req r4; field1 .req r5; field2 .req r6; field3 .req r7
low .req r8; high .req r9; q .req r10; inverse .req r11

/* Fields stay below 2^23. */
.macro long_add field
    long_term low, high, 1
    long_result low, high
    add     \field, \field, high
    reduce  \field
.endm

/* The quotient is up to 16 too small, and fields stay below 2^23 + 2^18. */
.macro short_add field
    short_term low, high, 1
    add     high, high, high, asr #10
    add     \field, \field, low
    mls     \field, high, q, \field
    reduce  \field
.endm

.macro accumulate name, kind
begin_function \name
    add     r3, r0, #3 * 256
    push    {r3-r11, lr}
    mov     sum, r0
    load_constant q, Q
  .ifc \kind, long
    load_constant inverse, MINUS_Q_INVERSE
  .endif
loop_head 1
    ldr     field0, [sum]
    ldr     low, [sum, #4]
    ldr     high, [sum, #8]
    ldr     left, [a_at]
    ldr     right, [b_at]
    lsrs    field1, field0, #24
    bfi     field1, low, #8, #16
    lsr     field2, low, #16
    bfi     field2, high, #16, #8
    lsr     field3, high, #8
    bfc     field0, #24, #8
    \kind\()_add field0
  .irp i, 1, 2, 3
    ldr     left, [a_at, #4 * \i]
    ldr     right, [b_at, #4 * \i]
    \kind\()_add field\i
  .endr
    adds    a_at, #16
    adds    b_at, #16
    orr     field0, field0, field1, lsl #24
    lsrs    field1, #8
    orr     field1, field1, field2, lsl #16
    lsrs    field2, #16
    orr     field2, field2, field3, lsl #8
    ldr     temp, [sp]
    str     field2, [sum, #8]
    str     field1, [sum, #4]
    str     field0, [sum], #12
    cmp     sum, temp
    bne     1b
    pop     {r3-r11, pc}
end_function \name
.endm

    accumulate LONG(accumulate), long
#ifdef CY_CORTEX_M3
    accumulate cy_r8380417_accumulate_m3, short
#endif
#endif

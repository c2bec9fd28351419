/* The kernels that stripes.c declares. Twin: fios.c. Only `len` decides a branch or an address.
 *
 * A row adds `factor` times y0 to y7, and one limb of t, to the window, whose lowest limb then leaves. That sum
 * is below 2^576, so no carry outlives a row. The low halves go in on one chain of carries, and the high halves
 * on a second, which also moves the window down. */
#include "arch/asm_notes.h"
#include "bignum/host/multipliers.h"

#if defined(CY_STRIPES) && defined(CY_AARCH64)
#include "arch/neon/asm.h"

t .req x0
source .req x1
left .req x2                                /* limbs of `source` */
minus_inverse .req x3
carry .req x4
factor .req x5
half .req x6
addend .req x7
.macro name_limbs prefix, i, number, rest:vararg
    \prefix\i .req x\number
    .ifnb \rest
    name_limbs \prefix, \rest
    .endif
.endm
name_limbs sum, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15, 8, 16
name_limbs y, 0, 19, 1, 20, 2, 21, 3, 22, 4, 23, 5, 24, 6, 25, 7, 26

.macro eight instruction, name, base
    \instruction \name\()0, \name\()1, [\base]
    \instruction \name\()2, \name\()3, [\base, #16]
    \instruction \name\()4, \name\()5, [\base, #32]
    \instruction \name\()6, \name\()7, [\base, #48]
.endm

.macro enter                                /* saves registers, and loads y from the second argument */
    sub     sp, sp, #64
    .cfi_adjust_cfa_offset 64
    eight   stp, y, sp
    .irp number, 19, 20, 21, 22, 23, 24, 25, 26
    .cfi_rel_offset \number, 8 * (\number - 19)
    .endr
    eight   ldp, y, source
.endm

.macro leave
    eight   ldp, y, sp
    add     sp, sp, #64
    .cfi_adjust_cfa_offset -64
    ret
.endm

.macro clear_window
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7
    mov     sum\j, xzr
    .endr
.endm

.macro low_halves count
    mul     half, factor, y0
    adds    sum0, sum0, half
    .irp j, 1, 2, 3, 4, 5, 6, 7
    .if \j < \count
    mul     half, factor, y\j
    adcs    sum\j, sum\j, half
    .endif
    .endr
    adc     sum\count, xzr, xzr
.endm

.macro high_halves count, j, next, rest:vararg
    umulh   half, factor, y\j
    adcs    sum\j, sum\next, half
    .if \next < \count
    high_halves \count, \next, \rest
    .elseif \count < 8
    mov     sum\count, xzr
    .endif
.endm

.macro row count                            /* the window holds no more than `count` limbs */
    ldr     factor, [source], #8
    ldr     addend, [t]
    low_halves \count
    adds    addend, addend, sum0
    str     addend, [t], #8
    high_halves \count, 0, 1, 2, 3, 4, 5, 6, 7, 8
.endm

.macro full_rows
    cbz     left, 2f
1:  row     8
    sub     left, left, #1
    cbnz    left, 1b
2:
.endm

CY_FUNCTION cy_stripe_multiply
    enter
    mov     source, x2
    mov     left, x3
    clear_window
    full_rows
    eight   stp, sum, t
    leave
CY_END cy_stripe_multiply

CY_FUNCTION cy_stripe_square
    enter
    clear_window
    add     source, source, #8
    add     t, t, #8
    .irp count, 1, 2, 3, 4, 5, 6, 7
    row     \count
    .endr
    sub     left, left, #8
    full_rows
    eight   stp, sum, t
    leave
CY_END cy_stripe_square

CY_FUNCTION cy_stripe_reduce
    enter
    eight   ldp, sum, t
    mov     addend, #8                      /* rows to go */
3:  mul     factor, sum0, minus_inverse
    str     factor, [t], #8
    low_halves 8
    cmn     xzr, xzr                        /* no carry */
    high_halves 8, 0, 1, 2, 3, 4, 5, 6, 7, 8
    sub     addend, addend, #1
    cbnz    addend, 3b

    sub     addend, t, #64                  /* the rest of m meets the quotient */
    eight   ldp, y, addend
    add     source, source, #64
    sub     left, left, #8
    full_rows
    eight   ldp, y, t
    cmp     carry, #1
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7
    adcs    sum\j, sum\j, y\j
    .endr
    eight   stp, sum, t
    adc     x0, xzr, xzr
    leave
CY_END cy_stripe_reduce

CY_FUNCTION cy_stripes_add_squares
    adds    sum2, xzr, xzr                  /* the limb below, and no carry */
1:  ldr     factor, [source], #8
    ldp     sum0, sum1, [t]
    extr    sum3, sum0, sum2, #63
    extr    sum4, sum1, sum0, #63
    mov     sum2, sum1
    mul     half, factor, factor
    adcs    sum3, sum3, half
    umulh   half, factor, factor
    adcs    sum4, sum4, half
    stp     sum3, sum4, [t], #16
    sub     left, left, #1
    cbnz    left, 1b
    ret
CY_END cy_stripes_add_squares

CY_FUNCTION cy_stripes_subtract             /* x2 is m and x3 the length */
    neg     carry, carry
    cmp     xzr, xzr                        /* no borrow */
1:  ldp     sum0, sum1, [source], #16
    ldp     sum2, sum3, [x2], #16
    and     sum2, sum2, carry
    and     sum3, sum3, carry
    sbcs    sum0, sum0, sum2
    sbcs    sum1, sum1, sum3
    stp     sum0, sum1, [x0], #16
    sub     x3, x3, #2
    cbnz    x3, 1b
    ret
CY_END cy_stripes_subtract
#endif

/* The fios_kernel of fios.c: finely integrated operand scanning, two rows at a time. Twin: bignum/fios.c.
 *
 * Digits have 32 or 16 bits. Each row pair adds (row0, row1) b and (k0, k1) m to the sum, with a two-digit carry
 * for each, and drops two digits; the sum stays below 2m.
 * Timing: no branch or address depends on a value. On the M3 the 32-bit version's multiplies do. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"

at .req r0; factor .req r1; t .req r2; m .req r3; row0 .req r4; row1 .req r5; k0 .req r6; k1 .req r7
carry0 .req r8; carry1 .req r9; spill0 .req r10; spill1 .req r11; u .req r12

/* A column, and the frame. */
.set SUM, 0
.set MODULUS, 4
.set OPERAND, 8
.set COLUMN, 12
.set OUT, 0
.set ROW, 4
.set ROWS_END, 8
.set COLUMNS, 12
.set LIMBS, 52
.set MINUS_INVERSE, 56

/* (high, low) = x y + low + high. */
.macro multiply_add low, high, x, y
  .if DIGIT == 2
    mla     \low, \x, \y, \low
    add     \low, \high
    lsr     \high, \low, #16
    uxth    \low, \low
  .else
#ifdef CY_CORTEX_M4
    umaal   \low, \high, \x, \y
#else
    adds    \low, \low, \high
    mov     \high, #0
    adc     \high, \high, #0
    umlal   \low, \high, \x, \y
#endif
  .endif
.endm

.macro quotient k, sum
    mul     \k, \k, \sum
  .if DIGIT == 2
    uxth    \k, \k
  .endif
.endm

/* Column `index` after `at`. The previous one's result is stored behind these loads, where that is free. */
.macro column sum, index, previous
    ldr     factor, [at, #(\index) * COLUMN + OPERAND]
#ifdef CY_HELIUM
    ldrd    \sum, m, [at, #(\index) * COLUMN]
#else
    ldr     \sum, [at, #(\index) * COLUMN + SUM]
    ldr     m, [at, #(\index) * COLUMN + MODULUS]
#endif
  .ifnb \previous
    str     \previous, [at, #((\index) - 3) * COLUMN]
  .endif
    multiply_add \sum, carry0, row0, factor
    multiply_add carry0, carry1, row1, factor
.endm

.macro reduce sum
    multiply_add \sum, spill0, k0, m
    multiply_add spill0, spill1, k1, m
.endm

/* Keeps the flags. */
.macro load_limb out, offset
    ldr     \out, [at, #\offset]
  .if DIGIT == 2
    ldr     u, [at, #\offset + COLUMN]
    orr     \out, \out, u, lsl #16
  .endif
.endm

.macro fios name, digit
  .set DIGIT, \digit
  .set LIMB, COLUMN * 4 / DIGIT
begin_function \name
    push    {r0-r11, lr}
    ldr     lr, [sp, #LIMBS]
    add     r1, r1, lr, lsl #2
    str     r1, [sp, #ROWS_END]
    mov     u, #0
1:  ldm     r2!, {r4-r7}
  .set .Lcolumn, 0
  .irp limb, r4, r5, r6, r7
   .if DIGIT == 2
    uxth    r0, \limb
    lsr     \limb, \limb, #16
    str     u, [r3, #.Lcolumn + SUM]
    str     r0, [r3, #.Lcolumn + OPERAND]
    .set    .Lcolumn, .Lcolumn + COLUMN
   .endif
    str     u, [r3, #.Lcolumn + SUM]
    str     \limb, [r3, #.Lcolumn + OPERAND]
    .set    .Lcolumn, .Lcolumn + COLUMN
  .endr
    add     r3, #4 * LIMB
    subs    lr, #4
    bne     1b
    str     u, [r3, #SUM]
    ldr     u, [sp, #ROW]

loop_head 2
    ldr     at, [sp, #COLUMNS]
    ldr     lr, [sp, #LIMBS]
    ldr     k0, [sp, #MINUS_INVERSE]
  .if DIGIT == 2
    ldrh    row0, [u]
    ldrh    row1, [u, #2]
  .else
    ldrd    row0, row1, [u]
  .endif
    add     u, #2 * DIGIT
    str     u, [sp, #ROW]
    mov     k1, k0
    lsr     lr, lr, #DIGIT / 2
  .irp carry, carry0, carry1, spill0, spill1
    mov     \carry, #0
  .endr

    /* The first two columns choose k0 and k1, which clear them. */
    column  t, 0
    quotient k0, t
    mov     u, m
    multiply_add t, spill0, k0, m
    column  t, 1
    multiply_add t, spill0, k0, m
    quotient k1, t
    multiply_add t, spill1, k1, u
    multiply_add spill0, spill1, k1, m
    column  u, 2
    reduce  u
    column  t, 3, u
    reduce  t
    subs    lr, #1
    beq     4f

loop_head 3
    column  u, 4, t
    reduce  u
    column  t, 5, u
    reduce  t
    column  u, 6, t
    reduce  u
    column  t, 7, u
    add     at, #4 * COLUMN
    reduce  t
#ifdef CY_HELIUM
    le      lr, 3b
#else
    subs    lr, #1
    bne     3b
#endif

4:  ldr     m, [at, #4 * COLUMN]
    ldr     u, [sp, #ROW]
    ldr     row0, [sp, #ROWS_END]
    str     t, [at, #COLUMN]
    movs    factor, #1
    multiply_add carry0, m, spill0, factor
    multiply_add carry1, m, spill1, factor
    str     carry0, [at, #2 * COLUMN]
    str     carry1, [at, #3 * COLUMN]
    str     m, [at, #4 * COLUMN]
    cmp     u, row0
    bne     2b

    /* Subtracts m into the operand's place, and keeps the sum only if that borrows from the top bit. */
    ldr     row1, [sp, #COLUMNS]
    add     row0, at, #4 * COLUMN
    mov     at, row1
5:
  .irp limb, 0, 1, 2, 3
    load_limb t, \limb * LIMB + SUM
    load_limb factor, \limb * LIMB + MODULUS
    sbcs    factor, t, factor
    eors    t, factor
    str     t, [at, #\limb * LIMB + SUM]
    str     factor, [at, #\limb * LIMB + OPERAND]
  .endr
    add     at, #4 * LIMB
    teq     at, row0
    bne     5b
    sbc     m, m, #0
    ldr     at, [sp, #OUT]
6:
  .irp limb, 0, 1, 2, 3
    ldr     t, [row1, #\limb * LIMB + SUM]
    ldr     factor, [row1, #\limb * LIMB + OPERAND]
    ands    t, m
    eors    t, factor
    str     t, [at, #\limb * 4]
  .endr
    adds    row1, #4 * LIMB
    adds    at, #16
    cmp     row1, row0
    bne     6b
    add     sp, #16
    pop     {r4-r11, pc}
end_function \name
.endm

#ifdef CY_CORTEX_M3
    fios    cy_fios16, 2
    fios    cy_fios_vartime, 4
#else
    fios    cy_fios_umaal, 4
#endif
#endif

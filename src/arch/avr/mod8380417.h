/* Arithmetic modulo q = 8380417 = 2^23 - 2^13 + 1, whose bytes are 01 E0 7F.
 * The including file names the register `zero`. Values that meet constants are in registers from r16 up. */
#ifndef CY_ARCH_AVR_MOD8380417_H
#define CY_ARCH_AVR_MOD8380417_H
/* clang-format off */
#include "arch/avr/asm.h"

Q = 8380417
POLY_SIZE = 1024

/* A constant factor w is its four multiples 2^(8i) w mod q, in [0, q), of three bytes each. They must sum to
 * at most 2q, which is true of either w or -w. */
FACTOR_SIZE = 12

/* Makes any |x| <= 256 q unsigned. The lowest byte of 256 q is zero. */
.macro lift x
    add_constant 3, (\x+1), Q
.endm

/* sum += byte * multiple, or sum = that product. `spare` is a pair. */
.macro multiply_byte sum, byte, multiple, spare, adding=1
    mul     \byte, \multiple
    .if \adding
        movw    \spare, product
        mul     \byte, \multiple+2
        chain   add, adc, 2, \sum, \spare
        chain   adc, adc, 2, (\sum+2), product
    .else
        movw    \sum, product
        mul     \byte, \multiple+2
        movw    \sum+2, product
    .endif
    mul     \byte, \multiple+1
    chain   add, adc, 2, (\sum+1), product
    adc     \sum+3, zero
.endm

/* Adds `quotient` * `constant` to the three low bytes of x, and leaves the carry. The constant has two bytes.
 * `spare` is a pair, and `scratch` one more register. */
.macro add_multiple x, quotient, constant, spare, scratch
    ldi     \scratch, lo8(\constant)
    mul     \quotient, \scratch
    movw    \spare, product
    ldi     \scratch, hi8(\constant)
    mul     \quotient, \scratch
    add     \spare+1, product
    adc     product+1, zero
    chain   add, adc, 2, \x, \spare
    adc     \x+2, product+1
.endm

/* Barrett reduction of any unsigned x into [0, 2.5 q). As 2q is nearly 2^24, the top byte is the quotient. */
.macro reduce x, spare, scratch
    add_multiple \x, (\x+3), (0x1000000-2*Q), \spare, \scratch
    clr     \x+3
    rol     \x+3
.endm

/* Barrett multiplication: sum = x w in [0, 2.5 q), for any unsigned x, which is overwritten. Each byte of x
 * meets its own multiple of w, so the sum is at most 255 * 2q and fits four bytes. 67 cycles. */
.macro multiply sum, x, factor, spare
    multiply_byte \sum, \x, \factor, \spare, adding=0
    .irp i, 1, 2, 3
        multiply_byte \sum, (\x+\i), (\factor+3*\i), \spare
    .endr
    reduce  \sum, \spare, \x
.endm

/* Adds q to the three low bytes of x if `mask` is -1, and nothing if it is 0. Overwrites the mask. */
.macro add_q_if x, mask, scratch
    mov     \scratch, \mask
    andi    \scratch, hi8(Q)
    lsr     \mask                       /* leaves q's third byte, and its first in the carry */
    adc     \x, zero
    adc     \x+1, \scratch
    adc     \x+2, \mask
.endm

/* Takes three bytes in [0, 2q) into [0, q). */
.macro correct x, mask, scratch
    subtract_constant 3, \x, Q
    sbc     \mask, \mask
    add_q_if \x, \mask, \scratch
.endm

/* Takes 0 <= x < 256 q into [0, 2^23 + 2^21), in three bytes. The quotient is x / 2^23. */
.macro narrow x, spare, scratch
    lsl     \x+2
    rol     \x+3
    lsr     \x+2
    add_multiple \x, (\x+3), (0x800000-Q), \spare, \scratch
.endm

/* clang-format on */
#endif

/* Arithmetic modulo q = 3329 = 13 * 256 + 1, on signed 16-bit values.
 * The including file names the registers `zero`, `thirteen` and `twenty`, as far as its macros use them. */
#ifndef CY_ARCH_AVR_MOD3329_H
#define CY_ARCH_AVR_MOD3329_H
/* clang-format off */
#include "arch/avr/asm.h"

Q = 3329
POLY_SIZE = 512

/* A constant factor w is four bytes: 2^8 w mod q in [0, q), then 2^16 w mod q, centred. */
FACTOR_SIZE = 4

/* sum+2:sum+1 = x w, within 3316 + 6.5 (|x| / 256 + 1): at most 4148. Each byte of x meets its own half of
 * the factor, which makes 2^8 x w in three bytes, and a Montgomery step clears the lowest.
 * `sum` is even; x+1 and the factor's second half are in r16 to r23. 21 cycles. */
.macro multiply sum, x, factor
    mul     \x, \factor
    movw    \sum, product
    mulsu   \x+1, \factor+2
    sbc     \sum+2, \sum+2              /* a signed multiplication leaves its sign in the carry */
    chain   add, adc, 2, \sum, product
    adc     \sum+2, zero
    mul     \x, \factor+1
    chain   add, adc, 2, (\sum+1), product
    muls    \x+1, \factor+3
    chain   add, adc, 2, (\sum+1), product
    mul     \sum, thirteen
    chain   sub, sbc, 2, (\sum+1), product
.endm

/* Barrett reduction of any x to within 2400, with 20 / 2^16 for 1 / q. x+1 and `quotient` are from r16 up. */
.macro reduce x, quotient
    muls    \x+1, twenty
    mov     \quotient, product+1
    lsl     product
    adc     \quotient, zero
    muls    \quotient, thirteen
    sbc     product, zero               /* the quotient's own sign, extended */
    sub     \x, \quotient
    sbc     \x+1, product
.endm

/* clang-format on */
#endif

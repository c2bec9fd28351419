/* Products with a challenge, as sums of shifted copies; ring.h has the contracts.
 * Twins: cy_r8380417_multiply_small_portable and the like.
 *
 * An operand s is held as bound - s and then bound + s, in entries of one or two bytes, so that x^e s is a
 * window of 256 unsigned entries. Branches and addresses depend on the challenge alone, which is public. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/asm.h"

T0_BOUND = 4096

/* cy_sparse */
TERMS = 0
POSITIVES = 1                           /* the exponents follow */

/* Y and Z walk the two halves, and X the fields. Needs twice the bound in `limit`. */
field = 18                              /* 2 bytes each */
limit = arg2
mirrored = 22
count = 24
.macro prepare width
    push    Y_
    push    Y_+1
    movw    X_, arg1
    movw    Y_, arg0
    movw    Z_, arg0
    subi    Z_+1, -\width
    clr     count
1:  load_next 2, field, X
    movw    mirrored, limit
    chain   sub, sbc, \width, mirrored, field
    store_next \width, Y, field
    store_next \width, Z, mirrored
    repeat  count, 1b
    restore_and_return Y_
.endm

function cy_r8380417_prepare_small_avr
    lsl     limit
    prepare 1
end_function cy_r8380417_prepare_small_avr

function cy_r8380417_prepare_large_avr
    load_constant 2, limit, (2*T0_BOUND)
    prepare 2
end_function cy_r8380417_prepare_large_avr

/* Y walks the output and X the exponents. Z is the window of the term at hand. */
sums = 2                                /* 16 bytes: a few coefficients, each one byte wider than an entry */
excess = 18                             /* 2 bytes: what the bounds add to a sum, less any zero low byte */
window = arg2                           /* where x^0 s has the first of those coefficients */
challenge = arg1
count = 24
passes = 25
zero = 1

/* Adds or subtracts the windows of the next `count` terms. */
.macro gather width, lanes, first, rest
    rjmp    2f
1:  ld      r0, X+
    movw    Z_, window
    .rept \width
        sub     Z_, r0
        sbc     Z_+1, zero
    .endr
    at = sums
    .rept \lanes
        ld      r0, Z+
        \first  at, r0
        .if \width == 2
            ld      r0, Z+
            \rest   at+1, r0
        .endif
        \rest   at+\width, zero
        at = at + \width + 1
    .endr
2:  dec     count
    brpl    1b
.endm

/* Needs the top byte of an entry's bound in `excess`. */
.macro multiply_sparse width, lanes
    save_from 2
    movw    Y_, arg0
    movw    Z_, challenge
    ldd     count, Z+TERMS
    ldd     r0, Z+POSITIVES
    sub     count, r0
    sub     count, r0
    muls    count, excess               /* negated: it is where the sums start */
    movw    excess, product
    clr     zero
    subi    window+1, -\width
    ldi     passes, 256 / \lanes
3:  at = sums
    .rept \lanes
        .if \width == 2
            clr     at
            chain   mov, mov, 2, (at+1), excess
        .else
            movw    at, excess
        .endif
        at = at + \width + 1
    .endr
    movw    X_, challenge
    adiw    X_, POSITIVES
    ld      count, X+
    gather  \width, \lanes, add, adc
    movw    Z_, challenge
    ldd     count, Z+TERMS
    ldd     r0, Z+POSITIVES
    sub     count, r0
    gather  \width, \lanes, sub, sbc
    at = sums
    .rept \lanes
        store_next (\width+1), Y, at
        sign_of r0, (at+\width)
        .rept 3 - \width
            st      Y+, r0
        .endr
        at = at + \width + 1
    .endr
    add_constant 2, window, (\width*\lanes)
    repeat  passes, 3b
    restore_and_return 2
.endm

/* Its fourth argument, eta, is in `excess` already. */
function cy_r8380417_multiply_small_avr
    multiply_sparse width=1, lanes=8
end_function cy_r8380417_multiply_small_avr

function cy_r8380417_multiply_large_avr
    ldi     excess, hi8(T0_BOUND)
    multiply_sparse width=2, lanes=4
end_function cy_r8380417_multiply_large_avr
#endif

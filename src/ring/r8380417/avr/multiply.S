/* The ring's multiplier; ring.h has the contracts. Twins: cy_r8380417_transform_portable and the like.
 * Values in the NTT domain are in [0, 1.1 q), so that their products take nine multiplications of bytes. A
 * sum of products is divided by 2^24, and is in [0, 2q). No branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/mod8380417.h"
#include "ring/r8380417/avr/tables.inc"

/* The transforms make one pass for each layer. Z walks the lower half of a group, and Y its upper half. */
factor = 2                              /* 12 bytes */
sum = 14                                /* 4 bytes */
coeff = 18                              /* 4 bytes */
spare = 22                              /* 2 bytes */
zero = 24
group = 25                              /* from 1 to 255, through all the layers: the twiddle's index */
distance = 26                           /* between partners, in coefficients */
count = 27

/* One layer, which takes Y at the polynomial's start and leaves it there. `butterfly` is built twice, once
 * for each sign of the twiddle. `advance` steps `group`, and sets the zero flag after the last. */
.macro layer butterfly, advance
1:  ldi     coeff, FACTOR_SIZE
    mul     group, coeff
    load_address Z_, cy_r8380417_avr_twiddles
    chain   add, adc, 2, Z_, product
    load_flash FACTOR_SIZE, factor
    movw    Z_, Y_
    ldi     coeff, 4
    mul     distance, coeff
    chain   add, adc, 2, Y_, product
    mov     count, distance
    sbrc    factor+FACTOR_SIZE-1, 7     /* the table holds the twiddle's negative */
    rjmp    3f
2:  \butterfly negated=0
    repeat  count, 2b
    rjmp    5f
3:  ldi     coeff, 0x7F
    and     factor+FACTOR_SIZE-1, coeff
4:  \butterfly negated=1
    repeat  count, 4b
5:  \advance
    loop_unless_zero 1b
    subi    Y_+1, hi8(POLY_SIZE)
.endm

/* A layer's groups are those from 128 / distance up to twice that. */
.macro next_group
    inc     group
    mul     group, distance
    tst     product
.endm

.macro previous_group
    mul     group, distance
    dec     group
    lsl     product
.endm

/* Applies an addition or a subtraction to a value that is held as two pairs. */
.macro onto_pairs first, rest, low, high, from
    chain   \first, \rest, 2, \low, \from
    chain   \rest, \rest, 2, \high, (\from+2)
.endm

/* (lo, hi) = (lo + w hi, lo - w hi) */
.macro split negated
    load_at 4, coeff, Y
    lift    coeff
    multiply sum, coeff, factor, spare
    load_at 4, coeff, Z
    movw    product, coeff
    movw    spare, coeff+2
    .if \negated
        chain   sub, sbc, 4, coeff, sum
        onto_pairs add, adc, product, spare, sum
    .else
        chain   add, adc, 4, coeff, sum
        onto_pairs sub, sbc, product, spare, sum
    .endif
    store_next 4, Z, coeff
    store_next 2, Y, product
    store_next 2, Y, spare
.endm

/* (lo, hi) = (lo + hi, w (hi - lo)). The twiddles in reverse order are the negatives of their inverses. */
.macro merge negated
    .if \negated
        load_at 4, coeff, Z
        load_at 4, sum, Y
    .else
        load_at 4, coeff, Y
        load_at 4, sum, Z
    .endif
    movw    product, coeff
    movw    spare, coeff+2
    onto_pairs add, adc, product, spare, sum
    store_next 2, Z, product
    store_next 2, Z, spare
    chain   sub, sbc, 4, coeff, sum
    lift    coeff
    multiply sum, coeff, factor, spare
    store_next 4, Y, sum
.endm

/* A layer moves a coefficient by less than 2.5 q, so eight leave it within 32 q of zero. */
function cy_r8380417_transform_avr
    save_from 2
    work_in_place POLY_SIZE
    clr     zero
    ldi     group, 1
    ldi     distance, 128
.Lsplit:
    layer   split, next_group
    lsr     distance
    loop_unless_zero .Lsplit
1:  load_at 4, coeff, Y
    add_constant 4, coeff, (32*Q)
    narrow  coeff, spare, group
    store_next 3, Y, coeff
    st      Y+, zero
    repeat  count, 1b
    restore_and_return 2
end_function cy_r8380417_transform_avr

/* void cy_r8380417_inverse_avr(cy_r8380417_poly *f, const cy_r8380417_sum *sum): `finish` without its last
 * correction. Needs 0 <= sum < 2q. Gives 0 <= f < 2.5 q.
 *
 * Nothing here is negative, so nothing needs a reduction: the last layer subtracts values below 256 q, which
 * `lift` can take, and its sums of less than 512 q are unsigned. */
function cy_r8380417_inverse_avr
    save_from 2
    work_in_place POLY_SIZE
    clr     zero
    ldi     group, 255
    ldi     distance, 1
.Lmerge:
    sbrc    distance, 7
    clr     group                       /* the last twiddle, with the scale in it */
    layer   merge, previous_group
    lsl     distance
    loop_unless_zero .Lmerge
    load_address Z_, (cy_r8380417_avr_twiddles+256*FACTOR_SIZE)
    load_flash FACTOR_SIZE, factor
    ldi     count, 128
1:  load_at 4, coeff, Y
    multiply sum, coeff, factor, spare
    store_next 4, Y, sum
    repeat  count, 1b
    restore_and_return 2
end_function cy_r8380417_inverse_avr

/* Takes any 0 <= a < 256 q. */
function cy_r8380417_normalize_avr
    movw    Z_, arg0
    clr     zero
    clr     count
1:  load_at 4, coeff, Z
    narrow  coeff, spare, group
    correct coeff, spare, (spare+1)
    store_next 3, Z, coeff
    st      Z+, zero
    repeat  count, 1b
    clr     r1
    ret
end_function cy_r8380417_normalize_avr

/* The products. Y walks the sum, X the first operand and Z the second. */
FIRST_SAVED = 8
a = 8                                   /* 3 bytes each */
b = 11
zero = 14
count = 15
wide = 16                               /* 6 bytes */
term = wide + 3
spare = 22                              /* 2 bytes */
q_middle = 24
q_high = 25

/* Propagates a carry or a borrow through `wide`, from byte `first`. */
.macro ripple instruction, first
    .if \first < 6
        \instruction wide+\first, zero
        ripple  \instruction, (\first+1)
    .endif
.endm

/* Adds the three products u[i] v[j] that have i < j. */
.macro add_cross_products u, v
    mul     \u, \v+1
    movw    spare, product
    mul     \u+1, \v+2
    chain   add, adc, 2, (wide+1), spare
    chain   adc, adc, 2, (wide+3), product
    ripple  adc, 5
    mul     \u, \v+2
    chain   add, adc, 2, (wide+2), product
    ripple  adc, 4
.endm

/* A Montgomery step: since q = 1 mod 256, subtracting q times byte i clears that byte. */
.macro clear_byte i
    mul     wide+\i, q_middle
    movw    spare, product
    mul     wide+\i, q_high
    add     spare+1, product
    adc     product+1, zero
    chain   sub, sbc, 2, (wide+\i+1), spare
    sbc     wide+\i+3, product+1
    ripple  sbc, (\i+4)
.endm

/* A term lies in (-q, 0.6 q), and the sum stays in [0, 2q). */
function cy_r8380417_accumulate_avr
    save_from FIRST_SAVED
    movw    Y_, arg0
    movw    X_, arg1
    movw    Z_, arg2
    clr     zero
    clr     count
    load_constant 2, q_middle, (Q>>8)
1:  load_next 3, a, X
    adiw    X_, 1
    load_at 3, b, Z
    adiw    Z_, 4
    .irp i, 0, 1, 2
        mul     a+\i, b+\i
        movw    wide+2*\i, product
    .endr
    add_cross_products a, b
    add_cross_products b, a
    .irp i, 0, 1, 2
        clear_byte \i
    .endr
    subtract_constant 3, term, Q        /* now certainly negative, so a sum without a carry is too */
    load_at 3, a, Y
    chain   add, adc, 3, term, a
    sbc     spare, spare
    com     spare
    mov     spare+1, spare
    andi    spare, lo8(0x1000000 - 2 * Q)
    andi    spare+1, hi8(0x1000000 - 2 * Q)
    chain   sub, sbc, 2, term, spare    /* adds 2q, mod 2^24 */
    sbc     term+2, zero
    store_next 3, Y, term
    repeat  count, 1b
    restore_and_return FIRST_SAVED
end_function cy_r8380417_accumulate_avr
#endif

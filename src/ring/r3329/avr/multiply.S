/* The ring's multiplier; ring.h has the contracts. Twins: cy_r3329_transform_portable and the like.
 * A sum of products is divided by 2^24. No branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/mod3329.h"
#include "ring/r3329/avr/constants.inc"
#include "ring/r3329/avr/tables.inc"

/* The transforms make one pass for each layer. Z walks the lower half of a group, Y its upper half, and X the
 * twiddles. */
FIRST_SAVED = 8
sum = 8                                 /* 3 bytes */
twisted = sum + 1
zero = 11
end = 12                                /* 2 bytes: of the polynomial */
distance = 14                           /* between partners, in coefficients */
count = 15
hi = 16                                 /* 2 bytes */
factor = 18                             /* 4 bytes */
thirteen = 22
twenty = 23
lo = 24                                 /* 2 bytes */

.macro start_transform first_distance, first_twiddle
    save_from FIRST_SAVED
    work_in_place POLY_SIZE
    add_constant 2, arg0, POLY_SIZE
    movw    end, arg0
    clr     zero
    ldi     thirteen, 13
    ldi     twenty, 20
    ldi     hi, \first_distance
    mov     distance, hi
    load_address X_, (cy_r3329_avr_twiddles+FACTOR_SIZE*\first_twiddle)
.endm

/* A subroutine for one layer. It takes Y at the polynomial's start, and leaves it there. */
.macro layer label, butterfly, reducing, advance=adiw
\label:
    movw    Z_, X_
    load_flash FACTOR_SIZE, factor
    \advance X_, FACTOR_SIZE
    movw    Z_, Y_
    .rept 2
        add     Y_, distance
        adc     Y_+1, zero
    .endr
    mov     count, distance
1:  load_at 2, lo, Z
    load_at 2, hi, Y
    \butterfly \reducing
    repeat  count, 1b
    chain   cp, cpc, 2, Y_, end
    loop_unless_zero \label
    subi    Y_+1, hi8(POLY_SIZE)
    ret
.endm

/* (lo, hi) = (lo + w hi, lo - w hi) */
.macro split reducing
    multiply sum, hi, factor
    .if \reducing
        reduce  lo, hi
    .endif
    movw    hi, lo
    chain   add, adc, 2, lo, twisted
    chain   sub, sbc, 2, hi, twisted
    store_next 2, Z, lo
    store_next 2, Y, hi
.endm

/* (lo, hi) = (lo + hi, w (hi - lo)). The twiddles in reverse order are the negatives of their inverses. */
.macro merge reducing
    movw    product, hi
    chain   sub, sbc, 2, hi, lo
    chain   add, adc, 2, lo, product
    multiply sum, hi, factor
    .if \reducing
        reduce  lo, hi
    .endif
    store_next 2, Z, lo
    store_next 2, Y, twisted
.endm

/* Six layers take q to less than 7.6 q. The seventh reduces `lo` first, and so ends within 2400 + 4148. */
function cy_r3329_transform_avr
    start_transform 128, 1
2:  rcall   .Lsplit
    lsr     distance
    sbrs    distance, 1
    rjmp    2b
    rcall   .Lsplit_reducing
    restore_and_return FIRST_SAVED
    layer   .Lsplit, split, reducing=0
    layer   .Lsplit_reducing, split, reducing=1
end_function cy_r3329_transform_avr

/* Stores hi w, within 2400. */
.macro scale_and_store pointer
    multiply sum, hi, factor
    chain   mov, mov, 2, hi, twisted
    reduce  hi, lo
    store_next 2, \pointer, hi
.endm

/* The bounds after the first six layers are 16382, 4148, 8296, 3739, 7478 and 14956. */
function cy_r3329_finish_avr
    start_transform 2, 127
    .irp step, .Lmerge, .Lmerge_reducing, .Lmerge, .Lmerge_reducing, .Lmerge, .Lmerge
        rcall   \step
        lsl     distance
    .endr

    /* The last layer also multiplies by 2^24 / 128. Each half takes its own factor, and so its own pass. */
    movw    Z_, Y_
    inc     Y_+1
    movw    X_, Z_
    load_constant FACTOR_SIZE, factor, LAST_TWIDDLE_SCALED
1:  load_at 2, lo, Z
    load_at 2, hi, Y
    movw    product, hi
    chain   sub, sbc, 2, hi, lo
    chain   add, adc, 2, lo, product
    store_next 2, Z, lo
    scale_and_store Y
    repeat  distance, 1b

    movw    Z_, X_
    load_constant FACTOR_SIZE, factor, INVERSE_SCALE
1:  load_at 2, hi, Z
    scale_and_store Z
    inc     distance
    brpl    1b
    restore_and_return FIRST_SAVED
    layer   .Lmerge, merge, reducing=0, advance=sbiw
    layer   .Lmerge_reducing, merge, reducing=1, advance=sbiw
end_function cy_r3329_finish_avr

function cy_r3329_finish_ntt_avr
    save_from FIRST_SAVED
    movw    Y_, arg0
    movw    X_, arg1
    movw    Z_, arg2
    clr     zero
    clr     count
    ldi     thirteen, 13
    load_constant FACTOR_SIZE, factor, SUM_SCALE
1:  load_next 2, hi, X
    multiply sum, hi, factor
    load_next 2, lo, Z
    chain   add, adc, 2, lo, twisted
    store_next 2, Y, lo
    repeat  count, 1b
    restore_and_return FIRST_SAVED
end_function cy_r3329_finish_ntt_avr

/* The products. Y walks the sum; the other three pointers take turns in Z. */
FIRST_SAVED = 4
a_pointer = 4
b_pointer = 6
twiddle_pointer = 12
wide = 14                               /* the low half of a 32-bit sum */
wide_high = 24
a0 = 16                                 /* 2 bytes each */
a1 = 18
b0 = 20
b1 = 22
factor = a0
thirteen = 26
count = 27

/* wide = x y, or wide += x y. */
.macro wide_product x, y, adding
    muls    \x+1, \y+1
    .if \adding
        chain   add, adc, 2, wide_high, product
        mul     \x, \y
        chain   add, adc, 2, wide, product
        adc     wide_high, zero
        adc     wide_high+1, zero
    .else
        movw    wide_high, product
        mul     \x, \y
        movw    wide, product
    .endif
    cross_product \x, \y
    cross_product \y, \x
.endm

.macro cross_product x, y
    mulsu   \x+1, \y
    sbc     wide_high+1, zero
    add     wide+1, product
    adc     wide_high, product+1
    adc     wide_high+1, zero
.endm

/* Adds (a0 x + a1 y) / 2^24 to the sum at Y + offset. Of three Montgomery steps the last is signed, which
 * centres the term: it lies within 1720. */
.macro add_dot_product offset, x, y
    wide_product a0, \x, adding=0
    wide_product a1, \y, adding=1
    mul     wide, thirteen
    sub     wide+1, product
    sbc     wide_high, product+1
    sbc     wide_high+1, zero
    mul     wide+1, thirteen
    chain   sub, sbc, 2, wide_high, product
    load_at 2, wide, Y, \offset
    muls    wide_high, thirteen
    chain   sub, sbc, 2, wide, product
    sign_of sum, (wide_high+1)
    lsl     wide_high                   /* a negative byte was taken away: carry one */
    adc     wide, wide_high+1
    adc     wide+1, sum
    std     Y+\offset, wide
    std     Y+\offset+1, wide+1
.endm

.macro load_pair to, pointer
    movw    Z_, \pointer
    load_next 4, \to, Z
    movw    \pointer, Z_
.endm

/* (a0 + a1 x)(b0 + b1 x) = (a0 b0 + a1 w b1) + (a0 b1 + a1 b0) x, with w and -w in turn. */
function cy_r3329_accumulate_avr
    save_from FIRST_SAVED
    movw    Y_, arg0
    movw    a_pointer, arg1
    movw    b_pointer, arg2
    load_address Z_, (cy_r3329_avr_twiddles+FACTOR_SIZE*64)
    movw    twiddle_pointer, Z_
    clr     zero
    ldi     thirteen, 13
    ldi     count, 128
.Lpair:
    load_pair b0, b_pointer
    movw    Z_, twiddle_pointer
    load_flash FACTOR_SIZE, factor
    multiply sum, b1, factor
    sbrs    count, 0
    rjmp    1f
    movw    twiddle_pointer, Z_
    neg     twisted+1
    neg     twisted
    sbc     twisted+1, zero
1:  load_pair a0, a_pointer
    add_dot_product 2, b1, b0
    chain   mov, mov, 2, b1, twisted
    add_dot_product 0, b0, b1
    adiw    Y_, 4
    repeat  count, .Lpair
    restore_and_return FIRST_SAVED
end_function cy_r3329_accumulate_avr
#endif

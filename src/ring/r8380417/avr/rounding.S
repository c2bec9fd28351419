/* Sums, norms and the rounding of FIPS 204, section 7.4; ring.h has the contracts.
 * Twins: cy_r8380417_high_bits_portable and the like. No branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/mod8380417.h"

/* Z walks the polynomial that is worked on, and X the other. */
coeff = 18                              /* 4 bytes */
mask = 22
scratch = 23
count = 25
zero = 1

/* Adds the next coefficient at X to `coeff`, or subtracts it. */
.macro combine_next first, rest
    ld      r0, X+
    \first  coeff, r0
    .irp i, 1, 2, 3
        ld      r0, X+
        \rest   coeff+\i, r0
    .endr
.endm

/* Takes -q <= coeff < 2q into [0, q), in three bytes. The fourth is 0 or -1 to begin with. */
.macro canonical
    add_q_if coeff, (coeff+3), scratch
    correct coeff, mask, scratch
.endm

function cy_r8380417_add_avr
    movw    Z_, arg0
    movw    X_, arg1
    clr     count
1:  load_at 4, coeff, Z
    combine_next add, adc
    store_next 4, Z, coeff
    repeat  count, 1b
    ret
end_function cy_r8380417_add_avr

eta = 24
secret = 23
function cy_r8380417_add_secret_avr
    movw    Z_, arg0
    movw    X_, arg1
    mov     eta, arg2
    clr     count
1:  load_at 4, coeff, Z
    mov     secret, eta
    ld      r0, X
    adiw    X_, 2
    sub     secret, r0
    sbc     mask, mask
    add     coeff, secret
    .irp i, 1, 2, 3
        adc     coeff+\i, mask
    .endr
    store_next 4, Z, coeff
    repeat  count, 1b
    ret
end_function cy_r8380417_add_secret_avr

/* |f| < bound exactly when f + bound - 1 is at most 2 (bound - 1), as an unsigned number. */
FIRST_SAVED = 10
limit = 10                              /* 4 bytes each */
width = 14
evidence = arg0
function cy_r8380417_exceeds_avr
    save_from FIRST_SAVED
    movw    X_, arg0
    subtract_constant 4, arg2, 1        /* the bound stands in r23 to r20 */
    sbc     evidence, evidence          /* everything exceeds a bound of zero */
    copy    4, limit, arg2
    copy    4, width, arg2
    chain   add, adc, 4, width, limit
    clr     count
1:  copy    4, coeff, limit
    combine_next add, adc
    chain   cp, cpc, 4, width, coeff
    sbc     mask, mask
    or      evidence, mask
    repeat  count, 1b
    restore_and_return FIRST_SAVED
end_function cy_r8380417_exceeds_avr

/* With x = t + 2^12 - 1, the part t1 is x / 2^13, and 2^12 - t0 is the complement of the 13 bits left. */
function cy_r8380417_power2round_avr
    movw    Z_, arg0
    movw    X_, arg1
    clr     count
1:  load_at 4, coeff, Z
    canonical
    add_constant 3, coeff, 4095
    com     coeff
    st      X+, coeff
    mov     scratch, coeff+1
    com     scratch
    andi    scratch, 0x1F
    st      X+, scratch
    clr     coeff+3
    .rept 3
        chain   add, adc, 3, (coeff+1), (coeff+1)
    .endr
    store_next 2, Z, (coeff+2)
    .rept 2
        st      X+, zero
        st      Z+, zero
    .endr
    repeat  count, 1b
    ret
end_function cy_r8380417_power2round_avr

/* Decompose, for the step 2 gamma2 = (q - 1) / m, which is a multiple of 256. */
half = 10                               /* 3 bytes: gamma2 - 1 */
step = 13                               /* 2 bytes: the step / 256 */
reciprocal = 15                         /* 2^24 / the step, rounded down */
m = 9
zero = 8
high = 24

.macro rounding_for steps
    size = (Q - 1) / \steps
    .byte   \steps, lo8(size / 2 - 1), hi8(size / 2 - 1), hlo8(size / 2 - 1)
    .byte   hi8(size), hlo8(size), 0x1000000 / size
.endm
ROUNDING_SIZE = 7

flash_table cy_r8380417_avr_roundings
    rounding_for 16
    rounding_for 44
    .size cy_r8380417_avr_roundings, . - cy_r8380417_avr_roundings

.macro start_rounding argument
    load_address Z_, cy_r8380417_avr_roundings
    sbrs    \argument, 4
    adiw    Z_, ROUNDING_SIZE
    load_flash ROUNDING_SIZE, m
    clr     zero
.endm

/* For 0 <= coeff < q: high = (coeff + gamma2 - 1) / the step, from 0 to m, leaving the `remainder` if asked.
 * The top byte alone gives a quotient that is right or one too small. One more is tried, and taken back if
 * the remainder is then negative. */
.macro divide remainder
    chain   add, adc, 3, coeff, half
    mul     coeff+2, reciprocal
    mov     high, product+1
    inc     high
    mul     high, step
    chain   sub, sbc, 2, (coeff+1), product
    mul     high, step+1
    sub     coeff+2, product
    sign_of mask, (coeff+2)
    add     high, mask
    .if \remainder
        mov     product, mask
        mov     product+1, mask
        chain   and, and, 2, product, step
        chain   add, adc, 2, (coeff+1), product
    .endif
.endm

/* HighBits: m steps are q - 1, which counts as none. */
.macro high_bits
    divide  remainder=0
    cp      high, m
    sbc     mask, mask
    and     high, mask
.endm

FIRST_SAVED = 8
function cy_r8380417_high_bits_avr
    save_from FIRST_SAVED
    start_rounding arg2
    movw    X_, arg0
    movw    Z_, arg1
    clr     count
1:  load_next 4, coeff, Z
    high_bits
    st      X+, high
    .rept 3
        st      X+, zero
    .endr
    repeat  count, 1b
    restore_and_return FIRST_SAVED
end_function cy_r8380417_high_bits_avr

/* Y walks the hints, of which `byte` gathers eight behind a marker bit. */
before = 16
byte = 17
function cy_r8380417_make_hints_avr
    save_from FIRST_SAVED
    start_rounding arg3
    movw    Y_, arg0
    movw    Z_, arg1
    movw    X_, arg2
    ldi     count, 256 / 8
1:  ldi     byte, 0x80
2:  load_at 3, coeff, Z
    high_bits
    mov     before, high
    load_next 4, coeff, Z
    combine_next add, adc
    canonical
    high_bits
    eor     high, before
    cp      zero, high
    ror     byte
    brcs    3f
    rjmp    2b
3:  st      Y+, byte
    repeat  count, 1b
    restore_and_return FIRST_SAVED
end_function cy_r8380417_make_hints_avr

/* The remainder is LowBits + gamma2 - 1, or one more at m steps. Less gamma2 - bound, it must lie from 0 to
 * 2 (bound - 1). The bound is from 1 to 2^22. */
FIRST_SAVED = 2
bound = 16                              /* the fourth argument, in r19 to r16 */
offset = 2                              /* 3 bytes: gamma2 - bound */
width = 5                               /* 3 bytes */
seen = 28
function cy_r8380417_subtract_low_avr
    save_from FIRST_SAVED
    start_rounding arg2
    subtract_constant 3, bound, 1
    chain   mov, mov, 3, offset, half
    chain   sub, sbc, 3, offset, bound
    chain   mov, mov, 3, width, bound
    chain   add, adc, 3, width, bound
    movw    Z_, arg0
    movw    X_, arg1
    clr     seen
    clr     count
1:  load_at 4, coeff, Z
    combine_next sub, sbc
    canonical
    store_next 3, Z, coeff
    st      Z+, zero
    divide  remainder=1
    inc     high
    cp      m, high                     /* borrows at m steps */
    chain   sbc, sbc, 3, coeff, offset
    chain   cp, cpc, 3, width, coeff
    sbc     mask, mask
    or      seen, mask
    repeat  count, 1b
    mov     evidence, seen
    restore_and_return FIRST_SAVED
end_function cy_r8380417_subtract_low_avr
#endif

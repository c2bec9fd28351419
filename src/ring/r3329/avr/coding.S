/* The ring's sampling and encoding; ring.h has the contracts. Twins: cy_r3329_encode_portable and the like.
 * Only sample_uniform, whose input is public, branches on data. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/mod3329.h"
#include "ring/r3329/avr/constants.inc"

BLOCK_SIZE = 168

coeff = 18                              /* 2 bytes: the coefficient at hand */
zero = 21                               /* the high byte of a third argument, which is small */

/* Keeps `coeff` if it is below q, and leaves once the polynomial is full. */
.macro offer
    cpi     coeff, lo8(Q)
    cpc     coeff+1, q_high
    brsh    1f
    store_next 2, Z, coeff
    inc     filled
    breq    .Lfull
1:
.endm

filled = arg1
middle = 20
q_high = 21
triples = 23
function cy_r3329_sample_uniform_avr
    movw    X_, arg2
    movw    Z_, arg0
    .rept 2
        chain   add, adc, 2, Z_, filled
    .endr
    cpse    filled+1, r1
    rjmp    .Lfull
    ldi     q_high, hi8(Q)
    ldi     triples, BLOCK_SIZE / 3
.Ltriple:
    load_next 2, coeff, X
    mov     middle, coeff+1
    andi    coeff+1, 0x0F
    offer
    ld      coeff+1, X+
    swap    coeff+1
    swap    middle
    mov     coeff, coeff+1
    andi    coeff, 0xF0
    andi    middle, 0x0F
    or      coeff, middle
    andi    coeff+1, 0x0F
    offer
    repeat  triples, .Ltriple
    mov     arg0, filled
    clr     arg0+1
    ret
.Lfull:
    load_constant 2, arg0, 256
    ret
end_function cy_r3329_sample_uniform_avr

/* Counts the next bit into `coeff`. The assembler knows when a new byte is due. */
.macro count_bit instruction
    .if bits_used % 8 == 0
        ld      r0, X+
    .endif
    bits_used = bits_used + 1
    lsr     r0
    \instruction coeff, r1
.endm

.macro noise eta
    bits_used = 0
1:  .rept 4
        clr     coeff
        .rept \eta
            count_bit adc
        .endr
        .rept \eta
            count_bit sbc
        .endr
        st      Z+, coeff
        sign_of coeff, coeff
        st      Z+, coeff
    .endr
    repeat  count, 1b
    ret
.endm

count = 24
function cy_r3329_sample_noise_avr
    movw    Z_, arg0
    movw    X_, arg1
    ldi     count, 64
    sbrc    arg2, 0
    rjmp    .Leta3
    noise   2
.Leta3:
    noise   3
end_function cy_r3329_sample_noise_avr

.macro combine name, first, rest
function \name
    movw    Z_, arg0
    movw    X_, arg1
    clr     count
1:  load_at 2, coeff, Z
    load_next 2, arg1, X
    chain   \first, \rest, 2, coeff, arg1
    store_next 2, Z, coeff
    repeat  count, 1b
    ret
end_function \name
.endm

    combine cy_r3329_add_avr, add, adc
    combine cy_r3329_subtract_avr, sub, sbc

/* The kernels that end by packing leave their first two arguments in place for it. */
quotient = 20
thirteen = 26
twenty = 27
count = 16
function cy_r3329_encode_avr
    push    count
    movw    Z_, arg1
    clr     count
    clr     zero
    ldi     thirteen, 13
    ldi     twenty, 20
1:  load_at 2, coeff, Z
    reduce  coeff, quotient
    sign_of quotient, (coeff+1)
    mov     r0, quotient
    and     r0, thirteen
    lsl     quotient                    /* the carry is q's low byte */
    adc     coeff, zero
    adc     coeff+1, r0
    store_next 2, Z, coeff
    repeat  count, 1b
    pop     count
    ldi     arg2, 12
    jmp     cy_pack16_avr
end_function cy_r3329_encode_avr

evidence = arg0
count = 20
function cy_r3329_decode_avr
    ldi     arg2, 12
    call    cy_unpack16_avr
    clr     count
    clr     evidence
    clr     evidence+1
1:  ld      coeff+1, -Z
    ld      coeff, -Z
    add_constant 2, coeff, (0x8000-Q)
    or      evidence, coeff+1
    repeat  count, 1b
    andi    evidence, 0x80
    ret
end_function cy_r3329_decode_avr

/* to = 2^bits, in two bytes; counts `bits` down to zero. */
.macro power_of_two to, bits
    load_constant 2, \to, 1
1:  chain   add, adc, 2, \to, \to
    repeat  \bits, 1b
.endm

/* Adds byte * the constant's byte at `position` to the fraction, there. */
.macro add_product byte, constant, position
    ldi     multiplier, lo8((\constant) >> (8 * \position))
    mul     \byte, multiplier
    add     fraction+\position, product
    .if \position < 3
        adc     fraction+\position+1, product+1
    .endif
    .irp above, 2, 3
        .if \position + \above <= 3
            adc     fraction+\position+\above, zero
        .endif
    .endr
.endm

/* Compress_d(x) is the top d bits of x / q + 1 / 2^(d+1) mod 1. That fraction is a sum over the two bytes of
 * x + 2^15, each with its own constant. Its error of 2^-25 is less than the 1 / (2^(d+1) q) that parts the
 * exact value from a boundary. */
FIRST_SAVED = 12
start = 12                              /* 4 bytes: the fraction of x = -2^15 */
fraction = 26                           /* 4 bytes, to r29 */
scale = 16                              /* 2 bytes: 2^d */
multiplier = arg2
count = 25
function cy_r3329_compress_avr
    save_from FIRST_SAVED
    push    arg0+1
    push    arg2
    mov     count, arg2
    power_of_two scale, count
    ldi     count, 15
    sub     count, arg2
    power_of_two coeff, count
    load_constant 4, fraction, FRACTION_OF_LOWEST
    chain   add, adc, 2, (fraction+2), coeff
    copy    4, start, fraction
    movw    Z_, arg1
.Lcompress:
    load_at 2, coeff, Z
    subi    coeff+1, 0x80
    copy    4, fraction, start
    .irp position, 0, 1, 2
        add_product coeff, FRACTION_OF_ONE, \position
    .endr
    .irp position, 0, 1, 2, 3
        add_product (coeff+1), FRACTION_OF_256, \position
    .endr
    mul     fraction+3, scale+1         /* the bits of each partial product stand apart, so nothing carries */
    movw    coeff, product
    mul     fraction+3, scale
    or      coeff, product+1
    mul     fraction+2, scale+1
    or      coeff, product+1
    store_next 2, Z, coeff
    repeat  count, .Lcompress
    pop     arg2
    pop     arg0+1
    restore_from FIRST_SAVED
    jmp     cy_pack16_avr
end_function cy_r3329_compress_avr

/* Decompress_d(y) = round(q z / 2^16) for z = y 2^(16-d). */
scale = 22                              /* 2 bytes: 2^(16-d) */
scaled = 24                             /* 2 bytes */
count = 20
function cy_r3329_decompress_avr
    call    cy_unpack16_avr
    neg     count                       /* still d */
    subi    count, -16
    power_of_two scale, count
    subi    Z_+1, hi8(POLY_SIZE)
    clr     zero
    ldi     thirteen, 13
1:  load_at 2, coeff, Z
    mul     coeff, scale
    movw    scaled, product
    mul     coeff, scale+1
    or      scaled+1, product
    mul     coeff+1, scale
    or      scaled+1, product
    mul     scaled+1, thirteen          /* q z = z + 256 * 13 z, whose lowest byte cannot carry */
    movw    coeff, product
    mul     scaled, thirteen
    add     product, scaled+1
    adc     product+1, zero
    lsl     product                     /* rounds */
    adc     coeff, product+1
    adc     coeff+1, zero
    store_next 2, Z, coeff
    repeat  count, 1b
    clr     r1
    ret
end_function cy_r3329_decompress_avr
#endif

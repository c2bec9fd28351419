/* The packers of algo/bits.h, for 16-bit and 32-bit values:
 *     void cy_pack16_avr(uint8_t *out, const int16_t *values, unsigned bits)
 *     void cy_unpack16_avr(int16_t *values, const uint8_t *in, unsigned bits)
 * Twins: cy_pack16_portable and the like. Callers in assembly may rely on `bits` staying in its register, and
 * on Z standing after the last value.
 *
 * The CPU shifts by one bit at a time but multiplies in two cycles, so a byte is shifted by multiplying it
 * by a power of two. A field is some whole bytes and a tail of 0 to 7 bits.
 * Branches depend on `bits` alone. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/asm.h"

/* X walks the bytes, and Z the values. */
held = 18                               /* bits on their way between fields and bytes: fewer than 8 */
overflow = 19                           /* the byte above them */
bits = arg2
place = 21                              /* 2^(the number of bits held) */
tail = 22                               /* 2^(the tail's length) */
tail_down = 23                          /* 128 / tail: fmul doubles its product, so this divides by `tail` */
count = 24
field = 25

.macro start
    ldi     tail, 1
    ldi     tail_down, 128
    mov     count, bits
    andi    count, 7
    breq    2f
1:  lsl     tail
    lsr     tail_down
    repeat  count, 1b
2:  clr     held
    ldi     place, 1
.endm

/* Passes a field's whole bytes from one pointer to the other, with the held bits beneath them. */
.macro pass_whole_bytes size, to, from
    .irp threshold, 8, 16
        .if \threshold < 8 * \size
            cpi     bits, \threshold
            brlo    1f
            ld      r0, \from+
            mul     r0, place
            or      product, held
            st      \to+, product
            mov     held, product+1
        .endif
    .endr
1:
.endm

/* Runs `instruction` once for each byte of a value above its field's tail. */
.macro pad size, instruction:vararg
    .if \size == 4
        \instruction
        sbrs    bits, 4
        \instruction
    .endif
    cpi     bits, 8
    brsh    1f
    \instruction
1:
.endm

/* Fields of 24 bits are plain copies. */
.macro copy_if_three_bytes to, from, padding:vararg
    cpi     bits, 24
    brne    2f
    clr     count
1:  .rept 3
        ld      r0, \from+
        st      \to+, r0
    .endr
    \padding
    repeat  count, 1b
    ret
2:
.endm

.macro packer name, size
function \name
    movw    X_, arg0
    movw    Z_, arg1
    .if \size == 4
        copy_if_three_bytes X, Z, adiw Z_, 1
    .endif
    start
.L\name:
    pass_whole_bytes \size, X, Z
    ld      r0, Z+
    mul     r0, place
    or      held, product
    mov     overflow, product+1
    mul     place, tail
    mov     place, product
    tst     place
    brne    2f
    st      X+, held
    mov     held, overflow
    mov     place, product+1
2:  pad     \size, adiw Z_, 1
    repeat  count, .L\name
    clr     r1
    ret
end_function \name
.endm

.macro unpacker name, size
function \name
    movw    Z_, arg0
    movw    X_, arg1
    .if \size == 4
        copy_if_three_bytes Z, X, st Z+, r1
    .endif
    start
.L\name:
    pass_whole_bytes \size, Z, X
    clr     overflow
    cp      place, tail
    brsh    2f
    ld      r0, X+
    mul     r0, place
    or      held, product
    mov     overflow, product+1
2:  mov     field, tail
    dec     field
    and     field, held
    st      Z+, field
    fmul    held, tail_down
    mov     held, product+1
    fmul    overflow, tail_down
    or      held, product
    fmul    place, tail_down
    mov     place, product
    or      place, product+1
    clr     r1
    pad     \size, st Z+, r1
    repeat  count, .L\name
    ret
end_function \name
.endm

    packer   cy_pack16_avr, 2
    packer   cy_pack32_avr, 4
    unpacker cy_unpack16_avr, 2
    unpacker cy_unpack32_avr, 4
#endif

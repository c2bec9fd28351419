/* The ring's sampling and encoding; ring.h has the contracts. Twins: cy_r8380417_pack_mask_portable and the
 * like. Only sample_uniform, whose input is public, branches on data. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/mod8380417.h"

BLOCK_SIZE = 168

coeff = 18                              /* 3 bytes */
filled = arg1
triples = 23
q_middle = 24
q_high = 25
function cy_r8380417_sample_uniform_avr
    movw    X_, arg2
    movw    Z_, arg0
    .rept 4
        chain   add, adc, 2, Z_, filled
    .endr
    cpse    filled+1, r1
    rjmp    .Lfull
    load_constant 2, q_middle, (Q>>8)
    ldi     triples, BLOCK_SIZE / 3
1:  load_next 3, coeff, X
    andi    coeff+2, 0x7F
    cpi     coeff, lo8(Q)
    chain   cpc, cpc, 2, (coeff+1), q_middle
    brsh    2f
    store_next 3, Z, coeff
    st      Z+, r1
    inc     filled
    breq    .Lfull
2:  repeat  triples, 1b
    mov     arg0, filled
    clr     arg0+1
    ret
.Lfull:
    load_constant 2, arg0, 256
    ret
end_function cy_r8380417_sample_uniform_avr

/* z = gamma1 - z at Z, which is its own inverse. Keeps the first three arguments. */
bits = arg2
gamma1_high = 18                        /* its third byte, and the only one that is not zero */
reflected = 19
count = 26
.macro reflect
    ldi     gamma1_high, 1 << (17 - 16)
    sbrc    bits, 2
    ldi     gamma1_high, 1 << (19 - 16)
    clr     count
1:  .irp i, 0, 1, 2, 3
        ld      r0, Z
        .if \i == 2
            mov     reflected, gamma1_high
        .else
            ldi     reflected, 0
        .endif
        .if \i == 0
            sub     reflected, r0
        .else
            sbc     reflected, r0
        .endif
        st      Z+, reflected
    .endr
    repeat  count, 1b
.endm

function cy_r8380417_pack_mask_avr
    movw    Z_, arg1
    reflect
    jmp     cy_pack32_avr
end_function cy_r8380417_pack_mask_avr

function cy_r8380417_unpack_mask_avr
    call    cy_unpack32_avr
    subi    Z_+1, hi8(POLY_SIZE)
    reflect
    ret
end_function cy_r8380417_unpack_mask_avr
#endif

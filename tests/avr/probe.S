/* The assembly half of probe.h, and three faulty kernels that it must catch. */
#include "arch/avr/asm.h"

TIMER_LOW = 0x84                        /* TCNT1 */
TIMER_HIGH = 0x85

#define CALLERS_REGISTERS 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 28, 29
#define PATTERN(r) (0xA5 ^ (7 * (r)))

/* r17:r16 holds the fifth argument, and must be kept as well. */
function probe_call
    save_from 2
    push    r16
    push    r17
    .irp r, CALLERS_REGISTERS
        ldi     X_, PATTERN(\r)
        mov     \r, X_
    .endr
    lds     Z_, probe_kernel
    lds     Z_+1, probe_kernel+1
    sts     TIMER_HIGH, r1
    sts     TIMER_LOW, r1
    icall
    lds     X_, TIMER_LOW
    lds     X_+1, TIMER_HIGH
    sts     probe_cycles, X_
    sts     probe_cycles+1, X_+1
    .irp r, CALLERS_REGISTERS
        ldi     X_, PATTERN(\r)
        eor     X_, \r
        or      r1, X_
    .endr
    .irp r, 17, 16
        pop     X_
        eor     X_, \r
        or      r1, X_
    .endr
    sts     probe_damage, r1
    restore_and_return 2
end_function probe_call

function planted_clobber
    inc     r7
    ret
end_function planted_clobber

function planted_product
    ldi     arg0, 200
    mul     arg0, arg0
    ret
end_function planted_product

function planted_branch
    sbrc    arg0, 0
    adiw    arg0, 1
    ret
end_function planted_branch

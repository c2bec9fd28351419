#include "arch/asm_notes.h"
#include "arch/neon/asm.h"

#define GENERAL 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
#define VECTOR 8, 9, 10, 11, 12, 13, 14, 15

/* Each register holds the stack pointer plus its own number, so a moved stack pointer shows too. */
CY_FUNCTION keeps_registers
    sub     sp, sp, #256
    str     x30, [sp]
    mov     x16, x0
    .irp r, GENERAL
        str     x\r, [sp, #8 * \r]
        add     x\r, sp, #\r
    .endr
    .irp r, VECTOR
        str     d\r, [sp, #8 * \r]
        add     x0, sp, #\r
        fmov    d\r, x0
    .endr
    ldr     x4, [x1, #32]
    ldp     x2, x3, [x1, #16]
    ldp     x0, x1, [x1]
    blr     x16
    mov     x0, #1
    .irp r, GENERAL
        add     x1, sp, #\r
        cmp     x1, x\r
        csel    x0, x0, xzr, eq
        ldr     x\r, [sp, #8 * \r]
    .endr
    .irp r, VECTOR
        add     x1, sp, #\r
        fmov    x2, d\r
        cmp     x1, x2
        csel    x0, x0, xzr, eq
        ldr     d\r, [sp, #8 * \r]
    .endr
    ldr     x30, [sp]
    add     sp, sp, #256
    ret
CY_END keeps_registers

.macro clobber register
CY_FUNCTION clobbers_\register
    ldr     \register, [sp]
    ret
CY_END clobbers_\register
.endm
clobber x18
clobber x28
clobber d15

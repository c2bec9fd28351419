/* clang-format off */
/* What every Cortex-M assembly file starts with. Names that begin with .L exist only while assembling. */
    .syntax unified
    .thumb

/* A function in a section of its own, so that the linker can drop it. */
.macro begin_function name
    .section .text.\name, "ax", %progbits
    .balign 4
    .global \name
    .hidden \name
    .type   \name, %function
    .thumb_func
\name:
.endm

.macro end_function name
    .size   \name, . - \name
.endm

.macro load_address reg, symbol
    movw    \reg, #:lower16:\symbol
    movt    \reg, #:upper16:\symbol
.endm

.macro load_constant reg, value
    movw    \reg, #(\value) & 0xFFFF
  .if ((\value) >> 16) & 0xFFFF
    movt    \reg, #((\value) >> 16) & 0xFFFF
  .endif
.endm

/* A branch to a 32-bit instruction that straddles two words costs a cycle more. */
.macro loop_head label
    .balign 4
\label:
.endm

/* Sets the symbol `result` to the value at `index` in a list. */
.macro select result, index, values:vararg
    .set    .Lposition, 0
  .irp value, \values
    .if .Lposition == (\index)
    .set    \result, \value
    .endif
    .set    .Lposition, .Lposition + 1
  .endr
.endm

/* Transforms work in place on r0, so this first copies r1 there if they differ. Overwrites r3 to r11. */
.macro copy_input size
    cmp     r0, r1
    beq     9f
    add     r3, r1, #\size
8:  ldm     r1!, {r4-r11}
    stm     r0!, {r4-r11}
    cmp     r1, r3
    bne     8b
    sub     r0, r0, #\size
9:
.endm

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

/* Ends the life of register names. */
.macro forget names:vararg
  .irp name, \names
    .unreq  \name
  .endr
.endm

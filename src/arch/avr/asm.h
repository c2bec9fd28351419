/* Assembler macros shared by the AVR kernels.
 *
 * A register's name is a symbol for its number, so a value of several bytes is `name`, `name+1`, ..., lowest
 * byte first. Never name one x, y or z, which movw takes for the pointers. Arguments arrive in r25:r24,
 * r23:r22, ...; r2 to r17 and Y belong to the caller, who also expects zero in r1.
 * Every instruction but a branch or a skip takes a fixed time. */
#ifndef CY_ARCH_AVR_ASM_H
#define CY_ARCH_AVR_ASM_H
/* clang-format off */

product = 0                             /* r1:r0, where every multiplication lands */
arg0 = 24
arg1 = 22
arg2 = 20
arg3 = 18
X_ = 26                                 /* the pointers, as register pairs */
Y_ = 28
Z_ = 30

SP_LOW = 0x3D
SP_HIGH = 0x3E
STATUS = 0x3F

.macro function name
    .section .text.\name, "ax", @progbits
    .global \name
    .type \name, @function
\name:
.endm

.macro end_function name
    .size \name, . - \name
.endm

/* The linker puts these sections first, in the 64 KiB of flash that lpm reaches. */
.macro flash_table name
    .section .progmem.data.\name, "a", @progbits
    .global \name
    .type \name, @object
\name:
.endm

/* Saves the caller's registers from `first` to r17, and Y. */
.macro save_from first
    .irp r, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
        .if \r >= \first
            push \r
        .endif
    .endr
.endm

.macro restore_from first
    .irp r, 29, 28, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2
        .if \r >= \first
            pop \r
        .endif
    .endr
.endm

.macro restore_and_return first
    restore_from \first
    clr     r1
    ret
.endm

/* SP = Y. An interrupt cannot fall between the two halves: the instruction after `out STATUS` still runs. */
.macro set_stack_pointer
    in      r0, STATUS
    cli
    out     SP_HIGH, Y_+1
    out     STATUS, r0
    out     SP_LOW, Y_
.endm

/* Applies `first` to the lowest bytes of two values, and `rest` to the others. */
.macro chain first, rest, bytes, to, from
    \first  \to, \from
    .if \bytes > 1
        chain \rest, \rest, (\bytes-1), (\to+1), (\from+1)
    .endif
.endm

/* Copies an even number of bytes between aligned registers. */
.macro copy bytes, to, from
    movw    \to, \from
    .if \bytes > 2
        copy (\bytes-2), (\to+2), (\from+2)
    .endif
.endm

.macro load_at bytes, to, pointer, offset=0, stride=1
    ldd     \to, \pointer+(\offset)
    .if \bytes > 1
        load_at (\bytes-1), (\to+1), \pointer, (\offset+\stride), \stride
    .endif
.endm

/* These three leave the pointer past the value. */
.macro load_next bytes, to, pointer
    ld      \to, \pointer+
    .if \bytes > 1
        load_next (\bytes-1), (\to+1), \pointer
    .endif
.endm

.macro store_next bytes, pointer, from
    st      \pointer+, \from
    .if \bytes > 1
        store_next (\bytes-1), \pointer, (\from+1)
    .endif
.endm

.macro load_flash bytes, to
    lpm     \to, Z+
    .if \bytes > 1
        load_flash (\bytes-1), (\to+1)
    .endif
.endm

/* These four need registers from r16 up. After the subtraction, the carry flag is the borrow. */
.macro load_address to, address
    ldi     \to, lo8(\address)
    ldi     \to+1, hi8(\address)
.endm

.macro load_constant bytes, to, value
    ldi     \to, lo8(\value)
    .if \bytes > 1
        load_constant (\bytes-1), (\to+1), ((\value)>>8)
    .endif
.endm

.macro subtract_constant bytes, to, value, instruction=subi
    \instruction \to, lo8(\value)
    .if \bytes > 1
        subtract_constant (\bytes-1), (\to+1), ((\value)>>8), sbci
    .endif
.endm

.macro add_constant bytes, to, value
    subtract_constant \bytes, \to, (-(\value))
.endm

/* Counts down and loops back, however far. A count of 0 means 256. */
.macro repeat counter, label
    dec     \counter
    loop_unless_zero \label
.endm

.macro loop_unless_zero label
    .if . - \label < 126
        brne    \label
    .else
        breq    . + 2
        rjmp    \label
    .endif
.endm

/* to = 0 or -1, as the top bit of `from` is clear or set. */
.macro sign_of to, from
    .if \to != \from
        mov     \to, \from
    .endif
    lsl     \to
    sbc     \to, \to
.endm

/* Starts a kernel (out, in) that works in place: Y = out, with the input copied there unless it is there
 * already. `size` is a multiple of 4, up to 1024. Overwrites r0, X, Z and the second argument. */
.macro work_in_place size
    movw    Y_, arg0
    chain   cp, cpc, 2, arg0, arg1
    breq    2f
    movw    X_, arg0
    movw    Z_, arg1
    ldi     arg1, lo8(\size / 4)
1:  .rept 4
        ld      r0, Z+
        st      X+, r0
    .endr
    repeat  arg1, 1b
2:
.endm

/* clang-format on */
#endif

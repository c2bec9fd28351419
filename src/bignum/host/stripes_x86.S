/* The kernels that stripes.c declares, with mulx and the two carry chains of ADX. Twin: fios.c.
 * Only `len` decides a branch or an address.
 *
 * A row adds `factor` times y[0, 8), and one limb of t, to the window, whose lowest limb then leaves. That sum
 * is below 2^576, so no carry outlives a row. The window's registers rotate, and eight rows bring them back. */
#include "arch/asm_notes.h"
#include "bignum/host/multipliers.h"

#if defined(CY_STRIPES) && defined(CY_X86_64)
#define t %rdi
#define y %rsi
#define x %rcx
#define x_end %rbp
#define factor %rdx
#define low %rax
#define high %rbx
#define WINDOW %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15

#ifdef __APPLE__
#define SYMBOL(name) _##name
#else
#define SYMBOL(name) name
#endif

.macro function symbol
    .text
    .balign 32
    .globl \symbol
#ifdef __APPLE__
    .private_extern \symbol
#else
    .hidden \symbol
    .type \symbol, @function
#endif
\symbol:
    .cfi_startproc
    endbr64
.endm

.macro finish symbol
    ret
    .cfi_endproc
#ifdef __ELF__
    .size \symbol, . - \symbol
#endif
.endm

.macro save registers:vararg
    .irp register, \registers
    push    \register
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset \register, 0
    .endr
.endm

.macro restore registers:vararg
    .irp register, \registers
    pop     \register
    .cfi_adjust_cfa_offset -8
    .cfi_restore \register
    .endr
.endm
#define SAVE save %rbx, %rbp, %r12, %r13, %r14, %r15
#define RESTORE restore %r15, %r14, %r13, %r12, %rbp, %rbx

.macro over_window instruction, stores=0    /* between the window and t[0, 8) */
    .set .Loffset, 0
    .irp limb, WINDOW
    .if \stores
    \instruction \limb, .Loffset(t)
    .else
    \instruction .Loffset(t), \limb
    .endif
    .set .Loffset, .Loffset + 8
    .endr
.endm

.macro clear_window
    .irp limb, WINDOW
    xor     \limb, \limb
    .endr
.endm

.macro products j, count, limb, next, rest:vararg   /* with y[j, count); the last high half meets a zero */
    .if \j < \count
    mulx    8 * (\j)(y), low, high
    adcx    low, \limb
    adox    high, \next
    products (\j + 1), \count, \next, \rest
    .else
    adc     $0, \limb
    .endif
.endm

.macro row_of count, i, w0, w1, rest:vararg
    mov     8 * \i(x), factor
    xor     %eax, %eax
    adox    8 * \i(t), \w0
    mulx    (y), low, high
    adcx    low, \w0
    adox    high, \w1
    mov     \w0, 8 * \i(t)
    mov     $0, \w0                         /* and it becomes the highest */
    products 1, \count, \w1, \rest, \w0
.endm

.macro full_row i, window:vararg
    row_of  8, \i, \window
.endm

.macro triangle_row i, window:vararg        /* the window holds fewer than i limbs so far */
    .if \i
    row_of  \i, \i, \window
    .endif
.endm

.macro quotient_row i, w0, rest:vararg      /* y is m and x is -1/m; the lowest limb becomes zero by itself */
    mov     \w0, factor
    imul    x, factor
    xor     %eax, %eax
    mov     factor, 8 * \i(t)
    products 0, 8, \w0, \rest, \w0
.endm

.macro rows_from i, row, w0, rest:vararg
    \row    \i, \w0, \rest
    .if \i < 7
    rows_from (\i + 1), \row, \rest, \w0
    .endif
.endm

/* The rows from x up to x_end, which move t along. */
function SYMBOL(cy_stripe_rows)
1:  rows_from 0, full_row, WINDOW
    add     $64, x
    add     $64, t
    cmp     x_end, x
    jne     1b
finish SYMBOL(cy_stripe_rows)

.macro later_rows                           /* x is at the eight limbs that have had their rows */
    add     $64, x
    add     $64, t
    cmp     x_end, x
    je      1f
    call    SYMBOL(cy_stripe_rows)
1:
.endm

function SYMBOL(cy_stripe_multiply)
    SAVE
    lea     (%rdx, %rcx, 8), x_end
    mov     %rdx, x
    clear_window
    call    SYMBOL(cy_stripe_rows)
    over_window mov, 1
    RESTORE
finish SYMBOL(cy_stripe_multiply)

function SYMBOL(cy_stripe_square)
    SAVE
    lea     (y, %rdx, 8), x_end
    mov     y, x
    clear_window
    rows_from 0, triangle_row, WINDOW
    later_rows
    over_window mov, 1
    RESTORE
finish SYMBOL(cy_stripe_square)

function SYMBOL(cy_stripe_reduce)
    SAVE
    save    %r8                             /* the carry */
    lea     (y, %rdx, 8), x_end
    over_window mov
    rows_from 0, quotient_row, WINDOW
    mov     y, x                            /* the rest of m meets the quotient */
    mov     t, y
    later_rows
    restore %rdx
    xor     %eax, %eax
    neg     %rdx
    over_window adc
    adc     %eax, %eax
    over_window mov, 1
    RESTORE
finish SYMBOL(cy_stripe_reduce)

/* One chain doubles and the other adds. lea and jrcxz leave both alone. */
function SYMBOL(cy_stripes_add_squares)
    mov     %rdx, %rcx
    xor     %eax, %eax
1:  .irp i, 0, 1
    mov     8 * \i(%rsi), factor
    mulx    factor, low, factor
    mov     16 * \i(t), %r8
    mov     16 * \i + 8(t), %r9
    adcx    %r8, %r8
    adcx    %r9, %r9
    adox    low, %r8
    adox    factor, %r9
    mov     %r8, 16 * \i(t)
    mov     %r9, 16 * \i + 8(t)
    .endr
    lea     16(%rsi), %rsi
    lea     32(t), t
    lea     -2(%rcx), %rcx
    jrcxz   2f
    jmp     1b
2:
finish SYMBOL(cy_stripes_add_squares)

/* mulx, unlike a mask, leaves the borrow alone. */
function SYMBOL(cy_stripes_subtract)
    mov     %rdx, %r9                       /* m */
    mov     %r8, factor
    lea     (%rdi, %rcx, 8), %rdi
    lea     (%rsi, %rcx, 8), %rsi
    lea     (%r9, %rcx, 8), %r9
    neg     %rcx
    xor     %eax, %eax
1:  .irp i, 0, 1, 2, 3
    mulx    8 * \i(%r9, %rcx, 8), low, %r10
    mov     8 * \i(%rsi, %rcx, 8), %r8
    sbb     low, %r8
    mov     %r8, 8 * \i(%rdi, %rcx, 8)
    .endr
    lea     4(%rcx), %rcx
    jrcxz   2f
    jmp     1b
2:
finish SYMBOL(cy_stripes_subtract)
#endif

/* The linker sends each call to one of WATCHED here. `watch` fills the callee-saved registers with patterns,
 * makes the call, and notes in the kernel's record (watch.c) whether they and the stack pointer came back.
 * It keeps the caller's registers in `saved`, so that arguments on the stack stay in their place. */
#include "arch/asm_notes.h"

#define WORD __SIZEOF_POINTER__
#define RAN_AT_BOUND WORD
#define DAMAGE (2 * WORD)

    .bss
    .balign 16
saved:
    .space  256

    .text
#if defined(__x86_64__)
#define KEPT rbx, rbp, r12, r13, r14, r15

.macro enter record
    endbr64
    lea     \record(%rip), %r11
    jmp     watch
.endm

watch:
    popq    saved(%rip)
    mov     %r11, saved + 8(%rip)
    mov     %rsp, saved + 16(%rip)
    .set    slot, 24
  .irp r, KEPT
    mov     %\r, saved + slot(%rip)
    lea     -slot(%rsp), %\r
    .set    slot, slot + 8
  .endr
    call    *(%r11)
    mov     saved + 8(%rip), %r11
    mov     saved + 16(%rip), %r10
    .set    slot, 24
  .irp r, KEPT
    lea     -slot(%rsp), %rcx               /* so a moved stack pointer shows too */
    xor     %\r, %rcx
    or      %rcx, DAMAGE(%r11)
    mov     saved + slot(%rip), %\r
    .set    slot, slot + 8
  .endr
    movzbl  at_bound(%rip), %ecx
    or      %rcx, RAN_AT_BOUND(%r11)
    mov     %r10, %rsp
    pushq   saved(%rip)
    ret

#elif defined(__aarch64__)
#define KEPT 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
#define KEPT_VECTORS 8, 9, 10, 11, 12, 13, 14, 15

.macro address register, symbol
    adrp    \register, \symbol
    add     \register, \register, :lo12:\symbol
.endm

.macro enter record
    hint    #34                             /* bti c */
    address x16, \record
    b       watch
.endm

watch:
    address x17, saved
    stp     x16, x30, [x17]
  .irp r, KEPT
    str     x\r, [x17, #8 * \r]
    add     x\r, sp, #\r
  .endr
  .irp r, KEPT_VECTORS
    str     d\r, [x17, #8 * \r]
    add     x9, sp, #\r
    fmov    d\r, x9
  .endr
    ldr     x16, [x16]
    blr     x16
    address x17, saved
    ldp     x16, x30, [x17]
    ldp     x11, x12, [x16, #RAN_AT_BOUND]
  .irp r, KEPT
    add     x9, sp, #\r                     /* so a moved stack pointer shows too */
    eor     x9, x9, x\r
    orr     x12, x12, x9
    ldr     x\r, [x17, #8 * \r]
  .endr
  .irp r, KEPT_VECTORS
    add     x9, sp, #\r
    fmov    x10, d\r
    eor     x9, x9, x10
    orr     x12, x12, x9
    ldr     d\r, [x17, #8 * \r]
  .endr
    address x9, at_bound
    ldrb    w9, [x9]
    orr     x11, x11, x9
    stp     x11, x12, [x16, #RAN_AT_BOUND]
    ret

#else
#include "arch/cortex_m/asm.inc"
#define KEPT 4, 5, 6, 7, 8, 9, 10, 11
#if defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)
#define KEPT_VECTORS 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
#endif

.macro enter record
    load_address r12, \record
    b       watch
.endm

    .thumb_func
watch:
    push    {r12, lr}
    load_address r12, saved
    stm     r12!, {r4-r11}
    pop     {r4, r5}
    stm     r12!, {r4, r5}
#ifdef KEPT_VECTORS
    vstm    r12, {s16-s31}
  .irp n, KEPT_VECTORS
    add     r5, sp, #\n
    vmov    s\n, r5
  .endr
#endif
    ldr     r12, [r4]
  .irp n, KEPT
    add     r\n, sp, #\n
  .endr
    blx     r12
    movs    r2, #0
  .irp n, KEPT
    add     r3, sp, #\n                     /* so a moved stack pointer shows too */
    eor     r3, r3, r\n
    orr     r2, r2, r3
  .endr
    load_address r12, saved
#ifdef KEPT_VECTORS
  .irp n, KEPT_VECTORS
    add     r3, sp, #\n
    vmov    r4, s\n
    eor     r3, r3, r4
    orr     r2, r2, r3
  .endr
    add     r3, r12, #40
    vldm    r3, {s16-s31}
#endif
    ldrd    r3, lr, [r12, #32]
    ldrd    r4, r5, [r3, #RAN_AT_BOUND]
    load_address r6, at_bound
    ldrb    r6, [r6]
    orr     r4, r4, r6
    orr     r5, r5, r2
    strd    r4, r5, [r3, #RAN_AT_BOUND]
    ldm     r12, {r4-r11}
    bx      lr
#endif

    .data
    .balign WORD
    .global watch_records
watch_records:

.macro watched kernel
    .text
    .global __wrap_\kernel
    .type   __wrap_\kernel, %function
__wrap_\kernel:
    enter   record_of_\kernel
    .section .rodata
name_of_\kernel:
    .asciz  "\kernel"
    .data
record_of_\kernel:
    .dc.a   __real_\kernel, 0, 0, name_of_\kernel
.endm

  .irp kernel, WATCHED
    watched \kernel
  .endr
    .dc.a   0, 0, 0, 0

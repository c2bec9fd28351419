/* Kernels for planted.c. Two lose the last register of a kind that the caller keeps. */
#include "arch/asm_notes.h"

#if defined(__x86_64__)
#define LOSE_GENERAL inc %r15
#define LOSE_OTHER inc %rbp
#define RETURN ret
#elif defined(__aarch64__)
#define LOSE_GENERAL add x28, x28, #1
#define LOSE_OTHER movi d15, #0
#define RETURN ret
#else
    .syntax unified
    .thumb
#define LOSE_GENERAL add r11, r11, #1
#ifdef __ARM_FP
#define LOSE_OTHER vmov s31, lr
#else
#define LOSE_OTHER mov r4, r5
#endif
#define RETURN bx lr
#endif

.macro kernel name
    .global \name
    .type   \name, %function
\name:
#ifdef __aarch64__
    hint    #34                             /* bti c */
#endif
.endm

    .text
kernel loses_a_register
    LOSE_GENERAL
    RETURN
kernel loses_another
    LOSE_OTHER
    RETURN
kernel behaves
    RETURN
kernel is_never_at_its_bound
    RETURN

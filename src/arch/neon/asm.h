/* Functions in AArch64 assembly, for ELF and Mach-O. No kernel touches x18, which platforms reserve, or the
 * frame pointer x29. */
#ifndef CY_ARCH_NEON_ASM_H
#define CY_ARCH_NEON_ASM_H
/* clang-format off */

.macro open_symbol symbol
    .text
    .balign 16
    .globl \symbol
#ifdef __APPLE__
    .private_extern \symbol
#elif defined(__ELF__)
    .hidden \symbol
    .type \symbol, %function
#endif
\symbol:
    .cfi_startproc
    hint    #34                         /* bti c: the landing pad, and a no-op on older cores */
.endm

.macro CY_FUNCTION name
#ifdef __APPLE__
    open_symbol _\name
#else
    open_symbol \name
#endif
.endm

.macro CY_END name
    .cfi_endproc
#ifdef __ELF__
    .size \name, . - \name
#endif
.endm

.macro name_vector name, number         /* q_<name> is its name in loads and stores */
    \name .req v\number
    q_\name .req q\number
.endm

/* A function that stores x30 signs it first, with the key that the compiler uses. */
.macro sign_return_address
#if defined(__ARM_FEATURE_PAC_DEFAULT) && (__ARM_FEATURE_PAC_DEFAULT & 2)
    .cfi_b_key_frame
    hint    #27                         /* pacibsp */
    .cfi_negate_ra_state
#elif defined(__ARM_FEATURE_PAC_DEFAULT)
    hint    #25                         /* paciasp */
    .cfi_negate_ra_state
#endif
.endm

.macro check_return_address
#if defined(__ARM_FEATURE_PAC_DEFAULT) && (__ARM_FEATURE_PAC_DEFAULT & 2)
    hint    #31                         /* autibsp */
    .cfi_negate_ra_state
#elif defined(__ARM_FEATURE_PAC_DEFAULT)
    hint    #29                         /* autiasp */
    .cfi_negate_ra_state
#endif
.endm

.macro open_frame size
    sub     sp, sp, #(\size)
    .cfi_adjust_cfa_offset \size
.endm

.macro close_frame size
    add     sp, sp, #(\size)
    .cfi_adjust_cfa_offset -(\size)
.endm

.macro save_pair first, second, offset
    stp     \first, \second, [sp, #(\offset)]
    .cfi_rel_offset \first, \offset
    .cfi_rel_offset \second, \offset + 8
.endm

.macro restore_pair first, second, offset
    ldp     \first, \second, [sp, #(\offset)]
    .cfi_restore \first
    .cfi_restore \second
.endm

/* The callee-saved halves of the vector registers: `action` is save_pair or restore_pair. */
#define CY_SAVED_VECTOR_BYTES 64
.macro each_saved_vector action, offset
    \action d8, d9, \offset
    \action d10, d11, \offset + 16
    \action d12, d13, \offset + 32
    \action d14, d15, \offset + 48
.endm

/* clang-format on */
#endif

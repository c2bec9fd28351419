/* The ELF notes that every assembly file needs. Include it first and outside any guard: one object without
 * them, even an empty one, makes the stack executable and turns BTI or CET off for the whole program.
 *
 * The property note follows the compiler's flags, and is a promise: on AArch64 every function starts with a
 * landing pad and signs any return address that it stores; on x86-64 every function starts with endbr64. */
#ifndef CY_ARCH_ASM_NOTES_H
#define CY_ARCH_ASM_NOTES_H
#ifdef __ELF__
/* clang-format off */

#if defined(__aarch64__)
#define CY_NOTE_PROPERTY 0xC0000000 /* GNU_PROPERTY_AARCH64_FEATURE_1_AND */
#if defined(__ARM_FEATURE_BTI_DEFAULT)
#define CY_NOTE_BTI 1
#else
#define CY_NOTE_BTI 0
#endif
#if defined(__ARM_FEATURE_PAC_DEFAULT)
#define CY_NOTE_PAC 2
#else
#define CY_NOTE_PAC 0
#endif
#if defined(__ARM_FEATURE_GCS_DEFAULT)
#define CY_NOTE_GCS 4
#else
#define CY_NOTE_GCS 0
#endif
#define CY_NOTE_FEATURES (CY_NOTE_BTI | CY_NOTE_PAC | CY_NOTE_GCS)
#elif defined(__CET__)
#define CY_NOTE_PROPERTY 0xC0000002 /* GNU_PROPERTY_X86_FEATURE_1_AND */
#define CY_NOTE_FEATURES (__CET__ & 3)
#else
#define CY_NOTE_FEATURES 0
#endif

#if CY_NOTE_FEATURES
    .pushsection .note.gnu.property, "a", %note
    .balign __SIZEOF_POINTER__
    .long 4, 8 + __SIZEOF_POINTER__, 5 /* sizes of the name and of the property; NT_GNU_PROPERTY_TYPE_0 */
    .asciz "GNU"
    .long CY_NOTE_PROPERTY, 4, CY_NOTE_FEATURES
    .balign __SIZEOF_POINTER__
    .popsection
#endif

/* Bare-metal gcc marks none of its own objects, and its linker warns of a mixture. */
#if defined(__clang__) || defined(__unix__) || defined(__linux__)
    .pushsection .note.GNU-stack, "", %progbits
    .popsection
#endif

/* clang-format on */
#endif
#endif

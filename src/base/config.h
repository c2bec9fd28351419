/* What the compiler and the target offer. Assembly files may include this too.
 *
 * Build options, each a macro defined for every file or for none:
 *   CYCLOTOME_SMALL_STACK   the small-stack storage strategy in place of the fast one; AVR always has it
 *   CYCLOTOME_NO_ASM        no assembly files
 *   CYCLOTOME_PORTABLE      portable C alone
 * The library tests their CY_ namesakes, which also hold where the target or another option implies them.
 * CY_WITHOUT_X, from packaging/schemes.cmake, hides the family X from the generic calls and key files. */
#ifndef CY_BASE_CONFIG_H
#define CY_BASE_CONFIG_H

#if defined(CYCLOTOME_PORTABLE) || !defined(__GNUC__)
#define CY_PORTABLE 1
#endif
#if defined(CYCLOTOME_NO_ASM) || defined(CY_PORTABLE)
#define CY_NO_ASM 1
#endif
#if defined(CYCLOTOME_SMALL_STACK) || defined(__AVR__)
#define CY_SMALL_STACK 1
#endif

#if defined(__x86_64__) && !defined(CY_PORTABLE)
#define CY_X86_64
#elif defined(__aarch64__) && defined(__AARCH64EL__) && !defined(CY_PORTABLE)
#define CY_AARCH64
#elif defined(__thumb2__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && \
    defined(__ARMEL__) && !defined(CY_NO_ASM)
#define CY_CORTEX_M
#elif defined(__AVR_HAVE_MUL__) && defined(__AVR_HAVE_JMP_CALL__) && !defined(CY_NO_ASM)
#define CY_AVR
#endif

/* Hosts choose a back end at run time; everywhere else calls are direct. */
#if defined(CY_X86_64) || defined(CY_AARCH64)
#define CY_DISPATCH
#endif

/* What needs large objects, which an AVR cannot have, is left out there. */
#ifndef __AVR__
#define CY_LARGE_OBJECTS
#endif

/* Marks a constant table, and every pointer to one, so that it stays out of an AVR's RAM. */
#ifdef __AVR__
#define CY_FLASH __flash
#else
#define CY_FLASH
#endif

/* MemorySanitizer cannot follow a value through assembly. */
#ifdef __has_feature
#if __has_feature(memory_sanitizer)
#define CY_SHADOWED
#endif
#endif

#define CY_PRAGMA(text) _Pragma(#text)

/* Without optimisation a forced inline would only pile up stack frames. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define CY_INLINE static inline __attribute__((always_inline))
#else
#define CY_INLINE static inline
#endif

#ifdef __GNUC__
#define CY_NOINLINE __attribute__((noinline))
#else
#define CY_NOINLINE __declspec(noinline)
#endif

/* Unrolls a loop of constant length completely, so that its arrays can live in registers. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define CY_UNROLL CY_PRAGMA(unroll)
#elif defined(__GNUC__) && __GNUC__ >= 8
#define CY_UNROLL CY_PRAGMA(GCC unroll 32)
#else
#define CY_UNROLL
#endif

/* Keeps a loop of constant length a loop. */
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 8)
#define CY_NO_UNROLL CY_PRAGMA(GCC unroll 1)
#else
#define CY_NO_UNROLL
#endif

/* The alignment that makes the target's widest loads fastest. */
#ifdef CY_X86_64
#define CY_ALIGNED _Alignas(64)
#elif defined(CY_AARCH64)
#define CY_ALIGNED _Alignas(16)
#elif defined(__AVR__)
#define CY_ALIGNED
#else
#define CY_ALIGNED _Alignas(8)
#endif

/* For a function that spills vectors in a hot loop. Unless it has an aligned local, clang leaves its frame on
 * any 16 bytes, and slots that straddle cache lines can double its time. */
#if defined(__clang__) && defined(CY_X86_64)
#define CY_ALIGN_SPILLS()                    \
    do {                                     \
        CY_ALIGNED volatile char anchor = 0; \
        (void)anchor;                        \
    } while (0)
#else
#define CY_ALIGN_SPILLS() (void)0
#endif

#endif

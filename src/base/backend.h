/* The back end: one level for the whole process, chosen at the first call. */
#ifndef CY_BASE_BACKEND_H
#define CY_BASE_BACKEND_H

#include "base/config.h"

#ifdef CY_DISPATCH
#include <stdatomic.h>

/* In rising order: a CPU that runs one level runs all before it. */
typedef enum {
    CY_BACKEND_PORTABLE,
#ifdef CY_X86_64
    CY_BACKEND_AVX2,   /* with BMI1, BMI2 and POPCNT */
    CY_BACKEND_AVX512, /* F, VL, BW and DQ */
#else
    CY_BACKEND_NEON,      /* Armv8.0 */
    CY_BACKEND_NEON_SHA3, /* with the SHA-3 extension */
#endif
    CY_BACKEND_COUNT
} cy_backend_level;

/* CY_BACKEND_COUNT until the choice is made. Threads that race all store the same value. */
extern _Atomic unsigned cy_backend_chosen;

cy_backend_level cy_backend_choose(void);

#ifdef CY_X86_64
/* Set with the level: what chooses, from AVX2 up, between kernels that give the same results. */
enum {
    CY_X86_VBMI2 = 1,          /* with VBMI: Ice Lake, Zen 4 and later */
    CY_X86_QUICK_SHUFFLES = 2, /* three cycles across a 512-bit vector, as on Intel's cores */
    CY_X86_AES = 4,
    CY_X86_VAES = 8,
    CY_X86_SHA = 16,
    CY_X86_ADX = 32,
    CY_X86_IFMA = 64, /* the 52-bit multiplier of AVX-512 */
};
extern _Atomic unsigned cy_x86_traits;

CY_INLINE unsigned cy_x86_has(unsigned trait)
{
    return atomic_load_explicit(&cy_x86_traits, memory_order_relaxed) & trait;
}
#else
/* The optional parts of AArch64 that the library uses. DIT is data-independent timing. */
enum { CY_AARCH64_SHA3 = 1, CY_AARCH64_DIT = 2, CY_AARCH64_AES = 4 };

/* Those that the operating system reports. Only the first call asks it. */
unsigned cy_aarch64_features(void);
#endif

/* The highest level that the CPU and the operating system support. */
cy_backend_level cy_backend_detect(void);

CY_INLINE cy_backend_level cy_backend(void)
{
    const unsigned level = atomic_load_explicit(&cy_backend_chosen, memory_order_relaxed);
    return level < CY_BACKEND_COUNT ? (cy_backend_level)level : cy_backend_choose();
}
#endif

/* The one of name_portable, name_avx2, name_avx512 and name_neon that the back end runs. */
#if defined(CY_X86_64)
#define CY_BY_BACKEND(name) \
    (cy_backend() == CY_BACKEND_AVX512 ? name##_avx512 : cy_backend() ? name##_avx2 : name##_portable)
#elif defined(CY_AARCH64)
#define CY_BY_BACKEND(name) (cy_backend() ? name##_neon : name##_portable)
#else
#define CY_BY_BACKEND(name) name##_portable
#endif

#endif

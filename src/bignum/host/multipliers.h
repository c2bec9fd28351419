/* The multipliers of x86-64 and AArch64. Assembly files may include this too. */
#ifndef CY_BIGNUM_HOST_MULTIPLIERS_H
#define CY_BIGNUM_HOST_MULTIPLIERS_H

#include "base/config.h"

/* The assembly follows the System V convention, and MemorySanitizer cannot see into it. */
#if defined(CY_DISPATCH) && !defined(CY_NO_ASM) && (defined(__ELF__) || defined(__APPLE__))
#define CY_STRIPES
#ifdef __has_feature
#if __has_feature(memory_sanitizer)
#undef CY_STRIPES
#endif
#endif
#endif

#ifndef __ASSEMBLER__
#include "base/backend.h"
#include "bignum/multiplier.h"

#ifdef CY_STRIPES
extern const cy_multiplier cy_multiplier_stripes;

CY_INLINE bool cy_runs_stripes(void)
{
#ifdef CY_X86_64
    return cy_backend() >= CY_BACKEND_AVX2 && cy_x86_has(CY_X86_ADX);
#else
    return cy_backend() >= CY_BACKEND_NEON;
#endif
}
#endif

#ifdef CY_X86_64
extern const cy_multiplier cy_multiplier_ifma;

CY_INLINE bool cy_runs_ifma(void)
{
    return cy_backend() == CY_BACKEND_AVX512 && cy_x86_has(CY_X86_IFMA);
}
#endif
#endif

#endif

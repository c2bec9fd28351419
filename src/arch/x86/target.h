/* Compiles the code between a BEGIN macro and CY_TARGET_END for that instruction set, so
 * that no file needs flags of its own. An inline function between them cannot be called from outside.
 *
 * A test build may define CY_X86_EMULATION as a header that implements the intrinsics in plain C. */
#ifndef CY_ARCH_X86_TARGET_H
#define CY_ARCH_X86_TARGET_H

#include "base/config.h"

#ifdef CY_X86_EMULATION
#include CY_X86_EMULATION
#define CY_TARGET_BEGIN(features)
#define CY_TARGET_END
#elif defined(__clang__)
#include <immintrin.h>
#define CY_TARGET_BEGIN(features) \
    CY_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define CY_TARGET_END CY_PRAGMA(clang attribute pop)
#else
#include <immintrin.h>
#define CY_TARGET_BEGIN(features) CY_PRAGMA(GCC push_options) CY_PRAGMA(GCC target(features))
#define CY_TARGET_END CY_PRAGMA(GCC pop_options)
#endif

/* Makes the compiler compute the vector `variable` here, and not fold it into later sums. */
#if defined(CY_X86_EMULATION) || defined(CY_SHADOWED)
#define CY_SETTLE(variable) ((void)0)
#else
#define CY_SETTLE(variable) __asm__("" : "+v"(variable))
#endif

#define CY_AVX2_BEGIN CY_TARGET_BEGIN("avx2,bmi,bmi2,popcnt")
#define CY_AVX512_BEGIN CY_TARGET_BEGIN("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq")
#define CY_IFMA_BEGIN CY_TARGET_BEGIN("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512ifma")
#define CY_VBMI2_BEGIN \
    CY_TARGET_BEGIN("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512vbmi,avx512vbmi2")

#endif

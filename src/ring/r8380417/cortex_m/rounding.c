/* The ring's sums and rounding on Cortex-M: the template, unrolled, with loads that know their alignment. */
#include "ring/r8380417/ring.h"

#ifdef CY_CORTEX_M
#include "arch/portable/v32.h"
#include "ring/r8380417/kernel.h"

#ifndef CY_SMALL_STACK
#undef EACH_VECTOR
#define EACH_VECTOR(i) CY_PRAGMA(GCC unroll 4) for (size_t i = 0; (i) < CY_R8380417_N; (i)++)
#endif

CY_INLINE cy_vec aligned_field(const void *field)
{
    return *(const int16_t *)field;
}

#define cy_vec_widen16 aligned_field
#undef CY_VEC_BITS
#define CY_VEC_BITS(name) cy_r8380417_pack_cortex_m

#define KERNEL(name) cy_r8380417_##name##_cortex_m
#include "ring/r8380417/rounding.inc"
#endif

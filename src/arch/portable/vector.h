/* What both lane widths of portable C share. A vector is one 32-bit element, so no layer lies within it. */
#ifndef CY_ARCH_PORTABLE_VECTOR_H
#define CY_ARCH_PORTABLE_VECTOR_H

#include "arch/portable/multiply.h"
#include "arch/vector.h"
#include "base/ct.h"

#ifdef CY_SMALL_STACK
#define CY_VEC_MERGE 1
#else
#define CY_VEC_MERGE 2
#endif
#define CY_VEC_BITS(name) cy_##name##_portable

#define CY_TWIDDLE(w, companion) {w, companion}

#define cy_vec_regroup(a, b, step) ((void)0)
#define cy_vec_unregroup(a, b, step) ((void)0)
#define cy_vec_restore(a, b) ((void)0)
#define cy_vec_unrestore(a, b) ((void)0)

typedef cy_modulus cy_vec_modulus;

CY_INLINE cy_vec_modulus cy_vec_modulus_of(cy_modulus modulus)
{
    return modulus;
}

#endif

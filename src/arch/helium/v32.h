/* What the multipliers use of arch/vector.h, in the four 32-bit lanes of Helium. */
#ifndef CY_ARCH_HELIUM_V32_H
#define CY_ARCH_HELIUM_V32_H

#include <arm_mve.h>

#include "arch/vector.h"

typedef int32_t cy_lane;
typedef int32x4_t cy_vec;

#define CY_MVE(name) name##_s32
/* Halves c, towards the exact value if it is odd. */
#define CY_MVE_COMPANION(w, c, q) (cy_lane)(((c) + ((w) * (INT64_C(1) << 32) > (c) * (int64_t)(q))) >> 1)
#include "arch/helium/lanes.inc"

#define cy_vec_shift_right vshrq_n_s32

CY_INLINE cy_vec cy_vec_add_if_negative(cy_vec a, cy_vec m)
{
    return (cy_vec)vminq_u32((uint32x4_t)a, (uint32x4_t)cy_vec_add(a, m));
}

/* There is no long addition. `tops` sums the top 24 bits of the low halves, which tells their carries. */
typedef struct {
    cy_vec low, high;
    uint32x4_t tops;
} cy_wide;

#define CY_POINTWISE_HELD 1

CY_INLINE cy_wide cy_wide_zero(void)
{
    return (cy_wide){cy_vec_splat(0), cy_vec_splat(0), vdupq_n_u32(255)};
}

/* For up to 255 terms. */
CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec b)
{
    const cy_vec low = cy_vec_mul_low(a, b);
    return (cy_wide){cy_vec_add(sum.low, low), cy_vec_add(sum.high, vmulhq_s32(a, b)),
                     vaddq_u32(sum.tops, vshrq_n_u32((uint32x4_t)low, 8))};
}

CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    const uint32x4_t carries = vshrq_n_u32(vsubq_u32(sum.tops, vshrq_n_u32((uint32x4_t)sum.low, 8)), 24);
    return cy_mve_montgomery(sum.low, cy_vec_add(sum.high, (cy_vec)carries), m);
}

#endif

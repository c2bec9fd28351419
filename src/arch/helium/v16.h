/* What the multipliers use of arch/vector.h, in the eight 16-bit lanes of Helium. */
#ifndef CY_ARCH_HELIUM_V16_H
#define CY_ARCH_HELIUM_V16_H

#include <arm_mve.h>

#include "arch/vector.h"

typedef int16_t cy_lane;
typedef int16x8_t cy_vec;

#define CY_MVE(name) name##_s16
#define CY_MVE_COMPANION(w, c, q) (c)
#include "arch/helium/lanes.inc"

#define cy_vec_swap_pairs vrev32q_s16

/* The sums for the even lanes and for the odd ones. */
typedef struct {
    int32x4_t even, odd;
} cy_wide;

#define CY_PAIRS_HELD 1

CY_INLINE cy_wide cy_wide_zero(void)
{
    return (cy_wide){vdupq_n_s32(0), vdupq_n_s32(0)};
}

CY_INLINE int32x4_t cy_mve_add_pairs(int32x4_t sum, cy_vec a, cy_vec b)
{
    return vaddq_s32(vaddq_s32(sum, vmullbq_int_s16(a, b)), vmulltq_int_s16(a, b));
}

CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec for_even, cy_vec for_odd)
{
    return (cy_wide){cy_mve_add_pairs(sum.even, a, for_even), cy_mve_add_pairs(sum.odd, a, for_odd)};
}

CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    return cy_mve_montgomery((cy_vec)vsliq_n_s32(sum.even, sum.odd, 16),
                             (cy_vec)vsriq_n_s32(sum.odd, sum.even, 16), m);
}

#endif

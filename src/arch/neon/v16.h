/* arch/vector.h in the eight 16-bit lanes of Neon. */
#ifndef CY_ARCH_NEON_V16_H
#define CY_ARCH_NEON_V16_H

#include <arm_neon.h>

#include "arch/vector.h"

typedef int16_t cy_lane;
typedef int16x8_t cy_vec;
typedef uint16x8_t cy_neon_bits;

#define CY_NEON(name) name##_s16
#define CY_NEON_UNSIGNED(name) name##_u16
#define CY_NEON_COMPANION(w, c, q) (c)
#include "arch/neon/lanes.inc"

/* These two saturate, so one operand must be above -2^15. */
#define cy_vec_mul_high(a, b) vshrq_n_s16(vqdmulhq_s16(a, b), 1)
#define cy_vec_mul_round vqrdmulhq_s16

#define cy_vec_swap_pairs vrev32q_s16

#define CY_VEC_PART 8
#define cy_vec_load_parts(in, stride) cy_vec_load(in)
#define cy_vec_store_parts(out, stride, a) cy_vec_store(out, a)

CY_INLINE void cy_vec_zip(cy_vec *a, cy_vec *b)
{
    const int16x8x2_t both = vzipq_s16(*a, *b);
    *a = both.val[0];
    *b = both.val[1];
}

/* Long products of the low and of the high four lanes. */
typedef struct {
    int32x4_t low, high;
} cy_neon_long;

CY_INLINE cy_neon_long cy_neon_long_product(cy_vec a, cy_vec b)
{
    return (cy_neon_long){vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)};
}

CY_INLINE cy_neon_long cy_neon_long_mac(cy_neon_long sum, cy_vec a, cy_vec b)
{
    return (cy_neon_long){vmlal_s16(sum.low, vget_low_s16(a), vget_low_s16(b)),
                          vmlal_high_s16(sum.high, a, b)};
}

/* Subtracts the multiple of q that clears the low half of every sum. */
CY_INLINE cy_neon_long cy_neon_long_clear(cy_neon_long sum, cy_vec_modulus m)
{
    const cy_vec k = cy_vec_mul_low(vuzp1q_s16((cy_vec)sum.low, (cy_vec)sum.high), m.inverse);
    return (cy_neon_long){vmlsl_s16(sum.low, vget_low_s16(k), vget_low_s16(m.q)),
                          vmlsl_high_s16(sum.high, k, m.q)};
}

/* Montgomery reduction. Needs |sum| + q R/2 < R^2/2. Gives |result| <= |sum| / R + q/2. */
CY_INLINE cy_vec cy_neon_long_reduce(cy_neon_long sum, cy_vec_modulus m)
{
    const cy_neon_long cleared = cy_neon_long_clear(sum, m);
    return vuzp2q_s16((cy_vec)cleared.low, (cy_vec)cleared.high);
}

/* The two products of each pair stay apart until the reduction. */
typedef struct {
    cy_neon_long even, odd;
} cy_wide;

CY_INLINE cy_wide cy_wide_zero(void)
{
    const cy_neon_long zero = {vdupq_n_s32(0), vdupq_n_s32(0)};
    return (cy_wide){zero, zero};
}

CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec for_even, cy_vec for_odd)
{
    return (cy_wide){cy_neon_long_mac(sum.even, a, for_even), cy_neon_long_mac(sum.odd, a, for_odd)};
}

/* The bounds are those of cy_neon_long_reduce. */
CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    const cy_neon_long paired = {vpaddq_s32(sum.even.low, sum.even.high),
                                 vpaddq_s32(sum.odd.low, sum.odd.high)};
    const cy_neon_long cleared = cy_neon_long_clear(paired, m);
    return vtrn2q_s16((cy_vec)cleared.low, (cy_vec)cleared.high);
}

#endif

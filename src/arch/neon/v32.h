/* arch/vector.h in the four 32-bit lanes of Neon. */
#ifndef CY_ARCH_NEON_V32_H
#define CY_ARCH_NEON_V32_H

#include <arm_neon.h>
#include <string.h>

#include "arch/vector.h"

typedef int32_t cy_lane;
typedef int32x4_t cy_vec;
typedef uint32x4_t cy_neon_bits;

#define CY_NEON(name) name##_s32
#define CY_NEON_UNSIGNED(name) name##_u32
/* Halves c, towards the exact value if it is odd. */
#define CY_NEON_COMPANION(w, c, q) (cy_lane)(((c) + ((w) * (INT64_C(1) << 32) > (c) * (int64_t)(q))) >> 1)
#include "arch/neon/lanes.inc"

CY_INLINE cy_vec cy_vec_load_bytes(const void *in)
{
    return (cy_vec)vld1q_u8(in);
}

CY_INLINE void cy_vec_store_bytes(void *out, cy_vec a)
{
    vst1q_u8(out, (uint8x16_t)a);
}

CY_INLINE cy_vec cy_vec_widen8(const uint8_t *in)
{
    uint32_t fields;
    memcpy(&fields, in, sizeof fields);
    return (cy_vec)vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(fields))));
}

CY_INLINE cy_vec cy_vec_widen16(const uint8_t *in)
{
    return (cy_vec)vmovl_u16((uint16x4_t)vld1_u8(in));
}

/* Long products of the low and of the high two lanes. */
typedef struct {
    int64x2_t low, high;
} cy_wide;

CY_INLINE cy_wide cy_wide_zero(void)
{
    return (cy_wide){vdupq_n_s64(0), vdupq_n_s64(0)};
}

CY_INLINE cy_wide cy_neon_long_product(cy_vec a, cy_vec b)
{
    return (cy_wide){vmull_s32(vget_low_s32(a), vget_low_s32(b)), vmull_high_s32(a, b)};
}

CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec b)
{
    return (cy_wide){vmlal_s32(sum.low, vget_low_s32(a), vget_low_s32(b)), vmlal_high_s32(sum.high, a, b)};
}

/* Montgomery reduction. Needs |sum| + q R/2 < R^2/2. Gives |result| <= |sum| / R + q/2. */
CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    const cy_vec k = cy_vec_mul_low(vuzp1q_s32((cy_vec)sum.low, (cy_vec)sum.high), m.inverse);
    const int64x2_t low = vmlsl_s32(sum.low, vget_low_s32(k), vget_low_s32(m.q));
    return vuzp2q_s32((cy_vec)low, (cy_vec)vmlsl_high_s32(sum.high, k, m.q));
}

#define cy_neon_long_reduce cy_wide_reduce

#endif

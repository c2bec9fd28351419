#include "algo/divsteps.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

#define UNROLL_TAPS CY_UNROLL
#define splat_first(a) vdupq_laneq_s16(a, 0)
#define slide(low, high, count) ((count) == 1 ? vextq_s16(low, high, 1) : vextq_s16(low, high, 2))
#define conceal(a) (a)
#define hold(a) (a)
#define settle(sum) (sum)

CY_INLINE cy_vec splat_pair(const cy_lane *in)
{
    uint32_t both;
    memcpy(&both, in, sizeof both);
    return (cy_vec)vdupq_n_u32(both);
}

CY_INLINE cy_neon_long add_long(cy_neon_long a, cy_neon_long b)
{
    return (cy_neon_long){(int32x4_t)vaddq_u32((uint32x4_t)a.low, (uint32x4_t)b.low),
                          (int32x4_t)vaddq_u32((uint32x4_t)a.high, (uint32x4_t)b.high)};
}

CY_INLINE cy_wide add_wide(cy_wide a, cy_wide b)
{
    return (cy_wide){add_long(a.even, b.even), add_long(a.odd, b.odd)};
}

#define INVERT cy_divsteps_invert_neon
#include "algo/divsteps/lanes.inc"
#endif

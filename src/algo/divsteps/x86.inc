/* What lanes.inc needs and AVX2 and AVX-512 have in common. */
#define UNROLL_TAPS CY_UNROLL
#define conceal cy_vec_settle
#define hold cy_vec_settle

CY_INLINE cy_vec splat_pair(const cy_lane *in)
{
    int32_t both;
    memcpy(&both, in, sizeof both);
    return CY_MM(set1_epi32)(both);
}

CY_INLINE cy_wide add_wide(cy_wide a, cy_wide b)
{
    return (cy_wide){CY_MM(add_epi32)(a.even, b.even), CY_MM(add_epi32)(a.odd, b.odd)};
}

/* gcc would otherwise form every product before it adds any. */
CY_INLINE cy_wide settle(cy_wide sum)
{
    return (cy_wide){conceal(sum.even), conceal(sum.odd)};
}

#include "algo/divsteps/lanes.inc"

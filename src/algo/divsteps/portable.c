#include "algo/divsteps.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

#define UNROLL_TAPS
#define splat_pair cy_vec_load
#define splat_first(a) cy_vec_splat((a).even)
#define hold(a) (a)
#define settle(sum) (sum)

CY_INLINE cy_vec slide(cy_vec low, cy_vec high, unsigned count)
{
    return count == 1 ? (cy_vec){low.odd, high.even} : high;
}

CY_INLINE cy_vec conceal(cy_vec a)
{
    return (cy_vec){(cy_lane)cy_barrier((unsigned)a.even), (cy_lane)cy_barrier((unsigned)a.odd)};
}

CY_INLINE cy_wide add_wide(cy_wide a, cy_wide b)
{
    return (cy_wide){(int32_t)((uint32_t)a.even + (uint32_t)b.even),
                     (int32_t)((uint32_t)a.odd + (uint32_t)b.odd)};
}

#define INVERT cy_divsteps_invert_portable
#include "algo/divsteps/lanes.inc"
#endif

#include "algo/sort.h"

#ifdef CY_AARCH64
#include "arch/neon/v32.h"

CY_INLINE cy_vec mirror(cy_vec a, unsigned steps)
{
    const cy_vec swapped = vextq_s32(a, a, 2);
    return steps == 1 ? swapped : vrev64q_s32(swapped);
}

#define SORT cy_sort_neon
#include "algo/sort/kernels.inc"
#endif

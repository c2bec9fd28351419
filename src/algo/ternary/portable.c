#include "algo/ternary.h"

#ifdef CY_LARGE_OBJECTS
#if SIZE_MAX > 0xFFFFFFFF
#include "arch/portable/v32.h"

#define mac_window(sum, window, word) cy_wide_mac(sum, *(window), *(word))
#define cut_sums(low, high, sum) (*(low) = (cy_vec)(sum), *(high) = (cy_vec)((sum) >> 32))
#else /* two digits a word, since the time of a 64-bit product may vary on a small core */
#include "arch/portable/v16.h"

CY_INLINE cy_wide mac_window(cy_wide sum, const cy_lane *window, const cy_lane *word)
{
    return (cy_wide){sum.even + cy_multiply16(window[0], *word), sum.odd + cy_multiply16(window[1], *word)};
}

CY_INLINE void cut_sums(cy_vec *low, cy_vec *high, cy_wide sum)
{
    *low = (cy_vec){(cy_lane)sum.even, (cy_lane)sum.odd};
    *high = (cy_vec){(cy_lane)(sum.even >> 16), (cy_lane)(sum.odd >> 16)};
}
#endif

#define MULTIPLY cy_ternary_portable
#include "algo/ternary/kernels.inc"
#endif

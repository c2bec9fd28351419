#include "algo/ternary.h"

#ifdef CY_AARCH64
#include "arch/neon/v32.h"

/* clang would load both operands again after each volatile statement. */
#ifdef __clang__
#define IN_ORDER
#else
#define IN_ORDER volatile
#endif

CY_INLINE cy_wide mac_window(cy_wide sum, const cy_lane *window, const cy_lane *word)
{
    __asm__ IN_ORDER("smlal %0.2d, %1.2s, %2.s[0]" : "+w"(sum.low) : "w"(cy_vec_load(window)), "w"(*word));
    __asm__ IN_ORDER("smlal2 %0.2d, %1.4s, %2.s[0]" : "+w"(sum.high) : "w"(cy_vec_load(window)), "w"(*word));
    return sum;
}

CY_INLINE void cut_sums(cy_vec *low, cy_vec *high, cy_wide sum)
{
    *low = vuzp1q_s32((cy_vec)sum.low, (cy_vec)sum.high);
    *high = vuzp2q_s32((cy_vec)sum.low, (cy_vec)sum.high);
}

#define look_up(table, a) (cy_vec) vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)(a))
#define MULTIPLY cy_ternary_neon
#include "algo/ternary/kernels.inc"
#endif

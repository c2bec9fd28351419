/* The table scan, with a slice of the result held in registers while every entry is read. */
/* lint: cortex-m3 cortex-m55 */
#include "bignum/cortex_m/multipliers.h"

#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#ifdef CY_HELIUM
#include <arm_mve.h>
#define LIMBS 4
typedef int32x4_t unit;
#define TAKE(sum, in, bit) vmlaq_n_s32(sum, (unit)vld1q_u32(in), (int32_t)(bit))
#define PUT(out, sum) vst1q_u32(out, (uint32x4_t)(sum))
#else
#define LIMBS 1
typedef cy_limb unit;
#define TAKE(sum, in, bit) ((sum) + *(in) * (bit))
#define PUT(out, sum) (*(out) = (sum))
#endif

#define MOST 4 /* units in a slice */

CY_INLINE void slice(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index,
                     size_t units)
{
    unit sums[MOST] = {0};
    for (cy_limb entry = 0; entry < count; entry++, table += len) {
        cy_limb bit = ((entry ^ index) - 1) >> 31;
        __asm__("" : "+r"(bit));
        CY_UNROLL
        for (size_t i = 0; i < units; i++)
            sums[i] = TAKE(sums[i], table + i * LIMBS, bit);
    }
    CY_UNROLL
    for (size_t i = 0; i < units; i++)
        PUT(out + i * LIMBS, sums[i]);
}

void cy_limbs_select_cortex_m(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index)
{
    size_t i = 0;
    for (; i + MOST * LIMBS <= len; i += MOST * LIMBS)
        slice(out + i, table + i, len, count, index, MOST);
    for (; LIMBS > 1 && i < len; i += LIMBS)
        slice(out + i, table + i, len, count, index, 1);
}
#endif

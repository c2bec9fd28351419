/* Products with a challenge on Cortex-M by a small NTT, beside the sparse sum. The challenge is transformed
 * once for all its products, and in those no address depends on it. No output overlaps an input. */
#ifndef CY_RING_R8380417_CORTEX_M_SMALL_NTT_H
#define CY_RING_R8380417_CORTEX_M_SMALL_NTT_H

#include "ring/r8380417/ring.h"

/* c s1 and c s2, by an NTT mod 257 for eta = 2 and mod 769 for eta = 4. Needs terms * eta below half of that.
 * `heavy` is the transformed challenge, at a multiple of 4, and `s` is from cy_r8380417_prepare_small_ntt. */
void cy_r8380417_prepare_challenge_ntt(int16_t heavy[2 * CY_R8380417_N], const cy_sparse *c, unsigned eta);
void cy_r8380417_multiply_small_ntt(cy_r8380417_poly *out, const int16_t heavy[2 * CY_R8380417_N],
                                    const cy_r8380417_small *s, unsigned eta);

#endif

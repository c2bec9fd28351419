/* Two more ways to multiply by a challenge on Cortex-M, beside the sparse sum. Each transforms the challenge
 * once for all its products, and in those no address depends on it. No output overlaps an input. */
#ifndef CY_RING_R8380417_CORTEX_M_CHALLENGE_H
#define CY_RING_R8380417_CORTEX_M_CHALLENGE_H

#include "arch/cortex_m/nussbaumer.h"
#include "ring/r8380417/ring.h"

/* c s1 and c s2, by an NTT mod 257 for eta = 2 and mod 769 for eta = 4. Needs terms * eta below half of that.
 * `heavy` is the transformed challenge, at a multiple of 4, and `s` is from cy_r8380417_prepare_small_ntt. */
void cy_r8380417_prepare_challenge_ntt(int16_t heavy[2 * CY_R8380417_N], const cy_sparse *c, unsigned eta);
void cy_r8380417_multiply_small_ntt(cy_r8380417_poly *out, const int16_t heavy[2 * CY_R8380417_N],
                                    const cy_r8380417_small *s, unsigned eta);

/* c t0, by Nussbaumer's transform. `scratch` is left holding secrets. */
typedef union {
    cy_toeplitz matrices[8][4];
    int16_t dense[CY_R8380417_N]; /* until the matrices are made */
} cy_r8380417_challenge_nussbaumer;

typedef struct {
    cy_unrolled grid[8][4];
    union {
        cy_unrolled row[4];
        cy_element elements[8];
    };
} cy_nussbaumer;

void cy_r8380417_prepare_challenge_nussbaumer(cy_r8380417_challenge_nussbaumer *out, const cy_sparse *c,
                                              cy_nussbaumer *scratch);
void cy_r8380417_multiply_large_nussbaumer(cy_r8380417_poly *out, const cy_r8380417_challenge_nussbaumer *c,
                                           const cy_r8380417_fields *t0, cy_nussbaumer *scratch);

#endif

/* c t0 by Nussbaumer's transform, the rival of the library's sparse sum. It transforms the challenge once for
 * all its products, and in those no address depends on it. No output overlaps an input. */
#ifndef BENCH_CORTEX_M_NUSSBAUMER_MULTIPLY_H
#define BENCH_CORTEX_M_NUSSBAUMER_MULTIPLY_H

#include "kernels.h"
#include "ring/r8380417/ring.h"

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

/* Both leave secrets in `scratch`. */
void cy_r8380417_prepare_challenge_nussbaumer(cy_r8380417_challenge_nussbaumer *out, const cy_sparse *c,
                                              cy_nussbaumer *scratch);
void cy_r8380417_multiply_large_nussbaumer(cy_r8380417_poly *out, const cy_r8380417_challenge_nussbaumer *c,
                                           const cy_r8380417_fields *t0, cy_nussbaumer *scratch);

#endif

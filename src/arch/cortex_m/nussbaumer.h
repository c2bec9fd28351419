/* Arithmetic in Z[y] / (y^16 + 1) with coefficients mod 2^32, for Nussbaumer's multiplication. */
#ifndef CY_ARCH_CORTEX_M_NUSSBAUMER_H
#define CY_ARCH_CORTEX_M_NUSSBAUMER_H

#include <stdint.h>

#define CY_TOOM_POINTS 7 /* 0, 1, -1, 2, -2, 1/2 and infinity */

/* An element as a 16 x 16 Toeplitz matrix, taken by the transpose of Toom-4's interpolation to a 4 x 4 one at
 * each point. Diagonals run from the top right to the bottom left. */
typedef struct {
    uint32_t diagonals[CY_TOOM_POINTS][7];
} cy_toeplitz;

/* (u, v) = (u + y^d v, u / y^d - v), for d < 32. */
void cy_nussbaumer_butterfly(uint32_t u[16], uint32_t v[16], unsigned d);

/* v = matrix v */
void cy_nussbaumer_product(uint32_t v[16], const cy_toeplitz *matrix);

#endif

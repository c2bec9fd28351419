/* Arithmetic in Z[y] / (y^16 + 1) with coefficients mod 2^32, for Nussbaumer's multiplication. z = 1 / y is a
 * 32nd root of unity. Each kernel works on four elements, and only cy_nussbaumer_products in place. */
#ifndef BENCH_CORTEX_M_NUSSBAUMER_KERNELS_H
#define BENCH_CORTEX_M_NUSSBAUMER_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#define CY_TOOM_POINTS 7 /* 0, 1, -1, 2, -2, 1/2 and infinity */

typedef struct {
    uint32_t c[16];
} cy_element;

/* An element v and then -v, so that the 16 words from c[s] are z^s v: a twiddle costs only an address. The
 * last five words are room to begin v again. The assembly knows these sizes. */
typedef struct {
    uint32_t c[37];
} cy_unrolled;

/* An element as a 16 x 16 Toeplitz matrix, taken by the transpose of Toom-4's interpolation to a 4 x 4 one at
 * each point. Diagonals run from the top right to the bottom left. */
typedef struct {
    uint32_t diagonals[CY_TOOM_POINTS][7];
} cy_toeplitz;

/* Coefficient j of out[a] is bias - column[16 j - 4 a]. */
void cy_nussbaumer_gather(cy_unrolled out[4], const int16_t *column, int32_t bias);

/* A transform of four points: result n is the sum over r of z^(8 n r) times the 16 words that begin r * step
 * bytes after `in`. A column is every eighth entry of `out`. */
void cy_nussbaumer_quad(cy_element out[4], const void *in, size_t step);
void cy_nussbaumer_quad_to_row(cy_unrolled out[4], const void *in, size_t step);
void cy_nussbaumer_quad_to_column(cy_unrolled *out, const void *in, size_t step);

/* out[n] is the matrix of -8 v[n]. */
void cy_nussbaumer_matrices(cy_toeplitz out[4], const cy_unrolled v[4]);

/* v[n] = matrices[n] v[n] */
void cy_nussbaumer_products(cy_element v[4], const cy_toeplitz matrices[4]);

/* column[4 a + 16 j] is coefficient j of halves[a] + z^(4 a) halves[4 + a], signed and over 256. */
void cy_nussbaumer_scatter(int32_t *column, const cy_element halves[8]);

#endif

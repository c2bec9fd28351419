/* Nussbaumer's multiplication. With y = x^16, a polynomial is 16 elements of Z[y] / (y^16 + 1), where z = 1 /
 * y is a 32nd root of unity. So a cyclic transform of 32 elements needs only sums and shifts, and holds the
 * whole product, whose element 16 + e then folds onto element e.
 *
 * Element 4 a + r reaches point k + 8 n in two passes of quads, first over a and then over r. The way back
 * has the same twiddles, so it reverses the elements. To make up for that, element e of t0 enters at 15 - e,
 * and element e of the challenge at 17 - e.
 *
 * The even and the odd points are two halves, which give the sum and the difference of elements e and 16 + e.
 * Multiplying the challenge by 1 + y in one half and by 1 - y in the other makes the fold a plain sum.
 *
 * Arithmetic is mod 2^32. The transform gains a factor 32 and Toom-4 a factor 8, which leaves 24 bits for a
 * product of at most 60 * 2^12. */
#include "multiply.h"

#include <string.h>

#define N CY_R8380417_N
#define WORD sizeof(uint32_t)
#define ROW (4 * sizeof(cy_unrolled))

/* The first pass for one r and one half, from the gathered elements. */
CY_INLINE void first_pass(cy_nussbaumer *f, unsigned r, unsigned half)
{
    cy_nussbaumer_quad_to_column(&f->grid[half][r], f->row, sizeof(cy_unrolled) + 4 * WORD * half);
}

/* grid[k][r] is read with the twiddle z^(k r), which for two entries is beyond z^16. */
static void extend(cy_nussbaumer *f)
{
    CY_UNROLL
    for (unsigned k = 6; k < 8; k++) {
        CY_UNROLL
        for (unsigned j = 0; j < 3 * k - 16; j++)
            f->grid[k][3].c[32 + j] = f->grid[k][3].c[j];
    }
}

/* The challenge as one half takes it. Elements 0 and 1 wrap round, which in the odd half changes their sign.
 */
static void spread(int16_t dense[N], const cy_sparse *c, unsigned half)
{
    memset(dense, 0, N * sizeof *dense);
    for (unsigned term = 0; term < c->terms; term++) {
        const unsigned exponent = c->exponents[term], at = exponent / 16 * 16 + (exponent + 14) % 16;
        const int sign = (term < c->positives) != (half && exponent % 16 < 2) ? 1 : -1;
        int16_t *times_y = &dense[(at + 16) % N];
        dense[at] = (int16_t)(dense[at] + sign);
        *times_y = (int16_t)(*times_y + ((at + 16 >= N) == half ? sign : -sign));
    }
}

void cy_r8380417_prepare_challenge_nussbaumer(cy_r8380417_challenge_nussbaumer *out, const cy_sparse *c,
                                              cy_nussbaumer *scratch)
{
    for (unsigned half = 0; half < 2; half++) {
        spread(out->dense, c, half);
        for (unsigned r = 0; r < 4; r++) {
            cy_nussbaumer_gather(scratch->row, out->dense + 15 - r, 0); /* negates, as the matrices do */
            first_pass(scratch, r, half);
        }
    }
    extend(scratch);
    for (unsigned k = 0; k < 8; k++) {
        cy_nussbaumer_quad_to_row(scratch->row, scratch->grid[k], sizeof(cy_unrolled) + WORD * k);
        cy_nussbaumer_matrices(out->matrices[k], scratch->row);
    }
}

void cy_r8380417_multiply_large_nussbaumer(cy_r8380417_poly *out, const cy_r8380417_challenge_nussbaumer *c,
                                           const cy_r8380417_fields *t0, cy_nussbaumer *scratch)
{
    cy_element *points = scratch->elements;
    for (unsigned r = 0; r < 4; r++) {
        cy_nussbaumer_gather(scratch->row, t0->c + 15 - r, 1 << (CY_R8380417_DROPPED - 1));
        first_pass(scratch, r, 0);
        first_pass(scratch, r, 1);
    }
    extend(scratch);
    for (unsigned k = 0; k < 8; k++) {
        cy_nussbaumer_quad(points, scratch->grid[k], sizeof(cy_unrolled) + WORD * k);
        cy_nussbaumer_products(points, c->matrices[k]);
        cy_nussbaumer_quad_to_row(scratch->grid[k], points, sizeof *points);
    }
    extend(scratch);
    for (unsigned r = 0; r < 4; r++) {
        cy_nussbaumer_quad(points, scratch->grid[0][r].c, 2 * (ROW + WORD * r));
        cy_nussbaumer_quad(points + 4, scratch->grid[1][r].c + r, 2 * (ROW + WORD * r));
        cy_nussbaumer_scatter(out->c + r, points);
    }
}

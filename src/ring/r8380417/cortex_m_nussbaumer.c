/* Nussbaumer's multiplication. With y = x^16, a polynomial is 16 elements of Z[y] / (y^16 + 1), where y is a
 * 32nd root of unity. So a cyclic transform of 32 elements needs only sums and shifts, and holds the whole
 * product, whose element 16 + i then folds onto element i.
 *
 * Arithmetic is mod 2^32. The transform gains a factor 32 and Toom-4 a factor 8, which leaves 24 bits for a
 * product of at most 60 * 2^12. */
#include "ring/r8380417/ring.h"

#ifdef CY_CORTEX_M
#include <string.h>

#include "ring/r8380417/cortex_m_challenge.h"
#include "ring/r8380417/cortex_m_toom_tables.h"

enum { ELEMENTS = CY_NUSSBAUMER_ELEMENTS, HALF = ELEMENTS / 2, DEGREE = 16, GAINED_BITS = 8 };

/* (u, v) = (u + y^k v, u - y^k v). No words are moved: the shift is left in the power of v. */
CY_INLINE void butterfly(cy_nussbaumer *f, unsigned u, unsigned v, unsigned k)
{
    f->powers[v] = (uint8_t)(f->powers[v] + k);
    cy_nussbaumer_butterfly(f->elements[u], f->elements[v],
                            (unsigned)(f->powers[v] - f->powers[u]) % ELEMENTS);
}

/* The power of y by which a layer splits its block number `block`: the reverse of that number's four bits. */
CY_INLINE unsigned twiddle(unsigned block)
{
    return (block & 1) << 3 | (block & 2) << 1 | (block & 4) >> 1 | block >> 3;
}

/* Takes the first 16 elements. The others stand for zeros, so the first layer is a copy. */
static void transform(cy_nussbaumer *f)
{
    memcpy(f->elements[HALF], f->elements[0], sizeof f->elements / 2);
    memset(f->powers, 0, sizeof f->powers);
    for (unsigned distance = HALF / 2; distance > 0; distance /= 2) {
        for (unsigned block = 0, u = 0; u < ELEMENTS; block++, u += distance) {
            for (const unsigned end = u + distance; u < end; u++)
                butterfly(f, u, u + distance, twiddle(block));
        }
    }
}

static void transform_back(cy_nussbaumer *f)
{
    for (unsigned distance = 1; distance < ELEMENTS; distance *= 2) {
        for (unsigned block = 0, u = 0; u < ELEMENTS; block++, u += distance) {
            for (const unsigned end = u + distance; u < end; u++) {
                butterfly(f, u, u + distance, 0);
                f->powers[u + distance] = (uint8_t)(f->powers[u + distance] - twiddle(block));
            }
        }
    }
}

/* Diagonal d of the whole matrix, from -15 to 15, is coefficient d of the element, with y^16 = -1. */
static void make_matrix(cy_toeplitz *matrix, const uint32_t element[DEGREE])
{
    uint32_t whole[2 * DEGREE];
    CY_UNROLL
    for (unsigned j = 0; j < DEGREE; j++) {
        whole[j] = 0 - element[j];
        whole[DEGREE + j] = element[j];
    }
    for (unsigned d = 0; d < 7; d++) {
        CY_UNROLL
        for (unsigned point = 0; point < CY_TOOM_POINTS; point++) {
            uint32_t sum = 0;
            CY_UNROLL
            for (unsigned block = 0; block < 7; block++)
                sum += toom_interpolation[point][block] * whole[1 + d + 4 * block];
            matrix->diagonals[point][d] = sum;
        }
    }
}

void cy_r8380417_prepare_challenge_nussbaumer(cy_r8380417_challenge_nussbaumer *out, const cy_sparse *c,
                                              cy_nussbaumer *scratch)
{
    memset(scratch->elements, 0, sizeof scratch->elements / 2);
    for (unsigned term = 0; term < c->terms; term++)
        scratch->elements[c->exponents[term] % HALF][c->exponents[term] / HALF] =
            term < c->positives ? 1 : UINT32_MAX;
    transform(scratch);
    for (unsigned i = 0; i < ELEMENTS; i++)
        make_matrix(&out->matrices[i], scratch->elements[i]);
}

void cy_r8380417_multiply_large_nussbaumer(cy_r8380417_poly *out, const cy_r8380417_challenge_nussbaumer *c,
                                           const cy_r8380417_fields *t0, cy_nussbaumer *scratch)
{
    for (unsigned i = 0; i < HALF; i++) {
        CY_UNROLL
        for (unsigned j = 0; j < DEGREE; j++)
            scratch->elements[i][j] = (uint32_t)((1 << (CY_R8380417_DROPPED - 1)) - t0->c[i + HALF * j]);
    }
    transform(scratch);
    for (unsigned i = 0; i < ELEMENTS; i++) {
        cy_nussbaumer_product(scratch->elements[i], &c->matrices[i]);
        scratch->powers[i] = (uint8_t)(2 * scratch->powers[i]); /* the challenge's are the same */
    }
    transform_back(scratch);

    for (unsigned i = 0; i < HALF; i++) {
        butterfly(scratch, i, HALF + i, 1);
        for (unsigned j = 0, at = scratch->powers[i]; j < DEGREE; j++, at++) {
            const int32_t coefficient = (int32_t)scratch->elements[i][j] >> GAINED_BITS;
            out->c[i + HALF * (at % DEGREE)] = at & DEGREE ? -coefficient : coefficient;
        }
    }
}
#endif

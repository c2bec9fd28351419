/* The multiplier for any of the rings. It asks of q only that 6 divide q - 1.
 *
 * A polynomial in y = x^192 is evaluated by a Vandermonde matrix at 7 to 14 sixth powers. Each residue splits
 * into six mod x^32 - r, which are multiplied as Toeplitz matrices. */
#include "arch/duo.h"

#include "algo/cosets.inc"
#include "algo/matrix.inc"
#include "algo/toeplitz.inc"
#include "ring/rprime/fold.inc"
#include "ring/rprime/vandermonde/points.h"

#define BLOCK ((size_t)32)
#define ROW (6 * BLOCK)

static CY_NOINLINE void apply(const cy_rprime *ring, int16_t *out, const int16_t *in, size_t width,
                              const int16_t *entries, size_t pitch, size_t terms)
{
    const cy_matrix matrix = {entries, ring->points->cosets.rings, pitch};
    cy_matrix_apply(out, in, ROW, width, matrix, terms, ring->modulus);
}

static void prepare(const cy_rprime *ring, int16_t *prepared, const int16_t *f)
{
    /* The last row of f may be short, so that later columns have one term less. */
    const size_t terms = (ring->points->cosets.rings + 1) / 2, pitch = CY_MATRIX_PITCH(terms);
    const size_t last = CY_RPRIME_PADDED(ring->p) - (terms - 1) * ROW;
    apply(ring, prepared, f, last, ring->points->evaluate, pitch, terms);
    apply(ring, prepared + last, f + last, ROW - last, ring->points->evaluate, pitch, terms - 1);
    cy_cosets_split(prepared, BLOCK, &ring->points->cosets, ring->modulus);
}

static void multiply(const cy_rprime *ring, int16_t *product, const int16_t *a, const int16_t *b)
{
    const cy_cosets *cosets = &ring->points->cosets;
    cy_toeplitz_products(product, a, b, BLOCK, 6 * cosets->rings, cosets->roots, true, ring->modulus);
}

static void finish(const cy_rprime *ring, int16_t *f, int16_t *product)
{
    const size_t terms = ring->points->cosets.rings;
    cy_cosets_join(product, BLOCK, &ring->points->cosets, true, ring->modulus);
    apply(ring, product, product, ROW, ring->points->interpolate, CY_MATRIX_PITCH(terms), terms);
    if (!f) /* the planner takes the whole product, where it lies */
        return;
    fold(f, product, ring->p, NULL, ring->modulus);
    pad(f, ring->p);
}

const cy_rprime_multiplier KERNELS(vandermonde) = {false, prepare, multiply, finish};

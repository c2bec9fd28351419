/* Truncated Rader with Toeplitz products, for p = 761.
 *
 * The product is taken mod 1 + y + ... + y^16 with y = x^96, whose degree of 1536 wastes almost nothing.
 * Rader's transform gives 16 residues, and each splits into six mod x^16 - r. */
#include "arch/duo.h"

#include "algo/cosets.inc"
#include "algo/rader.inc"
#include "algo/toeplitz.inc"
#include "ring/rprime/fold.inc"
#include "ring/rprime/truncated_rader/tables.h"

#define BLOCK ((size_t)16)
#define ROW (6 * BLOCK)

static void prepare(const cy_rprime *ring, int16_t *prepared, const int16_t *f)
{
    cy_truncated_rader(prepared, f, ROW, &forward, ring->modulus);
    cy_cosets_split(prepared, BLOCK, &cosets, ring->modulus);
}

static void multiply(const cy_rprime *ring, int16_t *product, const int16_t *a, const int16_t *b)
{
    cy_toeplitz_products(product, a, b, BLOCK, 96, cosets.roots, false, ring->modulus);
}

static void finish(const cy_rprime *ring, int16_t *f, int16_t *product)
{
    cy_cosets_join(product, BLOCK, &cosets, false, ring->modulus);
    cy_truncated_rader_inverse(product, ROW, &inverse, ring->modulus);
    fold(f, product, 761, NULL, ring->modulus);
    pad(f, 761);
}

const cy_rprime_multiplier KERNELS(truncated_rader) = {false, prepare, multiply, finish};

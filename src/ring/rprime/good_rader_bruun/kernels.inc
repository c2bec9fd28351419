/* Good-Rader-Bruun, for p = 761.
 *
 * The product is taken mod x^1632 - 1. Good-Thomas makes its 102 blocks of 16 a grid of 6 by 17, and Rader's
 * transform runs along the rows. Each cell ends as a residue mod x^16 - r. In the first three rows r is a
 * square, and 48 cells split in two by its root. In the others 48 split by Bruun's step. The six cells
 * between them fill no vector, and are multiplied whole. */
#include "arch/duo.h"

#include "algo/bruun.inc"
#include "algo/ntt.inc"
#include "algo/rader.inc"
#include "algo/toeplitz.inc"
#include "algo/transpose.inc"
#include "ring/rprime/fold.inc"
#include "ring/rprime/good_rader_bruun/tables.h"

#define BLOCK ((size_t)16)
#define ROW (17 * BLOCK)
#define SPLIT ((size_t)48)

/* The grid is kept this far along, where finish has read each cell before it writes a block over it. */
#define GRID (90 * BLOCK)

static CY_NOINLINE void transform_row(int16_t *const out[17], const int16_t *const in[17],
                                      const cy_rader *rader)
{
    cy_rader17(out, in, BLOCK, rader, MODULUS);
}

CY_INLINE void transform_rows(int16_t *out, const int16_t *in, bool inverse)
{
    static const CY_ALIGNED int16_t zeros[BLOCK];
    for (size_t row = 0, start = 0; row < 6; row++, start = cy_good_thomas_next(start, 85, 102)) {
        int16_t *to[17];
        const int16_t *from[17];
        CY_UNROLL
        for (size_t i = 0, block = start; i < 17; i++, block = cy_good_thomas_next(block, 18, 102)) {
            const size_t cell = GRID + row * ROW + i * BLOCK;
            to[i] = out + (inverse ? block * BLOCK : cell);
            from[i] = inverse ? in + cell : block < 48 ? in + block * BLOCK : zeros;
        }
        transform_row(to, from, inverse ? &inverse_rader : &forward_rader);
    }
}

CY_INLINE void transform_columns(int16_t *grid, bool inverse)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    const cy_factor w = cy_factor_of(&cube_root), scale = cy_factor_of(&final_scale);
    for (size_t i = 0; i < ROW; i += CY_VEC_LANES) {
        cy_vec x[6];
        CY_UNROLL
        for (size_t j = 0; j < 6; j++)
            x[j] =
                inverse ? cy_vec_load(grid + j * ROW + i) : cy_vec_reduce(cy_vec_load(grid + j * ROW + i), q);
        cy_good_thomas6(x, w, inverse, q);
        CY_UNROLL
        for (size_t j = 0; j < 6; j++)
            cy_vec_store(grid + j * ROW + i, inverse ? cy_vec_mulmod(x[j], scale, q) : x[j]);
    }
}

static void prepare(const cy_rprime *ring, int16_t *prepared, const int16_t *f)
{
    (void)ring;
    transform_rows(prepared, f, false);
    transform_columns(prepared + GRID, false);
}

/* A table has, for each factor, its value in each of 48 rings and then their companions. */
CY_INLINE cy_factor factor(const int16_t *table, size_t index)
{
    return (cy_factor){cy_vec_load(table + 2 * index * SPLIT), cy_vec_load(table + (2 * index + 1) * SPLIT)};
}

/* These work on a vector of rings, given the first one's place in the table. */

CY_INLINE void split(cy_vec x[BLOCK], const int16_t *in, const int16_t *table, bool bruun, cy_vec_modulus q)
{
    cy_gather_batch((cy_lane *)x, in, BLOCK);
    if (bruun) {
        const cy_factor w[4] = {factor(table, 0), factor(table, 1), factor(table, 2), factor(table, 3)};
        cy_bruun_split(x, 4, w, CY_BRUUN_ANY, false, q);
        return;
    }
    CY_UNROLL
    for (size_t i = 0; i < 8; i++)
        cy_split(&x[i], &x[8 + i], factor(table, 0), q);
}

CY_INLINE void join(int16_t *out, cy_vec x[BLOCK], const int16_t *table, bool bruun, cy_vec_modulus q)
{
    if (bruun) {
        const cy_factor w[4] = {factor(table, 5), factor(table, 6), factor(table, 7), factor(table, 8)};
        cy_bruun_join(x, 4, w, CY_BRUUN_ANY, q);
    } else {
        const cy_ntt reducing = {.reduced_layers = 2};
        CY_UNROLL
        for (size_t i = 0; i < 8; i++)
            cy_join(&x[i], &x[8 + i], factor(table, 2), q, &reducing, 1);
    }
    cy_scatter_batch(out, (cy_lane *)x, BLOCK);
}

static CY_NOINLINE void trinomial_product(cy_vec x[8], const cy_vec y[8], const int16_t *table, bool minus)
{
    cy_bruun_product8(x, y, factor(table, minus ? 0 : 4), factor(table, 2), CY_BRUUN_ANY,
                      cy_vec_modulus_of(MODULUS));
}

static CY_NOINLINE void binomial_product(cy_vec x[8], const cy_vec y[8], const int16_t *table, bool plus)
{
    const cy_factor root = factor(table, plus);
    cy_bruun_product8(x, y, root, root, CY_BRUUN_BINOMIAL, cy_vec_modulus_of(MODULUS));
}

CY_INLINE void multiply_split(int16_t *out, const int16_t *a, const int16_t *b, const int16_t *table,
                              bool bruun)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    for (size_t ring = 0; ring < SPLIT; ring += CY_VEC_LANES, table += CY_VEC_LANES) {
        cy_vec x[2][BLOCK];
        CY_NO_UNROLL
        for (size_t i = 0; i < 2; i++)
            split(x[i], (i ? b : a) + ring * BLOCK, table, bruun, q);
        CY_NO_UNROLL
        for (size_t i = 0; i < 2; i++)
            (bruun ? trinomial_product : binomial_product)(x[0] + 8 * i, x[1] + 8 * i, table, i);
        join(out + ring * BLOCK, x[0], table, bruun, q);
    }
}

static void multiply(const cy_rprime *ring, int16_t *product, const int16_t *a, const int16_t *b)
{
    (void)ring;
    const size_t whole = GRID + SPLIT * BLOCK, last = whole + 6 * BLOCK;
    multiply_split(product + GRID, a + GRID, b + GRID, binomials, false);
    multiply_split(product + last, a + last, b + last, trinomials, true);

    /* The others have been doubled by their joins. */
    cy_toeplitz_products(product + whole, a + whole, b + whole, BLOCK, 6, whole_roots, true, MODULUS);
    for (size_t i = whole; i < last; i += CY_VEC_LANES) {
        const cy_vec x = cy_vec_load(product + i);
        cy_vec_store(product + i, cy_vec_reduce(cy_vec_add(x, x), cy_vec_modulus_of(MODULUS)));
    }
}

static void finish(const cy_rprime *ring, int16_t *f, int16_t *product)
{
    (void)ring;
    transform_columns(product + GRID, true);
    transform_rows(product, product, true);
    fold(f, product, 761, NULL, MODULUS);
    pad(f, 761);
}

const cy_rprime_multiplier KERNELS(good_rader_bruun) = {false, prepare, multiply, finish};

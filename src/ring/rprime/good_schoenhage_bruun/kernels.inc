/* Good-Schoenhage-Bruun, for p = 761.
 *
 * The product is taken mod x^1536 - 1. Its 96 blocks of 16 become cells mod x^32 + 1, and Good-Thomas makes
 * them a grid of 3 by 32, so that Schoenhage's transform of a row needs only shifts. Two of Bruun's steps
 * then split each cell into four trinomial rings of degree 8. */
#include <cyclotome/base.h>

#include "arch/duo.h"

#include "algo/bruun.inc"
#include "algo/schoenhage.inc"
#include "algo/transpose.inc"
#include "ring/rprime/fold.inc"
#include "ring/rprime/good_schoenhage_bruun/tables.h"

#define BLOCK ((size_t)16)
#define CELL (2 * BLOCK)
#define ROW (32 * CELL)

/* The blocks that one step down a column and one along a row move on by. */
#define DOWN 64
#define ALONG 33

/* A row's 32 points are 4 by 4 by 2. The last layer is left to run beside Bruun's first step. */
CY_INLINE void transform_rows(int16_t *grid, bool inverse)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    const cy_schoenhage_pass top = {CELL,    96,  3, 2, inverse ? CELL : BLOCK, inverse ? 0x3 : 0xF,
                                    inverse, NULL};
    const cy_schoenhage_pass middle = {CELL, 96, 1, 2, CELL, 0, inverse, NULL};
    cy_schoenhage(grid, inverse ? middle : top, q);
    cy_schoenhage(grid, inverse ? top : middle, q);
}

/* The columns go first, while the upper halves of the cells are still zero. Unrolled, they skip the blocks
 * that are zero too. */
static void prepare(const cy_rprime *ring, int16_t *prepared, const int16_t *f)
{
    (void)ring;
    static const CY_ALIGNED int16_t zeros[BLOCK];
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    const cy_factor w = cy_factor_of(&cube_root);
    CY_DUO_UNROLL
    for (size_t column = 0, top = 0; column < 32; column++, top = cy_good_thomas_next(top, ALONG, 96)) {
        const int16_t *from[3];
        CY_UNROLL
        for (size_t row = 0, block = top; row < 3; row++, block = cy_good_thomas_next(block, DOWN, 96))
            from[row] = block < 48 ? f + block * BLOCK : zeros;
        for (size_t i = 0; i < BLOCK; i += CY_VEC_LANES) {
            cy_vec x[3] = {cy_vec_load(from[0] + i), cy_vec_load(from[1] + i), cy_vec_load(from[2] + i)};
            cy_radix3(&x[0], &x[1], &x[2], w, q);
            CY_UNROLL
            for (size_t row = 0; row < 3; row++)
                cy_vec_store(prepared + row * ROW + column * CELL + i, x[row]);
        }
    }
    transform_rows(prepared, false);
}

/* Each step has a, a^2 - 1, 1 / a, 1 - a^2 and -a. Step 0 has a^2 = 2, and leads to steps 1 and 2. */
CY_INLINE void bruun(cy_vec *x, size_t m, size_t step, cy_bruun_kind kind, bool inverse, cy_vec_modulus q)
{
    const cy_constant *table = bruun_steps + 5 * step + (inverse ? 2 : 0);
    const cy_factor a = cy_factor_of(table), w[4] = {a, a, a, cy_factor_of(table + 1)};
    if (inverse)
        cy_bruun_join(x, m, w, kind, q);
    else
        cy_bruun_split(x, m, w, kind, kind == CY_BRUUN_ROOT_TWO, q);
}

/* The first step moves whole parts of vectors, so it runs before they are transposed, and after they are
 * transposed back. Those of a cell lie this far along, for the vectors `i` + 8 k of a batch. */
#define PART(i, k) ((i) % CY_VEC_PART * CELL + (i) - (i) % CY_VEC_PART + 8 * (k))

CY_INLINE void second_steps(cy_lane *batch, bool inverse, cy_vec_modulus q)
{
    CY_NO_UNROLL
    for (size_t half = 0; half < 2; half++) {
        cy_vec x[16];
        EACH(i, 16)
            x[i] = cy_vec_load(batch + (16 * half + i) * CY_VEC_LANES);
        if (inverse)
            bruun(x, 4, 1 + half, CY_BRUUN_UNIT, true, q);
        EACH(i, 16 / CY_VEC_PART)
            cy_transpose_parts(x + i * CY_VEC_PART);
        if (!inverse)
            bruun(x, 4, 1 + half, CY_BRUUN_UNIT, false, q);
        EACH(i, 16)
            cy_vec_store(batch + (16 * half + i) * CY_VEC_LANES, x[i]);
    }
}

CY_INLINE void split(cy_lane *batch, const int16_t *cells)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    CY_DUO_UNROLL
    for (size_t i = 0; i < 8; i += 2) {
        cy_vec x[8];
        EACH(k, 8)
            x[k] = cy_vec_load_parts(cells + PART(i + k / 4, k % 4), CY_VEC_PART * CELL);
        EACH(k, 2)
            bruun(x + 4 * k, 1, 0, CY_BRUUN_ROOT_TWO, false, q);
        cy_radix2_layer(x, 4);
        EACH(k, 8)
            cy_vec_store(batch + (i + k / 4 + k % 4 * 8) * CY_VEC_LANES, x[k]);
    }
    second_steps(batch, false, q);
}

CY_INLINE void join(int16_t *cells, cy_lane *batch)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    second_steps(batch, true, q);
    CY_DUO_UNROLL
    for (size_t i = 0; i < 8; i += 2) {
        cy_vec x[8];
        EACH(k, 8)
            x[k] = cy_vec_load(batch + (i + k / 4 + k % 4 * 8) * CY_VEC_LANES);
        cy_radix2_layer(x, 4);
        EACH(k, 2)
            bruun(x + 4 * k, 1, 0, CY_BRUUN_ROOT_TWO, true, q);
        EACH(k, 8)
            cy_vec_store_parts(cells + PART(i + k / 4, k % 4), CY_VEC_PART * CELL, x[k]);
    }
}

static void multiply(const cy_rprime *ring, int16_t *product, const int16_t *a, const int16_t *b)
{
    (void)ring;
    for (size_t at = 0; at < 3 * ROW; at += CY_VEC_LANES * CELL) {
        cy_vec both[2 * CELL], *x = both, *y = both + CELL;
        CY_NO_UNROLL
        for (size_t i = 0; i < 2; i++)
            split((cy_lane *)(both + i * CELL), (i ? b : a) + at);
        const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
        CY_NO_UNROLL
        for (size_t i = 0; i < 4; i++) {
            const cy_factor minus_a = cy_factor_of(bruun_steps + 5 * (1 + i / 2) + (i % 2 ? 0 : 4));
            cy_bruun_product8(x + 8 * i, y + 8 * i, minus_a, minus_a, CY_BRUUN_UNIT, q);
        }
        join(product + at, (cy_lane *)x);
    }
}

/* The upper half of a cell belongs to the next block, which is one down and one along. A step down is a cube
 * root of unity here, so the halves are added before the columns are undone. */
static void finish(const cy_rprime *ring, int16_t *f, int16_t *product)
{
    (void)ring;
    CY_ALIGNED int16_t blocks[96 * BLOCK]; /* deeper than the guard wipes */
    transform_rows(product, true);
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    const cy_factor w = cy_factor_of(&cube_root), w2 = cy_factor_of(&other_cube_root);
    for (size_t column = 0, top = 0; column < 32; column++, top = cy_good_thomas_next(top, ALONG, 96)) {
        const int16_t *lower = product + column * CELL;
        const int16_t *upper = product + ((column - 1) & 31) * CELL + BLOCK;
        for (size_t i = 0; i < BLOCK; i += CY_VEC_LANES) {
            cy_vec x[3] = {
                cy_vec_add(cy_vec_load(lower + i), cy_vec_reduce(cy_vec_load(upper + i), q)),
                cy_vec_mulmod_add(cy_vec_load(lower + ROW + i), cy_vec_load(upper + ROW + i), w, q),
                cy_vec_mulmod_add(cy_vec_load(lower + 2 * ROW + i), cy_vec_load(upper + 2 * ROW + i), w2, q),
            };
            EACH(row, 3)
                x[row] = cy_vec_reduce(x[row], q);
            cy_radix3(&x[0], &x[1], &x[2], w2, q);
            CY_UNROLL
            for (size_t row = 0, block = top; row < 3; row++, block = cy_good_thomas_next(block, DOWN, 96))
                cy_vec_store(blocks + block * BLOCK + i, x[row]);
        }
    }
    fold(f, blocks, 761, &final_scale, MODULUS);
    pad(f, 761);
    cyclotome_wipe(blocks, sizeof blocks);
}

const cy_rprime_multiplier KERNELS(good_schoenhage_bruun) = {false, prepare, multiply, finish};

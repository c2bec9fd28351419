/* Good-Thomas, for p = 761, in 32-bit lanes.
 *
 * The product is taken exactly, mod x^1536 - 1 and a prime of 24 bits, which holds it only if one operand is
 * small. Good-Thomas makes its 192 blocks of 8 a grid of 3 by 64. The NTT of each row ends at residues
 * mod x^8 - r, which are multiplied as Toeplitz matrices. */

/* The lanes live in arrays of int16_t. */
#undef cy_vec_load
#undef cy_vec_store
#define cy_vec_load cy_vec_load_bytes
#define cy_vec_store cy_vec_store_bytes

/* A pass has four layers, or a half or a quarter of them. On Neon clang would spill the twiddles of four. */
#if CY_VEC_MERGE == 3 && defined(__clang__)
#define CY_NTT_MERGE 2
#elif CY_VEC_MERGE == 3
#define CY_NTT_MERGE 4
#endif

#include "arch/duo32.h"

#include "algo/good_thomas.inc"
#include "algo/ntt.inc"
#include "algo/toeplitz.inc"
#include "ring/rprime/fold.inc"
#include "ring/rprime/good_thomas/tables.h"

/* A folded coefficient is a sum of at most 2 p products. */
_Static_assert(2 * 761 * 2295L * 2 < CY_TWIDDLE_Q / 2, "the prime holds the product of big and small");

#define BLOCK ((size_t)8)
#define ROW (64 * BLOCK)
#define TWELFTH (ROW / 4)

/* Six blocks that lie a sixth of the grid apart. Block j + 32 k is term k + `turn` of their transform, where
 * turn = 2 j mod 6, and the value for row r and half h stands in the place of block k = 2 r + h. */
CY_INLINE void transform_six(cy_vec x[6], size_t turn, bool inverse, cy_vec_modulus q)
{
    cy_vec y[6];
    CY_UNROLL
    for (size_t k = 0; k < 6; k++)
        y[inverse ? k % 2 * 3 + k / 2 : cy_good_thomas_next(k, turn, 6)] = x[k];
    cy_good_thomas6(y, cy_factor_splat(&cube_root), inverse, q);
    CY_UNROLL
    for (size_t k = 0; k < 6; k++)
        x[k] = y[inverse ? cy_good_thomas_next(k, turn, 6) : k % 2 * 3 + k / 2];
}

/* Layer 1 of the rows, whose twiddles are 1 and a fourth root of unity. */
CY_INLINE void layer_one(cy_vec x[2][6], bool inverse, cy_vec_modulus q)
{
    const cy_ntt plain = {0};
    CY_UNROLL
    for (size_t k = 0; k < 6; k += 2) {
        cy_radix2(&x[0][k], &x[1][k]);
        if (inverse)
            cy_join(&x[0][k + 1], &x[1][k + 1], cy_factor_splat(inverse_twiddles + 3), q, &plain, 1);
        else
            cy_split(&x[0][k + 1], &x[1][k + 1], cy_factor_splat(forward_twiddles + 3), q);
    }
}

/* The columns and the first two layers of the rows, from every third block after `first`. */
CY_INLINE void transform_columns(cy_lane *grid, const int16_t *f, size_t first, bool inverse)
{
    const cy_vec_modulus q = cy_vec_modulus_of(WIDE_MODULUS);
    CY_NO_UNROLL
    for (size_t j = first; j < 16; j += 3) {
        CY_NO_UNROLL
        for (size_t i = j * BLOCK; i < (j + 1) * BLOCK; i += CY_VEC_LANES) {
            cy_vec x[2][6];
            CY_UNROLL
            for (size_t k = 0; k < 12; k++) {
                const size_t at = k * TWELFTH + i;
                x[k % 2][k / 2] = inverse ? cy_vec_load(grid + at)
                                  : k < 6 ? cy_vec_load_narrow(f + at)
                                          : (cy_vec){0};
            }
            if (inverse)
                layer_one(x, true, q);
            transform_six(x[0], 2 * first, inverse, q);
            transform_six(x[1], cy_good_thomas_next(2 * first, 2, 6), inverse, q);
            if (!inverse)
                layer_one(x, false, q);
            CY_UNROLL
            for (size_t k = 0; k < 12; k++)
                cy_vec_store(grid + k * TWELFTH + i, x[k % 2][k / 2]);
        }
    }
}

/* Layers 2 to 5. The inverse reduces its sums in layer 2. */
CY_INLINE void transform_rows(cy_lane *grid, bool inverse)
{
    const unsigned vector_layers = CY_VEC_LANES == 1 ? 9 : CY_VEC_LANES == 4 ? 7 : 6;
    const cy_ntt ntt = {WIDE_MODULUS, vector_layers,  0, inverse ? inverse_twiddles : forward_twiddles,
                        NULL,         inverse ? 4 : 0};
    CY_NO_UNROLL
    for (cy_lane *row = grid; row < grid + 3 * ROW; row += ROW) {
        CY_UNROLL
        for (unsigned done = 0; done < 4; done += CY_NTT_MERGE)
            cy_ntt_pass(row, row, &ntt, inverse ? 6 - done - CY_NTT_MERGE : 2 + done, CY_NTT_MERGE, false,
                        inverse);
    }
}

static void prepare(const cy_rprime *ring, int16_t *prepared, const int16_t *f)
{
    (void)ring;
    CY_UNROLL
    for (size_t j = 0; j < 3; j++)
        transform_columns((void *)prepared, f, j, false);
    transform_rows((void *)prepared, false);
}

static void multiply(const cy_rprime *ring, int16_t *product, const int16_t *a, const int16_t *b)
{
    (void)ring;
    cy_toeplitz_products((void *)product, (const void *)a, (const void *)b, BLOCK, 192, roots, false,
                         WIDE_MODULUS);
}

static void finish(const cy_rprime *ring, int16_t *f, int16_t *product)
{
    (void)ring;
    cy_lane *grid = (void *)product;
    transform_rows(grid, true);
    CY_UNROLL
    for (size_t j = 0; j < 3; j++)
        transform_columns(grid, NULL, j, true);
    fold(grid, grid, 761, &final_scale, WIDE_MODULUS);
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    CY_VEC_UNROLL
    for (size_t i = 0; i < CY_RPRIME_PADDED(761); i += CY_VEC_LANES)
        cy_vec_store_narrow(f + i, centre(cy_vec_reduce(cy_vec_load(grid + i), q), MODULUS.q));
    pad(f, 761);
}

const cy_rprime_multiplier KERNELS(good_thomas) = {true, prepare, multiply, finish};

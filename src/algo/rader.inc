/* Rader's transform of length 17, over arch/duo.h or duo32.h. With terms and values in the order of a
 * generator's powers, a transform of prime length is a cyclic convolution with fixed roots: X[3^k] = x[0] +
 * the sum over j of x[3^-j] r^(3^(k - j)). The convolution splits mod y^8 + 1, y^4 + 1 and y^4 - 1 with no
 * multiplication, and then is three matrices.
 */
#ifndef CY_ALGO_RADER_INC
#define CY_ALGO_RADER_INC

#include "algo/good_thomas.inc"
#include "algo/matrix.inc"

/* The matrices of the three factors, times R and the scale that the splits need. */
typedef struct {
    cy_lane negacyclic8[8 * 8], negacyclic4[4 * 4], cyclic4[4 * 4];
    cy_lane ones[4];
} cy_rader;

/* 3^k mod 17. */
static const uint8_t cy_rader_powers[16] = {1, 3, 9, 10, 13, 5, 15, 11, 16, 14, 8, 7, 4, 12, 2, 6};

CY_INLINE void cy_rader_factor(cy_vec *x, const cy_lane *matrix, size_t n, cy_vec_modulus q)
{
    cy_duo pairs[4];
    CY_UNROLL
    for (size_t k = 0; k < n / 2; k++)
        pairs[k] = cy_duo_of(x[2 * k], x[2 * k + 1]);
    CY_UNROLL
    for (size_t i = 0; i < n; i += CY_MATRIX_HELD)
        cy_matrix_rows(x + i, pairs, matrix + i * n, n, CY_MATRIX_HELD, n / 2, q);
}

/* An output is the sum of three reduced rows. Four inputs must fit a lane, or eight if `zeroth` is given: it
 * goes from x[0] to X[0], and is added to the outputs too. */
CY_INLINE void cy_rader_convolve(cy_vec x[16], cy_vec *zeroth, const cy_rader *rader, cy_vec_modulus q)
{
    cy_radix2_layer(x, 8);
    cy_radix2_layer(x, 4);
    if (zeroth) {
        /* The roots sum to -1, so taking x[0] from every input adds it to every output. */
        const cy_duo pairs[2] = {cy_duo_of(x[0], x[1]), cy_duo_of(x[2], x[3])};
        const cy_vec once = *zeroth, twice = cy_vec_add(once, once);
        cy_matrix_rows(zeroth, pairs, rader->ones, 4, 1, 2, q);
        *zeroth = cy_vec_add(*zeroth, once);
        CY_UNROLL
        for (size_t i = 0; i < 4; i++)
            x[i] = cy_vec_sub(x[i], cy_vec_add(twice, twice));
    }
    cy_rader_factor(x, rader->cyclic4, 4, q);
    cy_rader_factor(x + 4, rader->negacyclic4, 4, q);
    cy_radix2_layer(x, 4);
    cy_rader_factor(x + 8, rader->negacyclic8, 8, q);
    cy_radix2_layer(x, 8);
}

/* The whole transform, in the natural order, on rows of `width` lanes that may lie anywhere. The matrices for
 * 1 / r undo it, but for a factor of 17. */
CY_INLINE void cy_rader17(cy_lane *const out[17], const cy_lane *const in[17], size_t width,
                          const cy_rader *rader, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    CY_NO_UNROLL
    for (size_t column = 0; column < width; column += CY_VEC_LANES) {
        cy_vec x[16], zeroth = cy_vec_load(in[0] + column);
        CY_UNROLL
        for (size_t j = 0; j < 16; j++)
            x[j] = cy_vec_load(in[cy_rader_powers[(16 - j) % 16]] + column);
        cy_rader_convolve(x, &zeroth, rader, q);
        cy_vec_store(out[0] + column, zeroth);
        CY_UNROLL
        for (size_t k = 0; k < 16; k++)
            cy_vec_store(out[cy_rader_powers[k]] + column, x[k]);
    }
}

/* The truncated transform works mod 1 + y + ... + y^16, and so drops both x[0] and X[0]. Term i of n stands
 * at 2 i + 1 - n, which is never 0, so value k is that of f(y) / y^((n - 1) / 2) at y = r^(2 3^k).
 * Terms and values are rows of `width` lanes.
 *
 * An operand has 8 terms. They meet in pairs in the first split, which leaves two matrices of 4 columns. */
typedef struct {
    cy_lane cyclic8[8 * 4], negacyclic8[8 * 4];
} cy_rader_half;

CY_INLINE void cy_truncated_rader(cy_lane *out, const cy_lane *in, size_t width, const cy_rader_half *rader,
                                  cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t column = 0; column < width; column += CY_VEC_LANES) {
        cy_vec x[8];
        CY_UNROLL
        for (size_t i = 0; i < 4; i++) {
            x[i] = cy_vec_load(in + (4 + i) * width + column);
            x[4 + i] = cy_vec_load(in + (3 - i) * width + column);
        }
        cy_radix2_layer(x, 4);
        const cy_duo sums[2] = {cy_duo_of(x[0], x[1]), cy_duo_of(x[2], x[3])};
        const cy_duo differences[2] = {cy_duo_of(x[4], x[5]), cy_duo_of(x[6], x[7])};
        CY_UNROLL
        for (size_t k = 0; k < 8; k += CY_MATRIX_HELD) {
            cy_matrix_rows(x, sums, rader->cyclic8 + 4 * k, 4, CY_MATRIX_HELD, 2, q);
            cy_matrix_rows(x + 4, differences, rader->negacyclic8 + 4 * k, 4, CY_MATRIX_HELD, 2, q);
            CY_UNROLL
            for (size_t i = 0; i < CY_MATRIX_HELD; i++) {
                cy_vec_store(out + (k + i) * width + column, cy_vec_add(x[i], x[4 + i]));
                cy_vec_store(out + (8 + k + i) * width + column, cy_vec_sub(x[i], x[4 + i]));
            }
        }
    }
}

/* From the values of a product to its 16 terms, in place, given the inverse matrices. */
CY_INLINE void cy_truncated_rader_inverse(cy_lane *data, size_t width, const cy_rader *rader,
                                          cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t column = 0; column < width; column += CY_VEC_LANES) {
        cy_vec x[16];
        CY_UNROLL
        for (size_t k = 0; k < 16; k++)
            x[k] = cy_vec_load(data + k * width + column);
        cy_rader_convolve(x, NULL, rader, q);
        CY_UNROLL
        for (size_t j = 0; j < 16; j++) {
            const size_t place = cy_rader_powers[(16 - j) % 16],
                         term = (place % 2 ? place + 15 : place - 2) / 2;
            cy_vec_store(data + term * width + column, x[j]);
        }
    }
}

#endif

/* Rader's transform of length 17, over arch/duo.h. With terms and values in the order of a generator's
 * powers, a transform of prime length is a cyclic convolution with fixed roots:
 *     X[3^k] = x[0] + the sum over j of x[3^-j] r^(3^(k - j)).
 * The convolution splits mod y^8 + 1, y^4 + 1 and y^4 - 1 with no multiplication, and then is three matrices.
 */
#ifndef CY_ALGO_RADER_INC
#define CY_ALGO_RADER_INC

#include "algo/good_thomas.inc"
#include "algo/matrix.inc"

/* The matrices of the three factors, times R and the scale that the splits need. */
typedef struct {
    cy_lane negacyclic8[8 * 8], negacyclic4[4 * 4], cyclic4[4 * 4];
} cy_rader;

/* 3^k mod 17. */
static const uint8_t cy_rader_powers[16] = {1, 3, 9, 10, 13, 5, 15, 11, 16, 14, 8, 7, 4, 12, 2, 6};

CY_INLINE void cy_rader_layer(cy_vec *x, size_t half)
{
    CY_UNROLL
    for (size_t i = 0; i < half; i++)
        cy_radix2(&x[i], &x[i + half]);
}

CY_INLINE void cy_rader_factor(cy_vec *x, const cy_lane *matrix, size_t n, cy_vec_modulus q)
{
    cy_duo pairs[4];
    CY_UNROLL
    for (size_t k = 0; k < n / 2; k++)
        pairs[k] = cy_duo_of(x[2 * k], x[2 * k + 1]);
    CY_UNROLL
    for (size_t i = 0; i < n; i += 2)
        cy_matrix_rows(x + i, pairs, matrix + i * n, n, 2, n / 2, q);
}

/* Four inputs must fit a lane. An output is the sum of three reduced rows. */
CY_INLINE void cy_rader_convolve(cy_vec x[16], const cy_rader *rader, cy_vec_modulus q)
{
    cy_rader_layer(x, 8);
    cy_rader_layer(x, 4);
    cy_rader_factor(x, rader->cyclic4, 4, q);
    cy_rader_factor(x + 4, rader->negacyclic4, 4, q);
    cy_rader_layer(x, 4);
    cy_rader_factor(x + 8, rader->negacyclic8, 8, q);
    cy_rader_layer(x, 8);
}

/* The truncated transform works mod 1 + y + ... + y^16, and so drops both x[0] and X[0]. It takes y f(y),
 * for f of `terms` terms, to its values at r^(3^k) in the order of k. Terms and values are rows of `width`.
 */
CY_INLINE void cy_truncated_rader(cy_lane *out, const cy_lane *in, size_t width, size_t terms,
                                  const cy_rader *rader, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t column = 0; column < width; column += CY_VEC_LANES) {
        cy_vec x[16];
        CY_UNROLL
        for (size_t j = 0; j < 16; j++) {
            const size_t term = cy_rader_powers[(16 - j) % 16] - 1U;
            x[j] = term < terms ? cy_vec_load(in + term * width + column) : cy_vec_splat(0);
        }
        cy_rader_convolve(x, rader, q);
        CY_UNROLL
        for (size_t k = 0; k < 16; k++)
            cy_vec_store(out + k * width + column, x[k]);
    }
}

/* Undoes it in place, given the inverse matrices. */
CY_INLINE void cy_truncated_rader_inverse(cy_lane *data, size_t width, const cy_rader *rader,
                                          cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t column = 0; column < width; column += CY_VEC_LANES) {
        cy_vec x[16];
        CY_UNROLL
        for (size_t k = 0; k < 16; k++)
            x[k] = cy_vec_load(data + k * width + column);
        cy_rader_convolve(x, rader, q);
        CY_UNROLL
        for (size_t j = 0; j < 16; j++)
            cy_vec_store(data + (cy_rader_powers[(16 - j) % 16] - 1U) * width + column, x[j]);
    }
}

#endif

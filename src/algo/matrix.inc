/* A constant matrix times a column of vectors, over arch/duo.h or duo32.h. Each row is summed in double width
 * and reduced once, which divides it by R. Rows are padded with zeros to a multiple of four entries. */
#ifndef CY_ALGO_MATRIX_INC
#define CY_ALGO_MATRIX_INC

#define CY_MATRIX_PITCH(terms) (((terms) + 3) / 4 * 4)
#define CY_MATRIX_MOST_TERMS 14

/* The rows that are best summed side by side: Neon has the registers for four. */
#define CY_MATRIX_HELD (CY_VEC_LANES == 8 ? 4U : 2U)

/* `rows` rows, at most 4, by 2 * `pairs` terms. */
CY_INLINE void cy_matrix_rows(cy_vec *out, const cy_duo *x, const cy_lane *matrix, size_t pitch, size_t rows,
                              size_t pairs, cy_vec_modulus q)
{
    cy_long sums[4] = {cy_long_zero(), cy_long_zero(), cy_long_zero(), cy_long_zero()};
    CY_UNROLL
    for (size_t k = 0; k < pairs; k++) {
        CY_UNROLL
        for (size_t i = 0; i < rows; i++)
            sums[i] = cy_long_mac_constants(sums[i], x[k], matrix + i * pitch, 2 * k);
    }
    cy_long_reduce(out, sums, rows, q);
}

/* A caller may use fewer terms than the matrix has. */
typedef struct {
    const cy_lane *entries;
    size_t rows, pitch;
} cy_matrix;

CY_INLINE void cy_matrix_apply_pairs(cy_lane *out, const cy_lane *in, size_t stride, size_t width,
                                     cy_matrix matrix, size_t terms, size_t pairs, cy_vec_modulus q)
{
    for (size_t column = 0; column < width; column += CY_VEC_LANES) {
        cy_duo x[CY_MATRIX_MOST_TERMS / 2];
        CY_UNROLL
        for (size_t k = 0; k < pairs; k++) {
            const cy_lane *at = in + 2 * k * stride + column;
            const bool whole = k + 1 < pairs || terms == 2 * pairs;
            x[k] = cy_duo_of(cy_vec_load(at), whole ? cy_vec_load(at + stride) : cy_vec_splat(0));
        }
        size_t i = 0;
        cy_vec y[2];
        for (; i + 2 <= matrix.rows; i += 2) {
            cy_matrix_rows(y, x, matrix.entries + i * matrix.pitch, matrix.pitch, 2, pairs, q);
            cy_vec_store(out + i * stride + column, y[0]);
            cy_vec_store(out + (i + 1) * stride + column, y[1]);
        }
        if (i < matrix.rows) {
            cy_matrix_rows(y, x, matrix.entries + i * matrix.pitch, matrix.pitch, 1, pairs, q);
            cy_vec_store(out + i * stride + column, y[0]);
        }
    }
}

/* Applies the matrix to `width` columns of 1 to CY_MATRIX_MOST_TERMS terms, which lie `stride` apart, as the
 * results will. `out` may be `in`. Each count has its own loop, so that a column stays in registers. */
CY_INLINE void cy_matrix_apply(cy_lane *out, const cy_lane *in, size_t stride, size_t width, cy_matrix matrix,
                               size_t terms, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    CY_UNROLL
    for (size_t pairs = 1; pairs <= CY_MATRIX_MOST_TERMS / 2; pairs++)
        if ((terms + 1) / 2 == pairs)
            cy_matrix_apply_pairs(out, in, stride, width, matrix, terms, pairs, q);
}

#endif

/* Between rows of `width` 16-bit values that lie end to end, one for each lane, and a batch, in which vector
 * i has value i of every row. The width is a multiple of CY_VEC_PART. Each part of a vector transposes a
 * square of its own, from rows that lie CY_VEC_PART further on. */
#define EACH(i, count) \
    CY_UNROLL          \
    for (size_t i = 0; (i) < (count); (i)++)

CY_INLINE void cy_transpose_parts(cy_vec *x)
{
    CY_UNROLL
    for (unsigned done = 1; done < CY_VEC_PART; done *= 2) {
        cy_vec zipped[CY_VEC_PART];
        EACH(i, CY_VEC_PART / 2) {
            zipped[2 * i] = x[i];
            zipped[2 * i + 1] = x[i + CY_VEC_PART / 2];
            cy_vec_zip(&zipped[2 * i], &zipped[2 * i + 1]);
        }
        EACH(i, CY_VEC_PART)
            x[i] = zipped[i];
    }
}

/* CY_VEC_PART vectors of a batch, from or to the values at `rows`. */
CY_INLINE void cy_load_transposed(cy_vec *x, const cy_lane *rows, size_t width)
{
    EACH(i, CY_VEC_PART)
        x[i] = cy_vec_load_parts(rows + i * width, CY_VEC_PART * width);
    cy_transpose_parts(x);
}

CY_INLINE void cy_store_transposed(cy_lane *rows, size_t width, cy_vec *x)
{
    cy_transpose_parts(x);
    EACH(i, CY_VEC_PART)
        cy_vec_store_parts(rows + i * width, CY_VEC_PART * width, x[i]);
}

CY_INLINE void cy_gather_batch(cy_lane *batch, const cy_lane *rows, size_t width)
{
    CY_NO_UNROLL
    for (size_t column = 0; column < width; column += CY_VEC_PART) {
        cy_vec x[CY_VEC_PART];
        cy_load_transposed(x, rows + column, width);
        EACH(i, CY_VEC_PART)
            cy_vec_store(batch + (column + i) * CY_VEC_LANES, x[i]);
    }
}

CY_INLINE void cy_scatter_batch(cy_lane *rows, const cy_lane *batch, size_t width)
{
    CY_NO_UNROLL
    for (size_t column = 0; column < width; column += CY_VEC_PART) {
        cy_vec x[CY_VEC_PART];
        EACH(i, CY_VEC_PART)
            x[i] = cy_vec_load(batch + (column + i) * CY_VEC_LANES);
        cy_store_transposed(rows + column, width, x);
    }
}

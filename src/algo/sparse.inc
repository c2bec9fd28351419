/* The exact product of a sparse polynomial (sparse.h) and one with coefficients |s| <= bound, over a 32-bit
 * vector header. It needs no transform and no multiplication.
 *
 * The operand is a table of unsigned fields of `size` = 1 or 2 bytes: bound - s, then bound + s. As
 * x^256 = -1, the 256 fields from 256 - e are bound + x^e s. Windows are summed several fields to a lane, as
 * many at a time as cannot carry from one field into the next, and only those sums are widened. */

#define CY_SPARSE_VECTOR_BYTES (CY_VEC_LANES * sizeof(cy_lane))

/* A value in every field of a lane. */
CY_INLINE cy_vec cy_sparse_splat(uint32_t value, size_t size)
{
    return cy_vec_splat((int32_t)(value * (size == 1 ? 0x01010101 : 0x00010001)));
}

/* Fills in the second half of a table from the first. */
CY_INLINE void cy_sparse_mirror(uint8_t *table, size_t size, unsigned bound)
{
    const cy_vec span = cy_sparse_splat(2 * bound, size);
    for (size_t i = 0; i < CY_SPARSE_N * size; i += CY_SPARSE_VECTOR_BYTES)
        cy_vec_store_bytes(table + CY_SPARSE_N * size + i, cy_vec_sub(span, cy_vec_load_bytes(table + i)));
}

/* The vectors that are summed at a time, and the bytes in them. */
#define CY_SPARSE_HELD (CY_VEC_LANES > 8 ? 4 : 8)
#define CY_SPARSE_HELD_BYTES (CY_SPARSE_HELD * CY_SPARSE_VECTOR_BYTES)

/* Sums the windows of terms `first` to `end` - 1. A negative term counts as 2 bound less its window. */
CY_INLINE void cy_sparse_sum(uint8_t *out, const cy_sparse *c, unsigned first, unsigned end,
                             const uint8_t *unshifted, size_t size, unsigned bound)
{
    const unsigned turn = c->positives < first ? first : c->positives < end ? c->positives : end;
    const cy_vec start = cy_sparse_splat((uint32_t)2 * bound * (end - turn), size);
    cy_vec sums[CY_SPARSE_HELD];
    CY_UNROLL
    for (size_t j = 0; j < CY_SPARSE_HELD; j++)
        sums[j] = start;
    for (unsigned term = first; term < turn; term++) {
        const uint8_t *window = unshifted - c->exponents[term] * size;
        CY_UNROLL
        for (size_t j = 0; j < CY_SPARSE_HELD; j++)
            sums[j] = cy_vec_add(sums[j], cy_vec_load_bytes(window + j * CY_SPARSE_VECTOR_BYTES));
    }
    for (unsigned term = turn; term < end; term++) {
        const uint8_t *window = unshifted - c->exponents[term] * size;
        CY_UNROLL
        for (size_t j = 0; j < CY_SPARSE_HELD; j++)
            sums[j] = cy_vec_sub(sums[j], cy_vec_load_bytes(window + j * CY_SPARSE_VECTOR_BYTES));
    }
    CY_UNROLL
    for (size_t j = 0; j < CY_SPARSE_HELD; j++)
        cy_vec_store_bytes(out + j * CY_SPARSE_VECTOR_BYTES, sums[j]);
}

/* Needs 2 * bound * group < 256^size. */
CY_INLINE void cy_sparse_multiply(cy_lane *out, const cy_sparse *c, const uint8_t *table, size_t size,
                                  unsigned bound, unsigned group)
{
    const size_t fields = size == 1 ? CY_SPARSE_HELD_BYTES : CY_SPARSE_HELD_BYTES / 2;
    const cy_vec unbias = cy_vec_splat(-(int32_t)bound * c->terms);
    for (size_t i = 0; i < CY_SPARSE_N; i += fields) {
        for (unsigned first = 0; first < c->terms; first += group) {
            CY_ALIGNED uint8_t sums[CY_SPARSE_HELD_BYTES];
            const unsigned end = first + group < c->terms ? first + group : c->terms;
            cy_sparse_sum(sums, c, first, end, table + (CY_SPARSE_N + i) * size, size, bound);
            CY_UNROLL
            for (size_t j = 0; j < fields; j += CY_VEC_LANES) {
                const cy_vec wide = size == 1 ? cy_vec_widen8(sums + j) : cy_vec_widen16(sums + 2 * j);
                cy_vec_store(out + i + j, cy_vec_add(first == 0 ? unbias : cy_vec_load(out + i + j), wide));
            }
        }
    }
}

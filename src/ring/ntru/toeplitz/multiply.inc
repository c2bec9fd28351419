/* A product in the ring is a Toeplitz matrix, made of one operand, times the other as a vector. No product of
 * double length is formed and nothing is folded. The size is 120h, the least such that holds n:
 *
 *   Toom-5                          9 products of 24h        3 bits lost
 *   Toom-3, or Karatsuba's three    45 or 54 of 8h           1, or none where q needs all 13 bits
 *   batch.inc                       one of those in each lane */
#define MOST_H 7

#include "algo/transpose.inc"
#include "ring/ntru/toeplitz/splits.inc"

#include "ring/ntru/toeplitz/batch.inc"

/* The last vector of a piece overlaps the one before, if it must. */
#define EACH_COLUMN(at, piece)                    \
    for (size_t at = 0, next = 0; next < (piece); \
         next += CY_VEC_LANES, at = cy_min(next, (piece) - CY_VEC_LANES))

CY_INLINE void load_column(cy_vec *out, const cy_lane *in, size_t stride, size_t count)
{
    EACH(i, count)
        out[i] = cy_vec_load(in + i * stride);
}

CY_INLINE void load_backwards(cy_vec *out, const cy_lane *in, size_t stride, size_t count)
{
    EACH(i, count)
        out[i] = cy_vec_load(in + (count - 1 - i) * stride);
}

CY_INLINE void store_column(cy_lane *out, size_t stride, const cy_vec *in, size_t count)
{
    EACH(i, count)
        cy_vec_store(out + i * stride, in[i]);
}

/* The matrix's diagonals are a's coefficients, from that of x^-size on. */
CY_INLINE void unroll_matrix(cy_lane *out, const cy_lane *a, size_t n, size_t size)
{
    for (size_t from = 2 * n - size, left = 2 * size; left > 0; from = 0) {
        const size_t count = cy_min(left, n - from);
        memcpy(out, a + from, cy_unbounded(count * sizeof *a));
        out += count, left -= count;
    }
}

CY_INLINE void cut_five_ways(cy_lane *matrices, cy_lane *vectors, const cy_lane *u, const cy_lane *v,
                             size_t piece)
{
    cy_vec in[9], out[9];
    EACH_COLUMN(at, 2 * piece)
    {
        load_column(in, u + at, piece, 9);
        toom5_matrix(out, in);
        store_column(matrices + at, 2 * piece, out, 9);
    }
    EACH_COLUMN(at, piece)
    {
        load_backwards(in, v + at, piece, 5);
        toom5_vector(out, in);
        store_column(vectors + at, piece, out, 9);
    }
}

CY_INLINE void cut_three_ways(cy_lane *matrices, cy_lane *vectors, const cy_lane *u, const cy_lane *v,
                              size_t piece, size_t points)
{
    cy_vec in[6], out[6];
    for (size_t i = 0; i < 9; i++, u += 6 * piece, v += 3 * piece) {
        EACH_COLUMN(at, piece)
        {
            load_column(in, u + at, piece, 6);
            EACH(upper, 2) {
                (points == 5 ? toom3_matrix : karatsuba3_matrix)(out, in + upper);
                store_column(matrices + upper * piece + at, 2 * piece, out, points);
            }
            load_backwards(in, v + at, piece, 3);
            (points == 5 ? toom3_vector : karatsuba3_vector)(out, in);
            store_column(vectors + at, piece, out, points);
        }
        matrices += points * 2 * piece, vectors += points * piece;
    }
}

CY_INLINE void join_three_ways(cy_lane *results, const cy_lane *products, size_t piece, size_t points)
{
    cy_vec in[6], out[3];
    for (size_t i = 0; i < 9; i++, results += 3 * piece, products += points * piece)
        EACH_COLUMN(at, piece)
        {
            load_column(in, products + at, piece, points);
            (points == 5 ? toom3_result : karatsuba3_result)(out, in);
            store_column(results + at, piece, out, 3);
        }
}

CY_INLINE void join_five_ways(cy_lane *result, const cy_lane *products, size_t piece, uint8_t lost_bits)
{
    cy_vec in[9], out[5];
    EACH_COLUMN(at, piece)
    {
        load_column(in, products + at, piece, 9);
        toom5_result(out, in);
        EACH(i, 5)
            cy_vec_store(result + i * piece + at, cy_vec_shift_right(out[i], lost_bits));
    }
}

CY_INLINE size_t multiply_at(cy_lane *out, const cy_lane *a, const cy_lane *b, size_t n, cy_lane *scratch,
                             size_t h, size_t points)
{
    const size_t small = 8 * h, piece = 3 * small, size = 5 * piece, products = 9 * points;
    const size_t rows = (products + CY_VEC_LANES - 1) / CY_VEC_LANES * CY_VEC_LANES;
    /* Lanes past the last product work on whatever follows it. */
    cy_lane *const matrices = scratch, *const vectors = matrices + (products * 2 * small + 31) / 32 * 32;
    cy_lane *const rest = vectors + (rows * small + 31) / 32 * 32;

    memcpy(vectors, b, cy_unbounded(n * sizeof *b));
    memset(vectors + n, 0, cy_unbounded((size - n) * sizeof *b));
    unroll_matrix(matrices, a, n, size);
    cut_five_ways(rest, rest + 18 * piece, matrices, vectors, piece);
    cut_three_ways(matrices, vectors, rest, rest + 18 * piece, small, points);

    cy_lane *const u = rest, *const v = AT(u, MATRIX_BLOCKS * 2 * h);
    for (size_t row = 0; row < rows; row += CY_VEC_LANES) {
        cy_gather_batch(u, matrices + row * 2 * small, 2 * small);
        cy_gather_batch(v, vectors + row * small, small);
        multiply_batch(v, u, h);
        cy_scatter_batch(vectors + row * small, v, small);
    }

    join_three_ways(rest, vectors, small, points);
    join_five_ways(out, rest, piece, points == 5 ? 4 : 3);
    const cy_lane *const ends[2] = {rest + 27 * piece, AT(v, VECTOR_BLOCKS * 2 * h)};
    return (size_t)(ends[ends[1] > ends[0]] - scratch) * sizeof *scratch;
}

static size_t multiply(cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b, cy_ntru_ring ring,
                       int16_t *scratch)
{
    if (ring.log_q > 12)
        return multiply_at(out->c, a->c, b->c, ring.n, scratch, 6, 6);
    if (ring.n <= 600)
        return multiply_at(out->c, a->c, b->c, ring.n, scratch, 5, 5);
    if (ring.n <= 720)
        return multiply_at(out->c, a->c, b->c, ring.n, scratch, 6, 5);
    return multiply_at(out->c, a->c, b->c, ring.n, scratch, 7, 5);
}

/* A product in the ring is a Toeplitz matrix, made of one operand, times the other as a vector. No product of
 * double length is formed and nothing is folded. The size is 120h, with h from 5 to 7:
 *
 *   Toom-5                          9 products of 24h        3 bits lost
 *   Toom-3, or Karatsuba's three    45 or 54 of 8h           1, or none where q needs all 13 bits
 *   batch.inc                       one of those in each lane
 *
 * Each product has two rows of fixed length: one for its matrix's diagonals, and one for its vector, which
 * its result replaces. A prepared operand is the rows of diagonals. */
#include "algo/transpose.inc"
#include "ring/ntru/toeplitz/splits.inc"

#define MOST_H 7
#define LONG_MATRIX ((size_t)352)
#define LONG_ROW ((size_t)192)
#define MATRIX ((size_t)112)
#define ROW ((size_t)64)

#ifndef UNROLL_COLUMNS
#define UNROLL_COLUMNS CY_NO_UNROLL
#endif

/* The last column overruns a piece, so it goes first and the next piece's start is written over it. */
#define EACH_COLUMN(at, piece) \
    UNROLL_COLUMNS             \
    for (size_t at = ((piece) - 1) / CY_VEC_LANES * CY_VEC_LANES; (at) < (piece); (at) -= CY_VEC_LANES)

CY_INLINE void load_column(cy_vec *out, const cy_lane *in, size_t stride, size_t count)
{
    EACH(i, count)
        out[i] = cy_vec_load(in + i * stride);
}

CY_INLINE void store_column(cy_lane *out, size_t stride, const cy_vec *in, size_t count)
{
    EACH(i, count)
        cy_vec_store(out + i * stride, in[i]);
}

#include ROW_PRODUCTS

/* The diagonals are a's coefficients from that of x^(-5 piece) on. Those pieces that go round its end are
 * read from a copy of the join. */
static CY_NOINLINE void cut_matrix_five_ways(cy_lane *rows, const cy_lane *a, size_t n, size_t piece,
                                             cy_lane *join)
{
    const cy_lane *pieces[10];
    memcpy(join, a + n - piece, cy_unbounded(piece * sizeof *a));
    memcpy(join + piece, a, cy_unbounded(piece * sizeof *a));
    for (size_t i = 0, from = 2 * n - 5 * piece; i < 10; i++, from += piece) {
        from -= from < n ? 0 : n;
        pieces[i] = from + piece <= n ? a + from : join + (from + piece - n);
    }
    cy_vec in[10], out[9];
    EACH_COLUMN(at, piece)
    {
        EACH(i, 10)
            in[i] = cy_vec_load(pieces[i] + at);
        EACH(upper, 2) {
            toom5_matrix(out, in + upper);
            store_column(rows + upper * piece + at, LONG_MATRIX, out, 9);
        }
    }
}

static CY_NOINLINE void cut_vector_five_ways(cy_lane *rows, const cy_lane *b, size_t n, size_t piece,
                                             cy_lane *last)
{
    memcpy(last, b + 4 * piece, cy_unbounded((n - 4 * piece) * sizeof *b));
    memset(last + n - 4 * piece, 0, cy_unbounded((5 * piece - n) * sizeof *b));
    cy_vec in[5], out[9];
    EACH_COLUMN(at, piece)
    {
        EACH(i, 5)
            in[i] = cy_vec_load((i == 0 ? last : b + (4 - i) * piece) + at);
        toom5_vector(out, in);
        store_column(rows + at, LONG_ROW, out, 9);
    }
}

CY_INLINE void cut_matrix_three_ways(cy_lane *rows, const cy_lane *long_row, size_t piece, size_t points)
{
    cy_vec in[5], out[6];
    CY_NO_UNROLL
    for (size_t i = 0; i < 9; i++, long_row += LONG_MATRIX, rows += points * MATRIX)
        EACH_COLUMN(at, 2 * piece)
        {
            load_column(in, long_row + at, piece, 5);
            (points == 5 ? toom3_matrix : karatsuba3_matrix)(out, in);
            store_column(rows + at, MATRIX, out, points);
        }
}

CY_INLINE void cut_vector_three_ways(cy_lane *rows, const cy_lane *long_row, size_t piece, size_t points)
{
    cy_vec in[3], out[6];
    CY_NO_UNROLL
    for (size_t i = 0; i < 9; i++, long_row += LONG_ROW, rows += points * ROW)
        EACH_COLUMN(at, piece)
        {
            EACH(j, 3)
                in[j] = cy_vec_load(long_row + (2 - j) * piece + at);
            (points == 5 ? toom3_vector : karatsuba3_vector)(out, in);
            store_column(rows + at, ROW, out, points);
        }
}

CY_INLINE void join_three_ways(cy_lane *long_row, const cy_lane *rows, size_t piece, size_t points)
{
    cy_vec in[6], out[3];
    CY_NO_UNROLL
    for (size_t i = 0; i < 9; i++, long_row += LONG_ROW, rows += points * ROW)
        EACH_COLUMN(at, piece)
        {
            load_column(in, rows + at, ROW, points);
            (points == 5 ? toom3_result : karatsuba3_result)(out, in);
            store_column(long_row + at, piece, out, 3);
        }
}

CY_INLINE void join_five_ways(cy_lane *result, const cy_lane *rows, size_t piece, uint8_t lost_bits)
{
    cy_vec in[9], out[5];
    EACH_COLUMN(at, piece)
    {
        load_column(in, rows + at, LONG_ROW, 9);
        toom5_result(out, in);
        EACH(i, 5)
            cy_vec_store(result + i * piece + at, cy_vec_shift_right(out[i], lost_bits));
    }
}

CY_INLINE size_t h_of(cy_ntru_ring ring)
{
    return ring.n <= 600 ? 5 : ring.n <= 720 ? 6 : 7;
}

static void prepare(int16_t *prepared, const cy_ntru_poly *a, cy_ntru_ring ring, int16_t *rest)
{
    cut_matrix_five_ways(rest, a->c, ring.n, 24 * h_of(ring), rest + 10 * LONG_MATRIX);
    if (ring.log_q <= 12)
        cut_matrix_three_ways(prepared, rest, 8 * h_of(ring), 5);
    else
        cut_matrix_three_ways(prepared, rest, 8 * h_of(ring), 6);
}

static size_t multiply(cy_ntru_poly *out, const int16_t *a, const cy_ntru_poly *b, cy_ntru_ring ring,
                       int16_t *rest)
{
    const size_t h = h_of(ring), points = ring.log_q <= 12 ? 5 : 6;
    /* The long rows and a batch take turns. */
    cy_lane *const rows = rest, *const room = rows + 9 * points * ROW;

    cut_vector_five_ways(room, b->c, ring.n, 24 * h, rows);
    if (points == 5)
        cut_vector_three_ways(rows, room, 8 * h, 5);
    else
        cut_vector_three_ways(rows, room, 8 * h, 6);
    const cy_lane *const batch_end = multiply_rows(rows, a, 9 * points, h, room);
    if (points == 5)
        join_three_ways(room, rows, 8 * h, 5);
    else
        join_three_ways(room, rows, 8 * h, 6);
    join_five_ways(out->c, room, 24 * h, points == 5 ? 4 : 3);

    const cy_lane *const long_end = room + 9 * LONG_ROW;
    return (size_t)((long_end > batch_end ? long_end : batch_end) - rest) * sizeof *rest;
}

/* The initialiser of the table. With h = 7, the last row may be overrun by half of a widest vector. */
#define MULTIPLIER {{45 * MATRIX + 16, 54 * MATRIX}, prepare, multiply}

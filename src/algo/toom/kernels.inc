/* kernels.h over a 16-bit vector header. TOOM_KERNELS is the initialiser of the table. */
#include "algo/toom/splits.inc"
#include "algo/transpose.inc"

#ifndef cy_vec_settle
#define cy_vec_settle(a) (a)
#endif

/* Levels. A column is the same vector of every piece, and is loaded whole before any of it is stored. A
 * vector that is longer than a leaf may end a piece half full. */

#ifdef cy_vec_load_half
#define LOAD(in, half) ((half) ? cy_vec_load_half(in) : cy_vec_load(in))
#define STORE(out, a, half) ((half) ? cy_vec_store_half(out, a) : cy_vec_store(out, a))
#else
#define LOAD(in, half) ((void)(half), cy_vec_load(in))
#define STORE(out, a, half) cy_vec_store(out, a)
#endif

/* Calls `column` with a constant last argument, for `at` from 0 to `piece`. */
#define EACH_COLUMN(column, ...)                               \
    do {                                                       \
        size_t at = 0;                                         \
        for (; at + CY_VEC_LANES <= piece; at += CY_VEC_LANES) \
            column(__VA_ARGS__, false);                        \
        if (CY_VEC_LANES > CY_TOOM_LEAF && at < piece)         \
            column(__VA_ARGS__, true);                         \
    } while (0)

#define WITH_CONSTANT_WAYS(level, ...)   \
    (ways == 2   ? level(2, __VA_ARGS__) \
     : ways == 3 ? level(3, __VA_ARGS__) \
     : ways == 4 ? level(4, __VA_ARGS__) \
                 : level(CY_TOOM_TWO_KARATSUBAS, __VA_ARGS__))

#define MOST_POINTS 9

CY_INLINE void evaluate_column(cy_lane *out, const cy_lane *in, unsigned ways, size_t piece, size_t spacing,
                               bool half)
{
    cy_vec a[4], w[MOST_POINTS];
    EACH(i, cy_toom_pieces(ways))
        a[i] = LOAD(in + i * piece, half);
    if (ways == CY_TOOM_TWO_KARATSUBAS) {
        cy_vec even[3], odd[3];
        cy_toom_evaluate_column(even, (cy_vec[]){a[0], a[2]}, 2);
        cy_toom_evaluate_column(odd, (cy_vec[]){a[1], a[3]}, 2);
        EACH(i, 3)
            cy_toom_evaluate_column(w + 3 * i, (cy_vec[]){even[i], odd[i]}, 2);
    } else {
        cy_toom_evaluate_column(w, a, ways);
    }
    EACH(i, cy_toom_points(ways))
        STORE(out + i * spacing, w[i], half);
}

CY_INLINE void evaluate_level(unsigned ways, cy_lane *out, const cy_lane *in, size_t count, size_t piece,
                              size_t spacing)
{
    while (count-- > 0) /* from the last, since they grow */
        EACH_COLUMN(evaluate_column, out + count * cy_toom_points(ways) * spacing + at,
                    in + count * cy_toom_pieces(ways) * piece + at, ways, piece, spacing);
}

static void evaluate(cy_lane *out, const cy_lane *in, size_t count, unsigned ways, size_t piece,
                     size_t spacing)
{
    if (ways == CY_TOOM_TWO_KARATSUBAS && spacing == CY_TOOM_LEAF) /* the usual last pass, with no strides */
        evaluate_level(CY_TOOM_TWO_KARATSUBAS, out, in, count, CY_TOOM_LEAF, CY_TOOM_LEAF);
    else
        WITH_CONSTANT_WAYS(evaluate_level, out, in, count, piece, spacing);
}

/* Each product is a lower vector and an upper one, `step` apart; so is each piece of the result, whose upper
 * half overlaps the lower half of the next. */
CY_INLINE void join_column(cy_vec *out, const cy_vec *in, size_t step, unsigned ways, cy_toom_constants k)
{
    const size_t points = 2 * ways - 1;
    cy_vec w[CY_TOOM_MOST_POINTS], c[2][CY_TOOM_MOST_POINTS];
    EACH(upper, 2) {
        EACH(i, points)
            w[i] = in[(2 * i + upper) * step];
        cy_toom_interpolate_column(c[upper], w, ways, k);
    }
    out[0] = c[0][0];
    EACH(i, points)
        out[(i + 1) * step] = i + 1 < points ? cy_vec_add(c[1][i], c[0][i + 1]) : c[1][i];
}

CY_INLINE void interpolate_column(cy_lane *out, const cy_lane *in, unsigned ways, size_t piece,
                                  cy_toom_constants k, bool half)
{
    cy_vec w[2 * MOST_POINTS], c[8];
    EACH(i, 2 * cy_toom_points(ways))
        w[i] = LOAD(in + i * piece, half);
    if (ways == CY_TOOM_TWO_KARATSUBAS) {
        EACH(i, 3)
            join_column(w + 4 * i, w + 6 * i, 1, 2, k);
        EACH(i, 2)
            join_column(c + i, w + i, 2, 2, k);
    } else {
        join_column(c, w, 1, ways, k);
    }
    EACH(i, 2 * cy_toom_pieces(ways))
        STORE(out + i * piece, c[i], half);
}

CY_INLINE void interpolate_level(unsigned ways, cy_lane *out, const cy_lane *in, size_t count, size_t piece)
{
    const cy_toom_constants k = cy_toom_splat_constants();
    for (; count > 0;
         count--, out += 2 * piece * cy_toom_pieces(ways), in += 2 * piece * cy_toom_points(ways))
        EACH_COLUMN(interpolate_column, out + at, in + at, ways, piece, k);
}

static void interpolate(cy_lane *out, const cy_lane *in, size_t count, unsigned ways, size_t piece)
{
    if (ways == CY_TOOM_TWO_KARATSUBAS && piece == CY_TOOM_LEAF)
        interpolate_level(CY_TOOM_TWO_KARATSUBAS, out, in, count, CY_TOOM_LEAF);
    else
        WITH_CONSTANT_WAYS(interpolate_level, out, in, count, piece);
}

/* Leaves. */

static void gather(cy_lane *batches, const cy_lane *in, size_t leaves)
{
    for (size_t at = 0; at < leaves * CY_TOOM_LEAF; at += (size_t)CY_VEC_LANES * CY_TOOM_LEAF)
        cy_gather_batch(batches + at, in + at, CY_TOOM_LEAF);
}

static void scatter(cy_lane *out, const cy_lane *batches, size_t leaves)
{
    for (size_t at = 0; at < leaves * 2 * CY_TOOM_LEAF; at += (size_t)CY_VEC_LANES * 2 * CY_TOOM_LEAF)
        cy_scatter_batch(out + at, batches + at, (size_t)2 * CY_TOOM_LEAF);
}

/* As many coefficients of one operand as stay in registers, beside the sums that they are adding to. */
#define HELD (CY_VEC_LANES > 2 ? 8U : 2U)

#define OVERLAP (CY_TOOM_LEAF - 1) /* the sums that these rows share with the rows before */

/* The sums start from `shared` and then from `fresh`. */
CY_INLINE void schoolbook_rows(cy_lane *sum, const cy_lane *shared, const cy_lane *fresh, const cy_lane *a,
                               const cy_lane *b)
{
    cy_vec held[HELD], c[OVERLAP + HELD];
    EACH(i, HELD) {
        held[i] = cy_vec_load(a + i * CY_VEC_LANES);
        c[i] = cy_vec_load(shared + i * CY_VEC_LANES);
    }
    EACH(j, CY_TOOM_LEAF) {
        const cy_vec y = cy_vec_load(b + j * CY_VEC_LANES);
        const size_t last = j + HELD - 1;
        if (j > 0)
            c[last] = cy_vec_load(last < OVERLAP ? shared + last * CY_VEC_LANES
                                                 : fresh + (last - OVERLAP) * CY_VEC_LANES);
        EACH(i, HELD)
            c[i + j] = cy_vec_settle(cy_vec_add(c[i + j], cy_vec_mul_low(held[i], y)));
        cy_vec_store(sum + j * CY_VEC_LANES, c[j]);
    }
    EACH(i, HELD - 1)
        cy_vec_store(sum + (CY_TOOM_LEAF + i) * CY_VEC_LANES, c[CY_TOOM_LEAF + i]);
}

static void schoolbook(cy_lane *sum, const cy_lane *a, const cy_lane *b, size_t leaves, bool adding)
{
    static const CY_ALIGNED cy_lane zeros[OVERLAP * CY_VEC_LANES];
    const size_t batch = (size_t)CY_TOOM_LEAF * CY_VEC_LANES, overlap = (size_t)OVERLAP * CY_VEC_LANES;
    for (size_t start = 0; start < leaves * CY_TOOM_LEAF; start += batch) {
        CY_NO_UNROLL
        for (size_t row = 0; row < batch; row += (size_t)HELD * CY_VEC_LANES) {
            cy_lane *out = sum + 2 * start + row;
            schoolbook_rows(out, adding || row > 0 ? out : zeros, adding ? out + overlap : zeros,
                            a + start + row, b + start);
        }
        cy_vec_store(sum + 2 * start + batch + overlap, cy_vec_load(zeros));
    }
}

#define TOOM_KERNELS {evaluate, interpolate, gather, scatter, schoolbook}

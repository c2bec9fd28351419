/* kernels.h over a 16-bit vector header. TOOM_KERNELS is the initialiser of the table. */
#include "algo/toom/splits.inc"
#include "algo/transpose.inc"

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

#define WITH_CONSTANT_WAYS(level, ...) \
    (ways == 2 ? level(2, __VA_ARGS__) : ways == 3 ? level(3, __VA_ARGS__) : level(4, __VA_ARGS__))

CY_INLINE void evaluate_column(cy_lane *out, const cy_lane *in, unsigned ways, size_t piece, size_t spacing,
                               bool half)
{
    cy_vec a[4], w[CY_TOOM_MOST_POINTS];
    EACH(i, ways)
        a[i] = LOAD(in + i * piece, half);
    cy_toom_evaluate_column(w, a, ways);
    EACH(i, 2 * ways - 1)
        STORE(out + i * spacing, w[i], half);
}

CY_INLINE void evaluate_level(unsigned ways, cy_lane *out, const cy_lane *in, size_t count, size_t piece,
                              size_t spacing)
{
    while (count-- > 0) /* from the last, since they grow */
        EACH_COLUMN(evaluate_column, out + count * (2 * ways - 1) * spacing + at,
                    in + count * ways * piece + at, ways, piece, spacing);
}

static void evaluate(cy_lane *out, const cy_lane *in, size_t count, unsigned ways, size_t piece,
                     size_t spacing)
{
    WITH_CONSTANT_WAYS(evaluate_level, out, in, count, piece, spacing);
}

/* The upper half of each piece of the product overlaps the lower half of the next. */
CY_INLINE void interpolate_column(cy_lane *out, const cy_lane *in, unsigned ways, size_t piece,
                                  cy_toom_constants k, bool half)
{
    const size_t points = 2 * ways - 1;
    cy_vec w[CY_TOOM_MOST_POINTS], c[2][CY_TOOM_MOST_POINTS];
    EACH(upper, 2) {
        EACH(i, points)
            w[i] = LOAD(in + (2 * i + upper) * piece, half);
        cy_toom_interpolate_column(c[upper], w, ways, k);
    }
    STORE(out, c[0][0], half);
    EACH(i, points)
        STORE(out + (i + 1) * piece, i + 1 < points ? cy_vec_add(c[1][i], c[0][i + 1]) : c[1][i], half);
}

CY_INLINE void interpolate_level(unsigned ways, cy_lane *out, const cy_lane *in, size_t count, size_t piece)
{
    const cy_toom_constants k = cy_toom_splat_constants();
    for (; count > 0; count--, out += 2 * piece * ways, in += 2 * piece * (2 * ways - 1))
        EACH_COLUMN(interpolate_column, out + at, in + at, ways, piece, k);
}

static void interpolate(cy_lane *out, const cy_lane *in, size_t count, unsigned ways, size_t piece)
{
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

CY_INLINE void schoolbook_rows(cy_lane *sum, const cy_lane *a, const cy_lane *b)
{
    cy_vec held[HELD], c[HELD + CY_TOOM_LEAF - 1];
    EACH(i, HELD) {
        held[i] = cy_vec_load(a + i * CY_VEC_LANES);
        c[i] = cy_vec_load(sum + i * CY_VEC_LANES);
    }
    EACH(j, CY_TOOM_LEAF) {
        const cy_vec y = cy_vec_load(b + j * CY_VEC_LANES);
        if (j > 0)
            c[j + HELD - 1] = cy_vec_load(sum + (j + HELD - 1) * CY_VEC_LANES);
        EACH(i, HELD)
            c[i + j] = cy_vec_add(c[i + j], cy_vec_mul_low(held[i], y));
        cy_vec_store(sum + j * CY_VEC_LANES, c[j]);
    }
    EACH(i, HELD - 1)
        cy_vec_store(sum + (CY_TOOM_LEAF + i) * CY_VEC_LANES, c[CY_TOOM_LEAF + i]);
}

static void schoolbook(cy_lane *sum, const cy_lane *a, const cy_lane *b, size_t leaves)
{
    const size_t batch = (size_t)CY_TOOM_LEAF * CY_VEC_LANES;
    for (size_t start = 0; start < leaves * CY_TOOM_LEAF; start += batch)
        for (size_t row = 0; row < batch; row += (size_t)HELD * CY_VEC_LANES)
            schoolbook_rows(sum + 2 * start + row, a + start + row, b + start);
}

#define TOOM_KERNELS {evaluate, interpolate, gather, scatter, schoolbook}

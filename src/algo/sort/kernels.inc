/* algo/sort.h as a bitonic network over 32-bit lanes. The includer defines SORT as the function's name, and
 * mirror(a, steps), which inverts those bits of the lane number that so many steps of cy_vec_regroup fill.
 *
 * The words are rows of one vector each. Every lane is sorted down the rows, with no shuffle; then lanes are
 * merged, and a transposition ends it. There are leaf * 2^k rows, for a leaf of 10, 12, 14 or 16, which the
 * registers hold: so at most a fifth of the work is on padding. */
#include "base/bytes.h"

enum {
    LANES = CY_VEC_LANES,
    LANE_BITS = 2 + (LANES > 4) + (LANES > 8),
    LARGEST_LEAF = 16,
    MOST_LAYERS = LANES == 4 ? 4 : 3 /* in one pass */
};

CY_INLINE void order(cy_vec *a, cy_vec *b)
{
    const cy_vec lesser = cy_vec_min(*a, *b);
    *b = cy_vec_max(*a, *b);
    *a = lesser;
}

CY_INLINE void load_rows(cy_vec *x, const int32_t *rows, size_t count, size_t stride)
{
    CY_UNROLL
    for (size_t i = 0; i < count; i++)
        x[i] = cy_vec_load(rows + i * stride * LANES);
}

CY_INLINE void store_rows(int32_t *rows, const cy_vec *x, size_t count, size_t stride)
{
    CY_UNROLL
    for (size_t i = 0; i < count; i++)
        cy_vec_store(rows + i * stride * LANES, x[i]);
}

/* A compiler would put all of a loop's stores last, where on Neon they hold up the comparisons that follow.
 */
CY_INLINE void store_now(void)
{
    if (LANES == 4)
        __asm__ volatile("" : : : "memory");
}

/* One layer of Batcher's odd-even merge of runs of length `run`. */
CY_INLINE void odd_even_layer(cy_vec *x, size_t count, size_t run, size_t distance)
{
    CY_UNROLL
    for (size_t i = 0; i < LARGEST_LEAF; i++)
        if (i + distance < count && (i ^ (i + distance)) < 2 * run && !(i & distance) == (distance == run))
            order(&x[i], &x[i + distance]);
}

CY_INLINE void sort_registers(cy_vec *x, size_t count)
{
    CY_UNROLL
    for (unsigned merge = 0; merge < 4; merge++) {
        CY_UNROLL
        for (unsigned layer = 0; layer < 4; layer++)
            if (layer <= merge && 1U << merge < count)
                odd_even_layer(x, count, 1U << merge, 1U << merge >> layer);
    }
}

/* Splits bitonic runs in half `layers` times, each half below the next. */
CY_INLINE void halve_registers(cy_vec *x, size_t count, unsigned layers)
{
    CY_UNROLL
    for (unsigned layer = 1; layer <= layers; layer++) {
        const size_t distance = count >> layer;
        CY_UNROLL
        for (size_t i = 0; i < count; i++)
            if (i / distance % 2 == 0)
                order(&x[i], &x[i + distance]);
    }
}

CY_INLINE void sort_leaves_of(int32_t *words, size_t rows, size_t leaf, bool bitonic)
{
    for (int32_t *at = words; at < words + rows * LANES; at += leaf * LANES) {
        cy_vec x[LARGEST_LEAF];
        load_rows(x, at, leaf, 1);
        if (bitonic) {
            const unsigned layers = leaf == 16 ? 4 : leaf == 12 ? 2 : 1;
            halve_registers(x, leaf, layers);
            CY_UNROLL
            for (size_t i = 0; i < leaf; i += leaf >> layers) {
                sort_registers(x + i, leaf >> layers);
                store_rows(at + i * LANES, x + i, leaf >> layers, 1);
                store_now();
            }
        } else {
            sort_registers(x, leaf);
            store_rows(at, x, leaf, 1);
        }
    }
}

CY_INLINE void sort_leaves(int32_t *words, size_t rows, size_t leaf, bool bitonic)
{
    if (leaf == 10)
        sort_leaves_of(words, rows, 10, bitonic);
    else if (leaf == 12)
        sort_leaves_of(words, rows, 12, bitonic);
    else if (leaf == 14)
        sort_leaves_of(words, rows, 14, bitonic);
    else
        sort_leaves_of(words, rows, 16, bitonic);
}

/* Halves runs of `run` rows `layers` times. If `folded`, a run is two ascending halves and not yet bitonic.
 */
CY_INLINE void halve_rows(int32_t *words, size_t rows, size_t run, unsigned layers, bool folded)
{
    const size_t stride = run >> layers, half = (size_t)1 << (layers - 1);
    for (int32_t *at = words; at < words + rows * LANES; at += run * LANES)
        for (size_t i = 0; i < stride; i++) {
            int32_t *low = at + i * LANES, *high = at + (run / 2 + (folded ? stride - 1 - i : i)) * LANES;
            cy_vec x[1 << MOST_LAYERS];
            load_rows(x, low, half, stride);
            load_rows(x + half, high, half, stride);
            CY_UNROLL
            for (size_t j = 0; j < half; j++)
                order(&x[j], &x[folded ? 2 * half - 1 - j : half + j]);
            halve_registers(x, half, layers - 1);
            store_rows(low, x, half, stride);
            store_now();
            halve_registers(x + half, half, layers - 1);
            store_rows(high, x + half, half, stride);
        }
}

/* Sorts runs of leaf * 2^layers rows that are bitonic, or `folded` as above. */
static void merge_rows(int32_t *words, size_t rows, size_t leaf, unsigned layers, bool folded)
{
    while (layers > 0) {
        const size_t run = leaf << layers;
        const unsigned now = layers <= MOST_LAYERS ? layers : (layers + 1) / 2;
        if (MOST_LAYERS > 3 && now > 3)
            folded ? halve_rows(words, rows, run, MOST_LAYERS, true)
                   : halve_rows(words, rows, run, MOST_LAYERS, false);
        else if (now == 3)
            folded ? halve_rows(words, rows, run, 3, true) : halve_rows(words, rows, run, 3, false);
        else if (now == 2)
            folded ? halve_rows(words, rows, run, 2, true) : halve_rows(words, rows, run, 2, false);
        else
            folded ? halve_rows(words, rows, run, 1, true) : halve_rows(words, rows, run, 1, false);
        layers -= now;
        folded = false;
    }
    sort_leaves(words, rows, leaf, true);
}

/* The layers that cross lanes in a merge of 2^steps of them. Lanes ascend in bit-reversed order. */
CY_INLINE void halve_lanes(int32_t *words, size_t rows, unsigned steps)
{
    enum { TOGETHER = 2 }; /* pairs of rows, whose chains of shuffles overlap */
    for (size_t row = 0; row < rows / 2; row += TOGETHER) {
        int32_t *low = words + row * LANES, *high = words + (rows - TOGETHER - row) * LANES;
        cy_vec x[TOGETHER], y[TOGETHER];
        load_rows(x, low, TOGETHER, 1);
        load_rows(y, high, TOGETHER, 1);
        CY_UNROLL
        for (size_t i = 0; i < TOGETHER; i++) {
            cy_vec *a = &x[i], *b = &y[TOGETHER - 1 - i];
            CY_UNROLL
            for (unsigned step = 0; step < steps; step++)
                cy_vec_regroup(a, b, step);
            *b = mirror(*b, steps);
            CY_UNROLL
            for (unsigned undone = 0; undone < steps; undone++) {
                order(a, b);
                cy_vec_unregroup(a, b, steps - 1 - undone);
            }
        }
        store_rows(low, x, TOGETHER, 1);
        store_rows(high, y, TOGETHER, 1);
    }
}

static void transpose(int32_t *out, const int32_t *words, size_t rows)
{
    static const uint8_t reversed[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    for (size_t next = 0; next < rows; next += LANES) {
        const size_t row = cy_min(next, rows - LANES);
        cy_vec x[LANES];
        load_rows(x, words + row * LANES, LANES, 1);
        CY_UNROLL
        for (unsigned step = 0; step < LANE_BITS; step++) {
            const size_t distance = (size_t)LANES / 2 >> step;
            CY_UNROLL
            for (size_t i = 0; i < LANES; i++)
                if (!(i & distance))
                    cy_vec_regroup(&x[i], &x[i + distance], step);
        }
        CY_UNROLL
        for (size_t i = 0; i < LANES; i++)
            cy_vec_store(out + (reversed[i] >> (4 - LANE_BITS)) * rows + row, x[i]);
    }
}

void SORT(int32_t *out, int32_t *words, size_t count)
{
    size_t leaf = LARGEST_LEAF;
    unsigned layers = 0;
    while ((leaf << layers) * LANES < count)
        layers++;
    while (layers > 0 && ((leaf - 2) << layers) * LANES >= count)
        leaf -= 2;
    const size_t rows = leaf << layers;
    for (size_t i = count; i < rows * LANES; i++)
        words[i] = INT32_MAX;

    sort_leaves(words, rows, leaf, false);
    for (unsigned merged = 1; merged <= layers; merged++)
        merge_rows(words, rows, leaf, merged, true);
    CY_UNROLL
    for (unsigned steps = 1; steps <= LANE_BITS; steps++) {
        halve_lanes(words, rows, steps);
        merge_rows(words, rows, leaf, layers, false);
    }
    transpose(out, words, rows);
}

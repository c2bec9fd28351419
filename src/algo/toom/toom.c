/* The order of the levels. They run in place, one after another, on as many leaves as fit the cache; outer
 * levels that make more recurse instead. */
#include <string.h>

#include "algo/toom/kernels.h"
#include "base/backend.h"

#ifdef CY_LARGE_OBJECTS
#define KERNELS (*CY_BY_BACKEND(&cy_toom))
#define MOST_LEAVES 128

static size_t points_of(unsigned ways)
{
    return 2 * (size_t)ways - 1;
}

static size_t levels_of(const uint8_t *splits)
{
    return strlen((const char *)splits);
}

cy_toom_shape cy_toom_shape_of(const uint8_t *splits)
{
    cy_toom_shape shape = {CY_TOOM_LEAF, 1, 0, 4 * CY_TOOM_FORM(1)};
    for (size_t level = levels_of(splits); level-- > 0;) {
        const unsigned ways = splits[level];
        shape.leaves *= points_of(ways);
        shape.lost_bits += ways == 4 ? 3 : ways - 2;
        shape.scratch = shape.leaves <= MOST_LEAVES ? 4 * CY_TOOM_FORM(shape.leaves)
                                                    : shape.scratch + points_of(ways) * 2 * shape.n;
        shape.n *= ways;
    }
    return shape;
}

void cy_toom_prepare(int16_t *form, const int16_t *a, const uint8_t *splits, int16_t *scratch)
{
    size_t count = 1;
    if (!*splits)
        memcpy(scratch, a, CY_TOOM_LEAF * sizeof *a);
    for (; *splits; a = scratch, count *= points_of(*splits++)) {
        const size_t piece = cy_toom_shape_of(splits + 1).n;
        KERNELS.evaluate(scratch, a, count, *splits, piece, piece);
    }
    memset(scratch + count * CY_TOOM_LEAF, 0, (CY_TOOM_FORM(count) - count * CY_TOOM_LEAF) * sizeof *a);
    KERNELS.gather(form, scratch, count);
}

void cy_toom_accumulate(int16_t *sum, const int16_t *a, const int16_t *b, const uint8_t *splits)
{
    KERNELS.schoolbook(sum, a, b, cy_toom_shape_of(splits).leaves);
}

void cy_toom_finish(int16_t *product, const int16_t *sum, const uint8_t *splits, int16_t *scratch)
{
    KERNELS.scatter(scratch, sum, cy_toom_shape_of(splits).leaves);
    if (!*splits)
        memcpy(product, scratch, sizeof *product * 2 * CY_TOOM_LEAF);
    for (size_t level = levels_of(splits), piece = CY_TOOM_LEAF; level-- > 0; piece *= splits[level]) {
        size_t count = 1;
        for (size_t outer = 0; outer < level; outer++)
            count *= points_of(splits[outer]);
        KERNELS.interpolate(level > 0 ? scratch : product, scratch, count, splits[level], piece);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each outer level */
void cy_toom_multiply(int16_t *product, const int16_t *a, const int16_t *b, const uint8_t *splits,
                      int16_t *scratch)
{
    const size_t leaves = cy_toom_shape_of(splits).leaves;
    if (leaves <= MOST_LEAVES) {
        const size_t form = CY_TOOM_FORM(leaves);
        int16_t *sum = scratch + 2 * form;
        cy_toom_prepare(scratch, a, splits, sum);
        cy_toom_prepare(scratch + form, b, splits, sum);
        memset(sum, 0, 2 * form * sizeof *sum);
        cy_toom_accumulate(sum, scratch, scratch + form, splits);
        cy_toom_finish(product, sum, splits, scratch);
        return;
    }

    /* Each product takes the place of its two operands. */
    const size_t piece = cy_toom_shape_of(splits + 1).n;
    int16_t *const end = scratch + points_of(*splits) * 2 * piece;
    KERNELS.evaluate(scratch, a, 1, *splits, piece, 2 * piece);
    KERNELS.evaluate(scratch + piece, b, 1, *splits, piece, 2 * piece);
    for (int16_t *pair = scratch; pair < end; pair += 2 * piece)
        cy_toom_multiply(pair, pair, pair + piece, splits + 1, end);
    KERNELS.interpolate(product, scratch, 1, *splits, piece);
}
#endif

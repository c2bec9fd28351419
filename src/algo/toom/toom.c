/* The order of the levels. They run in place, one after another, on as many leaves as fit the cache; outer
 * levels that make more recurse instead. */
#include <string.h>

#include "algo/toom/kernels.h"
#include "base/backend.h"

#ifdef CY_LARGE_OBJECTS
#define KERNELS (*CY_BY_BACKEND(&cy_toom))
#define MOST_LEAVES 128

static size_t size_of(const uint8_t *splits)
{
    size_t n = CY_TOOM_LEAF;
    for (; *splits; splits++)
        n *= *splits;
    return n;
}

static size_t leaves_of(const uint8_t *splits)
{
    size_t leaves = 1;
    for (; *splits; splits++)
        leaves *= cy_toom_points(*splits);
    return leaves;
}

cy_toom_shape cy_toom_shape_of(const uint8_t *splits)
{
    cy_toom_shape shape = {size_of(splits), leaves_of(splits), 0, 0};
    for (const uint8_t *ways = splits; *ways; ways++)
        shape.lost_bits += *ways == 4 ? 3 : *ways - 2U;
    for (; leaves_of(splits) > MOST_LEAVES; splits++)
        shape.scratch += cy_toom_points(*splits) * 2 * size_of(splits + 1);
    shape.scratch += 4 * CY_TOOM_FORM(leaves_of(splits));
    return shape;
}

/* Takes the next pass off a list that is not empty. */
static unsigned next_ways(const uint8_t **splits)
{
    const bool twice = (*splits)[0] == 2 && (*splits)[1] == 2;
    *splits += 1 + twice;
    return twice ? CY_TOOM_TWO_KARATSUBAS : (*splits)[-1];
}

void cy_toom_prepare(int16_t *form, const int16_t *a, const uint8_t *splits, int16_t *scratch)
{
    size_t count = 1;
    if (!*splits)
        memcpy(scratch, a, CY_TOOM_LEAF * sizeof *a);
    for (; *splits; a = scratch) {
        const unsigned ways = next_ways(&splits);
        const size_t piece = size_of(splits);
        KERNELS.evaluate(scratch, a, count, ways, piece, piece);
        count *= cy_toom_points(ways);
    }
    memset(scratch + count * CY_TOOM_LEAF, 0, (CY_TOOM_FORM(count) - count * CY_TOOM_LEAF) * sizeof *a);
    KERNELS.gather(form, scratch, count);
}

void cy_toom_accumulate(int16_t *sum, const int16_t *a, const int16_t *b, const uint8_t *splits)
{
    KERNELS.schoolbook(sum, a, b, leaves_of(splits), true);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each level */
static void interpolate(int16_t *out, int16_t *in, size_t count, const uint8_t *splits)
{
    const unsigned ways = next_ways(&splits);
    if (*splits)
        interpolate(in, in, count * cy_toom_points(ways), splits);
    KERNELS.interpolate(out, in, count, ways, size_of(splits));
}

void cy_toom_finish(int16_t *product, const int16_t *sum, const uint8_t *splits, int16_t *scratch)
{
    KERNELS.scatter(scratch, sum, leaves_of(splits));
    if (*splits)
        interpolate(product, scratch, 1, splits);
    else
        memcpy(product, scratch, sizeof *product * 2 * CY_TOOM_LEAF);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each outer level */
void cy_toom_multiply(int16_t *product, const int16_t *a, const int16_t *b, const uint8_t *splits,
                      int16_t *scratch)
{
    const size_t leaves = leaves_of(splits);
    if (leaves <= MOST_LEAVES) {
        const size_t form = CY_TOOM_FORM(leaves);
        int16_t *sum = scratch + 2 * form;
        cy_toom_prepare(scratch, a, splits, sum);
        cy_toom_prepare(scratch + form, b, splits, sum);
        KERNELS.schoolbook(sum, scratch, scratch + form, leaves, false);
        cy_toom_finish(product, sum, splits, scratch);
        return;
    }

    /* Each product takes the place of its two operands. */
    const size_t piece = size_of(splits + 1);
    int16_t *const end = scratch + cy_toom_points(*splits) * 2 * piece;
    KERNELS.evaluate(scratch, a, 1, *splits, piece, 2 * piece);
    KERNELS.evaluate(scratch + piece, b, 1, *splits, piece, 2 * piece);
    for (int16_t *pair = scratch; pair < end; pair += 2 * piece)
        cy_toom_multiply(pair, pair, pair + piece, splits + 1, end);
    KERNELS.interpolate(product, scratch, 1, *splits, piece);
}
#endif

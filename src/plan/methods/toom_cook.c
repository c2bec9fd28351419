/* Products by Toom-Cook and Karatsuba, where q is a power of two that leaves room for the bits they lose. */
#include "algo/toom/kernels.h"
#include "base/backend.h"
#include "plan/methods/short.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_LEAVES 4096

/* `temp` is a product's coefficients, and then scratch. */
static int16_t *scratch_in(const cy_product *product, void *temp)
{
    return (int16_t *)temp + 2 * product->by.toom.length;
}

static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    (void)right;
    if (product->words->lane_size != sizeof(int16_t) || product->by.toom.length > cy_padded(product->n))
        words = cy_to_shorts(product, temp, words, product->by.toom.length);
    cy_toom_prepare(out, words, product->by.toom.splits, scratch_in(product, temp));
}

static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    (void)temp;
    (CY_BY_BACKEND(&cy_toom))->schoolbook(sum, left, right, product->by.toom.leaves, index > 0);
}

static void wrap_and_mask(int16_t *restrict out, const int16_t *low, const int16_t *high, int16_t wrap,
                          uint16_t mask, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (int16_t)((low[i] + wrap * high[i]) & mask);
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    (void)terms, (void)begin;
    cy_toom_finish(temp, sum, product->by.toom.splits, scratch_in(product, temp));
    int16_t *shorts = product->words->lane_size == sizeof(int16_t) ? words : scratch_in(product, temp);
    wrap_and_mask(shorts, temp, (int16_t *)temp + (product->reduces ? product->n : 0),
                  product->reduces ? product->by.toom.wrap : 0, (uint16_t)(product->q.q - 1), end);
    if (shorts != words)
        (void)product->words->take(words, shorts, CYCLOTOME_FORMAT_UINT16, end);
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    for (const uint8_t *ways = product->by.toom.splits; *ways; ways++) {
        const cy_toom_shape shape = cy_toom_shape_of(ways);
        cy_story_step(story, depth++, *ways == 2 ? "Karatsuba" : *ways == 3 ? "Toom-3" : "Toom-4");
        CY_SAY(story, "# products of length #; right in # of 16 bits", 2U * *ways - 1, shape.n / *ways,
               16 - shape.lost_bits);
    }
    cy_story_step(story, depth, "schoolbook");
    CY_SAY(story, "# products of length #, one in each lane", product->by.toom.leaves, CY_TOOM_LEAF);
}

static void offer(cy_search *search, cy_product *product, unsigned fours, unsigned threes)
{
    uint8_t *splits = product->by.toom.splits;
    size_t levels = fours + threes;
    memset(splits, 0, sizeof product->by.toom.splits);
    memset(splits, 3, levels);
    memset(splits, 4, fours);
    while (cy_toom_shape_of(splits).n < product->n && levels + 1 < sizeof product->by.toom.splits)
        splits[levels++] = 2;
    const cy_toom_shape shape = cy_toom_shape_of(splits);
    if (shape.n < product->n || shape.leaves > MOST_LEAVES || product->q.q << shape.lost_bits > 65536)
        return;
    const size_t form = CY_TOOM_FORM(shape.leaves);
    product->by.toom.length = shape.n;
    product->by.toom.leaves = shape.leaves;
    product->left_size = product->right_size = form * sizeof(int16_t);
    product->sum_size = 2 * product->left_size;
    product->temp_size = 2 * shape.n * sizeof(int16_t) + product->sum_size;
    const cy_engine *vectors = cy_engine_for_words(2, 2);
    const uint64_t pass = cy_moving_cost(vectors, shape.leaves * CY_TOOM_LEAF);
    product->prepare_cost = 4 * pass + 20 * levels;
    product->finish_cost = 19 * pass + 40 * levels + product->n / (product->reduces ? 4 : 2);
    cy_offer(search, product);
}

void cy_propose_toom_cook(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_method method = {NULL, prepare, accumulate, finish, explain};
    const uint64_t q = problem->q.q;
    if (q > 65536 || (q & (q - 1)) != 0)
        return;
    cy_product product = *blank;
    cy_append(product.name, sizeof product.name, cy_problem_wrap(problem) ? "toom-cook/wrapped" : "toom-cook",
              NULL);
    product.by.toom.wrap = (int16_t)cy_problem_wrap(problem);
    product.reduces = product.by.toom.wrap != 0;
    product.method = &method;
    product.words = cy_engine_for_words(q, 2);
    product.capacity = SIZE_MAX;
    for (unsigned fours = 0; fours <= 3; fours++)
        for (unsigned threes = 0; threes <= 3; threes++)
            offer(search, &product, fours, threes);
}
#endif

/* Products mod x^(m r) + 1 by Nussbaumer's method, which asks of q only that it be odd.
 *
 * With z = x^m, an operand is m rows, each a polynomial mod z^r + 1. A cyclic transform of 2m rows has a
 * power of z as its root. The rows are then multiplied by schoolbook, with one row in each lane. */
#include <string.h>

#include "plan/product.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_WIDTH 128

/* The bytes of one coefficient of all 2m rows, and of all the rows. */
static size_t plane_size(const cy_product *product)
{
    return 2 * product->by.rows.m * product->words->lane_size;
}

static size_t rows_size(const cy_product *product)
{
    return product->by.rows.r * plane_size(product);
}

static void build(cy_product *product, cy_arena *arena)
{
    const size_t m = product->by.rows.m;
    uint16_t *shifts = cy_arena_take(arena, m * sizeof *shifts);
    for (size_t i = 0; shifts && i < m; i++)
        shifts[i] = (uint16_t)(i == 0 ? 0 : (shifts[i / 2] + i % 2 * product->by.rows.r) / 2);
    product->by.rows.shifts = shifts;
    const uint64_t half = product->q.q / 2 + 1;
    const uint64_t scale =
        cy_field_mul(&product->q, cy_field_power(&product->q, 2, product->words->radix_bits),
                     cy_field_power(&product->q, half, cy_log2(2 * m)));
    product->by.rows.scale = cy_scalar_of(&product->q, scale);
}

static void layer(const cy_product *product, void *rows, void *spare, size_t span, const uint16_t *shifts,
                  bool inverse)
{
    product->words->row_layer(rows, spare, product->by.rows.r, 2 * product->by.rows.m, span, shifts, inverse,
                              &product->q);
}

/* A right operand is its planes in falling order and then their opposites, as the engine's `dot` wants. */
static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    const cy_engine *engine = product->words;
    const size_t m = product->by.rows.m, r = product->by.rows.r, size = rows_size(product);
    uint8_t *rows = temp, *spare = rows + size;
    if (!product->reduces) {
        memset(spare, 0, size / 2);
        words = memcpy(spare, words, product->n * engine->lane_size);
    }
    cy_transpose(rows, words, r, m, engine->lane_size);
    memcpy(rows + size / 2, rows, size / 2); /* the first layer, whose upper rows are zero */
    for (size_t span = m / 2; span > 0; span /= 2)
        layer(product, rows, spare, span, product->by.rows.shifts, false);
    cy_transpose(right ? spare : out, rows, 2 * m, r, engine->lane_size);
    for (size_t i = 0; right && i < r; i++)
        memcpy(CY_AT(out, r - 1 - i, plane_size(product)), CY_AT(spare, i, plane_size(product)),
               plane_size(product));
    if (right)
        engine->scale_add(CY_AT(out, 1, size), NULL, out, 2 * m * r,
                          cy_scalar_of(&product->q, product->q.q - 1), &product->q);
    engine->normalize(out, out, 2 * m * r << right, product->q.q, CY_CENTRED, &product->q);
}

static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    const size_t m = product->by.rows.m, r = product->by.rows.r;
    for (size_t i = 0; i < r; i++)
        product->words->dot(CY_AT(temp, i, plane_size(product)), left,
                            CY_AT(right, r - 1 - i, plane_size(product)), (unsigned)r, 2 * m, &product->q);
    product->words->scale_add(sum, index > 0 ? sum : NULL, temp, 2 * m * r, product->by.rows.scale,
                              &product->q);
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    static const uint16_t by_z = 1;
    const size_t m = product->by.rows.m, r = product->by.rows.r;
    (void)terms, (void)begin, (void)end;
    cy_transpose(temp, sum, r, 2 * m, product->words->lane_size);
    for (size_t span = 1; span <= m; span *= 2)
        layer(product, temp, sum, span, product->by.rows.shifts, true);
    layer(product, temp, sum, m, &by_z, false); /* row m + i stands for z times row i */
    cy_transpose(words, temp, m, r, product->words->lane_size);
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    const size_t m = product->by.rows.m, r = product->by.rows.r;
    cy_story_step(story, depth, "Nussbaumer");
    CY_SAY(story, "x^# + 1 as # rows mod z^# + 1, in #-bit lanes of ", m * r, 2 * m, r,
           product->words->radix_bits);
    cy_story_say(story, product->words->name, NULL);
    cy_story_step(story, depth + 1, "radix 2");
    CY_SAY(story, "# layers of shifts; lanes stay within #", cy_log2(2 * m), product->q.q);
    cy_story_step(story, depth + 1, "schoolbook");
    CY_SAY(story, "# products mod z^# + 1, one in each lane", 2 * m, r);
}

static void offer(cy_search *search, cy_product product, size_t m, size_t r)
{
    const uint64_t q = product.q.q;
    const size_t lanes = 2 * m * r;
    const cy_engine *engine = cy_engine_for(q >> 30 ? 64 : 32, 2 * m);
    /* A centred term, divided by R, is below this. */
    const uint64_t term = (q >> 30 ? cy_multiply_high64(q / 2, q / 2) : q / 2 * (q / 2) >> 32) + 1;
    if (term > (cy_lane_room(engine, q) - q) / r)
        return;
    product.words = engine;
    product.by.rows.m = m;
    product.by.rows.r = r;
    product.written = m * r;
    product.left_size = product.sum_size = rows_size(&product);
    product.right_size = product.temp_size = 2 * rows_size(&product);
    const uint64_t moving = cy_moving_cost(engine, lanes), a_layer = 2 * moving + 8 * m,
                   dealing = 3 * lanes / 2;
    product.prepare_cost = dealing + cy_log2(m) * a_layer + 3 * moving;
    product.finish_cost = dealing + (cy_log2(m) + 2) * a_layer + cy_scaling_cost(engine, lanes) +
                          lanes / engine->lanes * engine->dot_cost * (r + 1) / 32;
    cy_append(product.name, sizeof product.name, product.reduces ? "nussbaumer/wrapped" : "nussbaumer", NULL);
    cy_offer(search, &product);
}

void cy_propose_nussbaumer(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_method method = {build, prepare, accumulate, finish, explain};
    const size_t n = problem->n;
    if (problem->q.q % 2 == 0 || n < 16)
        return;
    cy_product product = *blank;
    product.method = &method;
    product.capacity = SIZE_MAX;
    product.reduces = cy_problem_wrap(problem) < 0 && (n & (n - 1)) == 0;
    const unsigned bits = product.reduces ? cy_log2(n) : cy_log2(2 * n - 2) + 1;
    if ((size_t)1 << (bits - bits / 2) <= MOST_WIDTH)
        offer(search, product, (size_t)1 << bits / 2, (size_t)1 << (bits - bits / 2));
}
#endif

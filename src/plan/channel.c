#include "plan/channel.h"

#ifdef CY_LARGE_OBJECTS
uint64_t cy_lane_room(const cy_engine *engine, uint64_t p)
{
    const uint64_t most = (UINT64_C(1) << (engine->radix_bits - 1)) - 1;
    if (engine->radix_bits == CY_UNSIGNED_LANES) /* twice what a difference adds */
        return most / 2 / p * p * 2;
    return engine->lane_size == 8 ? most / p * p : most;
}

/* A multiple of p, so that a fold can always take a doubled bound back to it. */
uint64_t cy_inverse_room(const cy_engine *engine, uint64_t p)
{
    return cy_lane_room(engine, p) / 2 / p * p;
}

uint64_t cy_mulmod_bound(const cy_engine *engine, uint64_t p, uint64_t bound)
{
    const uint64_t constant = engine->mulmod_halves == 1 ? p / 2 : p * (engine->mulmod_halves / 2);
    const uint64_t growth = engine->mulmod_slope ? (p * bound >> engine->mulmod_slope) + 1 : 0;
    return engine->mulmod_halves == 1 && constant + growth > p ? p : constant + growth;
}

/* Chooses the multiple of p that shrinks `bound` most, and gives the new bound. */
static uint64_t fold(int64_t *by, uint64_t p, uint64_t bound)
{
    const uint64_t lower = bound / 2 / p * p;
    const bool up = lower + p < bound - lower || lower == 0;
    *by = (int64_t)(up ? lower + p : lower);
    return up ? lower + p : bound - lower;
}

static unsigned layers_of(const cy_shape *shape)
{
    return cy_log2(shape->block / shape->engine->leaf);
}

static unsigned folds_of(const cy_schedule *schedule)
{
    unsigned folds = 0;
    for (unsigned layer = 0; layer < CY_MAX_LAYERS; layer++)
        folds += (unsigned)(schedule->folds[layer] != 0) + (schedule->tight_layers >> layer & 1);
    return folds;
}

static void price(cy_direction *out, const cy_shape *shape, unsigned more_products)
{
    const cy_engine *engine = shape->engine;
    const unsigned step = engine->add_cost + engine->fold_cost;
    const unsigned product = engine->mulmod_cost + engine->fold_cost;
    const unsigned shuffles = engine->lane_layers ? 2 * engine->lane_layers + 4 : 0;
    const uint64_t pair = layers_of(shape) * (engine->mulmod_cost + 3 * engine->add_cost) +
                          more_products * engine->mulmod_cost + shuffles * engine->add_cost +
                          folds_of(&out->schedule) * engine->fold_cost;
    const uint64_t odd = shape->radix == 3   ? product + 7 * step
                         : shape->radix == 5 ? 5 * product + 17 * step
                                             : 0;
    const unsigned wait = engine->lane_layers == 4 ? 60 : 40; /* for a block's last chain */
    out->cost = shape->block / engine->lanes * (shape->radix * pair / 2 + odd) / 16 + wait * shape->radix +
                (engine->lane_size == 2 ? 0 : 30);
}

/* A split adds a product to the other half. Folded by p, neither can take the bound past 2p or make it grow.
 */
void cy_schedule_forward(cy_direction *out, const cy_shape *shape, uint64_t p, uint64_t bound)
{
    const uint64_t room = cy_lane_room(shape->engine, p);
    *out = (cy_direction){.bound = shape->radix > 1 ? p : bound};
    for (unsigned layer = 0; layer < layers_of(shape); layer++) {
        uint64_t product = cy_mulmod_bound(shape->engine, p, out->bound);
        if (out->bound + product > room && out->bound > p)
            out->bound = fold(&out->schedule.folds[layer], p, out->bound);
        if (out->bound + product > room) {
            out->schedule.tight_layers |= 1U << layer;
            product = p;
        }
        out->bound += product;
    }
    price(out, shape, 0);
}

/* A join gives a sum and a product, and the last gives two products. */
void cy_schedule_inverse(cy_direction *out, const cy_shape *shape, uint64_t p, uint64_t bound)
{
    *out = (cy_direction){.bound = bound};
    for (unsigned layer = layers_of(shape); layer-- > 0;) {
        const uint64_t room = layer > 0 ? cy_inverse_room(shape->engine, p) : p;
        uint64_t product = cy_mulmod_bound(shape->engine, p, 2 * out->bound);
        out->bound = layer > 0 ? 2 * out->bound : product;
        if (out->bound > room)
            out->bound = fold(&out->schedule.folds[layer], p, out->bound);
        if (product > room) {
            out->schedule.tight_layers |= 1U << layer;
            product = p;
        }
        out->bound = out->bound > product ? out->bound : product;
    }
    price(out, shape, 1);
}

static size_t table_size(const cy_shape *shape)
{
    const cy_engine *engine = shape->engine;
    return cy_whole_lines(shape->block * engine->lane_layers * engine->lane_size +
                          shape->block / engine->lanes * engine->twiddle_size);
}

cy_odd_layer cy_odd_layer_of(const cy_field *p, unsigned radix, uint64_t root)
{
    cy_odd_layer layer = {.radix = radix, .factors = {cy_scalar_of(p, root)}};
    if (radix == 5) {
        const uint64_t half = p->q / 2 + 1, quarter = cy_field_mul(p, half, half);
        uint64_t power[5] = {half};
        for (size_t k = 1; k < 5; k++)
            power[k] = cy_field_mul(p, power[k - 1], root);
        const uint64_t c1 = cy_field_add(p, power[1], power[4]), c2 = cy_field_add(p, power[2], power[3]);
        const uint64_t s1 = cy_field_sub(p, power[1], power[4]), s2 = cy_field_sub(p, power[2], power[3]);
        const uint64_t factors[5] = {p->q - quarter, cy_field_mul(p, cy_field_sub(p, c1, c2), half), s2,
                                     cy_field_sub(p, s1, s2), cy_field_add(p, s1, s2)};
        for (size_t k = 0; k < 5; k++)
            layer.factors[k] = cy_scalar_of(p, factors[k]);
    }
    return layer;
}

static void tabulate(cy_direction *out, const cy_field *p, const cy_shape *shape, uint64_t root,
                     uint64_t scale, void *leaves)
{
    const cy_engine *engine = shape->engine;
    const uint64_t between = shape->negacyclic ? cy_field_mul(p, root, root) : root;
    cy_roots roots = {shape->negacyclic ? cy_field_power(p, root, shape->radix) : 1,
                      cy_field_power(p, between, shape->radix)};
    out->odd_layer =
        cy_odd_layer_of(p, shape->radix, cy_field_power(p, between, shape->block / engine->leaf));
    out->odd_layer.negacyclic = shape->negacyclic;
    out->odd_layer.inverse = scale != 0;
    for (size_t block = 0; block < shape->radix; block++) {
        engine->tabulate(CY_AT(out->tables, block, table_size(shape)), shape->block, roots, scale, p);
        if (leaves)
            engine->tabulate_leaves(CY_AT(leaves, 2 * block * shape->block, engine->lane_size), shape->block,
                                    roots, p);
        roots.base = cy_field_mul(p, roots.base, between);
    }
}

void cy_channel_build(cy_channel *channel, cy_arena *arena, const cy_shape *shape, uint64_t root,
                      uint64_t scale, void *leaves)
{
    const cy_field *p = &channel->p;
    channel->forward.tables = cy_arena_take(arena, shape->radix * table_size(shape));
    channel->inverse.tables = cy_arena_take(arena, shape->radix * table_size(shape));
    if (!arena->base)
        return;
    scale = cy_field_mul(p, scale, cy_field_invert(p, cy_shape_plane(shape) / shape->engine->leaf));
    tabulate(&channel->forward, p, shape, root, 0, leaves);
    tabulate(&channel->inverse, p, shape, cy_field_invert(p, root), scale, NULL);
}

static void each_block(const cy_channel *channel, const cy_shape *shape, void *out, const void *in,
                       bool inverse)
{
    const cy_direction *direction = inverse ? &channel->inverse : &channel->forward;
    const size_t size = shape->block * shape->engine->lane_size;
    for (size_t block = 0; block < shape->radix; block++)
        shape->engine->transform(CY_AT(out, block, size), CY_AT(in, block, size), shape->block,
                                 CY_AT(direction->tables, block, block ? table_size(shape) : 0),
                                 &direction->schedule, &channel->p, inverse);
}

void cy_channel_forward(const cy_channel *channel, const cy_shape *shape, void *out, const void *in)
{
    if (shape->radix > 1) {
        shape->engine->odd_layer(out, in, shape->block, &channel->forward.odd_layer, &channel->p);
        in = out;
    }
    each_block(channel, shape, out, in, false);
}

void cy_channel_inverse(const cy_channel *channel, const cy_shape *shape, void *out, const void *in)
{
    each_block(channel, shape, out, in, true);
    if (shape->radix > 1)
        shape->engine->odd_layer(out, out, shape->block, &channel->inverse.odd_layer, &channel->p);
}

void cy_channel_explain(const cy_channel *channel, const cy_shape *shape, cy_story *story, unsigned depth)
{
    if (shape->radix > 1) {
        cy_story_step(story, depth, shape->radix == 3 ? "radix 3" : "radix 5");
        CY_SAY(story, "# factors of degree #", shape->radix, shape->planes * shape->block);
    }
    cy_story_step(story, depth, "radix 2");
    CY_SAY(story, "# layers; lanes reach 2^~ of 2^#, with # folds forward and # back", layers_of(shape),
           cy_fine_log2(channel->forward.bound), shape->engine->radix_bits - 1,
           folds_of(&channel->forward.schedule), folds_of(&channel->inverse.schedule));
}

#define COPY(type)                     \
    for (size_t j = 0; j < inner; j++) \
    ((type *)out)[to + j * to_step] = ((const type *)in)[from + j * from_step]

/* The longer side makes the inner loop. */
void cy_transpose(void *restrict out, const void *restrict in, size_t rows, size_t columns,
                  unsigned lane_size)
{
    const bool tall = rows > columns;
    const size_t outer = tall ? columns : rows, inner = tall ? rows : columns;
    for (size_t i = 0; i < outer; i++) {
        const size_t to = tall ? i * rows : i, from = tall ? i : i * columns;
        const size_t to_step = tall ? 1 : rows, from_step = tall ? columns : 1;
        if (lane_size == 2)
            COPY(int16_t);
        else if (lane_size == 4)
            COPY(int32_t);
        else
            COPY(int64_t);
    }
}
#endif

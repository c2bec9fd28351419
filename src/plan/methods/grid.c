/* Products mod x^(N L) + 1, for odd N and L a power of two, by the steps that need few roots of unity or
 * none. Each step is taken where q allows it:
 *
 *   Good-Thomas   makes the ring N rows mod v^L + 1, by axes of length 3, 5 and, after Rader, 17.
 *   Schoenhage    cuts a row into blocks, or Nussbaumer deals it out. Either gives cells mod z^r + 1 with
 *                 room for their products, and a transform whose twiddles are powers of z.
 *   Bruun         splits each cell, or each row, into trinomial rings.
 *
 * The leaves are then multiplied by schoolbook, with one in each lane. Between steps, lanes are within q. */
#include <string.h>

#include "plan/product.h"

#ifdef CY_LARGE_OBJECTS
#define LEAST_LEAF 16
#define MOST_LEAF 256
/* The multiple of q that lanes reach in each step, by the contracts in src/algo. */
#define RADER_GROWTH 8
#define BRUUN_GROWTH 4

static const uint8_t axes[] = {17, 5, 3};

/* The ring X^2 + a X + b: the factors for splitting down to it and its twin, and for joining them. */
typedef struct {
    cy_scalar factors[2][4];
} trinomial;

typedef struct cy_grid_tables {
    uint32_t *places;      /* for each lane of the grid: see place_of */
    trinomial *trinomials; /* as a heap, in which 1 is z^r + 1 */
    cy_odd_layer odd_layers[sizeof axes][2];
    void *rader[2];
    cy_scalar scale, minus_one;
} tables;

static size_t length_of(const cy_grid *grid)
{
    return grid->rows * grid->row;
}

static size_t cells_of(const cy_grid *grid)
{
    return grid->rows << grid->shift_layers;
}

static size_t lanes_of(const cy_grid *grid)
{
    return cells_of(grid) * grid->cell;
}

static size_t leaf_of(const cy_grid *grid)
{
    return grid->cell >> grid->bruun_layers;
}

/* The bytes of one coefficient of every leaf. */
static size_t plane_size(const cy_product *product)
{
    return product->by.grid.plane * product->words->lane_size;
}

/* The power of x that a lane stands for, below 2 N L, where v = x^N and an axis of length a has x^(2 N L / a)
 * as its variable. A lane that only products fill has 2 N L more. */
static size_t place_of(const cy_grid *grid, size_t lane)
{
    const size_t r = grid->cell, cells = (size_t)1 << grid->shift_layers, order = 2 * length_of(grid);
    const size_t cell = lane / r % cells;
    size_t place = lane % r, spills = 0;
    if (grid->cut == CY_NUSSBAUMER) {
        place = cell + place * cells / 2;
        spills = cell >= cells / 2;
    } else if (grid->cut == CY_SCHOENHAGE) { /* a twist by z^(cell r / cells) makes the row cyclic */
        const size_t untwisted = (place + 2 * r - cell * r / cells) % (2 * r);
        place = cell * r / 2 + untwisted % r + untwisted / r * grid->row;
        spills = untwisted % r >= r / 2;
    }
    place *= grid->rows;
    for (size_t i = sizeof axes, row = lane / r / cells; i-- > 0;) {
        if (grid->rows % axes[i] == 0) {
            place += row % axes[i] * (order / axes[i]);
            row /= axes[i];
        }
    }
    return place % order + spills * order;
}

/* The matrices of algo/rader.inc: convolutions mod y^8 + 1, y^4 + 1 and y^4 - 1, and a row of ones. */
static void tabulate_rader(const cy_product *product, void *out, uint64_t root)
{
    const cy_field *q = &product->q;
    const uint64_t radix = cy_field_power(q, 2, product->words->radix_bits);
    uint64_t kernel[16], entries[CY_RADER_LANES], *entry = entries;
    for (size_t k = 0; k < 16; k++, root = cy_field_power(q, root, 3))
        kernel[k] = cy_field_mul(q, root, radix);
    for (size_t factor = 0; factor < 3; factor++) {
        const size_t n = factor == 0 ? 8 : 4;
        for (size_t at = 0; at < n * n; at++) {
            uint64_t sum = 0;
            for (size_t turn = 0; turn < 16 / n; turn++) {
                const uint64_t term = kernel[(16 + at / n - at % n + turn * n) % 16];
                sum = factor < 2 && turn % 2 ? cy_field_sub(q, sum, term) : cy_field_add(q, sum, term);
            }
            *entry++ = cy_field_mul(q, sum, cy_field_invert(q, 16 / n));
        }
    }
    while (entry < entries + CY_RADER_LANES)
        *entry++ = radix;
    for (size_t i = 0; i < CY_RADER_LANES; i++)
        entries[i] -= entries[i] > q->q / 2 ? q->q : 0;
    product->words->take(out, entries, CYCLOTOME_FORMAT_INT64, CY_RADER_LANES);
}

/* Bruun's steps for q = 3 mod 4. The factors of X^4 + c X^2 + 1 have a^2 = 2 b - c, where b is 1 for as long
 * as that has a root, and -1 in the last layer that there can be. */
static void tabulate_trinomials(trinomial *heap, const cy_field *q, unsigned layers)
{
    for (size_t node = 1; node < (size_t)2 << layers; node++) {
        const uint64_t b = node > 1 && (q->q + 1) >> cy_log2(node) >> 1 & 1 ? q->q - 1 : 1;
        uint64_t a = 0, square = 0;
        if (node > 1) {
            square = cy_field_sub(q, cy_field_add(q, b, b), heap[node / 2].factors[0][0].value);
            a = cy_field_power(q, square, (q->q + 1) / 4);
            a = node % 2 ? q->q - a : a;
        }
        const uint64_t inverse = cy_field_invert(q, a);
        const uint64_t factors[2][4] = {
            {a, cy_field_mul(q, a, b), q->q - b, cy_field_sub(q, square, b)},
            {inverse, cy_field_mul(q, inverse, b), b, cy_field_sub(q, b, square)}};
        for (size_t i = 0; i < 8; i++)
            heap[node].factors[i / 4][i % 4] = cy_scalar_of(q, factors[i / 4][i % 4]);
    }
}

static void build(cy_product *product, cy_arena *arena)
{
    const cy_field *q = &product->q;
    cy_grid *grid = &product->by.grid;
    tables *kept = cy_arena_take(arena, sizeof *kept), made = {.minus_one = cy_scalar_of(q, q->q - 1)};
    made.places = cy_arena_take(arena, lanes_of(grid) * sizeof *made.places);
    made.trinomials = cy_arena_take(arena, 2 * sizeof(trinomial) << grid->bruun_layers);
    for (size_t way = 0; way < 2; way++)
        made.rader[way] = cy_arena_take(arena, (size_t)CY_RADER_LANES * product->words->lane_size);
    if (!kept)
        return;
    for (size_t lane = 0; lane < lanes_of(grid); lane++)
        made.places[lane] = (uint32_t)place_of(grid, lane);
    tabulate_trinomials(made.trinomials, q, grid->bruun_layers);
    for (size_t i = 0; i < sizeof axes; i++) {
        for (size_t way = 0; way < 2 && grid->rows % axes[i] == 0; way++) {
            const uint64_t root = cy_field_power(q, cy_field_root(q, axes[i]), way ? axes[i] - 1U : 1);
            if (axes[i] == 17)
                tabulate_rader(product, made.rader[way], root);
            else
                made.odd_layers[i][way] = cy_odd_layer_of(q, axes[i], root);
        }
    }
    const uint64_t halves = cy_field_power(q, q->q / 2 + 1, grid->shift_layers + grid->bruun_layers);
    const uint64_t scale = cy_field_mul(q, halves, cy_field_power(q, 2, product->words->radix_bits));
    made.scale = cy_scalar_of(q, cy_field_mul(q, scale, cy_field_invert(q, grid->rows)));
    *kept = made;
    grid->tables = kept;
}

/* Brings `count` lanes back from `growth` times q. */
static void settle(const cy_product *product, void *lanes, size_t count, uint64_t growth)
{
    product->words->normalize(lanes, lanes, count, growth * product->q.q - 1, CY_LOOSE, &product->q);
}

static void transform_axes(const cy_product *product, uint8_t *lanes, bool inverse)
{
    const cy_grid *grid = &product->by.grid;
    const cy_engine *engine = product->words;
    for (size_t i = 0, count = lanes_of(grid); i < sizeof axes; i++) {
        if (grid->rows % axes[i] != 0)
            continue;
        count /= axes[i];
        for (size_t first = 0; first < lanes_of(grid); first += axes[i] * count) {
            void *at = CY_AT(lanes, first, engine->lane_size);
            if (axes[i] == 17) {
                engine->rader_layer(at, count, grid->tables->rader[inverse], &product->q);
                settle(product, at, 17 * count, RADER_GROWTH);
            } else {
                engine->odd_layer(at, at, count, &grid->tables->odd_layers[i][inverse], &product->q);
            }
        }
    }
}

/* Each layer doubles the bound. */
static void transform_cells(const cy_product *product, uint8_t *lanes, bool inverse, void *spare)
{
    const cy_grid *grid = &product->by.grid;
    const uint64_t room = cy_lane_room(product->words, product->q.q) / product->q.q;
    for (uint64_t done = 1, growth = 2; done <= grid->shift_layers; done++, growth *= 2) {
        const unsigned span_bits = (unsigned)(inverse ? done - 1 : grid->shift_layers - done);
        product->words->shift_layer(lanes, grid->cell, cells_of(grid), span_bits, inverse, spare,
                                    &product->q);
        if (2 * growth > room || done == grid->shift_layers) {
            settle(product, lanes, lanes_of(grid), growth + 1);
            growth = 1;
        }
    }
}

/* Bruun's step on each ring of a layer, in cells of `cell` lanes. It splits the ring into its children, or
 * with `own` reduces a product modulo the ring itself. */
static void bruun_layer(const cy_product *product, uint8_t *lanes, size_t cell, unsigned layer, bool own,
                        bool inverse)
{
    const cy_grid *grid = &product->by.grid;
    const size_t rings = (size_t)1 << layer;
    for (size_t i = 0; i < rings; i++)
        product->words->bruun_layer(
            CY_AT(lanes, i * cell / rings, product->words->lane_size), cell / rings / 4, cells_of(grid), cell,
            grid->tables->trinomials[(rings + i) << !own].factors[inverse], inverse, &product->q);
    settle(product, lanes, cells_of(grid) * cell, BRUUN_GROWTH);
}

/* `temp` has a word for each place, and then the grid. Gives that, after setting the places to zero. */
static uint8_t *clear_places(const cy_product *product, void *temp)
{
    const size_t size = 4 * length_of(&product->by.grid) * product->words->lane_size;
    return (uint8_t *)memset(temp, 0, size) + size;
}

static void move_lanes(const cy_product *product, void *lanes, void *places, bool to_places)
{
    const uint32_t *place = product->by.grid.tables->places;
    for (size_t i = 0, count = lanes_of(&product->by.grid); i < count; i++) {
        const size_t to = to_places ? place[i] : i, from = to_places ? i : place[i];
        void *out = to_places ? places : lanes, *in = to_places ? lanes : places;
        if (product->words->lane_size == 4)
            ((int32_t *)out)[to] = ((int32_t *)in)[from];
        else
            ((int64_t *)out)[to] = ((int64_t *)in)[from];
    }
}

/* A right operand has its planes in falling order, as the engine's `dot` wants. */
static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    const cy_grid *grid = &product->by.grid;
    const cy_engine *engine = product->words;
    const size_t size = engine->lane_size, leaf = leaf_of(grid), plane = plane_size(product);
    uint8_t *lanes = clear_places(product, temp), *planes = right ? lanes + leaf * plane : out;
    memcpy(temp, words, product->n * size);
    engine->scale_add(CY_AT(temp, length_of(grid), size), NULL, temp, length_of(grid),
                      grid->tables->minus_one, &product->q);
    memset(lanes, 0, leaf * plane);
    move_lanes(product, lanes, temp, false);
    transform_axes(product, lanes, false);
    transform_cells(product, lanes, false, temp);
    for (unsigned layer = 0; layer < grid->bruun_layers; layer++)
        bruun_layer(product, lanes, grid->cell, layer, false, false);
    engine->normalize(lanes, lanes, lanes_of(grid), product->q.q, CY_CENTRED, &product->q);
    cy_transpose(planes, lanes, grid->plane, leaf, engine->lane_size);
    for (size_t i = 0; right && i < leaf; i++)
        memcpy(CY_AT(out, leaf - 1 - i, plane), CY_AT(planes, i, plane), plane);
}

/* The terms of centred operands that one `dot` can sum. */
static uint64_t run_of(const cy_engine *engine, uint64_t q)
{
    const uint64_t term = engine->lane_size == 8 ? cy_multiply_high64(q / 2, q / 2) : q / 2 * (q / 2) >> 32;
    return (cy_lane_room(engine, q) - q) / (term + 1);
}

/* The whole product of each leaf, in twice as many planes. */
static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    const cy_grid *grid = &product->by.grid;
    const size_t leaf = leaf_of(grid), plane = plane_size(product);
    const uint64_t run = run_of(product->words, product->q.q);
    if (index == 0)
        memset(sum, 0, product->sum_size);
    for (size_t k = 0; k < 2 * leaf - 1; k++) {
        for (size_t i = k < leaf ? 0 : k - leaf + 1, end = k < leaf ? k + 1 : leaf, terms; i < end;
             i += terms) {
            terms = end - i < run ? end - i : (size_t)run;
            product->words->dot(temp, CY_AT(left, i, plane), CY_AT(right, leaf - 1 + i - k, plane),
                                (unsigned)terms, grid->plane, &product->q);
            product->words->scale_add(CY_AT(sum, k, plane), CY_AT(sum, k, plane), temp, grid->plane,
                                      grid->tables->scale, &product->q);
        }
    }
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    const cy_grid *grid = &product->by.grid;
    const cy_engine *engine = product->words;
    const size_t size = engine->lane_size, leaf = leaf_of(grid), length = length_of(grid);
    const cy_scalar signs[2] = {{1, product->q.one}, grid->tables->minus_one};
    uint8_t *lanes = clear_places(product, temp);
    (void)terms, (void)begin, (void)end;
    if (grid->bruun_layers == 0) /* z^r = -1 */
        engine->scale_add(sum, sum, CY_AT(sum, leaf, plane_size(product)), leaf * grid->plane, signs[1],
                          &product->q);
    cy_transpose(lanes, sum, leaf << (grid->bruun_layers > 0), grid->plane, engine->lane_size);
    if (grid->bruun_layers > 0) {
        bruun_layer(product, lanes, 2 * grid->cell, grid->bruun_layers, true, false);
        for (size_t at = leaf; at < lanes_of(grid); at += leaf)
            memcpy(CY_AT(lanes, at, size), CY_AT(lanes, 2 * at, size), leaf * size);
    }
    for (unsigned layer = grid->bruun_layers; layer-- > 0;)
        bruun_layer(product, lanes, grid->cell, layer, false, true);
    transform_cells(product, lanes, true, sum);
    transform_axes(product, lanes, true);
    move_lanes(product, lanes, temp, true);
    for (size_t part = 0; part < 4; part++)
        engine->scale_add(words, part ? words : NULL, CY_AT(temp, part * length, size), length,
                          signs[part % 2], &product->q);
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    const cy_grid *grid = &product->by.grid;
    const uint64_t q = product->q.q, room_bits = product->words->radix_bits - 1;
    cy_story_step(story, depth++, grid->rows > 1 ? "Good-Thomas" : "negacyclic product");
    CY_SAY(story, grid->rows > 1 ? "x^# + 1 as # rows mod v^# + 1" : "x^# + 1", length_of(grid), grid->rows,
           grid->row);
    CY_SAY(story, " in #-bit lanes of ", room_bits + 1);
    cy_story_say(story, product->words->name, NULL);
    for (size_t i = 0; i < sizeof axes; i++) {
        if (grid->rows % axes[i] != 0)
            continue;
        cy_story_step(story, depth, axes[i] == 17 ? "Rader" : axes[i] == 5 ? "radix 5" : "radix 3");
        CY_SAY(story, "an axis of length #; lanes reach 2^~ of 2^#", axes[i],
               cy_fine_log2(q * (axes[i] == 17 ? RADER_GROWTH : 2)), room_bits);
    }
    if (grid->cut != CY_UNCUT) {
        const uint64_t lazy = cy_log2(cy_lane_room(product->words, q) / q);
        cy_story_step(story, depth++, grid->cut == CY_SCHOENHAGE ? "Schoenhage" : "Nussbaumer");
        CY_SAY(story, "# cells mod z^# + 1, by # layers of shifts; lanes reach 2^~ of 2^#", cells_of(grid),
               grid->cell, grid->shift_layers,
               cy_fine_log2(q << (lazy < grid->shift_layers ? lazy : grid->shift_layers)), room_bits);
    }
    if (grid->bruun_layers > 0) {
        cy_story_step(story, depth++, "Bruun");
        CY_SAY(story, "splits each into # rings mod z^# + a z^# + b; lanes reach 2^~ of 2^#",
               (uint64_t)1 << grid->bruun_layers, leaf_of(grid), leaf_of(grid) / 2,
               cy_fine_log2(BRUUN_GROWTH * q), room_bits);
    }
    cy_story_step(story, depth, "schoolbook");
    CY_SAY(story, "# products of length #, one in each lane", cells_of(grid) << grid->bruun_layers,
           leaf_of(grid));
}

static void price(cy_product *product)
{
    const cy_grid *grid = &product->by.grid;
    const cy_engine *engine = product->words;
    const size_t lanes = lanes_of(grid), leaf = leaf_of(grid), padded = leaf * grid->plane;
    const uint64_t scaling = cy_scaling_cost(engine, lanes), moving = cy_moving_cost(engine, lanes);
    const uint64_t rows = grid->rows, axis = (rows % 17 ? 0 : 6U) + (rows % 5 ? 0 : 2U) + (rows % 3 ? 0 : 1U);
    const uint64_t bruun = 2 * scaling + (40U << grid->bruun_layers) / (grid->bruun_layers + 1);
    const uint64_t transform = lanes + 3 * padded / 2 + axis * scaling +
                               grid->shift_layers * (3 * moving + 6 * cells_of(grid)) +
                               grid->bruun_layers * bruun;
    product->prepare_cost = transform + scaling + 3 * moving;
    product->finish_cost = transform + 3 * scaling + (grid->bruun_layers ? 2 * bruun + 3 * padded / 2 : 0) +
                           2 * leaf * (cy_scaling_cost(engine, grid->plane) + 20) +
                           padded / engine->lanes * engine->dot_cost * (leaf + 2) / 32;
}

/* Takes as many of Bruun's steps as q has, and the narrowest lanes that hold every step. */
static void offer(cy_search *search, const cy_problem *problem, cy_product product)
{
    static const char *const cuts[] = {"", "/schoenhage", "/nussbaumer"};
    cy_grid *grid = &product.by.grid;
    const uint64_t q = problem->q.q, room = cy_lane_room(&cy_engine_portable64, q) / q;
    while (problem->prime && room >= BRUUN_GROWTH && (q + 1) % (4U << grid->bruun_layers) == 0 &&
           leaf_of(grid) > LEAST_LEAF)
        grid->bruun_layers++;
    const uint64_t growth = grid->rows % 17 == 0 ? RADER_GROWTH : grid->bruun_layers ? BRUUN_GROWTH : 2;
    const size_t leaves = cells_of(grid) << grid->bruun_layers;
    if (growth > room || leaves == 1 || leaf_of(grid) > MOST_LEAF)
        return;
    product.words = q > INT32_MAX / growth ? &cy_engine_portable64 : cy_engine_for(32, leaves < 16 ? 2 : 32);
    grid->plane = product.words->lanes == 1 ? leaves : cy_padded(leaves);
    product.written = length_of(grid);
    product.left_size = product.right_size = leaf_of(grid) * plane_size(&product);
    product.sum_size = 2 * product.left_size;
    product.temp_size = 4 * length_of(grid) * product.words->lane_size + product.sum_size;
    price(&product);
    const char *const steps[] = {grid->rows % 17 == 0 ? "/rader"
                                 : grid->rows > 1     ? "/good-thomas"
                                                      : "",
                                 cuts[grid->cut], grid->bruun_layers ? "/bruun" : "",
                                 product.reduces ? "/wrapped" : ""};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        cy_append(product.name, sizeof product.name, steps[i] + (*steps[i] && !*product.name), NULL);
    cy_offer(search, &product);
}

/* The ring is either f itself, or long enough that nothing wraps. */
void cy_propose_grid(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_method method = {build, prepare, accumulate, finish, explain};
    const size_t n = problem->n;
    cy_product product = *blank;
    product.method = &method;
    product.capacity = SIZE_MAX;
    for (size_t rows = 1; rows <= 255 && problem->q.q % 2 == 1 && n >= LEAST_LEAF; rows += 2) {
        if (255 % rows != 0 || (rows > 1 && !(problem->prime && problem->q.q % rows == 1)))
            continue;
        size_t row = LEAST_LEAF;
        while (rows * row < 2 * n - 1 && (rows * row != n || cy_problem_wrap(problem) >= 0))
            row *= 2;
        product.reduces = rows * row == n;
        product.by.grid = (cy_grid){.rows = rows, .row = row, .cell = row};
        offer(search, problem, product);
        /* A cell's z has order 2 r. Schoenhage's twist needs twice the order of his transform. */
        for (unsigned cut = CY_SCHOENHAGE; cut <= (rows > 1 ? CY_SCHOENHAGE : CY_NUSSBAUMER); cut++) {
            size_t cell = LEAST_LEAF;
            while (cell * cell < row << (cut == CY_SCHOENHAGE))
                cell *= 2;
            product.by.grid = (cy_grid){.rows = rows, .row = row, .cell = cell, .cut = (cy_cut)cut};
            product.by.grid.shift_layers = cy_log2(2 * row / cell);
            if (cell < row)
                offer(search, problem, product);
        }
    }
}
#endif

/* Products by the NTT: modulo q itself, or over the integers, modulo several primes joined by the Chinese
 * remainder theorem. */
#include <string.h>

#include "plan/product.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_PLANES 16

/* The work modulo one prime. */
typedef struct cy_residue {
    cy_channel channel;
    bool trims;         /* whether transforms must be centred to be multiplied */
    uint64_t dot_bound; /* of a product */
    void *leaves;
    /* Garner's method writes a coefficient as the sum of digit[j] P[j], where P[j] is the product of the
     * earlier primes. These are -P[i] / P[j] mod this prime, and P[j] mod q. */
    cy_scalar earlier[CY_MAX_PRIMES - 1], weight;
} residue;

static size_t right_size(const cy_shape *shape)
{
    const size_t slots = 2 * shape->planes - 1;
    return cy_whole_lines(slots * shape->engine->leaf * cy_shape_plane(shape) * shape->engine->lane_size);
}

/* Whether operands must be reduced modulo each prime. The last is the least. */
static bool lifts(const cy_product *product)
{
    return product->q.q / 2 > product->by.ntt.primes[product->by.ntt.count - 1];
}

/* Of a product of transforms within `bound`, or UINT64_MAX if it does not fit a lane. */
static uint64_t dot_bound(const cy_shape *shape, uint64_t p, uint64_t bound)
{
    const cy_engine *engine = shape->engine;
    const uint64_t twisted = cy_mulmod_bound(engine, p, bound > p ? bound : p);
    const uint64_t right = engine->leaf == 2 || (shape->planes > 1 && twisted > bound) ? twisted : bound;
    const unsigned bits = engine->radix_bits;
    const uint64_t term =
        (cy_multiply_high64(bound, right) << (64 - bits) | bound * right >> 1 >> (bits - 1)) + 1;
    const uint64_t terms = shape->planes * engine->leaf, rounding = engine->lane_size == 8 ? p : p / 2 + 1;
    return term <= (cy_lane_room(engine, p) - rounding) / terms ? terms * term + rounding : UINT64_MAX;
}

static bool schedule(residue *out, const cy_product *product, uint64_t p)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const bool centred = product->by.ntt.switched && !lifts(product);
    cy_schedule_forward(&out->channel.forward, shape, p, centred ? product->q.q / 2 : p);
    out->trims = dot_bound(shape, p, out->channel.forward.bound) == UINT64_MAX;
    out->dot_bound = dot_bound(shape, p, out->trims ? p / 2 : out->channel.forward.bound);
    const bool as_is = p < out->dot_bound && out->dot_bound <= cy_inverse_room(shape->engine, p);
    cy_schedule_inverse(&out->channel.inverse, shape, p, as_is ? out->dot_bound : p);
    return out->dot_bound != UINT64_MAX;
}

static void build(cy_product *product, cy_arena *arena)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const uint64_t *primes = product->by.ntt.primes;
    residue *residues = cy_arena_take(arena, product->by.ntt.count * sizeof(residue));
    product->by.ntt.residues = residues;
    uint64_t weight = 1;
    for (unsigned j = 0; j < product->by.ntt.count; j++) {
        residue it = {.channel.p = cy_field_of(primes[j]), .weight = cy_scalar_of(&product->q, weight)};
        const cy_field *p = &it.channel.p;
        schedule(&it, product, p->q);
        weight = cy_field_mul(&product->q, weight, primes[j] % product->q.q);
        uint64_t share = 1; /* P[i] / P[j] */
        for (unsigned i = j; i-- > 0;) {
            share = cy_field_mul(p, share, cy_field_invert(p, primes[i] % p->q));
            it.earlier[i] = cy_scalar_of(p, p->q - share);
        }
        if (shape->planes * shape->engine->leaf > 1)
            it.leaves = cy_arena_take(arena, 2 * cy_shape_plane(shape) * shape->engine->lane_size);
        const uint64_t scale = cy_field_mul(p, share, cy_field_power(p, 2, shape->engine->radix_bits));
        cy_channel_build(&it.channel, arena, shape, cy_field_root(p, cy_shape_order(shape)), scale,
                         it.leaves);
        if (residues)
            residues[j] = it;
    }
}

static cyclotome_format format_of(const cy_engine *engine)
{
    return engine->lane_size == 2   ? CYCLOTOME_FORMAT_INT16
           : engine->lane_size == 4 ? CYCLOTOME_FORMAT_INT32
                                    : CYCLOTOME_FORMAT_INT64;
}

/* The size of each of the two halves of `temp`. */
static size_t half_size(const cy_product *product)
{
    return cy_padded(cy_shape_length(&product->by.ntt.shape)) * product->words->lane_size;
}

/* An operand as whole planes of lanes within the prime. */
static const void *stage(const cy_product *product, const cy_field *p, const void *words, uint8_t *temp)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const size_t n = product->n, length = cy_shape_length(shape), size = shape->engine->lane_size;
    uint8_t *other = temp + half_size(product);
    const bool narrows = product->words->lane_size > size;
    if (lifts(product)) {
        product->words->normalize(narrows ? other : temp, words, cy_padded(n), product->q.q / 2, CY_LOOSE, p);
        words = narrows ? other : temp;
    }
    if (narrows)
        product->words->give(temp, format_of(shape->engine), words, n);
    else if (words != temp && n < length)
        memcpy(temp, words, n * size);
    if (narrows || n < length) {
        memset(temp + n * size, 0, (length - n) * size);
        words = temp;
    }
    if (shape->planes == 1)
        return words;
    cy_transpose(other, words, cy_shape_plane(shape), shape->planes, shape->engine->lane_size);
    return other;
}

/* A right operand has its planes in falling order, so that each plane of a product is one dot product. */
static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const cy_engine *engine = shape->engine;
    const size_t count = cy_shape_plane(shape), size = count * engine->lane_size;
    const void *staged = NULL;
    for (unsigned j = 0; j < product->by.ntt.count; j++) {
        const residue *it = &product->by.ntt.residues[j];
        uint8_t *part = CY_AT(out, j, right ? right_size(shape) : cy_shape_size(shape));
        if (j == 0 || lifts(product))
            staged = stage(product, &it->channel.p, words, temp);
        for (size_t i = 0; i < shape->planes; i++) {
            uint8_t *plane = CY_AT(part, right ? (shape->planes - i) * engine->leaf - 1 : i, size);
            cy_channel_forward(&it->channel, shape, plane, CY_AT(staged, i, size));
            if (it->trims)
                engine->normalize(plane, plane, count, it->channel.forward.bound, CY_CENTRED, &it->channel.p);
        }
        if (right && it->leaves)
            engine->expand(part, shape->planes, count, it->leaves, &it->channel.p);
    }
}

static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const cy_engine *engine = shape->engine;
    const size_t count = cy_shape_plane(shape), size = count * engine->lane_size;
    for (unsigned j = 0; j < product->by.ntt.count; j++) {
        const residue *it = &product->by.ntt.residues[j];
        const cy_field *p = &it->channel.p;
        for (size_t i = 0; i < shape->planes; i++) {
            uint8_t *plane = CY_AT(sum, j, cy_shape_size(shape)) + i * size;
            const uint8_t *slots =
                CY_AT(right, j, right_size(shape)) + (shape->planes - 1 - i) * engine->leaf * size;
            engine->dot(index == 0 ? plane : temp, CY_AT(left, j, cy_shape_size(shape)), slots,
                        (unsigned)shape->planes, count, p);
            if (index == 1)
                engine->normalize(plane, plane, count, it->dot_bound, CY_LOOSE, p);
            if (index > 0)
                engine->scale_add(plane, plane, temp, count, (cy_scalar){1, p->one}, p);
        }
    }
}

/* Adds the share of prime j to `count` coefficients, whose residues start at `digits`. The last digit is
 * centred, which centres the whole. */
static void join(const cy_product *product, void *words, uint8_t *digits, unsigned j, size_t count,
                 void *temp)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const residue *it = &product->by.ntt.residues[j];
    void *digit = CY_AT(digits, j, cy_shape_size(shape));
    for (unsigned i = 0; i < j; i++)
        shape->engine->scale_add(digit, digit, CY_AT(digits, i, cy_shape_size(shape)), count, it->earlier[i],
                                 &it->channel.p);
    if (j + 1 == product->by.ntt.count)
        shape->engine->normalize(digit, digit, count, it->channel.p.q, CY_CENTRED, &it->channel.p);
    if (product->words->lane_size > shape->engine->lane_size) {
        product->words->take(temp, digit, format_of(shape->engine), count);
        digit = temp;
    }
    product->words->scale_add(words, j > 0 ? words : NULL, digit, count, it->weight, &product->q);
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const size_t count = cy_shape_plane(shape), size = count * shape->engine->lane_size;
    uint8_t *planes = shape->planes > 1 ? CY_AT(temp, 1, half_size(product)) : words;
    begin = shape->planes > 1 ? 0 : begin / 32 * 32;
    end = cy_padded(shape->planes > 1 ? cy_shape_length(shape) : end);
    for (unsigned j = 0; j < product->by.ntt.count; j++) {
        const residue *it = &product->by.ntt.residues[j];
        for (size_t i = 0; i < shape->planes; i++) {
            uint8_t *plane = CY_AT(sum, j, cy_shape_size(shape)) + i * size;
            if (terms == 1 && it->dot_bound > cy_inverse_room(shape->engine, it->channel.p.q))
                shape->engine->normalize(plane, plane, count, it->dot_bound, CY_LOOSE, &it->channel.p);
            cy_channel_inverse(&it->channel, shape, product->by.ntt.switched ? plane : planes + i * size,
                               plane);
        }
        if (product->by.ntt.switched)
            join(product, CY_AT(planes, begin, product->words->lane_size),
                 CY_AT(sum, begin, shape->engine->lane_size), j, end - begin, temp);
    }
    if (shape->planes > 1)
        cy_transpose(words, planes, shape->planes, count, product->words->lane_size);
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const size_t degree = shape->planes * shape->engine->leaf;
    if (product->by.ntt.switched) {
        cy_story_step(story, depth++, "switch primes, then CRT");
        CY_SAY(story, "a coefficient spans 2^~ values, and the primes 2^~", product->by.ntt.needed,
               product->by.ntt.held);
    }
    for (unsigned j = 0; j < product->by.ntt.count; j++) {
        const residue *it = &product->by.ntt.residues[j];
        cy_story_step(story, depth, degree > 1 ? "incomplete NTT" : "NTT");
        CY_SAY(story, shape->negacyclic ? "Z_#[x] / (x^# + 1)" : "Z_#[x] / (x^# - 1)", it->channel.p.q,
               cy_shape_length(shape));
        CY_SAY(story, " in #-bit lanes of ", 8 * shape->engine->lane_size);
        cy_story_say(story, shape->engine->name, NULL);
        cy_channel_explain(&it->channel, shape, story, depth + 1);
        cy_story_step(story, depth + 1, degree > 1 ? "schoolbook" : "pointwise");
        CY_SAY(story, "# products mod x^# - w, each within 2^~", cy_shape_length(shape) / degree, degree,
               cy_fine_log2(it->dot_bound));
    }
}

static const cy_method method = {build, prepare, accumulate, finish, explain};

/* Checks every prime's bounds, and prices and offers the product. */
static void offer(cy_search *search, cy_product *product)
{
    const cy_shape *shape = &product->by.ntt.shape;
    const cy_engine *engine = shape->engine, *words = product->words;
    const size_t length = cy_shape_length(shape), count = product->by.ntt.count;
    const size_t kept = product->reduces || shape->planes > 1 ? length : 2 * product->n;
    const uint64_t moving = cy_moving_cost(engine, length), dealing = shape->planes > 1 ? length : 0;
    const bool narrows = words->lane_size > engine->lane_size;
    const uint64_t staging = dealing + (product->reduces ? 0 : moving / 2) +
                             (lifts(product) ? cy_scaling_cost(words, product->n) : 0) +
                             (narrows ? cy_moving_cost(words, product->n) : 0);
    product->prepare_cost = staging * (lifts(product) ? count : 1);
    product->finish_cost = dealing;
    for (unsigned j = 0; j < count; j++) {
        residue it;
        if (!schedule(&it, product, product->by.ntt.primes[j]))
            return;
        product->prepare_cost += shape->planes * it.channel.forward.cost + (it.trims ? 2 * moving : 0);
        product->finish_cost += shape->planes * (it.channel.inverse.cost + 20) + moving +
                                length / engine->lanes * engine->dot_cost * (shape->planes + 1) / 32;
        if (shape->planes * engine->leaf > 1)
            product->finish_cost +=
                (shape->planes > 1 ? 2 * engine->leaf - 1 : 1) * cy_scaling_cost(engine, length);
        if (product->by.ntt.switched)
            product->finish_cost += j * cy_scaling_cost(engine, kept) + cy_scaling_cost(words, kept) +
                                    (narrows ? cy_moving_cost(words, kept) : 0);
    }
    if (engine->lane_size == 8 && engine->lanes > 1) /* their long butterflies overlap less */
        product->prepare_cost += product->prepare_cost / 5;
    product->written = cy_padded(length);
    product->left_size = product->sum_size = count * cy_shape_size(shape);
    product->right_size = count * right_size(shape);
    product->temp_size = 2 * half_size(product);
    cy_product named = *product;
    cy_append(named.name, sizeof named.name, product->reduces ? "/wrapped" : "", NULL);
    cy_offer(search, &named);
}

/* Takes the largest primes below `limit` until they tell all coefficients apart. Each counts for 4 less,
 * since the lower digits are not centred and may move the last by 2. */
static bool choose_primes(cy_product *product, uint64_t limit)
{
    const uint64_t order = cy_shape_order(&product->by.ntt.shape);
    product->by.ntt.count = product->by.ntt.held = 0;
    for (uint64_t p = (limit - 2) / order * order + 1; p > limit / 16; p -= order) {
        if (!cy_is_prime(p))
            continue;
        product->by.ntt.primes[product->by.ntt.count++] = p;
        product->by.ntt.held += cy_fine_log2(p - 4);
        if (product->by.ntt.held >= product->by.ntt.needed || product->by.ntt.count == CY_MAX_PRIMES)
            break;
    }
    return product->by.ntt.held >= product->by.ntt.needed;
}

/* Smaller primes need fewer folds. So this tries the smallest that are as few as can be, and then one more.
 */
static void offer_switched(cy_search *search, const cy_problem *problem, cy_product product)
{
    const cy_engine *engine = product.by.ntt.shape.engine;
    const uint64_t big = product.q.q / 2,
                   factors[] = {2, problem->columns, product.n, big, product.small ? product.small : big};
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++)
        product.by.ntt.needed += cy_fine_log2(factors[i]) + 2;
    product.by.ntt.switched = true;
    product.range = CY_CENTRED;
    product.words = cy_engine_for_words(product.q.q, engine->lane_size);
    if (engine->lane_size == 2 && product.words->lane_size > 2)
        return;
    const unsigned widest = engine->radix_bits - 2, bits = product.by.ntt.needed / CY_BIT + 1;
    const unsigned fewest = (bits + widest - 1) / widest;
    for (unsigned spare = 0; spare <= 6; spare += engine->lane_size == 2 || spare < 2 ? 1 : 2) {
        if (engine->lane_size > 2 && spare < 6 &&
            (widest - (spare < 2 ? spare + 1 : spare + 2)) * fewest >= bits)
            continue;
        if (!choose_primes(&product, UINT64_C(1) << (widest - spare)))
            return;
        const uint32_t slack = (product.by.ntt.held - product.by.ntt.needed) / CY_BIT;
        product.capacity = problem->columns << (slack < 12 ? slack : 12);
        offer(search, &product);
        if (product.by.ntt.count > fewest)
            return;
    }
}

static void offer_shape(cy_search *search, const cy_problem *problem, cy_product product, unsigned radix_bits)
{
    cy_shape *shape = &product.by.ntt.shape;
    shape->engine = cy_engine_for(radix_bits, shape->block);
    if (!shape->engine)
        return;
    const uint64_t q = product.q.q, numbers[] = {radix_bits, shape->radix > 1 ? shape->radix : 2};
    const bool has_roots = problem->prime && (q - 1) % cy_shape_order(shape) == 0;
    if (has_roots && q < UINT64_C(1) << (radix_bits - 2)) {
        cy_product direct = product;
        cy_append(direct.name, sizeof direct.name, "ntt/#bit/radix#", numbers);
        direct.words = cy_engine_for(radix_bits, SIZE_MAX);
        direct.capacity = SIZE_MAX;
        direct.by.ntt.primes[direct.by.ntt.count++] = q;
        offer(search, &direct);
    }
    /* Wide primes have all the roots that a shape could use. */
    if (radix_bits == 16 || (shape->planes % 2 == 1 && (product.reduces || shape->planes == 1))) {
        cy_append(product.name, sizeof product.name, "crt/#bit/radix#", numbers);
        offer_switched(search, problem, product);
    }
}

/* A shape is either the ring itself, or cyclic and long enough that nothing wraps. */
void cy_propose_ntt(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const uint8_t radix_bits[] = {16, 32, 52, 64};
    cy_product product = *blank;
    product.method = &method;
    for (size_t i = 0; i < sizeof radix_bits; i++) {
        for (unsigned radix = 1; radix <= 5; radix += 2) {
            for (size_t planes = 1; planes <= MOST_PLANES; planes++) {
                size_t block = 2;
                while (planes * radix * block < problem->n)
                    block *= 2;
                product.reduces = true;
                product.by.ntt.shape = (cy_shape){NULL, planes, block, radix, cy_problem_wrap(problem) < 0};
                if (cy_problem_wrap(problem) && planes * radix * block == problem->n)
                    offer_shape(search, problem, product, radix_bits[i]);
                while (planes * radix * block < 2 * problem->n - 1 ||
                       (block < 64 && !cy_engine_for(radix_bits[i], block)))
                    block *= 2;
                product.reduces = false;
                product.by.ntt.shape = (cy_shape){NULL, planes, block, radix, false};
                if (!problem->must_wrap && planes <= 8 && (planes & (planes - 1)) == 0)
                    offer_shape(search, problem, product, radix_bits[i]);
            }
        }
    }
}
#endif

/* The public transforms, in the order that the header documents. */
#include "base/guard.h"
#include "plan/elements.h"
#include "plan/plan.h"

#ifdef CY_LARGE_OBJECTS
static uint64_t least_root(const cy_field *q, uint64_t order)
{
    uint64_t root = cy_field_root(q, order), least = root;
    const uint64_t square = cy_field_mul(q, root, root);
    for (uint64_t exponent = 3; exponent < order; exponent += 2) {
        root = cy_field_mul(q, root, square);
        least = root < least ? root : least;
    }
    return least;
}

/* The narrowest lanes that serve. In 16 bits, factors of even degree make pairs by themselves. */
static cy_shape shape_of(uint64_t q, size_t n, size_t factors, bool negacyclic)
{
    static const uint8_t radix_bits[] = {16, 32, 52, 64};
    cy_shape shape = {.radix = 1, .negacyclic = negacyclic};
    for (size_t i = 0; i < sizeof radix_bits && !shape.engine; i++) {
        shape.block = radix_bits[i] == 16 && n / factors % 2 == 0 ? 2 * factors : factors;
        shape.planes = n / shape.block;
        if (q < UINT64_C(1) << (radix_bits[i] - 2))
            shape.engine = cy_engine_for(radix_bits[i], shape.block);
    }
    /* Signed lanes must fold every product too, once 2q and a quarter passes their room. */
    const cy_engine *roomier = cy_engine_for(CY_UNSIGNED_LANES, shape.block);
    if (q >> 31 == 0 && q / 4 > INT32_MAX / 9 && roomier)
        shape.engine = roomier;
    return shape;
}

void cy_transform_build(cy_transform *transform, cy_arena *arena, const cy_problem *problem)
{
    const cy_field *q = &problem->q;
    const bool negacyclic = cy_problem_wrap(problem) < 0;
    const uint64_t both = problem->n | (q->q - 1) >> negacyclic;
    const size_t factors = (size_t)(both & (0 - both));
    *transform = (cy_transform){0};
    if (!problem->prime || !cy_problem_wrap(problem) || factors < 2)
        return;
    const cy_shape shape = shape_of(q->q, problem->n, factors, negacyclic);
    uint64_t root = arena->base ? least_root(q, (uint64_t)factors << negacyclic) : 1, scale = 1;
    const cy_roots roots = {negacyclic ? root : 1, negacyclic ? cy_field_mul(q, root, root) : root};
    *transform = (cy_transform){.factors = factors, .roots = roots, .shape = shape, .channel.p = *q};
    if (shape.block / shape.engine->leaf < factors) {
        const cy_roots each[2] = {roots, {cy_field_invert(q, roots.base), cy_field_invert(q, roots.step)}};
        for (size_t i = 0; i < 2; i++) {
            transform->pair_twiddles[i] = cy_arena_take(arena, 2 * shape.block * shape.engine->lane_size);
            if (arena->base)
                shape.engine->tabulate_leaves(transform->pair_twiddles[i], shape.block, each[i], q);
        }
        root = cy_field_mul(q, root, root);
        scale = q->q / 2 + 1;
    }
    cy_schedule_forward(&transform->channel.forward, &shape, q->q, q->q);
    cy_schedule_inverse(&transform->channel.inverse, &shape, q->q, q->q);
    cy_channel_build(&transform->channel, arena, &shape, root, scale, NULL);
}

size_t cy_transform_scratch_size(const cy_transform *transform)
{
    return transform->factors ? CY_LINE + 2 * cy_shape_size(&transform->shape) : 0;
}

/* Gives the bound of the result. */
static uint64_t transform_plane(const cy_transform *transform, void *out, const void *in, bool inverse)
{
    const cy_shape *shape = &transform->shape;
    const cy_channel *channel = &transform->channel;
    const void *pairs = transform->pair_twiddles[inverse];
    if (inverse) {
        if (pairs)
            shape->engine->pair_layer(out, in, shape->block, pairs, true, &channel->p);
        cy_channel_inverse(channel, shape, out, pairs ? out : in);
        return channel->p.q - 1; /* -q is possible too, and does no harm */
    }
    cy_channel_forward(channel, shape, out, in);
    if (pairs)
        shape->engine->pair_layer(out, out, shape->block, pairs, false, &channel->p);
    /* Unsigned lanes stay below their bound. */
    return pairs ? 2 * channel->p.q - 1
                 : channel->forward.bound - (shape->engine->radix_bits == CY_UNSIGNED_LANES);
}

CY_NOINLINE size_t cy_transform_element(const cy_transform *transform, void *out, cyclotome_format out_format,
                                        const void *in, cyclotome_format in_format, bool inverse,
                                        uint8_t *scratch)
{
    const cy_shape *shape = &transform->shape;
    const cy_engine *engine = shape->engine;
    const size_t n = cy_shape_length(shape), size = cy_shape_size(shape);
    const void *loaded = cy_load(engine, &transform->channel.p, scratch, in, in_format, n);
    void *lanes = cy_is_in_lanes(engine, out_format, n) ? out : scratch;
    const bool spilt = loaded == scratch || lanes == scratch;
    if (engine->radix_bits == CY_UNSIGNED_LANES && cy_is_signed(in_format)) {
        engine->normalize(lanes, loaded, cy_padded(n), 0, CY_CANONICAL, &transform->channel.p);
        loaded = lanes;
    }
    uint64_t bound = 0;
    if (shape->planes == 1) {
        bound = transform_plane(transform, lanes, loaded, inverse);
    } else {
        cy_transpose(scratch + size, loaded, shape->block, shape->planes, engine->lane_size);
        for (size_t i = 0; i < shape->planes; i++) {
            uint8_t *plane = CY_AT(scratch + size, i * shape->block, engine->lane_size);
            bound = transform_plane(transform, plane, plane, inverse);
        }
        cy_transpose(lanes, scratch + size, shape->planes, shape->block, engine->lane_size);
    }
    cy_store(engine, &transform->channel.p, out, out_format, lanes, n, bound);
    return shape->planes > 1 ? 2 * size : spilt ? size : 0;
}

static cyclotome_status transform_each(const cyclotome_plan *plan, const cyclotome_results *out,
                                       const cyclotome_operands *in, size_t count, void *scratch,
                                       size_t scratch_size, bool inverse)
{
    if (!plan || !scratch || cy_check_operands(in, 0))
        return CYCLOTOME_BAD_ARGUMENT;
    const cyclotome_status status =
        plan->transform.factors ? cy_check_results(out, plan->product.q.q) : CYCLOTOME_RING_NOT_SPLIT;
    if (status || scratch_size < cy_transform_scratch_size(&plan->transform))
        return status ? status : CYCLOTOME_SHORT_BUFFER;
    const cy_guard guard = cy_guard_enter();
    uint8_t *aligned = cy_arena_in(scratch).base;
    size_t most = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t used = cy_transform_element(&plan->transform, CY_ELEMENT(out, i), out->format,
                                                 CY_ELEMENT(in, i), in->format, inverse, aligned);
        most = used > most ? used : most;
    }
    cyclotome_wipe(aligned, most);
    cy_guard_leave_from(guard, CY_GUARD_DEEP);
    return CYCLOTOME_OK;
}

cyclotome_status cyclotome_plan_ntt(const cyclotome_plan *plan, const cyclotome_results *out,
                                    const cyclotome_operands *in, size_t count, void *scratch,
                                    size_t scratch_size)
{
    return transform_each(plan, out, in, count, scratch, scratch_size, false);
}

cyclotome_status cyclotome_plan_inverse_ntt(const cyclotome_plan *plan, const cyclotome_results *out,
                                            const cyclotome_operands *in, size_t count, void *scratch,
                                            size_t scratch_size)
{
    return transform_each(plan, out, in, count, scratch, scratch_size, true);
}

size_t cyclotome_plan_factor_count(const cyclotome_plan *plan)
{
    return plan ? plan->transform.factors : 0;
}

uint64_t cyclotome_plan_factor_root(const cyclotome_plan *plan, size_t index)
{
    if (index >= cyclotome_plan_factor_count(plan))
        return 0;
    const cy_field *q = &plan->product.q;
    uint64_t reversed = 0;
    for (size_t bit = 1; bit < plan->transform.factors; bit *= 2)
        reversed = 2 * reversed + ((index & bit) != 0);
    return cy_field_mul(q, plan->transform.roots.base,
                        cy_field_power(q, plan->transform.roots.step, reversed));
}
#endif

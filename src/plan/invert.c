/* Inversion: pointwise where the ring splits completely, and otherwise by the jump divsteps of src/algo. */
#include <string.h>

#include "base/bytes.h"
#include "base/guard.h"
#include "plan/elements.h"
#include "plan/plan.h"

#ifdef CY_LARGE_OBJECTS
/* Matrices of up to PLAIN_TAPS are applied term by term. Each larger size has a product mod x^(2 taps) - 1.
 */
#define LEAF_TAPS 2
#define PLAIN_TAPS 32
#define MOST_LEVELS 6

typedef uint64_t coefficient;

typedef struct {
    coefficient f, g;
} pair;

typedef struct {
    const cy_field *q;
    uint64_t delta;
    cy_product products[MOST_LEVELS];
    uint8_t *scratch; /* of `apply` */
} field;

static void leaf(field *k, pair *matrix, const pair *series, size_t steps)
{
    const uint64_t swap = cy_sign_mask64((0 - k->delta) & (0 - series->g));
    (void)steps;
    k->delta = (k->delta ^ swap) - swap + 1;
    matrix[0] = matrix[3] = (pair){0, 0};
    matrix[1] = (pair){1 & ~swap, 1 & swap};
    matrix[2] = (pair){cy_field_sub(k->q, 0, series->g), series->f};
}

/* Four products fit under q 2^64. */
static coefficient plain_row(const cy_field *q, const pair *row, const pair *series, size_t taps)
{
    uint64_t sum = 0;
    for (size_t t = 0; t < taps; t += 2) {
        const pair *later = &series[taps - 1 - t], *earlier = later - 1;
        const uint64_t a[4] = {row[t].f, row[t].g, row[t + 1].f, row[t + 1].g};
        const uint64_t b[4] = {later->f, later->g, earlier->f, earlier->g};
        uint64_t low = sum, high = 0;
        if (q->q >> 28 == 0) { /* and here all of them fit 64 bits */
            sum += a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
            continue;
        }
        for (size_t i = 0; i < 4; i++) {
            low += a[i] * b[i];
            high += cy_multiply_high64(a[i], b[i]) - cy_below(low, a[i] * b[i]);
        }
        cy_field_divide(&sum, q, high, low);
    }
    return q->q >> 28 == 0 ? cy_field_reduce(q, sum, false) : sum;
}

/* The scratch of a fast `apply`: the matrix's four entries and a block's two series, in the method's forms.
 */
typedef struct {
    cy_work work;
    uint64_t *plain;
    void *entries[4], *series[2];
} forms;

static forms forms_in(cy_arena *arena, const cy_product *product)
{
    forms made = {.work = cy_work_in(arena, product)};
    made.plain = cy_arena_take(arena, product->n * sizeof(uint64_t));
    for (size_t i = 0; i < 4; i++)
        made.entries[i] = cy_arena_take(arena, product->left_size);
    for (size_t i = 0; i < 2; i++)
        made.series[i] = cy_arena_take(arena, product->right_size);
    return made;
}

static void prepare_half(const cy_product *product, const forms *room, void *out, const pair *in,
                         size_t count, bool second, bool right)
{
    for (size_t i = 0; i < product->n; i++)
        room->plain[i] = i >= count ? 0 : second ? in[i].g : in[i].f;
    product->words->take(room->work.words, room->plain, CYCLOTOME_FORMAT_INT64, product->n);
    product->words->normalize(room->work.words, room->work.words, product->n, 0, product->range, &product->q);
    product->method->prepare(product, out, room->work.words, right, room->work.temp);
}

/* What wraps around in each block's product falls below the coefficients that are kept. */
static void apply_fast(const cy_product *product, const forms *room, pair *series, size_t len,
                       const pair *matrix)
{
    const size_t taps = product->n / 2;
    const cy_work *work = &room->work;
    for (size_t i = 0; i < 4; i++)
        prepare_half(product, room, room->entries[i], matrix + i / 2 * taps, taps, i % 2, false);
    for (pair *block = series; block < series + len; block += taps) {
        for (size_t i = 0; i < 2; i++)
            prepare_half(product, room, room->series[i], block, 2 * taps, i, true);
        for (size_t row = 0; row < 2; row++) {
            for (size_t i = 0; i < 2; i++)
                product->method->accumulate(product, work->sum, room->entries[2 * row + i], room->series[i],
                                            i, work->temp);
            product->method->finish(product, work->words, work->sum, 2, taps - 1, 2 * taps, work->temp);
            cy_store(product->words, &product->q, room->plain, CYCLOTOME_FORMAT_INT64, work->words,
                     product->n, product->q.q);
            for (size_t i = 0; i < taps; i++)
                *(row == 0 ? &block[i].f : &block[i].g) = room->plain[taps - 1 + i];
        }
    }
}

static void apply(field *k, pair *series, size_t len, const pair *matrix, size_t taps)
{
    if (taps > PLAIN_TAPS) {
        const cy_product *product = &k->products[cy_log2(taps / PLAIN_TAPS) / 2 - 1];
        const forms room = forms_in(&(cy_arena){k->scratch, 0}, product);
        apply_fast(product, &room, series, len, matrix);
        return;
    }
    for (size_t i = 0; i < len; i++)
        series[i] = (pair){plain_row(k->q, matrix, series + i, taps),
                           plain_row(k->q, matrix + taps, series + i, taps)};
}

#include "algo/divsteps/jump.inc"

typedef struct {
    field k;
    size_t taps;
    coefficient *element;
    void *scratch;
} inverter;

static bool is_pointwise(const cyclotome_plan *plan)
{
    return plan->transform.factors == plan->product.n;
}

/* Plans the products that the jumps need. Null if the arena only measures. */
static inverter *inverter_in(cy_arena *arena, const cyclotome_plan *plan)
{
    const size_t n = plan->product.n;
    inverter *made = cy_arena_take(arena, sizeof *made);
    coefficient *element = cy_arena_take(arena, cy_padded(n) * sizeof *element);
    size_t taps = LEAF_TAPS, apply_size = 0;
    for (size_t level = 0; !is_pointwise(plan) && 4 * taps <= n;) {
        taps *= 4;
        if (taps <= PLAIN_TAPS)
            continue;
        const cy_problem cyclic = {.q = plan->product.q,
                                   .prime = true,
                                   .n = 2 * taps,
                                   .columns = 2,
                                   .terms = 1,
                                   .coefficients = {1},
                                   .must_wrap = true};
        cy_search search;
        (void)cy_search_for(&search, &cyclic);
        search.best.method->build(&search.best, arena);
        cy_arena room = {NULL, 0};
        forms_in(&room, &search.best);
        apply_size = room.used > apply_size ? room.used : apply_size;
        if (made)
            made->k.products[level++] = search.best;
    }
    uint8_t *apply_scratch = cy_arena_take(arena, apply_size);
    void *scratch = cy_arena_take(arena, is_pointwise(plan) ? cy_transform_scratch_size(&plan->transform) +
                                                                  n * sizeof *element
                                                            : CY_JUMP_SCRATCH(n, taps) * sizeof(pair));
    if (made) {
        made->k.q = &plan->product.q;
        made->k.scratch = apply_scratch;
        made->taps = taps;
        made->element = element;
        made->scratch = scratch;
    }
    return made;
}

/* Montgomery's trick. Each of these gives zero exactly when there is an inverse. */
static uint64_t invert_pointwise(const cyclotome_plan *plan, const inverter *it)
{
    const cy_field *q = it->k.q;
    const size_t n = plan->product.n;
    coefficient *values = it->element, *before = it->scratch, running = 1;
    cy_transform_element(&plan->transform, values, CYCLOTOME_FORMAT_INT64, values, CYCLOTOME_FORMAT_INT64,
                         false, it->scratch);
    for (size_t i = 0; i < n; i++) {
        before[i] = running;
        running = cy_field_mul(q, running, values[i]);
    }
    const uint64_t singular = cy_sign_mask64(running - 1);
    running = cy_field_invert(q, running);
    for (size_t i = n; i-- > 0;) {
        const coefficient value = values[i];
        values[i] = cy_field_mul(q, running, before[i]);
        running = cy_field_mul(q, running, value);
    }
    cy_transform_element(&plan->transform, values, CYCLOTOME_FORMAT_INT64, values, CYCLOTOME_FORMAT_INT64,
                         true, it->scratch);
    return singular;
}

static uint64_t invert_by_divsteps(const cyclotome_plan *plan, inverter *it)
{
    const size_t n = plan->product.n;
    it->k.delta = 1;
    const coefficient scale = cy_field_invert(
        it->k.q, invert(&it->k, it->element, it->element, plan->low, n, it->taps, it->scratch));
    for (size_t i = 0; i < n; i++)
        it->element[i] = cy_field_mul(it->k.q, it->element[i], scale);
    return it->k.delta;
}

static CY_NOINLINE cyclotome_status invert_each(const cyclotome_plan *plan, inverter *it,
                                                const cyclotome_results *out, const cyclotome_operands *in,
                                                size_t count)
{
    const cy_engine *engine = &cy_engine_portable64;
    for (size_t i = 0; i < count; i++) {
        cy_take_reduced(engine, it->k.q, it->element, CY_ELEMENT(in, i), in->format, plan->product.n);
        const uint64_t singular =
            is_pointwise(plan) ? invert_pointwise(plan, it) : invert_by_divsteps(plan, it);
        /* The status says so. */
        if (cy_reveal_nonzero((unsigned)singular))
            return CYCLOTOME_RING_NOT_INVERTIBLE;
        engine->give(CY_ELEMENT(out, i), out->format, it->element, plan->product.n);
    }
    return CYCLOTOME_OK;
}

size_t cyclotome_plan_invert_scratch_size(const cyclotome_plan *plan)
{
    cy_arena arena = {NULL, CY_LINE};
    if (plan && plan->low)
        inverter_in(&arena, plan);
    return plan ? arena.used : 0;
}

cyclotome_status cyclotome_plan_invert(const cyclotome_plan *plan, const cyclotome_results *out,
                                       const cyclotome_operands *in, size_t count, void *scratch,
                                       size_t scratch_size)
{
    if (!plan || !scratch || cy_check_operands(in, 0))
        return CYCLOTOME_BAD_ARGUMENT;
    cyclotome_status status = plan->low ? cy_check_results(out, plan->product.q.q) : CYCLOTOME_RING_NOT_PRIME;
    const size_t needed = cyclotome_plan_invert_scratch_size(plan);
    if (status || scratch_size < needed)
        return status ? status : CYCLOTOME_SHORT_BUFFER;
    const cy_guard guard = cy_guard_enter();
    cy_arena arena = cy_arena_in(scratch);
    status = invert_each(plan, inverter_in(&arena, plan), out, in, count);
    cyclotome_wipe(scratch, needed);
    cy_guard_leave_from(guard, CY_GUARD_DEEP);
    return status;
}
#endif

/* The public products. A prepared operand is a line that starts with its tag, and then the method's form. */
#include <string.h>

#include "base/guard.h"
#include "plan/elements.h"
#include "plan/plan.h"

#ifdef CY_LARGE_OBJECTS
static size_t form_size(const cyclotome_plan *plan, bool right)
{
    return cy_whole_lines(right ? plan->product.right_size : plan->product.left_size);
}

/* A total of several sums. */
static size_t total_size(const cyclotome_plan *plan)
{
    return cy_padded(plan->product.n) * plan->product.words->lane_size;
}

static size_t product_scratch_size(const cyclotome_plan *plan, size_t columns)
{
    const size_t fixed = CY_LINE + plan->work_size + (columns > 1 ? total_size(plan) : 0);
    if (columns > 1 && columns > (SIZE_MAX - fixed) / form_size(plan, true))
        return SIZE_MAX;
    return fixed + columns * form_size(plan, true);
}

size_t cyclotome_plan_scratch_size(const cyclotome_plan *plan, size_t columns)
{
    if (!plan)
        return 0;
    const size_t products = product_scratch_size(plan, columns + (columns == 0));
    const size_t transforms = cy_transform_scratch_size(&plan->transform);
    return products > transforms ? products : transforms;
}

size_t cyclotome_plan_element_size(const cyclotome_plan *plan, cyclotome_format format)
{
    if (plan && (format == CYCLOTOME_FORMAT_PREPARED_LEFT || format == CYCLOTOME_FORMAT_PREPARED_RIGHT))
        return CY_LINE + form_size(plan, format == CYCLOTOME_FORMAT_PREPARED_RIGHT);
    return plan && cy_is_integer(format) ? plan->product.n * cy_integer_size(format) : 0;
}

static cyclotome_status prepare(const cyclotome_plan *plan, const cy_work *work, void *form,
                                const cyclotome_operands *in, size_t index, bool right)
{
    const cy_product *product = &plan->product;
    const cy_engine *engine = product->words;
    const cy_field *q = &product->q;
    const size_t padded = cy_padded(product->n);
    const void *words = cy_load(engine, q, work->words, CY_ELEMENT(in, index), in->format, product->n);
    cy_range range = CY_LOOSE;
    if (right && plan->small) {
        range = CY_CENTRED;
        engine->normalize(work->words, words, padded, q->q - 1, range, q);
        words = work->words;
        /* An operand that keeps its promise always passes. */
        if (cy_reveal_nonzero(engine->outside(words, padded, -(int64_t)plan->small, (int64_t)plan->small)))
            return CYCLOTOME_RING_NOT_SMALL;
    }
    if (product->range != CY_LOOSE && product->range != range) {
        engine->normalize(work->words, words, padded, q->q - 1, product->range, q);
        words = work->words;
    }
    product->method->prepare(product, form, words, right, work->temp);
    return CYCLOTOME_OK;
}

/* Finds an operand's form in the caller's memory, or else in `spare`, where it is made unless it is `ready`.
 */
static cyclotome_status form_of(const void **form, const cyclotome_plan *plan, const cy_work *work,
                                void *spare, bool ready, const cyclotome_operands *in, size_t index,
                                bool right)
{
    if (cy_is_integer(in->format)) {
        *form = spare;
        return ready ? CYCLOTOME_OK : prepare(plan, work, spare, in, index, right);
    }
    uint64_t tag;
    memcpy(&tag, CY_ELEMENT(in, index), sizeof tag);
    *form = CY_ELEMENT(in, index) + CY_LINE;
    return tag == plan->tag + right ? CYCLOTOME_OK : CYCLOTOME_NOT_PREPARED;
}

/* A call: `rows` sums of `columns` products. Row i takes its right operands from i `right_step` on. */
typedef struct {
    const cyclotome_results *out;
    const cyclotome_operands *left, *right;
    size_t rows, columns, right_step;
} job;

static CY_NOINLINE cyclotome_status run(const cyclotome_plan *plan, const job *it, cy_arena arena)
{
    const cy_product *product = &plan->product;
    const cy_field *q = &product->q;
    const cy_work work = cy_work_in(&arena, product);
    uint8_t *rights = cy_arena_take(&arena, it->columns * form_size(plan, true));
    void *total = it->columns > product->capacity ? cy_arena_take(&arena, total_size(plan)) : work.words;
    /* Barrett's reduction uses the left operand's room. */
    const bool left_stays = it->left->stride == 0 && plan->reduction.kind != CY_BARRETT;
    const bool right_stays = it->right->stride == 0 || it->right_step == 0;
    for (size_t row = 0; row < it->rows; row++) {
        for (size_t column = 0, terms = 0; column < it->columns; column++) {
            const void *left, *right;
            cyclotome_status status =
                form_of(&right, plan, &work, CY_AT(rights, column, form_size(plan, true)),
                        right_stays && row > 0, it->right, row * it->right_step + column, true);
            if (!status)
                status = form_of(&left, plan, &work, work.left, left_stays && row + column > 0, it->left,
                                 row * it->columns + column, false);
            if (status)
                return status;
            product->method->accumulate(product, work.sum, left, right, terms++, work.temp);
            if (terms < product->capacity && column + 1 < it->columns)
                continue;
            cy_finish_and_reduce(&plan->reduction, product, &work, terms);
            if (total != work.words)
                product->words->scale_add(total, column < terms ? NULL : total, work.words,
                                          cy_padded(product->n), (cy_scalar){1, q->one}, q);
            terms = 0;
        }
        cy_store(product->words, q, CY_ELEMENT(it->out, row), it->out->format, total, product->n, q->q);
    }
    return CYCLOTOME_OK;
}

static cyclotome_status guarded(const cyclotome_plan *plan, const job *it, void *scratch, size_t scratch_size)
{
    if (!plan || !scratch || it->columns == 0)
        return CYCLOTOME_BAD_ARGUMENT;
    cyclotome_status status = cy_check_results(it->out, plan->product.q.q);
    status = status ? status : cy_check_operands(it->left, CYCLOTOME_FORMAT_PREPARED_LEFT);
    status = status ? status : cy_check_operands(it->right, CYCLOTOME_FORMAT_PREPARED_RIGHT);
    const size_t needed = product_scratch_size(plan, it->columns);
    if (status || scratch_size < needed || needed == SIZE_MAX)
        return status ? status : CYCLOTOME_SHORT_BUFFER;
    const cy_guard guard = cy_guard_enter();
    status = run(plan, it, cy_arena_in(scratch));
    cyclotome_wipe(scratch, needed);
    cy_guard_leave_from(guard, CY_GUARD_DEEP);
    return status;
}

cyclotome_status cyclotome_plan_mul(const cyclotome_plan *plan, const cyclotome_results *out,
                                    const cyclotome_operands *left, const cyclotome_operands *right,
                                    size_t count, void *scratch, size_t scratch_size)
{
    return guarded(plan, &(job){out, left, right, count, 1, 1}, scratch, scratch_size);
}

cyclotome_status cyclotome_plan_matvec(const cyclotome_plan *plan, const cyclotome_results *out,
                                       const cyclotome_operands *matrix, const cyclotome_operands *vector,
                                       size_t rows, size_t columns, void *scratch, size_t scratch_size)
{
    return guarded(plan, &(job){out, matrix, vector, rows, columns, 0}, scratch, scratch_size);
}

cyclotome_status cyclotome_plan_prepare(const cyclotome_plan *plan, const cyclotome_results *out,
                                        const cyclotome_operands *in, size_t count, void *scratch,
                                        size_t scratch_size)
{
    if (!plan || !scratch || !out || cy_is_integer(out->format) || cy_check_operands(in, 0) ||
        cy_check_operands(&(cyclotome_operands){out->data, out->format, out->stride}, out->format))
        return CYCLOTOME_BAD_ARGUMENT;
    if (scratch_size < CY_LINE + plan->work_size)
        return CYCLOTOME_SHORT_BUFFER;
    const cy_guard guard = cy_guard_enter();
    const bool right = out->format == CYCLOTOME_FORMAT_PREPARED_RIGHT;
    const uint64_t tag = plan->tag + right;
    cy_arena arena = cy_arena_in(scratch);
    const cy_work work = cy_work_in(&arena, &plan->product);
    cyclotome_status status = CYCLOTOME_OK;
    for (size_t i = 0; i < count && !status; i++) {
        memset(CY_ELEMENT(out, i), 0, CY_LINE + form_size(plan, right));
        status = prepare(plan, &work, CY_ELEMENT(out, i) + CY_LINE, in, i, right);
        if (!status)
            memcpy(CY_ELEMENT(out, i), &tag, sizeof tag);
    }
    cyclotome_wipe(scratch, CY_LINE + plan->work_size);
    cy_guard_leave_from(guard, CY_GUARD_DEEP);
    return status;
}
#endif

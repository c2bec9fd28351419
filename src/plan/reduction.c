#include "plan/reduction.h"

#include <string.h>

#include "plan/elements.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_ROUNDS 32

cy_work cy_work_in(cy_arena *arena, const cy_product *product)
{
    const size_t least = cy_padded(product->reduces ? product->n : 2 * product->n + 32);
    const size_t size = (product->written > least ? product->written : least) * product->words->lane_size;
    cy_work work;
    work.words = cy_arena_take(arena, size);
    work.other_words = cy_arena_take(arena, product->reduces ? 0 : size);
    work.left = cy_arena_take(arena, product->left_size);
    work.sum = cy_arena_take(arena, product->sum_size);
    work.temp = cy_arena_take(arena, product->temp_size);
    return work;
}

/* What is still above x^n after a round that folds `excess` coefficients. */
static size_t excess_after(size_t excess, size_t n, const size_t *exponents, size_t terms)
{
    const size_t end = terms > 0 ? exponents[terms - 1] + excess : 0;
    return end > n ? end - n : 0;
}

uint64_t cy_reduction_cost(cy_reduction_kind kind, const cy_problem *problem, const cy_product *product)
{
    const size_t n = product->n;
    if (product->reduces || kind == CY_NO_REDUCTION)
        return product->reduces && kind == CY_NO_REDUCTION ? 0 : UINT64_MAX;
    if (kind == CY_BARRETT) {
        /* Its own operands are not small. */
        const bool applies = !product->small && problem->modulus && n > 1 && problem->terms > 0 &&
                             (problem->terms > 1 || problem->exponents[0] > n / 2);
        return applies ? 2 * (product->prepare_cost + product->finish_cost) * 7 / 8 +
                             5 * cy_moving_cost(product->words, n) + cy_scaling_cost(product->words, n)
                       : UINT64_MAX;
    }
    if (problem->terms > CY_MAX_SPARSE_TERMS)
        return UINT64_MAX;
    uint64_t cost = 0;
    for (size_t excess = n - 1, rounds = 0; excess > 0;
         excess = excess_after(excess, n, problem->exponents, problem->terms)) {
        if (++rounds > MOST_ROUNDS)
            return UINT64_MAX;
        cost += cy_moving_cost(product->words, excess) +
                problem->terms * (cy_scaling_cost(product->words, excess) + 10);
    }
    return cost;
}

/* The first `count` of `in`, as an operand in the work's other words. */
static void prepare_part(const cy_product *product, const cy_work *work, void *out, const void *in,
                         size_t count, bool right)
{
    const size_t size = product->words->lane_size, padded = cy_padded(product->n);
    memmove(work->other_words, in, count * size);
    memset(work->other_words + count * size, 0, (padded - count) * size);
    if (product->range != CY_LOOSE)
        product->words->normalize(work->other_words, work->other_words, padded, product->q.q, product->range,
                                  &product->q);
    product->method->prepare(product, out, work->other_words, right, work->temp);
}

/* Coefficients `begin` to `end` of that part times a right operand, in the work's other words. */
static void multiply_part(const cy_product *product, const cy_work *work, const void *in, size_t count,
                          const void *right, size_t begin, size_t end)
{
    prepare_part(product, work, work->left, in, count, false);
    product->method->accumulate(product, work->sum, work->left, right, 0, work->temp);
    product->method->finish(product, work->other_words, work->sum, 1, begin, end, work->temp);
}

static void reverse(uint8_t *words, size_t count, size_t size)
{
    for (size_t i = 0; i < count / 2; i++) {
        uint64_t held;
        memcpy(&held, CY_AT(words, i, size), size);
        memcpy(CY_AT(words, i, size), CY_AT(words, count - 1 - i, size), size);
        memcpy(CY_AT(words, count - 1 - i, size), &held, size);
    }
}

/* Reversed, the reciprocal is the series g = 1 / F, where F is f reversed. By Newton's method, if F g is
 * 1 + x^k e, then the next k terms of g are those of -g e. */
static void prepare_barrett(cy_reduction *reduction, const cy_problem *problem, const cy_product *product,
                            const cy_work *work)
{
    const cy_engine *engine = product->words;
    const size_t n = product->n, size = engine->lane_size;
    const cy_scalar minus_one = cy_scalar_of(&product->q, product->q.q - 1);
    uint8_t *series = work->words;
    cy_take_reduced(engine, &product->q, series, problem->modulus + 1, CYCLOTOME_FORMAT_INT64, n);
    reverse(series, n, size);
    prepare_part(product, work, reduction->low, series, n, true);
    memset(series + size, 0, (2 * n + 31) * size);
    for (size_t known = 1; known < n - 1; known *= 2) {
        const size_t more = 2 * known < n - 1 ? known : n - 1 - known;
        prepare_part(product, work, reduction->reciprocal, series, known, true);
        multiply_part(product, work, series, known, reduction->low, known, known + more);
        multiply_part(product, work, work->other_words + known * size, more, reduction->reciprocal, 0, more);
        engine->scale_add(series + known * size, NULL, work->other_words, cy_padded(more), minus_one,
                          &product->q);
    }
    reverse(series, n - 1, size);
    prepare_part(product, work, reduction->reciprocal, series, n - 1, true);
    cy_take_reduced(engine, &product->q, series, problem->modulus, CYCLOTOME_FORMAT_INT64, n);
    prepare_part(product, work, reduction->low, series, n, true);
}

void cy_reduction_build(cy_reduction *reduction, cy_arena *arena, const cy_problem *problem,
                        const cy_product *product)
{
    if (reduction->kind == CY_SPARSE) {
        reduction->terms = problem->terms;
        for (size_t i = 0; i < problem->terms; i++) {
            reduction->exponents[i] = problem->exponents[i];
            reduction->factors[i] = cy_scalar_of(&product->q, problem->coefficients[i]);
        }
    } else if (reduction->kind == CY_BARRETT) {
        reduction->reciprocal = cy_arena_take(arena, product->right_size);
        reduction->low = cy_arena_take(arena, product->right_size);
        const cy_work work = cy_work_in(arena, product);
        if (arena->base)
            prepare_barrett(reduction, problem, product, &work);
    }
}

static void reduce_sparse(const cy_reduction *reduction, const cy_product *product, const cy_work *work)
{
    const size_t n = product->n, size = product->words->lane_size;
    for (size_t excess = n - 1; excess > 0;
         excess = excess_after(excess, n, reduction->exponents, reduction->terms)) {
        const size_t padded = cy_padded(excess);
        memcpy(work->other_words, work->words + n * size, excess * size);
        memset(work->other_words + excess * size, 0, (padded - excess) * size);
        memset(work->words + n * size, 0, padded * size);
        for (size_t i = 0; i < reduction->terms; i++) {
            uint8_t *at = CY_AT(work->words, reduction->exponents[i], size);
            product->words->scale_add(at, at, work->other_words, padded, reduction->factors[i], &product->q);
        }
    }
}

/* Over polynomials, Barrett's quotient is exact. */
static void reduce_barrett(const cy_reduction *reduction, const cy_product *product, const cy_work *work)
{
    const size_t n = product->n, size = product->words->lane_size;
    multiply_part(product, work, work->words + n * size, n - 1, reduction->reciprocal, n - 2, 2 * n - 3);
    multiply_part(product, work, work->other_words + (n - 2) * size, n - 1, reduction->low, 0, n);
    product->words->scale_add(work->words, work->words, work->other_words, cy_padded(n),
                              cy_scalar_of(&product->q, product->q.q - 1), &product->q);
}

void cy_finish_and_reduce(const cy_reduction *reduction, const cy_product *product, const cy_work *work,
                          size_t terms)
{
    const size_t end = product->reduces ? product->n : 2 * product->n - 1;
    product->method->finish(product, work->words, work->sum, terms, 0, end, work->temp);
    if (reduction->kind == CY_SPARSE)
        reduce_sparse(reduction, product, work);
    else if (reduction->kind == CY_BARRETT)
        reduce_barrett(reduction, product, work);
}

void cy_reduction_explain(const cy_reduction *reduction, const cy_product *product, cy_story *story)
{
    if (reduction->kind == CY_SPARSE) {
        cy_story_step(story, 1, "sparse reduction");
        CY_SAY(story,
               reduction->terms == 1 ? "folds # high coefficients onto # term"
                                     : "folds # high coefficients onto # terms",
               product->n - 1, reduction->terms);
    } else if (reduction->kind == CY_BARRETT) {
        cy_story_step(story, 1, "Barrett reduction");
        CY_SAY(story, "two more such products, by x^# / f and by f, which are prepared", 2 * product->n - 2);
    }
}
#endif

/* Products term by term, for small degrees. A sum is kept exactly, in one digit of 62 bits or in three. */
#include <string.h>

#include "plan/product.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_DEGREE 96
#define DIGIT_BITS 62
#define DIGIT_MASK ((UINT64_C(1) << DIGIT_BITS) - 1)

static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    (void)right, (void)temp;
    memcpy(out, words, product->n * sizeof(uint64_t));
}

static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    const uint64_t *a = left, *b = right;
    const size_t n = product->n, pitch = cy_padded(2 * n);
    uint64_t *digits = sum;
    (void)index, (void)temp;
    memset(sum, 0, product->sum_size);
    for (size_t k = 0; k < 2 * n - 1; k++) {
        const size_t first = k < n ? 0 : k - n + 1, last = k < n ? k : n - 1;
        uint64_t low = 0, high = 0, top = 0;
        if (product->by.digits == 1) {
            for (size_t i = first; i <= last; i++)
                low += a[i] * b[k - i];
            digits[k] = low;
            continue;
        }
        /* The high half of a product is below 2^60. Its top part is summed apart, and shows what wrapped. */
        uint64_t low_tops = 0;
        for (size_t i = first; i <= last; i++) {
            const uint64_t bottom = a[i] * b[k - i], upper = cy_multiply_high64(a[i], b[k - i]);
            low += bottom;
            low_tops += bottom >> 32;
            high += upper;
            top += upper >> 32;
        }
        const uint64_t carries = (low_tops + ((low - (low_tops << 32)) >> 32)) >> 32;
        high += carries;
        top = (top + ((high - (top << 32)) >> 32)) >> 32;
        digits[k] = low & DIGIT_MASK;
        digits[pitch + k] = (low >> DIGIT_BITS | high << 2) & DIGIT_MASK;
        digits[2 * pitch + k] = high >> 60 | top << 4;
    }
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    const cy_field *q = &product->q;
    const size_t lanes = product->words->lanes, count = (end + lanes - 1) & (0 - lanes);
    cy_scalar weight = {1, q->one};
    (void)terms, (void)begin, (void)temp;
    for (size_t digit = 0; digit < product->by.digits; digit++) {
        if (digit > 0)
            weight =
                cy_scalar_of(q, cy_field_mul(q, weight.value, cy_field_reduce(q, DIGIT_MASK + 1, false)));
        product->words->scale_add(words, digit > 0 ? words : NULL,
                                  (uint64_t *)sum + digit * cy_padded(2 * product->n), count, weight, q);
    }
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    cy_story_step(story, depth, "schoolbook");
    CY_SAY(story, "# products, in sums of # bits", product->n * product->n, DIGIT_BITS * product->by.digits);
}

void cy_propose_schoolbook(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_method method = {NULL, prepare, accumulate, finish, explain};
    const uint64_t n = problem->n, q = problem->q.q;
    if (n > MOST_DEGREE)
        return;
    cy_product product = *blank;
    cy_append(product.name, sizeof product.name, "schoolbook", NULL);
    product.method = &method;
    product.words = cy_engine_for_words(q, 8);
    product.range = CY_CANONICAL;
    product.by.digits = q - 1 <= DIGIT_MASK / n / (q - 1) ? 1 : 3;
    product.left_size = product.right_size = problem->n * sizeof(uint64_t);
    product.sum_size = product.by.digits * cy_padded(2 * problem->n) * sizeof(uint64_t);
    product.prepare_cost = 10;
    product.finish_cost = (product.by.digits == 1 ? 5 * n * n / 4 + 8 * n : 3 * n * n + 20 * n) +
                          product.by.digits * cy_scaling_cost(product.words, 2 * problem->n);
    cy_offer(search, &product);
}
#endif

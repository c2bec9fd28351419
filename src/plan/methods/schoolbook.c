/* Products term by term, for small degrees. The reduction may be so too, by the matrix of x^(n + j) mod f. */
#include <string.h>

#include "arch/portable/v64.h"
#include "plan/product.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_DEGREE 96
/* So many terms fit 128 bits for any q, beside a residue. */
#define SURE_TERMS 16

CY_INLINE cy_wide long_sum(uint64_t start, const int64_t *a, const int64_t *b, size_t count)
{
#ifdef __SIZEOF_INT128__ /* which compilers keep in a pair of registers only if it is never taken apart */
    __extension__ unsigned __int128 sum = start;
    CY_PRAGMA(GCC unroll 4)
    for (size_t i = 0; i < count; i++)
        sum += __extension__(unsigned __int128)(uint64_t) a[i] * (uint64_t)b[i];
    return (cy_wide){(uint64_t)sum, (uint64_t)(sum >> 64)};
#else
    cy_wide sum = {start, 0};
    for (size_t i = 0; i < count; i++)
        sum = cy_wide_mac(sum, a[i], b[i]);
    return sum;
#endif
}

/* start + the sum of a[i] b[i], mod q. */
CY_INLINE uint64_t inner(const cy_product *product, uint64_t start, const int64_t *a, const int64_t *b,
                         size_t count)
{
    const cy_field *q = &product->q;
    const size_t run = q->q >> 60 ? SURE_TERMS : MOST_DEGREE;
    if (product->by.plain.words == 1) {
        for (size_t i = 0; i < count; i++)
            start += (uint64_t)a[i] * (uint64_t)b[i];
        return cy_field_reduce_word(q, start);
    }
    for (size_t i = 0; i < count;) {
        const size_t end = count - i < run ? count : i + run;
        const cy_wide sum = long_sum(start, a + i, b + i, end - i);
        i = end;
        cy_field_divide(&start, q, cy_field_reduce_word(q, sum.high), sum.low);
    }
    return start;
}

/* Row k holds coefficient k of each power, and each column is x times the one before. */
static void build(cy_product *product, cy_arena *arena)
{
    const cy_field *q = &product->q;
    const size_t n = product->n;
    uint64_t *matrix = product->reduces ? cy_arena_take(arena, n * n * sizeof *matrix) : NULL;
    for (size_t k = 0; matrix && k < n; k++)
        matrix[k * n] = cy_field_sub(q, 0, cy_field_reduce(q, (uint64_t)product->by.plain.table[k], true));
    for (size_t j = 1; matrix && j < n; j++)
        for (size_t k = 0; k < n; k++)
            matrix[k * n + j] = cy_field_add(q, cy_field_mul(q, matrix[k * n], matrix[(n - 1) * n + j - 1]),
                                             k > 0 ? matrix[(k - 1) * n + j - 1] : 0);
    product->by.plain.table = (const int64_t *)matrix;
}

/* A right operand is reversed. */
static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    (void)temp;
    for (size_t i = 0, n = product->n; i < n; i++)
        ((int64_t *)out)[i] = ((const int64_t *)words)[right ? n - 1 - i : i];
}

static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    const size_t n = product->n;
    uint64_t *c = sum;
    (void)temp;
    for (size_t k = 0; k < 2 * n - 1; k++) {
        const size_t first = k < n ? 0 : k - n + 1;
        c[k] = inner(product, index > 0 ? c[k] : 0, (const int64_t *)left + first,
                     (const int64_t *)right + (n - 1 + first - k), k < n ? k + 1 : n - first);
    }
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    const size_t n = product->n;
    const int64_t *c = sum;
    (void)terms, (void)begin, (void)temp;
    if (!product->reduces)
        memcpy(words, sum, end * sizeof *c);
    for (size_t k = 0; product->reduces && k < n; k++)
        ((uint64_t *)words)[k] =
            inner(product, (uint64_t)c[k], c + n, product->by.plain.table + k * n, n - 1);
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    cy_story_step(story, depth, "schoolbook");
    CY_SAY(story, "# products, in sums of # bits", product->n * product->n, 64U * product->by.plain.words);
    if (product->reduces) {
        cy_story_step(story, depth, "matrix reduction");
        CY_SAY(story, "# more, by the residues of the high powers of x", product->n * (product->n - 1));
    }
}

void cy_propose_schoolbook(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_method method = {build, prepare, accumulate, finish, explain};
    const uint64_t n = problem->n, q = problem->q.q;
    if (n > MOST_DEGREE)
        return;
    cy_product product = *blank;
    cy_append(product.name, sizeof product.name, "schoolbook", NULL);
    product.method = &method;
    product.words = cy_engine_for_words(q, 8);
    product.range = CY_CANONICAL;
    product.capacity = SIZE_MAX;
    product.by.plain.words = q <= UINT64_MAX / (n + 1) / q ? 1 : 2;
    product.by.plain.table = problem->modulus;
    product.left_size = product.right_size = problem->n * sizeof(uint64_t);
    product.sum_size = 2 * product.left_size;
    const uint64_t terms = n * n * (product.by.plain.words == 1 ? 11 : q >> 60 ? 22 : 14) / 8;
    const uint64_t sums = n * (product.by.plain.words == 1 ? 12 : 34);
    product.prepare_cost = n;
    product.finish_cost = terms + 2 * sums;
    cy_offer(search, &product);

    cy_append(product.name, sizeof product.name, "/matrix", NULL);
    product.reduces = true;
    product.finish_cost += terms + sums;
    cy_offer(search, &product);
}
#endif

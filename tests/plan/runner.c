/* Checks plans against the cases that cases.py writes, which are 64-bit words on standard input. Every
 * candidate that a case asks for is forced in turn, and its name printed. Memory has exactly the size asked
 * for, at odd addresses, and elements are secret in the builds that follow secrets. */
#include <cyclotome/plan.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ct.h"
#include "caller/taint.h"

#ifdef CY_CT_CHECK
void cy_declassify(const void *value, size_t len)
{
    UNTAINT(value, len);
}
#endif

enum { SPLITS = 1, INVERTS = 2, SINGULAR = 4, DEFAULT_ONLY = 8 };
#define ROWS 2

/* The header of a case. Then come the modulus; `terms` left operands, right operands and products; their
 * sum; and, of the first left operand, the transform and the inverse if the flags say so. */
static struct {
    uint64_t q, n, small, columns, terms, flags, methods;
} it;

static const cyclotome_plan *plan;
static unsigned turn;

static void require(bool condition, const char *claim)
{
    if (condition)
        return;
    printf("\nnot true: %s, with q = %llu, n = %llu and %s\n", claim, (unsigned long long)it.q,
           (unsigned long long)it.n, plan ? cyclotome_plan_strategy(plan) : "no plan");
    exit(1);
}
#define REQUIRE(condition) require(condition, #condition)

/* Blocks are freed in reverse order. */
static void *blocks[64];
static size_t held;

static void *room(size_t size, size_t offset)
{
    uint8_t *block = blocks[held++] = malloc(size + offset + !size);
    REQUIRE(block != NULL);
    memset(block, 0xA5, size + offset);
    return block + offset;
}

static void release_to(size_t mark)
{
    while (held > mark)
        free(blocks[--held]);
}

static int64_t *read_words(size_t count)
{
    int64_t *words = room(count * sizeof *words, 0);
    REQUIRE(fread(words, sizeof *words, count, stdin) == count);
    return words;
}

static size_t size_of(cyclotome_format format)
{
    return (size_t)1 << (format - CYCLOTOME_FORMAT_INT8) / 2;
}

/* The formats that hold q - 1, in turn. */
static cyclotome_format next_format(void)
{
    for (;;) {
        const cyclotome_format format = (cyclotome_format)(CYCLOTOME_FORMAT_INT8 + turn++ * 3 % 8);
        if (size_of(format) == 8 || (it.q - 1) >> (8 * size_of(format) - format % 2) == 0)
            return format;
    }
}

static cyclotome_results results(size_t count, cyclotome_format format)
{
    const size_t size = cyclotome_plan_element_size(plan, format);
    return (cyclotome_results){room(count * size, 8), format, (ptrdiff_t)size};
}

static cyclotome_operands as_operands(cyclotome_results made)
{
    return (cyclotome_operands){made.data, made.format, made.stride};
}

/* Signed formats get every third coefficient less q. */
static cyclotome_results secrets(const int64_t *words, size_t count)
{
    const cyclotome_results made = results(count, next_format());
    const size_t size = size_of(made.format);
    for (size_t i = 0; i < count * it.n; i++) {
        const int64_t value = words[i] - (made.format % 2 && i % 3 == 0 && words[i] ? (int64_t)it.q : 0);
        memcpy((uint8_t *)made.data + i * size, &value, size);
    }
    TAINT(made.data, count * it.n * size);
    return made;
}

static bool equal(cyclotome_results got, size_t index, const int64_t *expected)
{
    const size_t size = size_of(got.format);
    const uint8_t *bytes = (uint8_t *)got.data + (ptrdiff_t)index * got.stride;
#ifdef TAINT_VALGRIND /* MemorySanitizer does not follow carries, so it loses some marks */
    REQUIRE(is_tainted(bytes));
#endif
    UNTAINT(bytes, it.n * size);
    for (size_t i = 0; i < it.n; i++)
        if (memcmp(bytes + i * size, &expected[i], size) != 0)
            return false;
    return true;
}

static void check_products(const int64_t *left, const int64_t *right, const int64_t *products,
                           const int64_t *sum)
{
    const size_t terms = it.terms, size = cyclotome_plan_scratch_size(plan, 1);
    const size_t row_size = cyclotome_plan_scratch_size(plan, terms);
    void *scratch = room(size, 1), *row_scratch = room(row_size, 3);
    cyclotome_operands a = as_operands(secrets(left, terms)), b = as_operands(secrets(right, terms));
    cyclotome_results out = results(terms, next_format());
    REQUIRE(!cyclotome_plan_mul(plan, &out, &a, &b, terms, scratch, size));
    for (size_t i = 0; i < terms; i++)
        REQUIRE(equal(out, i, products + i * it.n));

    const cyclotome_results prepared[] = {results(terms, CYCLOTOME_FORMAT_PREPARED_LEFT),
                                          results(terms, CYCLOTOME_FORMAT_PREPARED_RIGHT)};
    const size_t side = turn / 2 % 2;
    REQUIRE(!cyclotome_plan_prepare(plan, &prepared[side], side ? &b : &a, terms, scratch, size));
    *(side ? &b : &a) = as_operands(prepared[side]);
    out = results(ROWS, next_format());
    REQUIRE(!cyclotome_plan_matvec(plan, &out, &a, &b, 1, terms, row_scratch, row_size));
    REQUIRE(equal(out, 0, sum));

    a.stride = b.stride = 0;
    REQUIRE(!cyclotome_plan_mul(plan, &out, &a, &b, ROWS, scratch, size));
    REQUIRE(equal(out, ROWS - 1, products));
}

static void check_transform(const int64_t *element, const int64_t *transform)
{
    const size_t size = cyclotome_plan_scratch_size(plan, 1);
    void *scratch = room(size, 5);
    const cyclotome_operands in = as_operands(secrets(element, 1));
    const cyclotome_results out = results(1, next_format());
    const cyclotome_status status = cyclotome_plan_ntt(plan, &out, &in, 1, scratch, size);
    REQUIRE(status == (transform ? CYCLOTOME_OK : CYCLOTOME_RING_NOT_SPLIT));
    if (!transform)
        return;
    REQUIRE(equal(out, 0, transform));
    const cyclotome_results both = secrets(transform, 1);
    const cyclotome_operands same = as_operands(both);
    REQUIRE(!cyclotome_plan_inverse_ntt(plan, &both, &same, 1, scratch, size) && equal(both, 0, element));
}

static void check_inverse(const int64_t *element, const int64_t *inverse)
{
    const size_t size = cyclotome_plan_invert_scratch_size(plan);
    const cyclotome_operands in = as_operands(secrets(element, 1));
    const cyclotome_results out = results(1, next_format());
    const cyclotome_status status = cyclotome_plan_invert(plan, &out, &in, 1, room(size, 7), size);
    REQUIRE(inverse ? !status && equal(out, 0, inverse) : status == CYCLOTOME_RING_NOT_INVERTIBLE);
}

/* The case has a bit for each method. */
static bool is_wanted(const char *name)
{
    static const char *const methods[] = {"good-thomas", "rader",       "schoenhage", "nussbaumer",
                                          "bruun",       "vandermonde", "tuned",      "ntt",
                                          "crt",         "toom-cook",   "schoolbook"};
    size_t i = 0;
    while (strncmp(name, methods[i], strlen(methods[i])) != 0)
        REQUIRE(++i < sizeof methods / sizeof *methods);
    return it.methods >> i & 1;
}

static void check_ring(void)
{
    cyclotome_ring ring = {it.q, it.n, read_words(it.n + 1), it.small, it.columns, NULL, {0}};
    const int64_t *left = read_words(it.terms * it.n), *right = read_words(it.terms * it.n);
    const int64_t *products = read_words(it.terms * it.n), *sum = read_words(it.n);
    const int64_t *transform = it.flags & SPLITS ? read_words(it.n) : NULL;
    const int64_t *inverse = it.flags & INVERTS ? read_words(it.n) : NULL;
    cyclotome_candidate candidates[100];
    size_t count, size;
    REQUIRE(!cyclotome_ring_candidates(candidates, &count, 100, &ring) && count > 0 && count <= 100);
    for (size_t i = 0; i < (it.flags & DEFAULT_ONLY ? 1 : count); i++) {
        if (!is_wanted(candidates[i].name))
            continue;
        const size_t mark = held;
        ring.strategy = i > 0 ? candidates[i].name : NULL;
        REQUIRE(!cyclotome_plan_size(&size, &ring) &&
                !cyclotome_plan_init(&plan, room(size, 1), size, &ring));
        REQUIRE(strcmp(cyclotome_plan_strategy(plan), candidates[i].name) == 0);
        printf("%s ", candidates[i].name);
        check_products(left, right, products, sum);
        if (i == 0)
            check_transform(left, transform);
        if (i == 0 && it.flags & (INVERTS | SINGULAR))
            check_inverse(left, inverse);
        plan = NULL;
        release_to(mark);
    }
    putchar('\n');
}

int main(void)
{
    puts(cyclotome_backend());
    while (fread(&it, sizeof it, 1, stdin) == 1) {
        check_ring();
        release_to(0);
    }
    return 0;
}

/* Traces each strategy that four rings have between them, and transforms and inverses, with two sets of
 * elements. */
/* lint: cortex-m4 -Iboards */
#include <cyclotome/plan.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "secrets.h"

enum { LARGEST = 96, MOST_CANDIDATES = 64 };

/* f = x^degree + linear x + constant. */
static const struct {
    uint64_t q;
    size_t degree;
    int linear, constant;
    bool prime;
} rings[] = {
    {4591, 37, -1, -1, true},
    {UINT64_C(1) << 13, 64, 0, 1, false},
    {UINT64_C(4611686018427365377), 32, 0, 1, true},
    {7681, 96, 0, 1, true},
};

static uint8_t workspace[224 << 10], scratch[160 << 10];
static int64_t left[2][LARGEST], right[2][LARGEST], product[2][LARGEST];
static const cyclotome_operands lefts = {left, CYCLOTOME_FORMAT_INT64, sizeof *left},
                                rights = {right, CYCLOTOME_FORMAT_INT64, sizeof *right};
static const cyclotome_results products = {product, CYCLOTOME_FORMAT_INT64, sizeof *product};
static cyclotome_ring ring;
static const cyclotome_plan *plan;

static int64_t coefficient(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int64_t)((state >> 1) % (2 * ring.q - 1)) - (int64_t)(ring.q - 1);
}

/* The second variant has many zeros, on which arithmetic is likeliest to end early. */
static void vary(unsigned variant)
{
    for (size_t i = 0; i < 2 * LARGEST; i++) {
        left[i % 2][i / 2] = variant && i % 3 ? 0 : coefficient();
        right[i % 2][i / 2] = coefficient();
    }
}

static void multiply(void)
{
    expect_success(cyclotome_plan_matvec(plan, &products, &lefts, &rights, 1, 2, scratch, sizeof scratch));
}

static void transform(void)
{
    expect_success(cyclotome_plan_ntt(plan, &products, &lefts, 1, scratch, sizeof scratch));
    expect_success(cyclotome_plan_inverse_ntt(plan, &products, &lefts, 1, scratch, sizeof scratch));
}

static void invert(void)
{
    expect_success(cyclotome_plan_invert(plan, &products, &rights, 1, scratch, sizeof scratch));
}

static bool is_new(const cyclotome_candidate *candidate)
{
    static cyclotome_candidate seen[2 * MOST_CANDIDATES];
    static size_t count;
    for (size_t i = 0; i < count; i++)
        if (strcmp(seen[i].name, candidate->name) == 0)
            return false;
    if (count < sizeof seen / sizeof *seen)
        seen[count++] = *candidate;
    return true;
}

static void trace_ring(bool prime)
{
    static cyclotome_candidate candidates[MOST_CANDIDATES];
    size_t count = 0;
    expect_success(cyclotome_ring_candidates(candidates, &count, MOST_CANDIDATES, &ring));
    failures |= count == 0 || count > MOST_CANDIDATES;
    for (size_t i = 0; i < count && !failures; i++) {
        ring.strategy = candidates[i].name;
        if (!is_new(&candidates[i]) && i > 0)
            continue;
        expect_success(cyclotome_plan_init(&plan, workspace, sizeof workspace, &ring));
        printf("%s:", ring.strategy);
        TRACE(vary, multiply);
    }
    if (cyclotome_plan_factor_count(plan) > 0)
        TRACE(vary, transform);
    if (prime)
        TRACE(vary, invert);
}

int main(void)
{
    for (size_t i = 0; i < sizeof rings / sizeof *rings; i++) {
        int64_t modulus[LARGEST + 1] = {rings[i].constant, rings[i].linear};
        modulus[rings[i].degree] = 1;
        ring = (cyclotome_ring){.q = rings[i].q, .degree = rings[i].degree, .modulus = modulus};
        trace_ring(rings[i].prime);
    }
    return failures != 0;
}

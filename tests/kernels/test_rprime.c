/* Every multiplier of NTRU Prime's rings against schoolbook, on random and on extreme operands. */
#include "check.h"
#include "ring/rprime/ring.h"

#define LONGEST CY_RPRIME_PADDED(1277)
#define FENCE 0x5A5A

static const cy_rprime *const rings[] = {&cy_rprime653, &cy_rprime761,  &cy_rprime857,
                                         &cy_rprime953, &cy_rprime1013, &cy_rprime1277};

/* On the heap and of the exact size, so that a sanitizer sees any overrun. */
static int16_t *array(size_t count)
{
    int16_t *lanes = malloc(count * sizeof *lanes);
    if (!lanes)
        abort();
    for (size_t i = 0; i < count; i++)
        lanes[i] = FENCE;
    return lanes;
}

/* Over the integers, and so for any modulus. */
static void schoolbook(int64_t *f, const int16_t *a, const int16_t *b, size_t p)
{
    memset(f, 0, 2 * p * sizeof *f);
    for (size_t i = 0; i < p; i++)
        for (size_t j = 0; j < p; j++)
            f[i + j] += a[i] * b[j];
    for (size_t i = p; i < 2 * p - 1; i++) {
        f[i - p] += f[i];
        f[i - p + 1] += f[i];
    }
}

enum { RANDOM, HIGHEST, LOWEST, ALTERNATING, RANDOM_SIGNS, BLOCK_SIGNS, LAST_TERM, PATTERNS };

static void fill(int16_t *f, size_t p, int bound, int pattern)
{
    const uint32_t signs = check_random();
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++) {
        const int values[PATTERNS] = {
            [RANDOM] = (int)(check_random() % (2U * (unsigned)bound + 1)) - bound,
            [HIGHEST] = bound,
            [LOWEST] = -bound,
            [ALTERNATING] = i % 2 ? bound : -bound,
            [RANDOM_SIGNS] = check_random() % 2 ? bound : -bound,
            [BLOCK_SIGNS] = signs >> i / 16 % 32 & 1 ? bound : -bound,
            [LAST_TERM] = i == p - 1 ? bound : 0,
        };
        f[i] = (int16_t)(i < p ? values[pattern] : 0);
    }
}

typedef struct {
    const char *name;
    const cy_rprime_multiplier *(*table)(void);
} named;

#define NAMED(name) {#name, cy_rprime_##name},
static const named multipliers[] = {CY_RPRIME_MULTIPLIERS(NAMED)};

/* Whether each multiplier that is meant for these operands gives `expected`, in either order of them. */
static bool all_give(const cy_rprime *ring, const int64_t *expected, const int16_t *a, const int16_t *b,
                     bool small)
{
    const size_t p = ring->p, count = p == 761 ? sizeof multipliers / sizeof *multipliers : 1;
    int16_t *f = array(CY_RPRIME_PADDED(p)), *scratch = array(CY_RPRIME_SCRATCH(p));
    bool right = true;
    for (size_t run = 0; run < 2 * count && right; run++) {
        const cy_rprime_multiplier *multiplier = multipliers[run / 2].table();
        if (multiplier->needs_small && !small)
            continue;
        cy_rprime_product(ring, multiplier, f, run % 2 ? a : b, run % 2 ? b : a, scratch);
        for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
            right &= f[i] == (i < p ? expected[i] : 0);
        if (!right)
            printf("  %s, p = %zu\n", multipliers[run / 2].name, p);
    }
    free(f);
    free(scratch);
    return right;
}

/* A bound of 0 is that of a big operand. */
static void check_products(int a_bound, int b_bound, bool over_the_integers)
{
    static const int pairs[][2] = {
        {RANDOM, RANDOM},           {HIGHEST, HIGHEST},          {LOWEST, HIGHEST},
        {ALTERNATING, ALTERNATING}, {RANDOM_SIGNS, BLOCK_SIGNS}, {LAST_TERM, RANDOM_SIGNS}};
    static int64_t expected[2 * LONGEST];
    for (size_t r = 0; r < sizeof rings / sizeof *rings; r++) {
        const size_t p = rings[r]->p;
        const int q = rings[r]->modulus.q;
        int16_t *a = array(CY_RPRIME_PADDED(p)), *b = array(CY_RPRIME_PADDED(p));
        bool right = true;
        for (size_t pair = 0; pair < (p == 761 || !b_bound ? sizeof pairs / sizeof *pairs : 2); pair++) {
            fill(a, p, a_bound ? a_bound : q / 2, pairs[pair][0]);
            fill(b, p, b_bound ? b_bound : q / 2, pairs[pair][1]);
            schoolbook(expected, a, b, p);
            for (size_t i = 0; i < p && !over_the_integers; i++)
                expected[i] = (expected[i] % q + q + q / 2) % q - q / 2;
            right &= all_give(rings[r], expected, a, b, b_bound != 0);
        }
        free(a);
        free(b);
        CHECK(right);
    }
}

TEST(big_times_big_is_schoolbook_mod_q)
{
    check_products(0, 0, false);
}

TEST(big_times_small_is_schoolbook_mod_q)
{
    check_products(0, 2, false);
}

TEST(ternary_times_ternary_is_exact)
{
    check_products(1, 1, true);
}

TEST(a_product_may_replace_either_operand_or_neither)
{
    enum { P = 761 };
    static int16_t a[CY_RPRIME_PADDED(P)], b[CY_RPRIME_PADDED(P)], first[CY_RPRIME_PADDED(P)],
        f[CY_RPRIME_PADDED(P)], forms[3][CY_RPRIME_PREPARED(P)];
    fill(a, P, 2295, RANDOM);
    fill(b, P, 2, RANDOM);
    for (size_t m = 0; m < sizeof multipliers / sizeof *multipliers; m++) {
        const cy_rprime_multiplier *multiplier = multipliers[m].table();
        multiplier->prepare(&cy_rprime761, forms[2], a);
        for (size_t out = 0; out < 3; out++) {
            multiplier->prepare(&cy_rprime761, forms[1], b);
            multiplier->multiply(&cy_rprime761, forms[out], forms[2], forms[1]);
            multiplier->finish(&cy_rprime761, out ? f : first, forms[out]);
            CHECK(out == 0 || memcmp(f, first, sizeof f) == 0);
        }
    }
}

TEST(the_multiplier_for_big_operands_takes_them)
{
    for (size_t r = 0; r < sizeof rings / sizeof *rings; r++)
        CHECK(!cy_rprime_for_big(rings[r])->needs_small);
}

/* Saber's ring against plain formulas: every multiplier, and the sampler and encoders. */
#include "check.h"
#include "ring/r8192/ring.h"

#define N CY_R8192_N
#define MASK 8191

static cy_r8192_poly big[CY_R8192_MAX_TERMS], small[CY_R8192_MAX_TERMS];

static bool equals_schoolbook(const cy_r8192_multiplier *multiplier, const int32_t *expected, unsigned terms)
{
    cy_r8192_big a[CY_R8192_MAX_TERMS];
    cy_r8192_small s[CY_R8192_MAX_TERMS];
    cy_r8192_sum sum;
    cy_r8192_poly f;
    for (unsigned t = 0; t < terms; t++) {
        multiplier->prepare_big(&a[t], &big[t]);
        multiplier->prepare_small(&s[t], &small[t]);
    }
    multiplier->accumulate(&sum, a, s, terms);
    multiplier->finish(&f, &sum);
    int differences = 0;
    for (size_t i = 0; i < N; i++)
        differences |= (f.c[i] - expected[i]) & MASK;
    return differences == 0;
}

static void check_every_multiplier(unsigned terms)
{
    int32_t expected[N] = {0};
    for (unsigned t = 0; t < terms; t++)
        for (size_t i = 0; i < N; i++)
            for (size_t j = 0; j < N; j++)
                expected[(i + j) % N] += (i + j < N ? 1 : -1) * big[t].c[i] * small[t].c[j];
#define CHECK_ONE(name) CHECK(equals_schoolbook(cy_r8192_##name(), expected, terms));
    CY_R8192_MULTIPLIERS(CHECK_ONE)
}

TEST(every_multiplier_equals_schoolbook_on_random_operands)
{
    for (unsigned terms = 1; terms <= CY_R8192_MAX_TERMS; terms++) {
        const int bound = (int)(CY_R8192_SMALL_BUDGET / terms);
        check_fill(big, sizeof big);
        for (size_t i = 0; i < (size_t)terms * N; i++)
            small[i / N].c[i % N] = (int16_t)((int)(check_random() % (2U * (unsigned)bound + 1)) - bound);
        check_every_multiplier(terms);
    }
}

/* With constant operands the last coefficient is 256 times their product, and the first nearly its negative.
 * 8191 would double the sum if it were not centred. */
TEST(every_multiplier_equals_schoolbook_at_the_bound_of_a_sum)
{
    static const int16_t extremes[] = {-4096, 4095, 4096, 8191};
    for (unsigned terms = 2; terms <= CY_R8192_MAX_TERMS; terms++) {
        for (unsigned pattern = 0; pattern < 8; pattern++) {
            const int16_t bound = (int16_t)(CY_R8192_SMALL_BUDGET / (int)terms * (pattern % 2 ? -1 : 1));
            for (size_t i = 0; i < (size_t)terms * N; i++) {
                big[i / N].c[i % N] = extremes[pattern / 2];
                small[i / N].c[i % N] = bound;
            }
            check_every_multiplier(terms);
        }
    }
}

static int field(const uint8_t *bytes, size_t index, unsigned bits)
{
    int value = 0;
    for (size_t bit = 0, at = index * bits; bit < bits; bit++, at++)
        value |= (bytes[at / 8] >> at % 8 & 1) << bit;
    return value;
}

TEST(the_sampler_counts_the_ones_of_every_field)
{
    for (unsigned bits = 6; bits <= 10; bits += 2) {
        for (int first = 0; first < 1 << bits; first += N) {
            uint8_t bytes[320];
            for (int i = 0; i < N; i++)
                big->c[i] = (int16_t)(first + i);
            CY_R8192_CODING.encode(bytes, big, 0, bits, bits);
            CY_R8192_CODING.sample(small, bytes, bits);
            for (int i = 0; i < N; i++) {
                const unsigned value = (unsigned)(first + i) % (1U << bits), half = bits / 2;
                CHECK(small->c[i] ==
                      __builtin_popcount(value % (1U << half)) - __builtin_popcount(value >> half));
            }
        }
    }
}

TEST(encoding_keeps_the_bits_below_the_top)
{
    static const unsigned shapes[][2] = {{13, 13}, {13, 10}, {10, 6}, {10, 4}, {10, 3}, {10, 1}};
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++) {
        const unsigned top = shapes[shape][0], bits = shapes[shape][1];
        uint8_t bytes[416];
        check_fill(big, sizeof big);
        big[2] = big[0];
        CY_R8192_CODING.subtract(&big[2], &big[1], 4);
        CY_R8192_CODING.encode(bytes, &big[2], 228, top, bits);
        for (size_t i = 0; i < N; i++)
            CHECK(field(bytes, i, bits) ==
                  ((big[0].c[i] - 16 * big[1].c[i] + 228) & ((1 << top) - 1)) >> (top - bits));
    }
}

TEST(exceeds_finds_exactly_the_coefficients_past_the_bound)
{
    memset(small, 0, sizeof small);
    for (int value = 0; value <= MASK; value++) {
        small->c[value % N] = (int16_t)value;
        CHECK((CY_R8192_CODING.exceeds(small, 4) != 0) == (value > 4 && value < 8188));
        small->c[value % N] = 0;
    }
}

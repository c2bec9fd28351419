#include "algo/divsteps.h"
#include "check.h"

enum { MOST = 1280 };

static int16_t a[MOST], low[MOST], inverse[MOST];

static int16_t random_residue(int32_t q)
{
    return (int16_t)((int32_t)(check_random() % (uint32_t)q) - q / 2);
}

static unsigned invert(size_t degree, int32_t q)
{
    cy_divsteps_prime prime = {{q, 1, (32768 + q / 2) / q}, ((1 << 26) + q / 2) / q};
    while ((uint16_t)(prime.modulus.inverse * q) != 1)
        prime.modulus.inverse += 2;
    int16_t *scratch = malloc(CY_DIVSTEPS_SCRATCH(degree) * sizeof *scratch);
    const unsigned failure = cy_divsteps_invert(inverse, a, low, degree, &prime, scratch);
    free(scratch);
    return failure;
}

/* Whether an inverse is found, is centred, and gives 1 by schoolbook. */
static bool inverts(size_t degree, int32_t q)
{
    static int64_t product[2 * MOST];
    bool right = invert(degree, q) == 0;
    memset(product, 0, sizeof product);
    for (size_t i = 0; i < degree; i++)
        for (size_t j = 0; j < degree; j++)
            product[i + j] += (int64_t)a[i] * inverse[j];
    for (size_t i = 2 * degree - 1; i >= degree; i--)
        for (size_t j = 0; j < degree; j++)
            if (low[j])
                product[i - degree + j] -= product[i] % q * low[j];
    for (size_t i = 0; i < degree; i++)
        right &= (product[i] - (i == 0)) % q == 0 && abs(inverse[i]) <= q / 2;
    return right;
}

static void use_trinomial(void)
{
    memset(low, 0, sizeof low);
    low[0] = low[1] = -1;
}

TEST(random_and_extreme_elements_of_ntru_primes_fields_are_inverted)
{
    static const int32_t fields[][2] = {{653, 4621}, {761, 4591}, {1013, 7177}, {1277, 7879}};
    use_trinomial();
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const size_t degree = (size_t)fields[i][0];
        const int32_t q = fields[i][1];
        for (size_t j = 0; j < degree; j++)
            a[j] = (int16_t)(i % 2 ? (check_random() & 1 ? q / 2 : -(q / 2)) : random_residue(q));
        CHECK(inverts(degree, q));
    }
}

/* These take delta far from 0, and so fill a matrix's entries. */
TEST(elements_of_low_degree_or_with_long_gaps_are_inverted)
{
    static const size_t runs[][2] = {{0, 1}, {1, 2}, {0, 70}, {0, 400}, {590, 653}, {652, 653}};
    use_trinomial();
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        memset(a, 0, sizeof a);
        for (size_t j = runs[i][0]; j < runs[i][1]; j++)
            a[j] = 2310;
        CHECK(inverts(653, 4621));
    }
}

TEST(dense_moduli_of_every_small_degree_work_and_a_common_factor_is_reported)
{
    for (size_t degree = 2; degree < 70; degree++) {
        const int32_t q = degree % 2 ? 2053 : 7879;
        int32_t low_at_one = 1, a_at_one = 0;
        for (size_t j = 1; j < degree; j++) {
            low_at_one += low[j] = random_residue(q);
            a_at_one += a[j] = random_residue(q);
        }
        low[0] = (int16_t)((q * 64 + q / 2 - low_at_one) % q - q / 2);
        a[0] = (int16_t)((q * 64 + q / 2 - a_at_one) % q - q / 2);
        CHECK(invert(degree, q) != 0); /* both vanish at 1 */
        memset(a, 0, sizeof a);
        CHECK(invert(degree, q) != 0);
        low[0] = 5, a[degree - 1] = 7;
        CHECK(inverts(degree, q));
    }
}

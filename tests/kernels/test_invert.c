/* Inversion mod 2 and mod 3, against schoolbook products and Euclid's algorithm. */
#include "algo/invert.h"
#include "check.h"

#define MAX CY_INVERT_MAX_DEGREE

static int residue(int value, unsigned prime)
{
    return (value % (int)prime + (int)prime) % (int)prime;
}

static int16_t random_digit(unsigned prime)
{
    return (int16_t)((int)(check_random() % prime) - (prime == 3));
}

static bool product_is_one(const int16_t *a, const int16_t *b, const int16_t *modulus, size_t degree,
                           unsigned prime)
{
    static int product[2 * MAX];
    memset(product, 0, sizeof product);
    for (size_t i = 0; i < degree; i++)
        for (size_t j = 0; j < degree; j++)
            product[i + j] += a[i] * b[j];
    for (size_t i = degree; i-- > 0;)
        for (size_t j = 0, top = (size_t)residue(product[degree + i], prime); top && j < degree; j++)
            product[i + j] -= (int)top * modulus[j];
    for (size_t i = 0; i < degree; i++)
        if (residue(product[i], prime) != (i == 0))
            return false;
    return true;
}

static bool coprime(const int16_t *a, const int16_t *modulus, size_t degree, unsigned prime)
{
    static uint8_t rows[2][MAX + 1];
    size_t length[2] = {degree + 1, degree};
    for (size_t i = 0; i < degree; i++)
        rows[0][i] = (uint8_t)residue(modulus[i], prime), rows[1][i] = (uint8_t)residue(a[i], prime);
    rows[0][degree] = 1;
    for (;;) {
        for (size_t i = 0; i < 2; i++)
            while (length[i] > 0 && rows[i][length[i] - 1] == 0)
                length[i]--;
        const size_t big = length[1] > length[0], small = !big;
        if (length[small] == 0)
            return length[big] == 1;
        const unsigned factor = (prime - 1) * rows[big][length[big] - 1] * rows[small][length[small] - 1];
        uint8_t *top = rows[big] + length[big] - length[small];
        for (size_t i = 0; i < length[small]; i++)
            top[i] = (uint8_t)((top[i] + factor * rows[small][i]) % prime);
    }
}

static unsigned refused;

static void check_inverse(const int16_t *a, const int16_t *modulus, size_t degree, unsigned prime)
{
    int16_t out[MAX + 1];
    memcpy(out, a, degree * sizeof *a);
    out[degree] = 77;
    const bool found = cy_invert(out, out, modulus, degree, prime) == 0;
    CHECK(out[degree] == 77);
    CHECK(found ? product_is_one(a, out, modulus, degree, prime) : !coprime(a, modulus, degree, prime));
    for (size_t i = 0; i < degree; i++)
        CHECK(out[i] <= 1 && out[i] >= (prime == 3 ? -1 : 0));
    refused += !found;
}

TEST(random_polynomials_are_inverted_or_share_a_factor_with_a_random_modulus)
{
    static const size_t degrees[] = {2, 3, 63, 64, 65, 511, 512, 767, 768, 896, 1023, 1024, MAX};
    int16_t a[MAX], modulus[MAX];
    refused = 0;
    for (size_t d = 0; d < CY_COUNT(degrees); d++)
        for (unsigned prime = 2; prime <= 3; prime++) {
            for (size_t i = 0; i < degrees[d]; i++)
                a[i] = random_digit(prime), modulus[i] = random_digit(prime);
            check_inverse(a, modulus, degrees[d], prime);
        }
    CHECK(refused > 0 && refused < 2 * CY_COUNT(degrees));
}

/* Sparse operands drive the difference of degrees as far as it goes. */
TEST(monomials_and_zero_are_handled_in_the_rings_of_the_schemes)
{
    int16_t a[MAX], phi[MAX], trinomial[MAX] = {-1, -1};
    for (size_t i = 0; i < MAX; i++)
        phi[i] = 1;
    refused = 0;
    for (size_t shape = 0; shape < 3; shape++) {
        memset(a, 0, sizeof a);
        a[shape == 1 ? 507 : 0] = shape == 2 ? 0 : -1;
        check_inverse(a, phi, 508, 2);
        check_inverse(a, phi, 820, 3);
        check_inverse(a, trinomial, 761, 3);
    }
    CHECK(refused == 3);
}

TEST(only_the_low_bits_count_mod_2)
{
    int16_t a[700], phi[700];
    check_fill(a, sizeof a);
    for (size_t i = 0; i < 700; i++)
        phi[i] = 1;
    refused = 0;
    check_inverse(a, phi, 700, 2);
    CHECK(refused == 0);
}

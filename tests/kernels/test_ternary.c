/* Products mod 3 against schoolbook. */
#include "algo/ternary.h"
#include "check.h"

enum { MOST = 1533 };

static int16_t centred3(int value)
{
    return (int16_t)((value % 3 + 4) % 3 - 1);
}

static void check_product(const int16_t *a, const int16_t *b, size_t n, bool trinomial)
{
    static CY_ALIGNED uint8_t scratch[CY_TERNARY_SCRATCH(MOST) + 64];
    int16_t out[MOST + 1], whole[2 * MOST] = {0};
    for (size_t i = 0; i < n; i++)
        for (size_t j = 0; j < n; j++)
            whole[i + j] = (int16_t)(whole[i + j] + a[i] * b[j]);
    memcpy(out, trinomial ? a : b, n * sizeof *out);
    out[n] = 77;
    memset(scratch, 0x5A, sizeof scratch);
    cy_ternary_multiply(out, trinomial ? out : a, trinomial ? b : out, n, trinomial, scratch);
    for (size_t i = 0; i < n; i++)
        CHECK(out[i] == centred3(whole[i] + whole[n + i] + (trinomial && i > 0 ? whole[n + i - 1] : 0)));
    CHECK(out[n] == 77);
    for (size_t i = CY_TERNARY_SCRATCH(n); i < sizeof scratch; i++)
        CHECK(scratch[i] == 0x5A);
}

TEST(random_products_are_right_on_both_sides_of_each_change_of_size)
{
    static const size_t degrees[] = {2, 509, 510, 761, 765, 766, 1021, 1022, MOST};
    int16_t a[MOST], b[MOST];
    for (size_t d = 0; d < CY_COUNT(degrees); d++) {
        for (size_t i = 0; i < degrees[d]; i++)
            a[i] = centred3((uint8_t)check_random()), b[i] = centred3((uint8_t)check_random());
        check_product(a, b, degrees[d], false);
        check_product(a, b, degrees[d], true);
    }
}

/* With `a` constant, the middle leaf of the middle leaves has no zero digit, whatever the sign of its sums.
 */
TEST(no_byte_overflows_when_all_the_terms_of_a_leaf_agree)
{
    static const size_t degrees[] = {765, 1021, MOST};
    int16_t a[MOST], b[MOST];
    for (size_t d = 0; d < CY_COUNT(degrees); d++)
        for (unsigned signs = 0; signs < 4; signs++) {
            for (size_t i = 0; i < degrees[d]; i++)
                a[i] = signs & 1 ? 1 : -1, b[i] = (int16_t)((signs & 2 ? 1 : -1) * (i < 96));
            check_product(a, b, degrees[d], false);
        }
}

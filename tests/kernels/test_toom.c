/* algo/toom.h against schoolbook. tests/bounds/test_toom_bits.c proves the bits that each split loses. */
#include "algo/toom.h"
#include "check.h"

#define MOST 1024
#define FENCE 0x5A5A

static const uint8_t plans[][6] = {{0},       {2},          {3},          {4},          {4, 4},
                                   {4, 2, 2}, {2, 4, 2, 2}, {3, 4, 2, 2}, {2, 3, 3, 3}, {2, 2, 4, 4}};

static int16_t a[MOST], b[MOST], product[2 * MOST + 1], scratch[16 * MOST];
static uint16_t expected[2 * MOST];

static void add_schoolbook(size_t n)
{
    for (size_t i = 0; i < n; i++)
        for (size_t j = 0; j < n; j++)
            expected[i + j] = (uint16_t)(expected[i + j] + a[i] * b[j]);
}

static bool product_is_expected(cy_toom_shape shape)
{
    unsigned differences = 0;
    for (size_t i = 0; i < 2 * shape.n; i++)
        differences |= (uint16_t)product[i] ^ expected[i];
    return (differences & 0xFFFFU >> shape.lost_bits) == 0;
}

TEST(a_product_is_right_in_the_bits_that_are_kept_and_stays_within_its_arrays)
{
    for (size_t plan = 0; plan < 2 * (sizeof plans / sizeof *plans); plan++) {
        const cy_toom_shape shape = cy_toom_shape_of(plans[plan / 2]);
        check_fill(a, sizeof a);
        check_fill(b, sizeof b);
        for (size_t i = 0; plan % 2 && i < shape.n; i++)
            a[i] = b[i] = INT16_MAX;
        memset(expected, 0, sizeof expected);
        add_schoolbook(shape.n);
        product[2 * shape.n] = scratch[shape.scratch] = FENCE;
        cy_toom_multiply(product, a, b, plans[plan / 2], scratch);
        CHECK(product_is_expected(shape));
        CHECK(product[2 * shape.n] == FENCE && scratch[shape.scratch] == FENCE);
    }
}

TEST(a_sum_of_products_is_interpolated_once)
{
    static const uint8_t splits[] = {3, 3, 0};
    static int16_t forms[2][CY_TOOM_FORM(25)], sum[2 * CY_TOOM_FORM(25)];
    const cy_toom_shape shape = cy_toom_shape_of(splits);
    CHECK(shape.n == 144 && shape.leaves == 25 && shape.lost_bits == 2);
    memset(expected, 0, sizeof expected);
    for (unsigned term = 0; term < 5; term++) {
        check_fill(a, sizeof a);
        check_fill(b, sizeof b);
        add_schoolbook(shape.n);
        cy_toom_prepare(forms[0], a, splits, scratch);
        cy_toom_prepare(forms[1], b, splits, scratch);
        cy_toom_accumulate(sum, forms[0], forms[1], splits);
    }
    cy_toom_finish(product, sum, splits, scratch);
    CHECK(product_is_expected(shape));
}

/* The bits that NTRU's Toeplitz multiplier loses. The shipped formulas have no shift to the right, so a level
 * is bilinear mod 2^16: what holds for every pair of unit vectors holds for all operands. */
#include "arch/portable/v16.h"
#include "check.h"

#include "algo/transpose.inc"
#include "ring/ntru/toeplitz/splits.inc"

typedef void formula(cy_vec *out, const cy_vec *in);

static bool is_exact(formula *matrix, formula *vector, formula *result, size_t ways, size_t points, int scale)
{
    bool exact = true;
    for (size_t diagonal = 0; diagonal < 2 * ways - 1; diagonal++)
        for (size_t j = 0; j < ways; j++) {
            cy_vec u[9] = {{0, 0}}, w[5] = {{0, 0}}, left[9], right[9], out[5];
            u[diagonal] = w[j] = cy_vec_splat(1);
            matrix(left, u);
            vector(right, w);
            for (size_t p = 0; p < points; p++)
                left[p] = cy_vec_mul_low(left[p], right[p]);
            result(out, left);
            for (size_t i = 0; i < ways; i++)
                exact &= out[i].even == (i + j == diagonal ? scale : 0);
        }
    return exact;
}

TEST(toom5_gives_eight_times_the_product_and_so_loses_three_bits)
{
    CHECK(is_exact(toom5_matrix, toom5_vector, toom5_result, 5, 9, 8));
}

TEST(toom3_gives_twice_the_product_and_so_loses_one_bit)
{
    CHECK(is_exact(toom3_matrix, toom3_vector, toom3_result, 3, 5, 2));
}

TEST(karatsuba_in_three_ways_loses_nothing)
{
    CHECK(is_exact(karatsuba3_matrix, karatsuba3_vector, karatsuba3_result, 3, 6, 1));
}

TEST(the_proof_fails_for_formulas_that_do_not_belong_together)
{
    CHECK(!is_exact(toom3_matrix, karatsuba3_vector, toom3_result, 3, 5, 2));
}

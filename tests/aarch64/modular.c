/* Neon's modular multiplications against their stated bounds, at LANE_BITS. At 16 bits every a is tried. */
/* lint: aarch64 -DLANE_BITS=16 */
#include "check.h"

#if LANE_BITS == 16
#include "arch/neon/v16.h"
static const int64_t moduli[] = {3329, 4591, 12289};
#else
#include "arch/neon/v32.h"
static const int64_t moduli[] = {8380417, 25570817, 128919937};
#endif

__extension__ typedef __int128 big;

#define R (INT64_C(1) << LANE_BITS)
#define OPERANDS 65536

static int64_t q, inverse;

static int64_t centred(int64_t value)
{
    return (cy_lane)value;
}

static int64_t over_q(int64_t b)
{
    return centred((int64_t)((uint64_t)b * (uint64_t)inverse));
}

static cy_vec splat(int64_t value)
{
    return cy_vec_splat((int32_t)value);
}

/* At 32 bits: those next to 0, R/4, R/2 and -R/4, then random ones. */
static int64_t operand(int64_t index)
{
    if (LANE_BITS == 16)
        return centred(index);
    return centred(index < 1024 ? index % 4 * (R / 4) + index / 4 - 128 : check_random());
}

/* Operands of any size, odd and even. */
static int64_t second_operand(unsigned index)
{
    const int64_t chosen[] = {1, -1, q / 2, -q / 2, q - 1, R / 2 - 1, 1 - R / 2};
    return index < 7 ? chosen[index] : centred(check_random()) / 2;
}

typedef cy_vec multiplication(cy_vec a, int64_t b, cy_vec_modulus m);
typedef bool judge(int64_t a, int64_t b, int64_t result);

static bool always(multiplication *multiply, judge *right)
{
    for (size_t which = 0; which < sizeof moduli / sizeof *moduli; which++) {
        inverse = q = moduli[which];
        for (int step = 0; step < 5; step++)
            inverse = centred((int64_t)((uint64_t)inverse * (2 - (uint64_t)q * (uint64_t)inverse)));
        const cy_vec_modulus m = {splat(q), splat(inverse), splat(0)};
        for (unsigned trial = 0; trial < 12; trial++) {
            const int64_t b = second_operand(trial);
            for (int64_t index = 0; index < OPERANDS; index += (int64_t)CY_VEC_LANES) {
                cy_lane a[CY_VEC_LANES], result[CY_VEC_LANES];
                for (size_t i = 0; i < CY_VEC_LANES; i++)
                    a[i] = (cy_lane)operand(index + (int64_t)i);
                cy_vec_store(result, multiply(cy_vec_load(a), b, m));
                for (size_t i = 0; i < CY_VEC_LANES; i++)
                    if (!right(a[i], b, result[i]))
                        return false;
            }
        }
    }
    return true;
}

static cy_vec barrett(cy_vec a, int64_t b, cy_vec_modulus m)
{
    const int64_t w = (b % q + q + q / 2) % q - q / 2;
    const int64_t nearest = (llabs(w) * R + q) / (2 * q);
    return cy_vec_mulmod(a, (cy_factor){splat(w), splat(w < 0 ? -nearest : nearest)}, m);
}

static bool is_barrett_product(int64_t a, int64_t b, int64_t result)
{
    return (a * b - result) % q == 0 && (big)llabs(result) * R <= (big)q * (R / 2 + llabs(a));
}

TEST(barrett_multiplication_is_within_half_q_plus_q_a_over_r)
{
    CHECK(always(barrett, is_barrett_product));
}

/* Whether the result is `times` a b / R, within `times` (|a b| / R + q/2). */
static bool is_montgomery(int64_t a, int64_t b, int64_t result, int64_t times)
{
    return (result % q * (R % q) - a * b % q * times) % q == 0 &&
           (big)llabs(result) * R <= times * ((big)llabs(a * b) + (big)q * (R / 2));
}

static bool is_montgomery_product(int64_t a, int64_t b, int64_t result)
{
    return is_montgomery(a, b, result, 1);
}

static cy_vec by_doubling(cy_vec a, int64_t b, cy_vec_modulus m)
{
    return cy_neon_montgomery_doubling(a, splat(b), splat(over_q(b)), m);
}

static cy_vec by_long_products(cy_vec a, int64_t b, cy_vec_modulus m)
{
    return cy_neon_long_reduce(cy_neon_long_product(a, splat(b)), m);
}

TEST(montgomery_multiplication_by_doubling_is_within_a_b_over_r_plus_half_q)
{
    CHECK(always(by_doubling, is_montgomery_product));
}

TEST(montgomery_multiplication_with_long_products_is_within_the_same)
{
    CHECK(always(by_long_products, is_montgomery_product));
}

#ifdef __ARM_FEATURE_QRDMX
/* With b made odd, and small enough that the doubled result fits a lane. */
static cy_vec by_rounding(cy_vec a, int64_t b, cy_vec_modulus m)
{
    return cy_neon_montgomery_rounding(a, splat(b / 2 | 1), splat(over_q(-(b / 2 | 1))), m);
}

static bool is_right_below_a_quarter(int64_t a, int64_t b, int64_t result)
{
    return llabs(a) >= R / 4 || is_montgomery(a, b / 2 | 1, result, 2);
}

static bool is_one_too_large_at_a_quarter(int64_t a, int64_t b, int64_t result)
{
    return llabs(a) != R / 4 || is_montgomery(a, b / 2 | 1, result - 1, 2);
}

TEST(montgomery_multiplication_by_rounding_is_within_twice_that_and_fails_at_a_quarter_of_r)
{
    CHECK(always(by_rounding, is_right_below_a_quarter));
    CHECK(always(by_rounding, is_one_too_large_at_a_quarter));
}
#endif

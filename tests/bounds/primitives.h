/* Holds the back end's real primitives to the contract that the proofs assumed, with the very factors that
 * they met; so these tests are included after the proofs. 16-bit operands are tried exhaustively. */
#ifndef TESTS_BOUNDS_PRIMITIVES_H
#define TESTS_BOUNDS_PRIMITIVES_H

#include "bounds/proof.h"

#ifndef CONTRACT
#define CONTRACT "bounds/contract.h"
#endif
#include CONTRACT

#define HIGHEST (((int64_t)1 << (LANE_BITS - 1)) - 1)

/* At 32 bits: both ends, where a wrong companion shows most, and values of every size. */
#define OPERANDS (LANE_BITS == 16 ? 65536U : 4096U)

static int32_t operand(uint32_t index)
{
    if (LANE_BITS == 16)
        return (int16_t)index;
    if (index < 512)
        return (int32_t)(INT32_MAX - 255U + index);
    return (int32_t)check_random() >> index % 32;
}

static bool inside(int64_t value, interval range)
{
    return range.lowest <= value && value <= range.highest;
}

/* A constant divisor in 32 bits is much quicker, and 16-bit products allow it. */
static bool is_multiple_of_q(int64_t value)
{
    return (LANE_BITS == 16 ? (int32_t)value % Q : value % Q) == 0;
}

static void splat(int32_t *lanes, int32_t value)
{
    for (unsigned i = 0; i < real.lanes; i++)
        lanes[i] = value;
}

TEST(real_mulmod_meets_the_contract_for_every_twiddle)
{
    CHECK(real.factors() > 0);
    for (size_t factor = 0; factor < real.factors(); factor++) {
        int32_t in[MOST_LANES], twiddle[MOST_LANES], out[MOST_LANES];
        splat(in, 1);
        real.mulmod(twiddle, in, factor);
        for (uint32_t index = 0; index < OPERANDS; index++) {
            const int64_t a = operand(index);
            const interval allowed = contract_mulmod(llabs(a), Q, LANE_BITS);
            splat(in, (int32_t)a);
            real.mulmod(out, in, factor);
            bool holds = true;
            for (unsigned i = 0; i < real.lanes; i++)
                holds &= inside(out[i], allowed) && is_multiple_of_q(a * twiddle[i] - out[i]);
            CHECK(holds);
        }
    }
}

TEST(real_reduce_meets_the_contract)
{
    for (uint32_t index = 0; index < 65536; index++) {
        int32_t in[MOST_LANES], out[MOST_LANES];
        const int64_t a = operand(index);
        splat(in, (int32_t)a);
        real.reduce(out, in);
        for (unsigned i = 0; i < real.lanes; i++)
            CHECK(inside(out[i], contract_reduce(llabs(a), Q, LANE_BITS)) && is_multiple_of_q(a - out[i]));
    }
}

TEST(real_add_if_negative_is_exact_in_its_domain)
{
    for (uint32_t index = 0; index < 65536; index++) {
        const int32_t edges[] = {-Q, -1, 0, (int32_t)(HIGHEST - Q)};
        const int32_t a = LANE_BITS == 32 && index < 4 ? edges[index] : operand(index);
        int32_t in[MOST_LANES], out[MOST_LANES];
        splat(in, a);
        real.add_if_negative(out, in, Q);
        for (unsigned i = 0; i < real.lanes && -Q <= a && a <= HIGHEST - Q; i++)
            CHECK(out[i] == (a < 0 ? a + Q : a));
    }
}

/* A Montgomery reduction adds the high half of a sum to a function of the low half. So at 16 bits every low
 * half is tried, under high halves of every size up to the largest that the machine allows. */
TEST(real_sums_of_products_meet_the_contract)
{
    enum { TERMS = 3, PAIR = LANE_BITS == 16 ? 2 : 1 };
    const int64_t radix = 2 * (HIGHEST + 1), largest = HIGHEST - Q / 2 - 2;
    for (uint32_t index = 0; index < 4 * 65536; index++) {
        const int64_t low = LANE_BITS == 16 ? (int16_t)index : operand(index % OPERANDS);
        const int64_t highs[] = {largest, -largest, 0, (int32_t)check_random() % largest};
        const int64_t high = highs[index / 65536];

        /* The sum is low * 1 + 2 * (-high * -2^(LANE_BITS - 1)), in one lane or the other of each pair. */
        const int64_t xs[TERMS] = {low, -high, -high}, ys[TERMS] = {1, -HIGHEST - 1, -HIGHEST - 1};
        int32_t a[TERMS][MOST_LANES], b[TERMS][MOST_LANES], out[MOST_LANES];
        for (unsigned t = 0; t < TERMS; t++) {
            for (unsigned i = 0; i < real.lanes; i++) {
                a[t][i] = (i + t) % PAIR == 0 ? (int32_t)xs[t] : 0;
                b[t][i] = (int32_t)ys[t];
            }
        }
        real.wide(out, (const int32_t *)a, (const int32_t *)b, TERMS);
        const int64_t sum = high * radix + low;
        for (unsigned i = 0; i < real.lanes; i++) {
            CHECK(inside(out[i], contract_wide_reduce(llabs(sum), Q, LANE_BITS)));
            CHECK(((out[i] - high) % Q * radix - low) % Q == 0);
        }
    }
}

#endif

/* Proves the bounds of ring/r3329/ring.h for every input. The table in use runs on the interval machine. */
#include "ring/r3329/ring.h"

#define Q CY_R3329_Q
#define LANE_BITS 16
#include "bounds/proof.h"

#define NTT_RANGE -CY_R3329_NTT_BOUND, CY_R3329_NTT_BOUND
#define SUM_RANGE -CY_R3329_SUM_BOUND, CY_R3329_SUM_BOUND

static cy_r3329_any left[CY_R3329_MAX_TERMS], right, result;

TEST(transform_takes_q_to_the_ntt_bound)
{
    machine_start(Q, LANE_BITS);
    assume(left, 1, -Q, Q);
    CY_R3329.transform(&result.ntt, &left->poly);
    CHECK(proved(&result, NTT_RANGE));
}

TEST(dot_with_prepared_operands_takes_the_ntt_bound_to_the_sum_bound)
{
    for (unsigned terms = 1; terms <= CY_R3329_MAX_TERMS; terms++) {
        CY_ALIGNED cy_r3329_heavy heavy[CY_R3329_MAX_TERMS];
        machine_start(Q, LANE_BITS);
        assume(left, terms, NTT_RANGE);
        assume(&right, 1, NTT_RANGE);
        for (unsigned t = 0; t < terms; t++)
            CY_R3329.prepare(&heavy[t], &right.ntt);
        CY_R3329.dot(&result.sum, &left->ntt, heavy, terms);
        CHECK(proved(&result, SUM_RANGE));
    }
}

TEST(accumulate_from_zero_takes_the_ntt_bound_to_the_sum_bound)
{
    machine_start(Q, LANE_BITS);
    assume(left, 1, NTT_RANGE);
    assume(&right, 1, NTT_RANGE);
    memset(&result, 0, sizeof result);
    for (unsigned t = 0; t < CY_R3329_MAX_TERMS; t++) {
        CY_R3329.accumulate(&result.sum, &left->ntt, &right.ntt);
        CHECK(proved(&result, SUM_RANGE));
    }
}

TEST(finish_takes_the_sum_bound_to_q)
{
    machine_start(Q, LANE_BITS);
    assume(left, 1, SUM_RANGE);
    CY_R3329.finish(&result.poly, &left->sum);
    CHECK(proved(&result, -Q, Q));
}

TEST(finish_ntt_fits_a_lane_at_both_bounds)
{
    machine_start(Q, LANE_BITS);
    assume(left, 1, SUM_RANGE);
    assume(&right, 1, NTT_RANGE);
    CY_R3329.finish_ntt(&result.ntt, &left->sum, &right.ntt);
    CHECK(proved(&result, INT16_MIN, INT16_MAX));
}

#include "bounds/primitives.h"

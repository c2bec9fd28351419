/* Proves the bounds of ring/r8380417/ring.h for every input. The table in use runs on the interval machine.
 * Its other kernels work on one coefficient at a time, and tests/kernels goes through their domains. */
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q
#define LANE_BITS 32
#include "bounds/proof.h"

#define NTT_RANGE -CY_R8380417_NTT_BOUND, CY_R8380417_NTT_BOUND
#define SUM_RANGE -CY_R8380417_SUM_BOUND, CY_R8380417_SUM_BOUND

static cy_r8380417_any left[CY_R8380417_MAX_TERMS], right[CY_R8380417_MAX_TERMS], result;

TEST(transform_takes_q_to_the_ntt_bound)
{
    for (int vartime = 0; vartime < 2; vartime++) {
        machine_start(Q, LANE_BITS);
        assume(left, 1, 1 - Q, Q - 1);
        (vartime ? CY_R8380417.transform_vartime : CY_R8380417.transform)(&result.ntt, &left->poly);
        CHECK(proved(&result, NTT_RANGE));
    }
}

TEST(dot_with_a_matrix_row_takes_the_ntt_bound_to_the_sum_bound)
{
    for (int vartime = 0; vartime < 2; vartime++) {
        for (unsigned terms = 1; terms <= CY_R8380417_MAX_TERMS; terms++) {
            machine_start(Q, LANE_BITS);
            assume(left, terms, 0, Q - 1);
            assume(right, terms, NTT_RANGE);
            (vartime ? CY_R8380417.dot_vartime : CY_R8380417.dot)(&result.sum, &left->ntt, &right->ntt,
                                                                  terms);
            CHECK(proved(&result, SUM_RANGE));
        }
    }
}

TEST(finish_takes_the_sum_bound_to_a_residue)
{
    for (int vartime = 0; vartime < 2; vartime++) {
        machine_start(Q, LANE_BITS);
        assume(left, 1, SUM_RANGE);
        (vartime ? CY_R8380417.finish_vartime : CY_R8380417.finish)(&result.poly, &left->sum);
        CHECK(proved(&result, 0, Q - 1));
    }
}

#include "bounds/primitives.h"

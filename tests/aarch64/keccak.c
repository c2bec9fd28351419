/* Every Keccak kernel in assembly, whether or not this system's tables choose it. */
#include "assembly/watch.h"
#include "check.h"
#include "hash/keccak_aarch64.h"
#include "hash/keccak_tables.h"

#define CONSTANTS cy_keccak_round_constants

static cy_keccak states[4], expected[4];

static void expect_permuted(unsigned count)
{
    check_fill(states, sizeof states);
    if (at_bound)
        memset(states, 0xFF, sizeof states);
    memcpy(expected, states, sizeof states);
    for (unsigned i = 0; i < count; i++)
        cy_keccak_permute_portable(&expected[i]);
}

static bool as_expected(void)
{
    return memcmp(states[0].bytes, expected[0].bytes, sizeof states) == 0;
}

TEST(the_baseline_kernels_match_their_twin)
{
    for (unsigned all_ones = 0; all_ones < 2; all_ones++) {
        at_bound = all_ones;
        expect_permuted(1);
        cy_keccak_x1_aarch64(states, CONSTANTS);
        CHECK(as_expected());
        expect_permuted(3);
        cy_keccak_x3_neon(states + 2, states, states + 1, CONSTANTS);
        CHECK(as_expected());
    }
}

TEST(the_sha3_kernels_match_their_twin)
{
    for (unsigned all_ones = 0; all_ones < 2; all_ones++) {
        at_bound = all_ones;
        for (unsigned count = 1; count <= 2; count++) {
            expect_permuted(count);
            cy_keccak_x2_sha3(CONSTANTS, states + count - 1, states);
            CHECK(as_expected());
        }
        expect_permuted(3);
        cy_keccak_x3_sha3(states + 2, states, states + 1, CONSTANTS);
        CHECK(as_expected());
    }
}

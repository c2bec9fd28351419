/* Every Keccak kernel in assembly, whether or not this system's tables choose it. */
#include "aarch64/checked_call.h"
#include "check.h"
#include "hash/keccak_aarch64.h"
#include "hash/keccak_tables.h"

#define CONSTANTS ADDRESS(cy_keccak_round_constants)

static cy_keccak states[4], expected[4];

static void expect_permuted(unsigned count)
{
    check_fill(states, sizeof states);
    memcpy(expected, states, sizeof states);
    for (unsigned i = 0; i < count; i++)
        cy_keccak_permute_portable(&expected[i]);
}

static bool as_expected(void)
{
    return memcmp(states[0].bytes, expected[0].bytes, sizeof states) == 0;
}

TEST(the_checked_call_notices_a_clobbered_register)
{
    CHECK(!CHECKED_CALL(clobbers_x18, 0) && !CHECKED_CALL(clobbers_x28, 0) && !CHECKED_CALL(clobbers_d15, 0));
}

TEST(the_baseline_kernels_match_their_twin_and_keep_the_callers_registers)
{
    expect_permuted(1);
    CHECK(CHECKED_CALL(cy_keccak_x1_aarch64, ADDRESS(states), CONSTANTS) && as_expected());
    expect_permuted(3);
    CHECK(CHECKED_CALL(cy_keccak_x3_neon, ADDRESS(states + 2), ADDRESS(states), ADDRESS(states + 1),
                       CONSTANTS));
    CHECK(as_expected());
}

#ifdef HAS_SHA3
TEST(the_sha3_kernels_match_their_twin_and_keep_the_callers_registers)
{
    expect_permuted(1);
    CHECK(CHECKED_CALL(cy_keccak_x2_sha3, CONSTANTS, ADDRESS(states), ADDRESS(states)) && as_expected());
    expect_permuted(2);
    CHECK(CHECKED_CALL(cy_keccak_x2_sha3, CONSTANTS, ADDRESS(states + 1), ADDRESS(states)) && as_expected());
    expect_permuted(3);
    CHECK(CHECKED_CALL(cy_keccak_x3_sha3, ADDRESS(states + 2), ADDRESS(states), ADDRESS(states + 1),
                       CONSTANTS));
    CHECK(as_expected());
}
#endif

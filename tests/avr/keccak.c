#include "avr/probe.h"
#include "hash/keccak.h"

static cy_keccak state, twin;

static void compare(void)
{
    twin = state;
    cy_keccak_permute_portable(&twin);
    CHECK(PROBE(cy_keccak_permute, &state));
    CHECK(memcmp(&state, &twin, sizeof state) == 0);
}

TEST(keccak_matches_its_twin_on_uniform_and_random_states)
{
    at_bound = true;
    memset(&state, 0, sizeof state);
    compare();
    CHECK(state.words[0] == 0xF1258F7940E1DDE7); /* the Keccak team's known answer */
    memset(&state, 0xFF, sizeof state);
    compare();
    at_bound = false;
    for (unsigned i = 0; i < 8; i++) {
        check_fill(&state, sizeof state);
        compare();
    }
}

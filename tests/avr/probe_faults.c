#include "avr/probe.h"

void planted_clobber(void);
void planted_product(void);
void planted_branch(uint8_t secret);

TEST(probe_catches_a_lost_register)
{
    at_bound = true;
    CHECK(!PROBE(planted_clobber, 0));
    CHECK(!PROBE(planted_product, 0));
}

TEST(probe_catches_one_cycle_that_depends_on_the_input)
{
    at_bound = true;
    CHECK(PROBE(planted_branch, 0));
    CHECK(PROBE(planted_branch, 2));
    CHECK(!PROBE(planted_branch, 1));
}

/* The scheduler's calls where there are no lanes, or no stack for them: one thing at a time. */
#include "hash/lanes.h"

#include <cyclotome/base.h>

#ifndef CY_SCHEDULED
void cy_lanes_start(cy_lanes *lanes)
{
    (void)lanes;
}

void cy_lanes_wipe(cy_lanes *lanes)
{
    cyclotome_wipe(lanes, sizeof *lanes);
}

cy_chain *cy_lanes_open(cy_lanes *lanes, cy_sponge_kind kind)
{
    cy_sponge_start(&lanes->chain, kind);
    return &lanes->chain;
}

void cy_lanes_absorb(cy_lanes *lanes, cy_chain *chain, const uint8_t *in, size_t len)
{
    (void)lanes;
    cy_sponge_absorb(chain, in, len);
}

void cy_lanes_close(cy_chain *chain, uint8_t *out, size_t len)
{
    cy_sponge_pad(chain);
    cy_sponge_squeeze(chain, out, len);
}

void cy_lanes_await(cy_lanes *lanes, cy_chain *chain)
{
    (void)lanes;
    (void)chain;
}

void cy_lanes_spread(cy_lanes *lanes, cy_fan *fan, unsigned wanted)
{
    (void)lanes;
    (void)fan;
    (void)wanted;
}

/* Not inline, so that a copy of the block does not lie on the stack above the permutation's frame. */
static CY_NOINLINE bool deliver(const cy_fan *fan, void *out, unsigned *progress, const cy_keccak *state)
{
    return cy_fan_deliver(fan, out, progress, state);
}

/* The state lies within the depth that the guard wipes. */
void cy_lanes_await_streams(cy_lanes *lanes, cy_fan *fan, unsigned count)
{
    (void)lanes;
    while (fan->started < count) {
        cy_keccak state;
        unsigned progress = 0;
        void *out = cy_fan_start_stream(fan, &state);
        do
            cy_keccak_permute(&state);
        while (!deliver(fan, out, &progress, &state));
    }
}

void cy_lanes_await_bytes(cy_lanes *lanes, cy_fan *fan, size_t len)
{
    (void)len;
    cy_lanes_await_streams(lanes, fan, 1);
}
#endif

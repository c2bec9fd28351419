#include "hash/lanes.h"

#include <cyclotome/base.h>

#ifdef CY_SCHEDULED
enum { FREE, OPEN, CLOSED, PADDED, FINISHED }; /* a chain's phases */

/* The work of one permutation: chains in the first lanes, then streams. */
typedef struct {
    cy_keccak *states[CY_KECCAK_CROWD];
    unsigned count, chains, width;
} batch;

void cy_lanes_start(cy_lanes *lanes)
{
    for (unsigned i = 0; i < CY_LANES_CHAINS; i++)
        lanes->chains[i].phase = FREE;
    lanes->streams_used = 0;
    lanes->idle = lanes->waiting = NULL;
    lanes->last = &lanes->waiting;
    lanes->fans = NULL;
    lanes->backlog = 0;
    lanes->unfinished = 0;
    lanes->room = NULL;
}

void cy_lanes_wipe(cy_lanes *lanes)
{
    cyclotome_wipe(lanes->room, sizeof *lanes->room);
    cyclotome_wipe(lanes, offsetof(cy_lanes, streams) + lanes->streams_used * sizeof(cy_stream));
}

/* Takes in input until the block is full, and pads once a closed chain has none left. */
static void feed(cy_chain *chain)
{
    if (chain->pending_len > 0) {
        const size_t taken = cy_sponge_fill(&chain->sponge, chain->pending, chain->pending_len);
        chain->pending += taken;
        chain->pending_len -= taken;
    }
    if (chain->phase == CLOSED && chain->sponge.used < chain->sponge.rate) {
        cy_sponge_pad(&chain->sponge);
        chain->phase = PADDED;
    }
}

/* Chains go first, as they cannot be spread. Wide vectors cost more a step, so they are used only while
 * narrow ones could not finish everything within the longest job. */
static void add_chains(batch *next, cy_lanes *lanes, const cy_keccak_kernels *keccak)
{
    const unsigned narrow = keccak->narrow;
    int work = lanes->backlog, longest = 0;
    for (unsigned i = 0; i < CY_LANES_CHAINS && next->count < next->width; i++) {
        cy_chain *chain = &lanes->chains[i];
        if (chain->phase == FREE || chain->sponge.used < chain->sponge.rate)
            continue;
        const unsigned pending = (unsigned)cy_min(chain->pending_len, 0x7FFF);
        const int steps = chain->phase == PADDED ? 1 : 2 + (int)(pending * 241 >> 15); /* / 136 */
        work += steps;
        longest = steps > longest ? steps : longest;
        next->states[next->count++] = &chain->sponge.state;
    }
    next->chains = next->count;
    if (lanes->room && cy_keccak_is_crowd(keccak, next->chains + lanes->unfinished))
        next->width = CY_KECCAK_CROWD;
    if (narrow >= next->width)
        return;
    for (const cy_fan *fan = lanes->fans; fan; fan = fan->next)
        longest = fan->blocks > longest ? fan->blocks : longest;
    if (work <= (int)narrow * longest && narrow >= next->count)
        next->width = narrow;
}

static cy_stream *free_stream(cy_lanes *lanes)
{
    cy_stream *stream = lanes->idle;
    if (stream)
        lanes->idle = stream->next;
    else if (lanes->streams_used < CY_LANES_STREAMS)
        stream = &lanes->streams[lanes->streams_used++];
    return stream;
}

CY_INLINE void add_new_streams(batch *next, cy_lanes *lanes, bool only_wanted)
{
    cy_fan **link = &lanes->fans;
    while (*link && next->count < next->width) {
        cy_fan *fan = *link;
        if (only_wanted && fan->started >= fan->wanted) {
            link = &fan->next;
            continue;
        }
        cy_stream *stream = free_stream(lanes);
        if (!stream)
            return;
        stream->fan = fan;
        stream->index = fan->started;
        stream->progress = 0;
        stream->out = cy_fan_start_stream(fan, &stream->state);
        next->states[next->count++] = &stream->state;
        if (fan->started == fan->count)
            *link = fan->next;
    }
}

static void add_waiting_streams(batch *next, cy_lanes *lanes)
{
    cy_stream *stream = lanes->waiting;
    for (; stream && next->count < next->width; stream = stream->next)
        next->states[next->count++] = &stream->state;
    lanes->waiting = stream;
    if (!stream)
        lanes->last = &lanes->waiting;
}

static void advance_chain(cy_chain *chain)
{
    chain->sponge.used = 0;
    if (chain->phase == PADDED) {
        cy_keccak_extract(chain->out, &chain->sponge.state, 0, chain->out_len);
        chain->phase = FINISHED;
    } else {
        feed(chain);
    }
}

static void advance_streams(cy_lanes *lanes, cy_keccak *const states[], unsigned count)
{
    cy_stream **last = lanes->last;
    lanes->backlog = lanes->backlog > (int)count ? lanes->backlog - (int)count : 0;
    for (unsigned i = 0; i < count; i++) {
        cy_stream *stream = (cy_stream *)states[i];
        stream->fan->delivered++;
        if (cy_fan_deliver(stream->fan, stream->out, &stream->progress, &stream->state)) {
            stream->fan->finished |= (uint64_t)1 << stream->index;
            lanes->unfinished--;
            stream->next = lanes->idle;
            lanes->idle = stream;
        } else {
            *last = stream;
            last = &stream->next;
        }
    }
    *last = NULL;
    lanes->last = last;
}

/* One permutation. New streams come before old ones, which take turns: the streams with most left to do run
 * first, so that they end together and the last steps are full. */
static void step(cy_lanes *lanes)
{
    const cy_keccak_kernels *keccak = cy_keccak_backends[cy_backend()];
    batch next;
    next.count = 0;
    next.width = keccak->wide;
    add_chains(&next, lanes, keccak);
    add_new_streams(&next, lanes, true);
    add_waiting_streams(&next, lanes);
    add_new_streams(&next, lanes, false);

    cy_keccak_permute_many(keccak, next.states, next.count, lanes->room);

    /* Chains and streams both begin with their state. */
    for (unsigned i = 0; i < next.chains; i++)
        advance_chain((cy_chain *)next.states[i]);
    advance_streams(lanes, next.states + next.chains, next.count - next.chains);
}

cy_chain *cy_lanes_open(cy_lanes *lanes, cy_sponge_kind kind)
{
    cy_chain *chain = lanes->chains;
    while (chain->phase != FREE)
        chain++;
    cy_sponge_start(&chain->sponge, kind);
    chain->pending_len = 0;
    chain->phase = OPEN;
    return chain;
}

void cy_lanes_absorb(cy_lanes *lanes, cy_chain *chain, const uint8_t *in, size_t len)
{
    /* Input that continues the pending bytes joins them; any other has to wait for them. */
    while (chain->pending_len > 0 && chain->pending + chain->pending_len != in)
        step(lanes);
    if (chain->pending_len == 0)
        chain->pending = in;
    chain->pending_len += len;
    feed(chain);
}

void cy_lanes_close(cy_chain *chain, uint8_t *out, size_t len)
{
    chain->out = out;
    chain->out_len = (uint8_t)len;
    chain->phase = CLOSED;
    feed(chain);
}

void cy_lanes_await(cy_lanes *lanes, cy_chain *chain)
{
    while (chain->phase != FINISHED)
        step(lanes);
    chain->phase = FREE;
}

static void queue(cy_lanes *lanes, cy_fan **link, cy_fan *fan, unsigned wanted)
{
    fan->wanted = (uint8_t)wanted;
    fan->next = *link;
    *link = fan;
    lanes->backlog += fan->count * fan->blocks;
    lanes->unfinished += fan->count;
}

void cy_lanes_spread(cy_lanes *lanes, cy_fan *fan, unsigned wanted)
{
    queue(lanes, &lanes->fans, fan, wanted);
}

void cy_lanes_defer(cy_lanes *lanes, cy_fan *fan)
{
    cy_fan **link = &lanes->fans;
    while (*link)
        link = &(*link)->next;
    queue(lanes, link, fan, 0);
}

void cy_lanes_await_streams(cy_lanes *lanes, cy_fan *fan, unsigned count)
{
    const uint64_t needed = ((uint64_t)1 << count) - 1;
    if (fan->wanted < count)
        fan->wanted = (uint8_t)count;
    while ((fan->finished & needed) != needed)
        step(lanes);
}

void cy_lanes_await_bytes(cy_lanes *lanes, cy_fan *fan, size_t len)
{
    while ((size_t)fan->delivered * fan->rate < len)
        step(lanes);
}
#endif

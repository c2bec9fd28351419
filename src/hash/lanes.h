/* The lane scheduler. A scheme queues its hashing as early as it can and awaits each result where it needs
 * it; meanwhile every permutation carries as much of the other queued work as the vectors have room for.
 *
 * There are two kinds of work: chains, each one sequential hash, and fans (fan.h). Inputs and outputs must
 * stay in place until awaited. Work that is never awaited is dropped.
 *
 * Without CY_SCHEDULED there are the same calls but one sponge: a chain is hashed as it is given, so it must
 * be closed before the next is opened, and a stream runs when it is awaited. */
#ifndef CY_HASH_LANES_H
#define CY_HASH_LANES_H

#include "hash/fan.h"

#ifndef CY_SCHEDULED
typedef cy_sponge cy_chain;

typedef struct {
    cy_chain chain;
} cy_lanes;
#else
#define CY_LANES_CHAINS 3
#define CY_LANES_STREAMS (2 * CY_KECCAK_MAX_LANES)

typedef struct {
    CY_ALIGNED cy_sponge sponge;
    const uint8_t *pending;
    size_t pending_len;
    uint8_t *out;
    uint8_t out_len, phase;
} cy_chain;

typedef struct cy_stream {
    CY_ALIGNED cy_keccak state;
    cy_fan *fan;
    void *out;
    struct cy_stream *next;
    unsigned progress, index;
} cy_stream;

typedef struct {
    cy_chain chains[CY_LANES_CHAINS];
    cy_stream streams[CY_LANES_STREAMS];
    unsigned streams_used;      /* how many of `streams` have ever held one */
    cy_stream *idle;            /* those that are free again */
    cy_stream *waiting, **last; /* those under way, in the order of their turns */
    cy_fan *fans;               /* with streams yet to start, newest first */
    int backlog;                /* blocks that all streams are still expected to need */
    unsigned unfinished;        /* streams, started or not */
    cy_keccak_room *room;       /* or null */
} cy_lanes;
#endif

void cy_lanes_start(cy_lanes *lanes);
void cy_lanes_wipe(cy_lanes *lanes);

#ifdef CY_SCHEDULED
/* Lets steps take crowds (keccak.h), which repays the room where there are dozens of streams. Wiping the
 * lanes then wipes the room too. */
CY_INLINE void cy_lanes_lend(cy_lanes *lanes, cy_keccak_room *room)
{
    lanes->room = room;
}
#endif

/* At most three chains may be open or unawaited at once. Closing asks for `len` bytes, at most the rate. */
cy_chain *cy_lanes_open(cy_lanes *lanes, cy_sponge_kind kind);
void cy_lanes_absorb(cy_lanes *lanes, cy_chain *chain, const uint8_t *in, size_t len);
void cy_lanes_close(cy_chain *chain, uint8_t *out, size_t len);
void cy_lanes_await(cy_lanes *lanes, cy_chain *chain);

/* The most jobs that one permutation carries. */
CY_INLINE unsigned cy_lanes_width(void)
{
#ifdef CY_SCHEDULED
    return cy_keccak_backends[cy_backend()]->wide;
#else
    return 1;
#endif
}

/* The sponge of an open chain, to absorb into directly while nothing is queued on it. */
CY_INLINE cy_sponge *cy_chain_sponge(cy_chain *chain)
{
    return (cy_sponge *)chain;
}

/* Queues a fan. Its first `wanted` streams advance together; the others start in order, in lanes that would
 * be idle, until they are awaited. */
void cy_lanes_spread(cy_lanes *lanes, cy_fan *fan, unsigned wanted);
void cy_lanes_await_streams(cy_lanes *lanes, cy_fan *fan, unsigned count);

/* Queues a fan behind all others, for lanes that they leave idle. Only with CY_SCHEDULED. */
void cy_lanes_defer(cy_lanes *lanes, cy_fan *fan);

/* Awaits the first `len` bytes of a fan of one wanted stream. */
void cy_lanes_await_bytes(cy_lanes *lanes, cy_fan *fan, size_t len);

/* Queues the hash of `first` || `second`. */
CY_INLINE cy_chain *cy_lanes_hash(cy_lanes *lanes, cy_sponge_kind kind, uint8_t *out, size_t out_len,
                                  const uint8_t *first, size_t first_len, const uint8_t *second,
                                  size_t second_len)
{
    cy_chain *chain = cy_lanes_open(lanes, kind);
    cy_lanes_absorb(lanes, chain, first, first_len);
    if (second_len > 0)
        cy_lanes_absorb(lanes, chain, second, second_len);
    cy_lanes_close(chain, out, out_len);
    return chain;
}

/* Queues a fan and awaits all of it. */
CY_INLINE void cy_lanes_run(cy_lanes *lanes, cy_fan *fan)
{
    cy_lanes_spread(lanes, fan, fan->count);
    cy_lanes_await_streams(lanes, fan, fan->count);
}

#endif

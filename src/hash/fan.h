/* A fan: SHAKE streams that share a seed and differ in a nonce, each squeezed into a sink until that has
 * enough. Matrices, noise and masks are fans. */
#ifndef CY_HASH_FAN_H
#define CY_HASH_FAN_H

#include <stdbool.h>

#include "hash/sponge.h"

/* Whether jobs share permutations (lanes.h). That takes vectors, and stack for the states. */
#if defined(CY_DISPATCH) && !defined(CY_SMALL_STACK)
#define CY_SCHEDULED
#endif

typedef struct cy_fan cy_fan;

/* Takes the next block of a stream into `out` and gives its new progress, which starts at 0 and ends at
 * CY_SINK_FULL. On hosts, 16 bytes past the block may be read. */
typedef unsigned cy_sink(void *out, unsigned progress, const uint8_t *block, const cy_fan *fan);
#define CY_SINK_FULL 256

struct cy_fan {
    const uint8_t *seed; /* must stay as it is until the last stream has started */
    cy_sink *sink;
    void *out;         /* where stream 0 goes */
    uint16_t size;     /* bytes from one stream's output to the next */
    uint8_t parameter; /* for the sink */
    uint8_t rate;      /* CY_SHAKE128_RATE or CY_SHAKE256_RATE */
    uint8_t seed_len;  /* 32 to 64 */
    uint8_t nonce_len; /* 0 to 2 bytes, little-endian, after the seed */
    uint8_t count;     /* of streams: 1 to 63 */
    uint8_t blocks;    /* that a stream usually needs; guides the scheduler alone */

    /* The nonce grows by `step` a stream. If `columns` is not 0, each row starts `row_step` after the last.
     */
    uint16_t nonce, step, row_step;
    uint8_t columns;
    uint8_t gap; /* outputs left out after each row */

    /* Zero at first. */
    uint8_t column, started, position;
#ifdef CY_SCHEDULED
    uint8_t wanted;
    uint8_t delivered; /* blocks of all streams, mod 256 */
    uint64_t finished; /* a bit for each stream */
    cy_fan *next;
#endif
};

/* The sink that keeps the first `size` bytes. */
cy_sink cy_sink_bytes;

/* Loads `state` with the next stream's padded input, and says where its output goes. */
void *cy_fan_start_stream(cy_fan *fan, cy_keccak *state);

/* Hands the block in `state` to the sink, and says whether the stream is finished. */
CY_INLINE bool cy_fan_deliver(const cy_fan *fan, void *out, unsigned *progress, const cy_keccak *state)
{
#ifdef CY_KECCAK_OWN_FORM
    CY_ALIGNED uint8_t block[CY_SHAKE128_RATE];
    cy_keccak_extract(block, state, 0, fan->rate);
    *progress = fan->sink(out, *progress, block, fan);
#else
    *progress = fan->sink(out, *progress, state->bytes, fan);
#endif
    return *progress == CY_SINK_FULL;
}

#endif

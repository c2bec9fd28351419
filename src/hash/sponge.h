/* SHA-3 and SHAKE (FIPS 202) on one state. To hash several things at once, see lanes.h. */
#ifndef CY_HASH_SPONGE_H
#define CY_HASH_SPONGE_H

#include "hash/keccak.h"

#define CY_SHAKE128_RATE 168
#define CY_SHAKE256_RATE 136

/* The rate in bytes, and above it the domain bits with the first bit of the padding. */
typedef enum {
    CY_SHA3_224 = 0x0600 | 144,
    CY_SHA3_256 = 0x0600 | 136,
    CY_SHA3_384 = 0x0600 | 104,
    CY_SHA3_512 = 0x0600 | 72,
    CY_SHAKE128 = 0x1F00 | CY_SHAKE128_RATE,
    CY_SHAKE256 = 0x1F00 | CY_SHAKE256_RATE
} cy_sponge_kind;

typedef struct {
    cy_keccak state;
    uint8_t rate, suffix;
    uint8_t used; /* bytes of the block absorbed or squeezed; at `rate`, a permutation is due */
} cy_sponge;

/* The order of calls is start, absorb any number of times, pad, squeeze any number of times. */
void cy_sponge_start(cy_sponge *sponge, cy_sponge_kind kind);
void cy_sponge_absorb(cy_sponge *sponge, const uint8_t *in, size_t len);
void cy_sponge_pad(cy_sponge *sponge);
void cy_sponge_squeeze(cy_sponge *sponge, uint8_t *out, size_t len);

/* Absorbs as much as fits without a permutation, and says how much that was. */
CY_INLINE size_t cy_sponge_fill(cy_sponge *sponge, const uint8_t *in, size_t len)
{
    const size_t taken = cy_min(len, (size_t)(sponge->rate - sponge->used));
    cy_keccak_xor(&sponge->state, sponge->used, in, taken);
    sponge->used = (uint8_t)(sponge->used + taken);
    return taken;
}

#endif

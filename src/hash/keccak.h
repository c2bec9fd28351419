/* The Keccak-f[1600] permutation (FIPS 202), on one state or on several at once. */
#ifndef CY_HASH_KECCAK_H
#define CY_HASH_KECCAK_H

#include <stdbool.h>

#include "base/backend.h"
#include "base/bytes.h"

#define CY_KECCAK_BYTES 200

typedef union {
    uint64_t words[25];
    uint8_t bytes[CY_KECCAK_BYTES];
} cy_keccak;

void cy_keccak_permute_portable(cy_keccak *state);

#ifdef CY_DISPATCH
#define CY_KECCAK_MAX_LANES 8

/* A crowd is as many states as AVX2 permutes in bit slices, in a room that the caller lends and wipes. */
#ifdef CY_X86_64
#define CY_KECCAK_CROWD 16
#define CY_KECCAK_ROOM_BYTES (240 * 32)
#else
#define CY_KECCAK_CROWD CY_KECCAK_MAX_LANES
#define CY_KECCAK_ROOM_BYTES 1
#endif

typedef struct {
    CY_ALIGNED uint8_t bytes[CY_KECCAK_ROOM_BYTES];
} cy_keccak_room;

typedef struct {
    /* Permutes 1 to `wide` distinct states, in the narrowest vectors that hold them. */
    void (*permute)(cy_keccak *const states[], unsigned count);
    /* Up to `narrow` states cost little more than one; `wide` states cost the least each. */
    unsigned narrow, wide;
    /* Null, or the same for up to a crowd. */
    void (*permute_crowd)(cy_keccak *const states[], unsigned count, cy_keccak_room *room);
} cy_keccak_kernels;

extern const cy_keccak_kernels *const cy_keccak_backends[CY_BACKEND_COUNT];

/* Whether so many states cost less as a crowd than `wide` at a time. */
CY_INLINE bool cy_keccak_is_crowd(const cy_keccak_kernels *keccak, unsigned count)
{
    return CY_KECCAK_CROWD > CY_KECCAK_MAX_LANES && keccak->permute_crowd && count >= CY_KECCAK_CROWD - 2;
}

/* Up to `wide` states, or a crowd. */
CY_INLINE void cy_keccak_permute_many(const cy_keccak_kernels *keccak, cy_keccak *const states[],
                                      unsigned count, cy_keccak_room *room)
{
    if (CY_KECCAK_CROWD > CY_KECCAK_MAX_LANES && count > keccak->wide)
        keccak->permute_crowd(states, count, room);
    else
        keccak->permute(states, count);
}

CY_INLINE void cy_keccak_permute(cy_keccak *state)
{
    cy_keccak_backends[cy_backend()]->permute(&state, 1);
}
#else
#define CY_KECCAK_MAX_LANES 1
#define CY_KECCAK_CROWD 1

void cy_keccak_permute(cy_keccak *state);
#endif

/* A state's bytes are those of FIPS 202, except where a CPU keeps its own form (all zero is still zero) and
 * supplies these two calls. Neither goes past byte 168. */
#ifdef CY_CORTEX_M
#define CY_KECCAK_OWN_FORM
#endif

void cy_keccak_xor(cy_keccak *state, size_t offset, const uint8_t *in, size_t len);
void cy_keccak_extract(uint8_t *out, const cy_keccak *state, size_t offset, size_t len);

CY_INLINE void cy_keccak_xor_byte(cy_keccak *state, size_t offset, uint8_t byte)
{
#ifdef CY_KECCAK_OWN_FORM
    cy_keccak_xor(state, offset, &byte, 1);
#else
    state->bytes[offset] ^= byte;
#endif
}

CY_INLINE void cy_keccak_clear(cy_keccak *state)
{
#ifdef CY_X86_64 /* gcc would use `rep stos`, whose start-up costs more than these stores */
    CY_UNROLL
    for (unsigned i = 0; i < CY_KECCAK_BYTES; i += 80) {
        memset(state->bytes + i, 0, cy_min(80, CY_KECCAK_BYTES - i));
        __asm__("" : "+m"(*state));
    }
#else
    memset(state, 0, sizeof *state);
#endif
}

#endif

/* The Keccak-f[1600] permutation (FIPS 202), on one state or on several at once. */
#ifndef CY_HASH_KECCAK_H
#define CY_HASH_KECCAK_H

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

typedef struct {
    /* Permutes 1 to `wide` distinct states, in the narrowest vectors that hold them. */
    void (*permute)(cy_keccak *const states[], unsigned count);
    /* Up to `narrow` states cost little more than one; `wide` states cost the least each. */
    unsigned narrow, wide;
} cy_keccak_kernels;

extern const cy_keccak_kernels *const cy_keccak_backends[CY_BACKEND_COUNT];

CY_INLINE void cy_keccak_permute(cy_keccak *state)
{
    cy_keccak_backends[cy_backend()]->permute(&state, 1);
}
#else
#define CY_KECCAK_MAX_LANES 1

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

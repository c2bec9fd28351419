/* Access to a state's bytes, and the choice of permutation. */
#include "hash/keccak.h"

#ifndef CY_KECCAK_OWN_FORM
void cy_keccak_xor(cy_keccak *state, size_t offset, const uint8_t *in, size_t len)
{
    uint8_t *bytes = state->bytes + offset;
    size_t i = 0;
#ifdef CY_DISPATCH /* in the 16-byte pieces that the vector permutations load */
    typedef uint8_t piece __attribute__((vector_size(16), aligned(1), may_alias));
    if (len == 136) { /* a whole block of the long hashes */
        CY_UNROLL
        for (; i < 128; i += sizeof(piece))
            *(piece *)(bytes + i) ^= *(const piece *)(in + i);
        cy_store64(bytes + i, cy_load64(bytes + i) ^ cy_load64(in + i));
        return;
    }
    for (; i + sizeof(piece) <= len; i += sizeof(piece))
        *(piece *)(bytes + i) ^= *(const piece *)(in + i);
    if (i + 8 <= len) {
        cy_store64(bytes + i, cy_load64(bytes + i) ^ cy_load64(in + i));
        i += 8;
    }
#endif
    for (; i < len; i++)
        bytes[i] ^= in[i];
}

void cy_keccak_extract(uint8_t *out, const cy_keccak *state, size_t offset, size_t len)
{
    memcpy(out, state->bytes + offset, cy_unbounded(len));
}
#endif

#ifdef CY_DISPATCH
static void permute_portable(cy_keccak *const states[], unsigned count)
{
    (void)count;
    cy_keccak_permute_portable(states[0]);
}

static const cy_keccak_kernels portable = {permute_portable, 1, 1, NULL};

#ifdef CY_X86_64
extern const cy_keccak_kernels cy_keccak_avx2, cy_keccak_avx512;
const cy_keccak_kernels *const cy_keccak_backends[] = {&portable, &cy_keccak_avx2, &cy_keccak_avx512};
#else
extern const cy_keccak_kernels cy_keccak_neon, cy_keccak_neon_sha3;
const cy_keccak_kernels *const cy_keccak_backends[] = {&portable, &cy_keccak_neon, &cy_keccak_neon_sha3};
#endif

#elif !defined(CY_CORTEX_M) && !defined(CY_AVR) /* those two have it in assembly */
void cy_keccak_permute(cy_keccak *state)
{
    cy_keccak_permute_portable(state);
}
#endif

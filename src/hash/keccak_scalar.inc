/* Keccak-f[1600] on one state in general registers, compiled once for each instruction set that helps. */
#define KECCAK_ROUNDS scalar_rounds
#define KECCAK_WORD uint64_t
#define KECCAK_ROTATE(a, bits) ((a) << (bits) | (a) >> (64 - (bits)))
#define KECCAK_CONSTANT(pointer) (*(pointer))
#define KECCAK_CHI(a, b, c) ((a) ^ (~(b) & (c)))
#include "hash/keccak_rounds.inc"

CY_INLINE void permute_scalar(cy_keccak *state)
{
    uint64_t words[25];
    CY_UNROLL
    for (size_t i = 0; i < 25; i++)
        words[i] = cy_load64(state->bytes + 8 * i);
    scalar_rounds(words, false);
    CY_UNROLL
    for (size_t i = 0; i < 25; i++)
        cy_store64(state->bytes + 8 * i, words[i]);
}

/* Keccak-f[1600] on two or four states with AVX2, and on one with BMI. */
#include "hash/keccak.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#include "arch/x86/transpose4.h"

#include "hash/keccak_scalar.inc"

/* Rotations by whole bytes take one shuffle in place of three instructions. */
CY_INLINE __m256i rotate(__m256i a, int bits)
{
    if (bits == 8 || bits == 56) {
        const long long order = bits == 8 ? 0x0605040302010007 : 0x0007060504030201;
        const long long next = order + 0x0808080808080808;
        return _mm256_shuffle_epi8(a, _mm256_setr_epi64x(order, next, order, next));
    }
    const __m256i left = bits == 1 ? _mm256_add_epi64(a, a) : _mm256_slli_epi64(a, bits);
    return _mm256_or_si256(left, _mm256_srli_epi64(a, 64 - bits));
}

#define KECCAK_ROUNDS rounds_x4
#define KECCAK_WORD __m256i
#define KECCAK_XOR _mm256_xor_si256
#define KECCAK_ROTATE rotate
#define KECCAK_CONSTANT(pointer) _mm256_set1_epi64x((long long)*(pointer))
#define KECCAK_CHI(a, b, c) _mm256_xor_si256(a, _mm256_andnot_si256(b, c))
#include "hash/keccak_rounds.inc"

#include "hash/keccak_pairs_avx2.inc"

static CY_NOINLINE void permute_x1(cy_keccak *state)
{
    permute_scalar(state);
}

static CY_NOINLINE void permute_x4(cy_keccak *const states[], unsigned count)
{
    uint64_t *rows[4];
    __m256i words[25];
    for (unsigned i = 0; i < 4; i++)
        rows[i] = states[i < count ? i : 0]->words; /* a spare lane repeats the first */
    cy_gather4(words, rows, 25);
    rounds_x4(words);
    cy_scatter4(rows, words, 25);
}

static void permute(cy_keccak *const states[], unsigned count)
{
    if (count == 1)
        permute_x1(states[0]);
    else if (count == 2)
        permute_x2(states[0]->words, states[1]->words);
    else
        permute_x4(states, count);
}

CY_TARGET_END

const cy_keccak_kernels cy_keccak_avx2 = {permute, 4, 4};
#endif

/* Keccak-f[1600] on two, four or sixteen states with AVX2, and on one with BMI. */
#include "hash/keccak.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
#include "hash/keccak_x86_tables.h"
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

#include "hash/keccak_pairs_avx2.inc"
#include "hash/keccak_slices_avx2.inc"

static CY_NOINLINE void permute_x1(cy_keccak *state)
{
    permute_scalar(state);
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

const cy_keccak_kernels cy_keccak_avx2 = {permute, 4, 4, permute_x16};
#endif

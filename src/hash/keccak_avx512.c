/* Keccak-f[1600] on one, four and eight states with AVX-512, whose 32 registers hold a whole state. */
#include "hash/keccak.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
#include "hash/keccak_x86_tables.h"
CY_AVX512_BEGIN
#include "arch/x86/transpose4.h"
#include "arch/x86/transpose8.h"

/* Truth tables for vpternlog. */
enum { XOR3 = 0x96, CHI = 0xD2 };

#define KECCAK_ROUNDS rounds_x4
#define KECCAK_WORD __m256i
#define KECCAK_XOR _mm256_xor_si256
#define KECCAK_XOR3(a, b, c) _mm256_ternarylogic_epi64(a, b, c, XOR3)
#define KECCAK_ROTATE _mm256_rol_epi64
#define KECCAK_CONSTANT(pointer) _mm256_set1_epi64x((long long)*(pointer))
#define KECCAK_CHI(a, b, c) _mm256_ternarylogic_epi64(a, b, c, CHI)
#include "hash/keccak_rounds.inc"

#define KECCAK_ROUNDS rounds_x8
#define KECCAK_WORD __m512i
#define KECCAK_XOR _mm512_xor_si512
#define KECCAK_XOR3(a, b, c) _mm512_ternarylogic_epi64(a, b, c, XOR3)
#define KECCAK_ROTATE _mm512_rol_epi64
#define KECCAK_CONSTANT(pointer) _mm512_set1_epi64((long long)*(pointer))
#define KECCAK_CHI(a, b, c) _mm512_ternarylogic_epi64(a, b, c, CHI)
#include "hash/keccak_rounds.inc"

#include "hash/keccak_lines.inc"

static CY_NOINLINE void permute_x4(uint64_t *const rows[4])
{
    __m256i words[25];
    cy_gather4(words, rows, 25);
    rounds_x4(words);
    cy_scatter4(rows, words, 25);
}

static CY_NOINLINE void permute_x8(uint64_t *const rows[8])
{
    __m512i words[25];
    cy_gather8(words, rows, 25);
    rounds_x8(words);
    cy_scatter8(rows, words, 25);
}

static void permute(cy_keccak *const states[], unsigned count)
{
    if (count == 1 && cy_x86_has(CY_X86_QUICK_SHUFFLES)) {
        permute_lines(states[0]);
        return;
    }
    uint64_t *rows[8];
    for (unsigned i = 0; i < 8; i++)
        rows[i] = states[i < count ? i : 0]->words; /* a spare lane repeats the first */
    if (count <= 4)
        permute_x4(rows);
    else
        permute_x8(rows);
}

CY_TARGET_END

const cy_keccak_kernels cy_keccak_avx512 = {permute, 4, 8, NULL};
#endif

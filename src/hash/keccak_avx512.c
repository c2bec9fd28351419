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
#define KECCAK_XOR3(a, b, c) _mm256_ternarylogic_epi64(a, b, c, XOR3)
#define KECCAK_ROTATE _mm256_rol_epi64
#define KECCAK_CONSTANT(pointer) _mm256_set1_epi64x((long long)*(pointer))
#define KECCAK_CHI(a, b, c) _mm256_ternarylogic_epi64(a, b, c, CHI)
#include "hash/keccak_rounds.inc"

#define KECCAK_ROUNDS rounds_x8
#define KECCAK_WORD __m512i
#define KECCAK_XOR3(a, b, c) _mm512_ternarylogic_epi64(a, b, c, XOR3)
#define KECCAK_ROTATE _mm512_rol_epi64
#define KECCAK_CONSTANT(pointer) _mm512_set1_epi64((long long)*(pointer))
#define KECCAK_CHI(a, b, c) _mm512_ternarylogic_epi64(a, b, c, CHI)
#include "hash/keccak_rounds.inc"

#include "hash/keccak_lines.inc"

#define DEFINE_PERMUTE(name, lanes, vector, fused)            \
    static CY_NOINLINE void name(uint64_t *const rows[lanes]) \
    {                                                         \
        vector words[25];                                     \
        cy_gather##lanes(words, rows, 25);                    \
        rounds_x##lanes(words, fused);                        \
        cy_scatter##lanes(rows, words, 25);                   \
    }

DEFINE_PERMUTE(permute_x4, 4, __m256i, false)
DEFINE_PERMUTE(permute_x8, 8, __m512i, false)
DEFINE_PERMUTE(fused_x4, 4, __m256i, true)
DEFINE_PERMUTE(fused_x8, 8, __m512i, true)

/* Intel's cores are short of vector ports, so every instruction counts. AMD's have four, and lose more to
 * spills and to slow shuffles. */
static void permute(cy_keccak *const states[], unsigned count)
{
    const bool intel = cy_x86_has(CY_X86_QUICK_SHUFFLES);
    uint64_t *rows[8];
    for (unsigned i = 0; i < 8; i++)
        rows[i] = states[i < count ? i : 0]->words; /* a spare lane repeats the first */
    if (count == 1 && intel)
        permute_lines(states[0]);
    else if (count <= 4)
        (intel ? fused_x4 : permute_x4)(rows);
    else
        (intel ? fused_x8 : permute_x8)(rows);
}

CY_TARGET_END

const cy_keccak_kernels cy_keccak_avx512 = {permute, 4, 8, NULL};
#endif

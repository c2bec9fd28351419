#include "hash/aes/aes.h"

#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
#include "arch/x86/target.h"

CY_TARGET_BEGIN("avx2,aes")
/* With four equal columns, ShiftRows changes nothing. */
static inline uint32_t substitute(uint32_t word)
{
    return (uint32_t)_mm_cvtsi128_si32(_mm_aesenclast_si128(_mm_set1_epi32((int)word), _mm_setzero_si128()));
}

#define STREAM cy_aes256_ctr_aesni
#define blocks __m128i
#define REPEAT(block) (block)
#define FIRST _mm_setzero_si128()
#define SHUFFLE _mm_shuffle_epi8
#define ROUND _mm_aesenc_si128
#define LAST_ROUND _mm_aesenclast_si128
#include "hash/aes/x86.inc"
CY_TARGET_END

CY_TARGET_BEGIN("avx2,aes,vaes")
#define STREAM cy_aes256_ctr_vaes
#define blocks __m256i
#define REPEAT _mm256_broadcastsi128_si256
#define FIRST _mm256_setr_epi64x(0, 0, 1, 0)
#define SHUFFLE _mm256_shuffle_epi8
#define ROUND _mm256_aesenc_epi128
#define LAST_ROUND _mm256_aesenclast_epi128
#include "hash/aes/x86.inc"
CY_TARGET_END
#endif

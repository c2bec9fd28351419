#include "base/config.h"
#include "hash/sha2.h"

#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
#include "arch/x86/target.h"
CY_AVX512_BEGIN
#define COMPRESS cy_sha512_compress_two_avx512
#define ROTATE(x, counts) _mm256_rorv_epi64((__m256i)(x), (__m256i)(counts))
#define XOR3(a, b, c) ((halves)_mm256_ternarylogic_epi64((__m256i)(a), (__m256i)(b), (__m256i)(c), 0x96))
#define XOR_AND(a, b, c) ((halves)_mm256_ternarylogic_epi64((__m256i)(a), (__m256i)(b), (__m256i)(c), 0x78))
#include "hash/sha2_64_two.inc"
CY_TARGET_END
#endif

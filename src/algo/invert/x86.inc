/* algo/invert/kernels.inc on 256 bits. AVX-512 brings more registers and three-way logic; its wider vectors
 * would be a quarter empty at most degrees. */
#include "arch/avx2/vector.h"
#include "arch/x86/v16.h"

typedef __m256i cy_words;

#define EACH_LENGTH(X) X(2) X(3) X(4) X(5)

#define words_splat(word) _mm256_set1_epi64x((long long)(word))
#define words_signs(a) _mm256_cmpgt_epi64(_mm256_setzero_si256(), a)
#define words_first(a) _mm256_broadcastq_epi64(_mm256_castsi256_si128(a))
#define words_advance(a) _mm256_sllv_epi64(_mm256_permute4x64_epi64(a, 0x39), _mm256_setr_epi64x(0, 0, 0, 1))

#include "algo/invert/kernels.inc"

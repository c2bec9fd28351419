#include "base/config.h"
#include "hash/sha2.h"

#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
#include "arch/x86/target.h"
#include "hash/sha2_32_tables.h"
CY_TARGET_BEGIN("sse4.1,sha")

/* The instructions hold the state as (a, b, e, f) and (c, d, g, h), from the top lane down. */
void cy_sha256_compress_x86(uint32_t state[8], const uint8_t block[64])
{
    const __m128i big_endian = _mm_set_epi64x(0x0C0D0E0F08090A0B, 0x0405060700010203);
    const __m128i abcd = _mm_shuffle_epi32(_mm_loadu_si128((const __m128i *)state), 0x1B);
    const __m128i efgh = _mm_shuffle_epi32(_mm_loadu_si128((const __m128i *)(state + 4)), 0x1B);
    __m128i abef = _mm_unpackhi_epi64(efgh, abcd), cdgh = _mm_unpacklo_epi64(efgh, abcd), w[4];
    CY_UNROLL
    for (size_t t = 0; t < 16; t++) {
        if (t < 4) {
            w[t] = _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)(block + 16 * t)), big_endian);
        } else {
            const __m128i older = _mm_sha256msg1_epu32(w[t % 4], w[(t + 1) % 4]), newest = w[(t + 3) % 4];
            const __m128i seven_back = _mm_alignr_epi8(newest, w[(t + 2) % 4], 4);
            w[t % 4] = _mm_sha256msg2_epu32(_mm_add_epi32(older, seven_back), newest);
        }
        const __m128i added =
            _mm_add_epi32(w[t % 4], _mm_loadu_si128((const __m128i *)(cy_sha256_round_constants + 4 * t)));
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, added);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(added, added));
    }
    const __m128i low = _mm_add_epi32(abcd, _mm_unpackhi_epi64(cdgh, abef));
    const __m128i high = _mm_add_epi32(efgh, _mm_unpacklo_epi64(cdgh, abef));
    _mm_storeu_si128((__m128i *)state, _mm_shuffle_epi32(low, 0x1B));
    _mm_storeu_si128((__m128i *)(state + 4), _mm_shuffle_epi32(high, 0x1B));
}
CY_TARGET_END
#endif

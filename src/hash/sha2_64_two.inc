/* Two SHA-512 compressions at once. A vector holds e of both in its low half, and in its high half the a of
 * two rounds before. Then one sequence of operations makes the next of each, since with
 * X(t) = (e(t), a(t - 2))
 *
 *   e(t + 1) = Sum1 + Ch  + a(t - 3) + e(t - 3) + K(t) + W(t)
 *   a(t - 1) = Sum0 + Maj + e(t - 1) - a(t - 5)
 *
 * where the third terms are X(t - 1) with its halves swapped, and the fourth are X(t - 3). The includer
 * defines COMPRESS, the function's name, and ROTATE(x, counts), XOR3(a, b, c) and XOR_AND(a, b, c). */
#include "hash/sha2_64_two_tables.h"

typedef uint64_t halves __attribute__((vector_size(32)));

#define HALVES(low, high) ((halves){low, low, high, high})
#define ALL(n) HALVES(n, n)
#define PICK(a, b, which) ((halves)_mm256_permute2x128_si256((__m256i)(a), (__m256i)(b), which))

CY_INLINE halves from_words(const uint64_t *first, const uint64_t *second, size_t low, size_t high)
{
    return (halves){first[low], second[low], first[high], second[high]};
}

/* Replaces X(t - 3), which is x[t + 1 mod 4], with X(t + 1). Taking away the complement of e adds e + 1,
 * which the constants allow for. */
CY_INLINE void step(halves x[4], size_t t, const __m128i *added)
{
    const halves high = HALVES(0, UINT64_MAX), now = x[t % 4], y = x[(t + 3) % 4], z = x[(t + 2) % 4];
    const halves older = (halves)_mm256_zextsi128_si256(*added) - (x[(t + 1) % 4] ^ ~high) + PICK(y, y, 1);
    const halves chosen = XOR_AND(z & (y | ~high), now, y ^ z);
    const halves sum =
        XOR3(ROTATE(now, HALVES(14, 28)), ROTATE(now, HALVES(18, 34)), ROTATE(now, HALVES(41, 39)));
    x[(t + 1) % 4] = older + chosen + sum;
}

/* w[i] has words 2i and 2i + 1 of both schedules, and added[i] those with their constants. */
CY_INLINE void keep(halves *w, halves *added, size_t i, halves words)
{
    w[i] = words;
    added[i] = words + (halves)_mm256_load_si256((const __m256i *)cy_sha512_two_constants + i);
}

CY_INLINE void extend(halves *w, halves *added, size_t i)
{
    const __m256i by_a_byte =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x080F0E0D0C0B0A09, 0x0007060504030201));
    const halves x = PICK(w[i - 8], w[i - 7], 0x21), y = w[i - 1];
    const halves sigma0 = XOR3(ROTATE(x, ALL(1)), (halves)_mm256_shuffle_epi8((__m256i)x, by_a_byte), x >> 7);
    keep(w, added, i,
         w[i - 8] + sigma0 + PICK(w[i - 4], w[i - 3], 0x21) +
             XOR3(ROTATE(y, ALL(19)), ROTATE(y, ALL(61)), y >> 6));
}

void COMPRESS(uint64_t *first, uint64_t *second, const uint8_t *const blocks[2])
{
    const __m256i big_endian =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x08090A0B0C0D0E0F, 0x0001020304050607));
    halves w[40], added[40];
    const __m128i *each = (const __m128i *)added;
    CY_UNROLL
    for (size_t i = 0; i < 8; i++) {
        const __m256i both =
            _mm256_loadu2_m128i((const __m128i *)blocks[1] + i, (const __m128i *)blocks[0] + i);
        keep(w, added, i, (halves)_mm256_shuffle_epi8(_mm256_permute4x64_epi64(both, 0xD8), big_endian));
    }

    /* The first two values of a are the state's. */
    halves x[4] = {from_words(first, second, 4, 2), from_words(first, second, 7, 1),
                   from_words(first, second, 6, 0), from_words(first, second, 5, 3)};
    CY_UNROLL
    for (size_t t = 0; t < 2; t++) {
        const halves known = x[t + 1];
        step(x, t, each + t);
        x[t + 1] = (halves)_mm256_blend_epi32((__m256i)x[t + 1], (__m256i)known, 0xF0);
    }
    step(x, 2, each + 2);
    step(x, 3, each + 3);
    for (size_t t = 4; t < 80; t += 4) {
        if (t <= 64) {
            extend(w, added, t / 2 + 6);
            extend(w, added, t / 2 + 7);
        }
        CY_UNROLL
        for (size_t i = 0; i < 4; i++)
            step(x, i, each + t + i);
    }

    /* Two more steps finish a, and what they make of e is not used. */
    const halves e = x[0], f = x[3], g = x[2], h = x[1];
    step(x, 0, each);
    step(x, 1, each);
    const halves ends[4] = {PICK(x[2], x[1], 0x31), PICK(e, f, 0x31), PICK(e, f, 0x20), PICK(g, h, 0x20)};
    CY_UNROLL
    for (size_t i = 0; i < 8; i++) {
        first[i] += ends[i / 2][i % 2 * 2];
        second[i] += ends[i / 2][i % 2 * 2 + 1];
    }
}

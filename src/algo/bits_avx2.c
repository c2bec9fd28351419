/* Fields move through 32-bit lanes that hold one wide field or two narrow ones. A vector of `width`-bit lanes
 * stands for `width` bytes, half of them in each 128-bit half. */
#include "algo/bits.h"

#ifdef CY_X86_64
#include <string.h>

#include "algo/bits_tables.h"
#include "arch/x86/target.h"
#include "base/bytes.h"
#include "base/ct.h"
CY_AVX2_BEGIN
#include "arch/x86/parts.h"

typedef enum { PAIRS_OF_16, PAIRS_OF_32, SINGLE_32 } form;

CY_INLINE __m256i load(const void *in)
{
    return _mm256_loadu_si256(in);
}

/* Vector `i` of the values, in lanes of `width` bits. */
CY_INLINE __m256i load_lanes(const void *values, size_t i, unsigned width, form from)
{
    const __m256i *in = values;
    const __m256i join = _mm256_set1_epi32(1 | 1 << (16 + width / 2));
    if (from == PAIRS_OF_16)
        return _mm256_madd_epi16(load(in + i), join);
    if (from == SINGLE_32)
        return load(in + i);
    const __m256i narrow = _mm256_packus_epi32(load(in + 2 * i), load(in + 2 * i + 1));
    return _mm256_madd_epi16(_mm256_permute4x64_epi64(narrow, 0xD8), join);
}

CY_INLINE void pack(uint8_t *out, const void *values, unsigned bits, form from)
{
    const unsigned width = from == SINGLE_32 ? bits : 2 * bits, half = width / 2;
    const size_t len = (size_t)32 * bits;
    const long long gap = 32 - width, offset = 2 * width % 8; /* of the second 64-bit lane in its byte */
    const __m256i close_gap = _mm256_set1_epi64x(gap);
    const __m256i align = _mm256_setr_epi64x(gap, gap - offset, gap, gap - offset);
    const __m256i first = cy_x86_load_halves(cy_pack_sources[half - 1][0], cy_pack_sources[half - 1][0]);
    const __m256i second = cy_x86_load_halves(cy_pack_sources[half - 1][1], cy_pack_sources[half - 1][1]);

    /* Stores are 16 bytes long, so those that would pass the end go to `tail`. */
    uint8_t tail[48];
    uint8_t *to = out;
    size_t tail_len = 0;
    const size_t vectors = from == SINGLE_32 ? 32 : 16;
    for (size_t i = 0; i < vectors; i++, to += width) {
        const size_t left = len - i * width;
        if (left < half + 16 && tail_len == 0) {
            to = tail;
            tail_len = left;
        }
        const __m256i lanes = _mm256_sllv_epi32(load_lanes(values, i, width, from), close_gap);
        const __m256i joined = _mm256_srlv_epi64(lanes, align);
        __m256i bytes = _mm256_shuffle_epi8(joined, first);
        if (offset != 0)
            bytes = _mm256_or_si256(bytes, _mm256_shuffle_epi8(joined, second));
        cy_x86_store_halves(to, to + half, bytes);
    }
    memcpy(out + len - tail_len, tail, tail_len);
}

/* The three commonest widths get loops of their own. */
#define BY_WIDTH(call, out, in, form, a, b, c) \
    (bits == (a)   ? call(out, in, a, form)    \
     : bits == (b) ? call(out, in, b, form)    \
     : bits == (c) ? call(out, in, c, form)    \
                   : call(out, in, bits, form))

void cy_pack16_avx2(uint8_t *out, const int16_t *values, unsigned bits)
{
    BY_WIDTH(pack, out, values, PAIRS_OF_16, 12, 10, 4);
}

void cy_pack32_avx2(uint8_t *out, const int32_t *values, unsigned bits)
{
    if (bits <= 13)
        BY_WIDTH(pack, out, values, PAIRS_OF_32, 4, 6, 13);
    else
        pack(out, values, bits, SINGLE_32);
}

typedef struct {
    __m256i bytes, shifts, split, mask;
    unsigned width;
} unpacker;

CY_INLINE unpacker unpacker_for(unsigned bits, form to)
{
    const unsigned width = to == SINGLE_32 ? bits : 2 * bits;
    const int upper = (int)(4 * width % 8);
    const __m256i offsets = _mm256_add_epi32(
        _mm256_mullo_epi16(_mm256_setr_epi32(0, 1, 2, 3, 0, 1, 2, 3), _mm256_set1_epi32((int)width)),
        _mm256_set_m128i(_mm_set1_epi32(upper), _mm_setzero_si128()));
    const __m256i spread =
        _mm256_setr_epi64x(0x0404040400000000, 0x0C0C0C0C08080808, 0x0404040400000000, 0x0C0C0C0C08080808);
    const int mask = (1 << bits) - 1;
    return (unpacker){.bytes = _mm256_add_epi8(_mm256_shuffle_epi8(_mm256_srli_epi32(offsets, 3), spread),
                                               _mm256_set1_epi32(0x03020100)),
                      .shifts = _mm256_and_si256(offsets, _mm256_set1_epi32(7)),
                      .split = _mm256_set1_epi32(16 - (int)bits),
                      .mask = _mm256_set1_epi32(to == SINGLE_32 ? mask : mask * 0x10001),
                      .width = width};
}

/* `halves` has each half's fields from its first byte, or from the byte that `skip` gives. */
CY_INLINE __m256i unpack_vector(const unpacker *u, __m256i halves, __m256i skip, form to)
{
    __m256i lanes =
        _mm256_srlv_epi32(_mm256_shuffle_epi8(halves, _mm256_add_epi8(u->bytes, skip)), u->shifts);
    if (to == PAIRS_OF_16)
        lanes = _mm256_blend_epi16(lanes, _mm256_sllv_epi32(lanes, u->split), 0xAA);
    return _mm256_and_si256(lanes, u->mask);
}

CY_INLINE void unpack(void *values, const uint8_t *in, unsigned bits, form to)
{
    const unpacker u = unpacker_for(bits, to);
    const size_t len = (size_t)32 * bits, half = u.width / 2, last = len - 16;
    __m256i *out = values;
    size_t at = 0;
    for (; at + half <= last; at += u.width)
        _mm256_storeu_si256(out++, unpack_vector(&u, cy_x86_load_halves(in + at, in + at + half),
                                                 _mm256_setzero_si256(), to));

    /* A load that would pass the end takes the last 16 bytes instead. */
    for (; at < len; at += u.width) {
        const size_t low = cy_min(at, last);
        const __m256i skip =
            _mm256_set_m128i(_mm_set1_epi8((char)(at + half - last)), _mm_set1_epi8((char)(at - low)));
        _mm256_storeu_si256(out++, unpack_vector(&u, cy_x86_load_halves(in + low, in + last), skip, to));
    }
}

void cy_unpack16_avx2(int16_t *values, const uint8_t *in, unsigned bits)
{
    BY_WIDTH(unpack, values, in, PAIRS_OF_16, 12, 10, 6);
}

void cy_unpack32_avx2(int32_t *values, const uint8_t *in, unsigned bits)
{
    BY_WIDTH(unpack, values, in, SINGLE_32, 20, 18, 10);
}

CY_INLINE unsigned select16(int16_t *out, unsigned filled, const uint8_t *block, unsigned len, unsigned bits,
                            int16_t bound)
{
    /* Each pair of fields starts a byte, and the second lies 4 bits into its first byte. */
    const __m256i pairs = _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 0, 1, 2, 3),
                                             _mm256_set1_epi32((int)(bits / 4 * 0x01010101)));
    const __m256i bytes = _mm256_add_epi32(pairs, _mm256_set1_epi32(bits == 12 ? 0x02010100 : 0));
    const unsigned room = CY_BITS_VALUES - filled;

    /* A block that may hold more than is needed goes through `spare`. */
    int16_t spare[272];
    int16_t *const start = 8 * len <= room * bits ? out + filled : spare;
    int16_t *to = start;
    CY_UNROLL
    for (unsigned i = 0; i < len; i += 2 * bits) {
        const __m256i windows = _mm256_shuffle_epi8(cy_x86_load_halves(block + i, block + i + bits), bytes);
        const __m256i aligned = _mm256_blend_epi16(windows, _mm256_srli_epi16(windows, 4), 0xAA);
        const __m256i fields = _mm256_and_si256(aligned, _mm256_set1_epi16((int16_t)((1 << bits) - 1)));
        const __m256i below = _mm256_cmpgt_epi16(_mm256_set1_epi16(bound), fields);
        /* Rejected fields are thrown away, so where they stood says nothing about those that are kept. */
        unsigned keep = (unsigned)_mm256_movemask_epi8(_mm256_packs_epi16(below, _mm256_setzero_si256()));
        cy_declassify(&keep, sizeof keep);
        const unsigned low = keep & 0xFF, high = keep >> 16;
        const __m256i kept =
            _mm256_shuffle_epi8(fields, cy_x86_load_halves(cy_kept_lanes[low], cy_kept_lanes[high]));
        cy_x86_store_halves(to, to + _mm_popcnt_u32(low), kept);
        to += _mm_popcnt_u32(keep);
    }
    const size_t taken = cy_min((size_t)(to - start), room);
    if (start == spare)
        memcpy(out + filled, spare, cy_unbounded(taken * sizeof *out));
    return filled + (unsigned)taken;
}

unsigned cy_select16_avx2(int16_t *out, unsigned filled, const uint8_t *block, size_t len, unsigned bits,
                          int16_t bound)
{
    (void)len;
    return bits == 12 ? select16(out, filled, block, 168, 12, bound)
                      : select16(out, filled, block, 136, 4, bound);
}

CY_INLINE __m256i load23(const uint8_t *in)
{
    const __m256i bytes =
        _mm256_setr_epi32(0x020100, 0x050403, 0x080706, 0x0B0A09, 0x020100, 0x050403, 0x080706, 0x0B0A09);
    return _mm256_and_si256(_mm256_shuffle_epi8(cy_x86_load_halves(in, in + 12), bytes),
                            _mm256_set1_epi32(0x7FFFFF));
}

/* Stores the first `count` fields, at least 8, and says whether all are below `bound`. */
CY_INLINE bool all_below(int32_t *out, const uint8_t *block, size_t count, int32_t bound)
{
    __m256i largest = _mm256_setzero_si256();
    CY_UNROLL
    for (size_t next = 0; next < CY_SELECT23_BYTES / 3; next += 8) {
        if (next >= count)
            break;
        const size_t i = cy_min(next, count - 8); /* the last vector may overlap the one before */
        const __m256i fields = load23(block + 3 * i);
        largest = _mm256_max_epi32(largest, fields);
        _mm256_storeu_si256((__m256i *)(out + i), fields);
    }
    return _mm256_movemask_epi8(_mm256_cmpgt_epi32(_mm256_set1_epi32(bound), largest)) == -1;
}

static CY_NOINLINE size_t keep_below(int32_t *out, const uint8_t *block, size_t room, int32_t bound)
{
    int32_t kept[CY_SELECT23_BYTES / 3];
    size_t count = 0;
    for (size_t i = 0; i < CY_SELECT23_BYTES; i += 24) {
        const __m256i fields = load23(block + i),
                      below = _mm256_cmpgt_epi32(_mm256_set1_epi32(bound), fields);
        const unsigned keep = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(below));
        const __m256i order = _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)cy_kept_lanes[keep]));
        _mm256_storeu_si256((__m256i *)(kept + count),
                            _mm256_permutevar8x32_epi32(fields, _mm256_srli_epi32(order, 1)));
        count += (unsigned)_mm_popcnt_u32(keep);
    }
    count = cy_min(count, room);
    memcpy(out, kept, cy_unbounded(count * sizeof *out));
    return count;
}

/* Rejections are rare (one block in 19), so a block is first stored as if it had none. */
unsigned cy_select23_avx2(int32_t *out, unsigned filled, const uint8_t *block, int32_t bound)
{
    const unsigned whole = CY_SELECT23_BYTES / 3, room = CY_BITS_VALUES - filled;
    if (room >= whole && all_below(out + filled, block, whole, bound))
        return filled + whole;
    if (room < whole && room >= 8 && all_below(out + filled, block, room, bound))
        return CY_BITS_VALUES;
    return filled + (unsigned)keep_below(out + filled, block, room, bound);
}

CY_TARGET_END
#endif

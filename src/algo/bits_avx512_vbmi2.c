/* Fields move through 64-bit lanes that hold four narrow fields or two wide ones. A vector of `width`-bit
 * lanes stands for `width` bytes. */
#include "algo/bits.h"

#ifdef CY_X86_64
#include "algo/bits_tables.h"
#include "arch/x86/target.h"
#include "base/bytes.h"
#include "base/ct.h"
CY_VBMI2_BEGIN

typedef enum { FOURS_OF_16, FOURS_OF_32, PAIRS_OF_32 } form;

CY_INLINE uint64_t low_bits(size_t count)
{
    return _bzhi_u64(~(uint64_t)0, (unsigned)cy_min(count, 64));
}

/* The bit at which each lane starts. */
CY_INLINE __m512i lane_offsets(unsigned width)
{
    return _mm512_mullo_epi16(_mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7), _mm512_set1_epi32((int)width));
}

/* Vector `i` of the values, with half of each lane's fields in each of its 32-bit halves. */
CY_INLINE __m512i load_halves(const void *values, size_t i, unsigned bits, form from)
{
    const __m512i *in = values;
    if (from == PAIRS_OF_32)
        return _mm512_loadu_si512(in + i);
    const __m512i join = _mm512_set1_epi32(1 | 1 << (16 + bits));
    if (from == FOURS_OF_16)
        return _mm512_madd_epi16(_mm512_loadu_si512(in + i), join);
    const __m512i narrow =
        _mm512_packus_epi32(_mm512_loadu_si512(in + 2 * i), _mm512_loadu_si512(in + 2 * i + 1));
    return _mm512_madd_epi16(_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), narrow),
                             join);
}

CY_INLINE void pack(uint8_t *out, const void *values, unsigned bits, form from)
{
    const unsigned width = from == PAIRS_OF_32 ? 2 * bits : 4 * bits, vectors = from == PAIRS_OF_32 ? 16 : 8;
    const __m512i gap = _mm512_set1_epi64(32 - width / 2);
    const __m512i align = _mm512_sub_epi64(gap, _mm512_and_si512(lane_offsets(width), _mm512_set1_epi64(7)));
    const __m512i first = _mm512_loadu_si512(cy_pack_sources[width / 4 - 1][0]);
    const __m512i second = _mm512_loadu_si512(cy_pack_sources[width / 4 - 1][1]);
    for (size_t i = 0; i < vectors; i++, out += width) {
        const __m512i joined =
            _mm512_srlv_epi64(_mm512_sllv_epi32(load_halves(values, i, bits, from), gap), align);
        __m512i bytes = _mm512_permutexvar_epi8(first, joined);
        if (width % 8 != 0)
            bytes = _mm512_or_si512(bytes, _mm512_permutexvar_epi8(second, joined));
        _mm512_mask_storeu_epi8(out, low_bits(width), bytes);
    }
}

void cy_pack16_vbmi2(uint8_t *out, const int16_t *values, unsigned bits)
{
    pack(out, values, bits, FOURS_OF_16);
}

void cy_pack32_vbmi2(uint8_t *out, const int32_t *values, unsigned bits)
{
    if (bits <= 13)
        pack(out, values, bits, FOURS_OF_32);
    else
        pack(out, values, bits, PAIRS_OF_32);
}

typedef struct {
    __m512i bytes, shifts, mask;
    unsigned width;
} unpacker;

CY_INLINE unpacker unpacker_for(unsigned bits, form to)
{
    const unsigned width = to == PAIRS_OF_32 ? 2 * bits : 4 * bits;
    const __m512i offsets = lane_offsets(width);
    const __m512i spread = _mm512_set4_epi32(0x08080808, 0x08080808, 0, 0); /* a lane's first byte to all */
    /* For each byte of a lane, the bit of the packed fields at which it starts. */
    const long long starts = to == PAIRS_OF_32 ? 0x1810080018100800 + bits * 0x0101010100000000LL
                                               : 0x0800080008000800 + bits * 0x0303020201010000LL;
    const int mask = (1 << bits) - 1;
    return (unpacker){.bytes = _mm512_add_epi8(_mm512_shuffle_epi8(_mm512_srli_epi64(offsets, 3), spread),
                                               _mm512_set1_epi64(0x0706050403020100)),
                      .shifts = _mm512_add_epi8(
                          _mm512_shuffle_epi8(_mm512_and_si512(offsets, _mm512_set1_epi64(7)), spread),
                          _mm512_set1_epi64(starts)),
                      .mask = _mm512_set1_epi32(to == PAIRS_OF_32 ? mask : mask * 0x10001),
                      .width = width};
}

CY_INLINE __m512i unpack_vector(const unpacker *u, __m512i packed)
{
    const __m512i lanes = _mm512_permutexvar_epi8(u->bytes, packed);
    return _mm512_and_si512(_mm512_multishift_epi64_epi8(u->shifts, lanes), u->mask);
}

CY_INLINE void unpack(void *values, const uint8_t *in, unsigned bits, form to)
{
    const unpacker u = unpacker_for(bits, to);
    const size_t vectors = to == PAIRS_OF_32 ? 16 : 8;
    CY_UNROLL
    for (size_t i = 0; i < vectors; i++)
        _mm512_storeu_si512((__m512i *)values + i,
                            unpack_vector(&u, _mm512_maskz_loadu_epi8(low_bits(u.width), in + i * u.width)));
}

void cy_unpack16_vbmi2(int16_t *values, const uint8_t *in, unsigned bits)
{
    unpack(values, in, bits, FOURS_OF_16);
}

void cy_unpack32_vbmi2(int32_t *values, const uint8_t *in, unsigned bits)
{
    unpack(values, in, bits, PAIRS_OF_32);
}

/* The widest load of at most `readable` bytes, which are 16 or more. */
CY_INLINE __m512i load_block(const uint8_t *in, size_t readable)
{
    if (readable >= 64)
        return _mm512_loadu_si512(in);
    if (readable >= 32)
        return _mm512_zextsi256_si512(_mm256_loadu_si256((const __m256i *)in));
    return _mm512_zextsi128_si512(_mm_loadu_si128((const __m128i *)in));
}

CY_INLINE unsigned select16(int16_t *out, unsigned filled, const uint8_t *block, unsigned len, unsigned bits,
                            int16_t bound)
{
    /* Each pair of fields starts a byte, and the second lies 4 bits into its first byte. */
    const __m512i pairs = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m512i bytes =
        _mm512_add_epi32(_mm512_mullo_epi32(pairs, _mm512_set1_epi32((int)(bits / 4 * 0x01010101))),
                         _mm512_set1_epi32(bits == 12 ? 0x02010100 : 0));
    const bool all_fit = filled + 8 * len / bits + 16 <= CY_BITS_VALUES; /* whole stores included */
    CY_UNROLL
    for (unsigned i = 0; i < len; i += 4 * bits) {
        const __m512i windows =
            _mm512_permutexvar_epi8(bytes, load_block(block + i, cy_min(len + 16 - i, bits == 12 ? 64 : 16)));
        const __m512i fields = _mm512_and_si512(_mm512_srlv_epi16(windows, _mm512_set1_epi32(4 << 16)),
                                                _mm512_set1_epi16((int16_t)((1 << bits) - 1)));
        /* Rejected fields are thrown away, so where they stood says nothing about those that are kept. */
        __mmask32 keep = _mm512_mask_cmplt_epi16_mask(len - i < 4 * bits ? 0xFFFF : 0xFFFFFFFF, fields,
                                                      _mm512_set1_epi16(bound));
        cy_declassify(&keep, sizeof keep);
        const __m512i kept = _mm512_maskz_compress_epi16(keep, fields);
        if (all_fit)
            _mm512_storeu_si512(out + filled, kept);
        else
            _mm512_mask_storeu_epi16(out + filled, (__mmask32)low_bits(CY_BITS_VALUES - filled), kept);
        filled += (unsigned)_mm_popcnt_u32(keep);
        if (!all_fit)
            filled = (unsigned)cy_min(filled, CY_BITS_VALUES);
    }
    return filled;
}

unsigned cy_select16_vbmi2(int16_t *out, unsigned filled, const uint8_t *block, size_t len, unsigned bits,
                           int16_t bound)
{
    (void)len;
    return bits == 12 ? select16(out, filled, block, 168, 12, bound)
                      : select16(out, filled, block, 136, 4, bound);
}

/* Rejections are rare (one block in 19), so a block without any is stored as it is. */
unsigned cy_select23_vbmi2(int32_t *out, unsigned filled, const uint8_t *block, int32_t bound)
{
    const __m512i first = _mm512_setr_epi32(0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45);
    const __m512i bytes =
        _mm512_add_epi32(_mm512_mullo_epi32(first, _mm512_set1_epi32(0x010101)), _mm512_set1_epi32(0x020100));
    const __m512i limit = _mm512_set1_epi32(bound);
    __m512i fields[4], largest = _mm512_setzero_si512();
    CY_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const __m512i packed = load_block(block + 48 * i, CY_SELECT23_BYTES + 16 - 48 * i);
        const __m512i spread = i < 3 ? _mm512_permutexvar_epi8(bytes, packed)
                                     : _mm512_maskz_permutexvar_epi8(0xFFFFFFFF, bytes, packed);
        fields[i] = _mm512_and_si512(spread, _mm512_set1_epi32(0x7FFFFF));
        largest = _mm512_max_epi32(largest, fields[i]);
    }
    if (filled <= CY_BITS_VALUES - 56 && _mm512_cmpge_epi32_mask(largest, limit) == 0) {
        CY_UNROLL
        for (size_t i = 0; i < 3; i++)
            _mm512_storeu_si512(out + filled + 16 * i, fields[i]);
        _mm256_storeu_si256((__m256i *)(out + filled + 48), _mm512_castsi512_si256(fields[3]));
        return filled + 56;
    }
    CY_UNROLL
    for (size_t i = 0; i < 4; i++) {
        if (filled == CY_BITS_VALUES)
            break;
        const __mmask16 keep = _mm512_mask_cmplt_epi32_mask(i < 3 ? 0xFFFF : 0xFF, fields[i], limit);
        const __mmask16 room = (__mmask16)low_bits(CY_BITS_VALUES - filled);
        _mm512_mask_storeu_epi32(out + filled, room, _mm512_maskz_compress_epi32(keep, fields[i]));
        filled = (unsigned)cy_min(filled + (unsigned)_mm_popcnt_u32(keep), CY_BITS_VALUES);
    }
    return filled;
}

CY_TARGET_END
#endif

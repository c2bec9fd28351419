/* coding.h as plain loops, which the compiler vectorises for the includer's instruction set. That defines
 * CODER as the table's name and BITS(name) as its function of algo/bits.h. Secrets pass through arithmetic
 * alone, with no comparison or mask that could become a branch. */
#include "algo/bits.h"
#include "algo/sort.h"
#include "base/bytes.h"
#include "base/ct.h"

CY_INLINE uint32_t load_bytes(const uint8_t *in, unsigned count)
{
    uint32_t value = 0;
#ifdef CY_LITTLE_ENDIAN
    uint16_t half;
    if (count == 2)
        return memcpy(&half, in, 2), half;
    if (count == 4)
        return memcpy(&value, in, 4), value;
#endif
    for (unsigned i = 0; i < count; i++)
        value |= (uint32_t)in[i] << 8 * i;
    return value;
}

/* Up to two. */
CY_INLINE void store_bytes(uint8_t *out, uint32_t value, unsigned count)
{
#ifdef CY_LITTLE_ENDIAN
    if (count == 2) {
        memcpy(out, &(uint16_t){(uint16_t)value}, 2);
        return;
    }
#endif
    if (count > 0)
        out[0] = (uint8_t)value;
    if (count > 1)
        out[1] = (uint8_t)(value >> 8);
}

CY_INLINE uint32_t load_pair(const int16_t *in)
{
#ifdef CY_LITTLE_ENDIAN
    return load_bytes((const uint8_t *)in, 4);
#else
    return (uint16_t)in[0] | (uint32_t)in[1] << 16;
#endif
}

CY_INLINE void clear_padding(int16_t *f, size_t p)
{
    memset(f + p, 0, cy_unbounded((CY_RPRIME_PADDED(p) - p) * sizeof *f));
}

CY_INLINE int16_t high_half(int16_t a, int16_t b)
{
    return (int16_t)(a * b >> 16);
}

/* To the nearest, for |a| < 2^13. */
CY_INLINE int16_t divide_by_3(int16_t a)
{
    return high_half((int16_t)(2 * a + 3), 10923);
}

/* Exact for |a| < 2^20: the first step leaves 3q/4 at most. */
CY_INLINE int32_t centre(int32_t a, int32_t q, int32_t reciprocal)
{
    a -= q * ((a * (reciprocal >> 4) + (1 << 21)) >> 22);
    return a - q * ((a * reciprocal + (1 << 25)) >> 26);
}

#include "ring/rprime/coding/radix.inc"

static void sample_small(int16_t *restrict f, const uint8_t *restrict words, size_t p)
{
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++) {
        /* 3 (word mod 2^30) / 2^30, without the mask, after which MemorySanitizer would call it public. */
        const uint32_t word = load_bytes(words + 4 * i, 4);
        f[i] = (int16_t)((int32_t)(((word * 3 >> 30) + (word >> 30)) & 3) - 1);
    }
    clear_padding(f, p);
}

/* Flipping the top bit makes the signed order the unsigned one. */
static void sample_short(int16_t *restrict f, int32_t *restrict words, size_t p, size_t weight)
{
    const int32_t *sorted = words + CY_SORT_MAX;
    for (int32_t i = 0; i < (int32_t)CY_RPRIME_PADDED(p); i++) {
        const uint32_t word = load_bytes((const uint8_t *)(words + i), 4) ^ 0x80000000;
        const uint32_t past_weight = ((uint32_t)weight - 1 - (uint32_t)i) >> 31; /* clang would widen < */
        words[i] = (int32_t)((word & ~(past_weight + 1)) | past_weight);
    }
    cy_sort(words + CY_SORT_MAX, words, p);
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)((sorted[i] & 3) - 1);
    clear_padding(f, p);
}

/* The estimate from a word's top half is within 60 of its quotient. */
static void sample_uniform(int16_t *restrict f, const uint8_t *restrict words, size_t p,
                           const cy_rprime_rounding *c)
{
    const int32_t q = c->q, reciprocal = c->reciprocal;
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++) {
        const uint32_t word = load_bytes(words + 4 * i, 4);
        const uint32_t estimate = (word >> 16) * (uint32_t)reciprocal >> 10;
        f[i] = (int16_t)centre((int32_t)(word - estimate * (uint32_t)q) - (q >> 1), q, reciprocal);
    }
    clear_padding(f, p);
}

static void encode_small(uint8_t *out, const int16_t *restrict f, size_t p, int16_t *restrict spare)
{
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        spare[i] = (int16_t)(f[i] + 1);
    memset(spare + p, 0, cy_unbounded((CY_RPRIME_ROOM(p) - p) * sizeof *spare));
    for (size_t i = 0; i < p; i += CY_BITS_VALUES)
        BITS(pack16)(out + i / 4, spare + i, 2);
}

static void decode_small(int16_t *f, const uint8_t *in, size_t p, int16_t scale)
{
    for (size_t i = 0; i < p; i += CY_BITS_VALUES)
        BITS(unpack16)(f + i, in + i / 4, 2);
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)((f[i] - 1) * scale);
    clear_padding(f, p);
}

/* Centring takes k q from 3 f, for k = -1, 0 or 1. As q is 1 mod 3, that leaves -k. */
static void triple_mod3(int16_t *f, size_t p, int32_t q)
{
    const int16_t sixth = divide_by_3((int16_t)(q >> 1));
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)(((int16_t)(sixth - f[i]) >> 14) - ((int16_t)(sixth + f[i]) >> 14));
}

static unsigned force_weight(int16_t *f, size_t p, size_t weight)
{
    uint16_t found = 0;
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        found = (uint16_t)(found + (f[i] & 1));
    const unsigned wrong = cy_barrier(found ^ (unsigned)weight);
    const int16_t one = (int16_t)cy_barrier((0 - wrong) >> 31), kept = (int16_t)cy_barrier((unsigned)one - 1);
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)(f[i] & kept);
    for (size_t i = 0; i < weight; i++)
        f[i] = (int16_t)(f[i] | one);
    return wrong;
}

static void hide_bits(uint8_t *top, const int16_t *restrict f, const uint8_t *r, const cy_rprime_rounding *c,
                      int16_t *restrict spare)
{
    BITS(unpack16)(spare, r, 1);
    for (size_t i = 0; i < CY_BITS_VALUES; i++) {
        const int32_t sum = centre(f[i] + spare[i] * (c->q >> 1), c->q, c->reciprocal);
        spare[i] = (int16_t)((c->tau1 * (sum + c->tau0) + 16384) >> 15);
    }
    BITS(pack16)(top, spare, 4);
}

static void recover_bits(uint8_t *r, const int16_t *restrict f, const uint8_t *top,
                         const cy_rprime_rounding *c, int16_t *restrict spare)
{
    BITS(unpack16)(spare, top, 4);
    for (size_t i = 0; i < CY_BITS_VALUES; i++) {
        const int32_t difference = c->tau3 * spare[i] - c->tau2 - f[i] + 4 * c->weight + 1;
        spare[i] = (int16_t)((uint32_t)centre(difference, c->q, c->reciprocal) >> 31);
    }
    BITS(pack16)(r, spare, 1);
}

const cy_rprime_coder CODER = {sample_small, sample_short, sample_uniform, encode,
                               decode,       encode_small, decode_small,   triple_mod3,
                               force_weight, hide_bits,    recover_bits};

#include "algo/bits.h"

#include "base/ct.h"

/* Bits on their way between fields and bytes: fewer than 8, plus one field. */
typedef struct {
    uint32_t bits;
    unsigned count;
} queue;

CY_INLINE uint8_t *put(queue *held, uint8_t *out, uint32_t field, unsigned bits)
{
    held->bits |= field << held->count;
    for (held->count += bits; held->count >= 8; held->count -= 8) {
        *out++ = (uint8_t)held->bits;
        held->bits >>= 8;
    }
    return out;
}

CY_INLINE uint32_t take(queue *held, const uint8_t **in, unsigned bits)
{
    for (; held->count < bits; held->count += 8)
        held->bits |= (uint32_t)*(*in)++ << held->count;
    const uint32_t field = held->bits & (((uint32_t)1 << bits) - 1);
    held->bits >>= bits;
    held->count -= bits;
    return field;
}

void cy_pack16_portable(uint8_t *out, const int16_t *values, unsigned bits)
{
    queue held = {0, 0};
    for (unsigned i = 0; i < CY_BITS_VALUES; i++)
        out = put(&held, out, (uint16_t)values[i], bits);
}

void cy_pack32_portable(uint8_t *out, const int32_t *values, unsigned bits)
{
    queue held = {0, 0};
    for (unsigned i = 0; i < CY_BITS_VALUES; i++)
        out = put(&held, out, (uint32_t)values[i], bits);
}

void cy_unpack16_portable(int16_t *values, const uint8_t *in, unsigned bits)
{
    queue held = {0, 0};
    for (unsigned i = 0; i < CY_BITS_VALUES; i++)
        values[i] = (int16_t)take(&held, &in, bits);
}

void cy_unpack32_portable(int32_t *values, const uint8_t *in, unsigned bits)
{
    queue held = {0, 0};
    for (unsigned i = 0; i < CY_BITS_VALUES; i++)
        values[i] = (int32_t)take(&held, &in, bits);
}

CY_INLINE unsigned keep_if_below(int16_t *out, unsigned filled, int field, int bound)
{
    /* Rejected fields are thrown away, so where they stood says nothing about those that are kept. */
    unsigned keep = (unsigned)(field - bound) >> (8 * sizeof keep - 1);
    cy_declassify(&keep, sizeof keep);
    out[filled] = (int16_t)field;
    return filled + keep;
}

unsigned cy_select16_portable(int16_t *out, unsigned filled, const uint8_t *block, size_t len, unsigned bits,
                              int16_t bound)
{
    const uint8_t *const end = block + len;
    for (; block < end && filled < CY_BITS_VALUES; block += bits >> 2) {
        const int first = bits == 4 ? block[0] & 15 : block[0] | (block[1] & 15) << 8;
        const int second = bits == 4 ? block[0] >> 4 : block[1] >> 4 | block[2] << 4;
        filled = keep_if_below(out, filled, first, bound);
        if (filled < CY_BITS_VALUES)
            filled = keep_if_below(out, filled, second, bound);
    }
    return filled;
}

unsigned cy_select23_portable(int32_t *out, unsigned filled, const uint8_t *block, int32_t bound)
{
    for (unsigned i = 0; i < CY_SELECT23_BYTES && filled < CY_BITS_VALUES; i += 3) {
        const int32_t field = block[i] | (int32_t)block[i + 1] << 8 | (int32_t)(block[i + 2] & 0x7F) << 16;
        if (field < bound)
            out[filled++] = field;
    }
    return filled;
}

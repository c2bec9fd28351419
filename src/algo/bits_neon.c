/* Eight fields of `bits` bits fill `bits` bytes, so every step here moves eight of them. */
#include "algo/bits.h"

#ifdef CY_AARCH64
#include <arm_neon.h>
#include <string.h>

#include "algo/bits_tables.h"
#include "base/bytes.h"
#include "base/ct.h"

#define STEPS (CY_BITS_VALUES / 8)

/* Packing. */

/* Shifts that bring the fields of each pair of lanes together, and then each run to its place in a byte. */
typedef struct {
    int16x8_t pairs;
    int32x4_t quads;
    int64x2_t runs;
    uint8x16_t bytes, shared_bytes;
} packer;

/* For 32-bit lanes of `width` bits, which start `low` bits up. */
CY_INLINE packer packer_for(int width, int low)
{
    const int gap = 32 - width;
    return (packer){.pairs = vreinterpretq_s16_u32(vdupq_n_u32((uint32_t)low)),
                    .quads = {gap - low, -low, gap - low, -low},
                    .runs = {-gap, 2 * width % 8 - gap},
                    .bytes = vld1q_u8(cy_pack_sources[width / 2 - 1][0]),
                    .shared_bytes = vld1q_u8(cy_pack_sources[width / 2 - 1][1])};
}

/* `odd` says that the four lanes make an odd number of bytes, so that the two runs share one. */
CY_INLINE uint8x16_t pack_lanes(const packer *p, uint32x4_t lanes, bool odd)
{
    const uint8x16_t runs = (uint8x16_t)vshlq_u64((uint64x2_t)vshlq_u32(lanes, p->quads), p->runs);
    const uint8x16_t packed = vqtbl1q_u8(runs, p->bytes);
    return odd ? vorrq_u8(packed, vqtbl1q_u8(runs, p->shared_bytes)) : packed;
}

typedef enum { NARROW, NARROW_IN_32, WIDE } source;

/* Writes up to 28 bytes, of which the first `bits` count. */
CY_INLINE void pack_step(uint8_t *out, const void *values, size_t step, const packer *p, unsigned bits,
                         source from, bool odd)
{
    const uint32_t *words = (const uint32_t *)values + (from == NARROW ? 4 : 8) * step;
    if (from == WIDE) {
        vst1q_u8(out, pack_lanes(p, vld1q_u32(words), odd));
        vst1q_u8(out + bits / 2, pack_lanes(p, vld1q_u32(words + 4), odd));
        return;
    }
    uint16x8_t fields = (uint16x8_t)vld1q_u8((const uint8_t *)words);
    if (from == NARROW_IN_32)
        fields = vuzp1q_u16(fields, (uint16x8_t)vld1q_u32(words + 4));
    vst1q_u8(out, pack_lanes(p, (uint32x4_t)vshlq_u16(fields, p->pairs), odd));
}

CY_INLINE void pack(uint8_t *out, const void *values, unsigned bits, source from, bool odd)
{
    const packer p = from == WIDE ? packer_for((int)bits, 0) : packer_for(2 * (int)bits, 16 - (int)bits);
    const size_t reach = from == WIDE ? bits / 2 + 16 : 16, len = (size_t)STEPS * bits;
    size_t step = 0, done = 0;
    for (; done + reach <= len; step++, done += bits)
        pack_step(out + done, values, step, &p, bits, from, odd);

    /* The last steps would write past the end. */
    uint8_t last[64];
    for (uint8_t *to = last; step < STEPS; step++, to += bits)
        pack_step(to, values, step, &p, bits, from, odd);
    memcpy(out + done, last, len - done);
}

void cy_pack16_neon(uint8_t *out, const int16_t *values, unsigned bits)
{
    if (bits % 2)
        pack(out, values, bits, NARROW, true);
    else
        pack(out, values, bits, NARROW, false);
}

void cy_pack32_neon(uint8_t *out, const int32_t *values, unsigned bits)
{
    if (bits == 18)
        pack(out, values, bits, WIDE, true);
    else if (bits > 13)
        pack(out, values, bits, WIDE, false);
    else
        pack(out, values, bits, NARROW_IN_32, true);
}

/* Unpacking. */

/* Which bytes hold the field of each lane, and where in them it starts. */
typedef struct {
    uint8x16_t bytes, shifts, mask;
} spreader;

CY_INLINE spreader spreader16(unsigned bits)
{
    const uint16x8_t starts = (uint16x8_t){0, 1, 2, 3, 4, 5, 6, 7} * (uint16_t)bits;
    return (spreader){(uint8x16_t)((starts >> 3) * 0x0101 + 0x0100), (uint8x16_t)(0 - (starts & 7)),
                      (uint8x16_t)vdupq_n_u16((uint16_t)((1U << bits) - 1))};
}

CY_INLINE spreader spreader32(unsigned bits, unsigned first_bit)
{
    const uint32x4_t starts = (uint32x4_t){0, 1, 2, 3} * bits + first_bit;
    return (spreader){(uint8x16_t)((starts >> 3) * 0x01010101 + 0x03020100), (uint8x16_t)(0 - (starts & 7)),
                      (uint8x16_t)vdupq_n_u32((1U << bits) - 1)};
}

/* Needs fields that each lie within two bytes. Both of these read 16 bytes. */
CY_INLINE uint16x8_t spread16(const spreader *s, const uint8_t *in)
{
    return vshlq_u16((uint16x8_t)vqtbl1q_u8(vld1q_u8(in), s->bytes), (int16x8_t)s->shifts) &
           (uint16x8_t)s->mask;
}

CY_INLINE uint32x4_t spread32(const spreader *s, const uint8_t *in)
{
    return vshlq_u32((uint32x4_t)vqtbl1q_u8(vld1q_u8(in), s->bytes), (int32x4_t)s->shifts) &
           (uint32x4_t)s->mask;
}

typedef enum { TO_16, TO_16_THROUGH_32, TO_32 } route;

CY_INLINE uint8_t *unpack_step(uint8_t *out, const uint8_t *in, const spreader s[2], unsigned bits, route way)
{
    if (way == TO_16) {
        vst1q_u8(out, (uint8x16_t)spread16(s, in));
        return out + 16;
    }
    const uint32x4_t first = spread32(&s[0], in), second = spread32(&s[1], in + bits / 2);
    if (way == TO_16_THROUGH_32) {
        vst1q_u8(out, (uint8x16_t)vuzp1q_u16((uint16x8_t)first, (uint16x8_t)second));
        return out + 16;
    }
    vst1q_u8(out, (uint8x16_t)first);
    vst1q_u8(out + 16, (uint8x16_t)second);
    return out + 32;
}

CY_INLINE void unpack(void *values, const uint8_t *in, unsigned bits, route way)
{
    const spreader s[2] = {way == TO_16 ? spreader16(bits) : spreader32(bits, 0),
                           spreader32(bits, 4 * (bits % 2))};
    const size_t before_last = (size_t)STEPS * bits - 32;

    /* The last steps would read past the end. */
    uint8_t last[48] = {0}, *out = values;
    memcpy(last, in + before_last, 32);
    size_t done = 0;
    for (; done < before_last; done += bits)
        out = unpack_step(out, in + done, s, bits, way);
    for (done -= before_last; done < 32; done += bits)
        out = unpack_step(out, last + done, s, bits, way);
}

void cy_unpack16_neon(int16_t *values, const uint8_t *in, unsigned bits)
{
    if (bits == 11 || bits == 13)
        unpack(values, in, bits, TO_16_THROUGH_32);
    else
        unpack(values, in, bits, TO_16);
}

void cy_unpack32_neon(int32_t *values, const uint8_t *in, unsigned bits)
{
    unpack(values, in, bits, TO_32);
}

/* Rejection sampling. */

/* Appends what is kept of up to eight steps. Each gives one byte of flags, and all eight cross to a general
 * register together, since that is slow. */
CY_INLINE int16_t *select_steps(int16_t *out, const uint8_t *in, unsigned steps, unsigned bits,
                                uint16x8_t bound)
{
    const spreader s = spreader16(bits);
    const uint8x16_t weights = (uint8x16_t)vdupq_n_u64(0x8040201008040201);
    uint16x8_t fields[8];
    uint8x16_t flags[4] = {weights, weights, weights, weights};
    CY_UNROLL
    for (size_t i = 0; i < steps; i++)
        fields[i] = spread16(&s, in + i * bits);
    CY_UNROLL
    for (size_t i = 0; i < steps; i += 2)
        flags[i / 2] &=
            vuzp1q_u8((uint8x16_t)vcltq_u16(fields[i], bound), (uint8x16_t)vcltq_u16(fields[i + 1], bound));
    const uint8x16_t halves = vpaddq_u8(vpaddq_u8(flags[0], flags[1]), vpaddq_u8(flags[2], flags[3]));
    const uint8x8_t kept = vget_low_u8(vpaddq_u8(halves, halves));

    /* Rejected fields are thrown away, so where they stood says nothing about those that are kept. */
    uint64_t masks = vget_lane_u64((uint64x1_t)kept, 0), counts = vget_lane_u64((uint64x1_t)vcnt_u8(kept), 0);
    cy_declassify(&masks, sizeof masks);
    cy_declassify(&counts, sizeof counts);
    CY_UNROLL
    for (size_t i = 0; i < steps; i++) {
        vst1q_s16(out, (int16x8_t)vqtbl1q_u8((uint8x16_t)fields[i],
                                             vld1q_u8(cy_kept_lanes[masks >> 8 * i & 0xFF])));
        out += counts >> 8 * i & 0xFF;
    }
    return out;
}

CY_INLINE unsigned select16(int16_t *out, unsigned filled, const uint8_t *block, unsigned steps,
                            unsigned bits, int16_t bound)
{
    /* Stores are whole vectors, so a block that might fill `out` is gathered apart. */
    int16_t apart[8 * 34];
    const size_t room = CY_BITS_VALUES - filled;
    int16_t *const first = room < (size_t)8 * steps ? apart : out + filled, *end = first;
    for (size_t i = 0; i < steps / 8; i++, block += (size_t)8 * bits)
        end = select_steps(end, block, 8, bits, vdupq_n_u16((uint16_t)bound));
    if ((size_t)(end - first) < room)
        end = select_steps(end, block, steps % 8, bits, vdupq_n_u16((uint16_t)bound));
    const size_t count = cy_min((size_t)(end - first), room);
    if (first == apart)
        memcpy(out + filled, apart, 2 * count);
    return filled + (unsigned)count;
}

unsigned cy_select16_neon(int16_t *out, unsigned filled, const uint8_t *block, size_t len, unsigned bits,
                          int16_t bound)
{
    return len == 168 && bits == 12 ? select16(out, filled, block, 168 / 12, 12, bound)
                                    : select16(out, filled, block, 136 / 4, 4, bound);
}

/* Takes every field at first. One block in 19 has one to reject, and goes to the portable code. */
unsigned cy_select23_neon(int32_t *out, unsigned filled, const uint8_t *block, int32_t bound)
{
    const size_t count = cy_min(CY_BITS_VALUES - filled, CY_SELECT23_BYTES / 3);
    if (count >= 8) {
        const uint8x16_t bytes = spreader32(24, 0).bytes;
        const uint32x4_t mask = vdupq_n_u32(0x7FFFFF);
        uint32x4_t largest = vdupq_n_u32(0);
        for (size_t end = 8; end < count + 8; end += 8) {
            const size_t i = cy_min(end, count) - 8;
            const uint32x4_t low = (uint32x4_t)vqtbl1q_u8(vld1q_u8(block + 3 * i), bytes) & mask;
            const uint32x4_t high = (uint32x4_t)vqtbl1q_u8(vld1q_u8(block + 3 * i + 12), bytes) & mask;
            vst1q_s32(out + filled + i, (int32x4_t)low);
            vst1q_s32(out + filled + i + 4, (int32x4_t)high);
            largest = vmaxq_u32(largest, vmaxq_u32(low, high));
        }
        if (vmaxvq_u32(largest) < (uint32_t)bound)
            return filled + (unsigned)count;
    }
    return cy_select23_portable(out, filled, block, bound);
}
#endif

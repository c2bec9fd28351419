/* Eight fields of `bits` bits fill `bits` bytes, so every step here moves eight of them. */
#include "algo/bits.h"

#ifdef CY_AARCH64
#include <arm_neon.h>
#include <string.h>

#include "algo/bits_tables.h"
#include "base/bytes.h"
#include "base/ct.h"

#define STEPS (CY_BITS_VALUES / 8)

/* Vectors are worked on this many at a time, to cover the latency of each instruction. */
#define HELD 4
#define EACH_HELD(i) \
    CY_UNROLL        \
    for (size_t i = 0; (i) < HELD; (i)++)

/* Packing. */

/* Shifts that bring the fields of each pair of lanes together, and then each run to its place in a byte. */
typedef struct {
    uint16x8_t pairs; /* as factors, since shifts by a vector are slow */
    int32x4_t quads;
    int64x2_t runs;
    uint8x16_t bytes, shared_bytes;
} packer;

/* For 32-bit lanes of `width` bits, which start `low` bits up. */
CY_INLINE packer packer_for(int width, int low)
{
    const int gap = 32 - width;
    return (packer){.pairs = (uint16x8_t)vdupq_n_u32(0x10000U | 1U << low),
                    .quads = {gap - low, -low, gap - low, -low},
                    .runs = {-gap, 2 * width % 8 - gap},
                    .bytes = vld1q_u8(cy_pack_sources[(width >> 1) - 1][0]),
                    .shared_bytes = vld1q_u8(cy_pack_sources[(width >> 1) - 1][1])};
}

/* `odd` says that the four lanes make an odd number of bytes, so that the two runs share one. */
CY_INLINE uint8x16_t pack_lanes(const packer *p, uint32x4_t lanes, bool odd)
{
    const uint8x16_t runs = (uint8x16_t)vshlq_u64((uint64x2_t)vshlq_u32(lanes, p->quads), p->runs);
    const uint8x16_t packed = vqtbl1q_u8(runs, p->bytes);
    return odd ? vorrq_u8(packed, vqtbl1q_u8(runs, p->shared_bytes)) : packed;
}

typedef enum { NARROW, NARROW_IN_32, WIDE } source;

/* Packs vectors `first` to `first` + HELD - 1 of lanes, `size` bytes each, with stores of 16. */
CY_INLINE void pack_held(uint8_t *out, const void *values, size_t first, const packer *p, size_t size,
                         source from, bool odd)
{
    const uint8_t *in = (const uint8_t *)values + (from == NARROW_IN_32 ? 32 : 16) * first;
    uint16x8_t lanes[HELD];
    EACH_HELD(i)
    {
        if (from == NARROW_IN_32)
            lanes[i] = vuzp1q_u16((uint16x8_t)vld1q_u8(in + 32 * i), (uint16x8_t)vld1q_u8(in + 32 * i + 16));
        else
            lanes[i] = (uint16x8_t)vld1q_u8(in + 16 * i);
    }
    EACH_HELD(i)
    vst1q_u8(out + i * size, pack_lanes(p, (uint32x4_t)(from == WIDE ? lanes[i] : lanes[i] * p->pairs), odd));
}

CY_INLINE void pack(uint8_t *out, const void *values, unsigned bits, source from, bool odd)
{
    const packer p = from == WIDE ? packer_for((int)bits, 0) : packer_for(2 * (int)bits, 16 - (int)bits);
    const size_t size = from == WIDE ? bits / 2 : bits, len = (size_t)STEPS * bits;
    size_t vector = 0, done = 0;
    for (; done + (HELD - 1) * size + 16 <= len; vector += HELD, done += HELD * size)
        pack_held(out + done, values, vector, &p, size, from, odd);

    /* The last stores would pass the end. */
    uint8_t last[(HELD + 1) * 16];
    for (size_t i = 0; done + i < len; vector += HELD, i += HELD * size)
        pack_held(last + i, values, vector, &p, size, from, odd);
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
    else if (bits % 2)
        pack(out, values, bits, NARROW_IN_32, true);
    else
        pack(out, values, bits, NARROW_IN_32, false);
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

/* Takes HELD steps. Everything is loaded before anything is stored, as the two may overlap. */
CY_INLINE uint8_t *unpack_held(uint8_t *out, const uint8_t *in, const spreader s[2], size_t bits, route way)
{
    uint16x8_t first[HELD], second[HELD];
    EACH_HELD(i)
    {
        first[i] = way == TO_16 ? spread16(s, in + i * bits) : (uint16x8_t)spread32(s, in + i * bits);
        second[i] = way == TO_16 ? first[i] : (uint16x8_t)spread32(s + 1, in + i * bits + bits / 2);
    }
    EACH_HELD(i)
    {
        vst1q_u8(out, (uint8x16_t)(way == TO_16_THROUGH_32 ? vuzp1q_u16(first[i], second[i]) : first[i]));
        if (way == TO_32)
            vst1q_u8(out + 16, (uint8x16_t)second[i]);
        out += way == TO_32 ? 32 : 16;
    }
    return out;
}

CY_INLINE void unpack(void *values, const uint8_t *in, unsigned bits, route way)
{
    const spreader s[2] = {way == TO_16 ? spreader16(bits) : spreader32(bits, 0),
                           spreader32(bits, 4 * (bits % 2))};

    /* Loads pass their fields by up to 16 bytes, so the last ones read a copy. */
    const size_t stride = (size_t)HELD * bits, tail = stride * (bits >= 4 ? 1 : 4);
    const uint8_t *const tail_start = in + (size_t)STEPS * bits - tail;
    uint8_t last[HELD * 24 + 16], *out = values;
    memcpy(last, tail_start, tail);
    memset(last + tail, 0, 16);
    for (; in < tail_start; in += stride)
        out = unpack_held(out, in, s, bits, way);
    for (in = last; in < last + tail; in += stride)
        out = unpack_held(out, in, s, bits, way);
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

/* Up to eight steps, with a byte for each of flags for the fields that are kept, and a byte of their count.
 */
typedef struct {
    uint16x8_t fields[8];
    uint64_t flags, counts;
} candidates;

/* All the flags cross to a general register together, since that is slow. */
CY_INLINE void examine(candidates *found, const uint8_t *in, size_t steps, unsigned bits, uint16x8_t bound)
{
    const spreader s = spreader16(bits);
    const uint8x16_t weights = (uint8x16_t)vdupq_n_u64(0x8040201008040201);
    uint8x16_t flags[4] = {weights, weights, weights, weights};
    CY_UNROLL
    for (size_t i = 0; i < steps; i++)
        found->fields[i] = spread16(&s, in + i * bits);
    CY_UNROLL
    for (size_t i = 0; i < steps; i += 2)
        flags[i / 2] &= vuzp1q_u8((uint8x16_t)vcltq_u16(found->fields[i], bound),
                                  (uint8x16_t)vcltq_u16(found->fields[i + 1], bound));
    const uint8x16_t halves = vpaddq_u8(vpaddq_u8(flags[0], flags[1]), vpaddq_u8(flags[2], flags[3]));
    const uint8x8_t kept = vget_low_u8(vpaddq_u8(halves, halves));

    /* Rejected fields are thrown away, so where they stood says nothing about those that are kept. */
    uint64_t public[2] = {vget_lane_u64((uint64x1_t)kept, 0), vget_lane_u64((uint64x1_t)vcnt_u8(kept), 0)};
    cy_declassify(public, sizeof public);
    found->flags = public[0];
    found->counts = public[1];
}

CY_INLINE int16_t *append(int16_t *out, const candidates *found, size_t steps)
{
    uint8x16_t orders[8];
    CY_UNROLL
    for (size_t i = 0; i < steps; i++)
        orders[i] = vld1q_u8(cy_kept_lanes[found->flags >> 8 * i & 0xFF]);
    CY_UNROLL
    for (size_t i = 0; i < steps; i++) {
        vst1q_s16(out, (int16x8_t)vqtbl1q_u8((uint8x16_t)found->fields[i], orders[i]));
        out += found->counts >> 8 * i & 0xFF;
    }
    return out;
}

/* Two batches, of which the second covers the wait for the first one's flags. */
CY_INLINE int16_t *select_steps(int16_t *out, const uint8_t *in, size_t steps, unsigned bits, int16_t bound)
{
    const size_t early = cy_min(steps, 8);
    candidates first, second;
    examine(&first, in, early, bits, vdupq_n_u16((uint16_t)bound));
    examine(&second, in + early * bits, steps - early, bits, vdupq_n_u16((uint16_t)bound));
    return append(append(out, &first, early), &second, steps - early);
}

CY_INLINE unsigned select16(int16_t *out, unsigned filled, const uint8_t *block, size_t steps, unsigned bits,
                            int16_t bound)
{
    /* Stores are whole vectors, so a block that might fill `out` is gathered apart. */
    int16_t apart[8 * 34];
    const size_t room = CY_BITS_VALUES - filled;
    int16_t *const first = room < 8 * steps ? apart : out + filled, *end = first;
    for (size_t i = 0; i < steps / 16 && end < first + room; i++, block += (size_t)16 * bits)
        end = select_steps(end, block, 16, bits, bound);
    if (end < first + room)
        end = select_steps(end, block, steps % 16, bits, bound);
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

/* Inputs for the kernel tests: buffers that touch an unmapped page, and patterns that press on a bound. */
#ifndef TESTS_KERNELS_INPUTS_H
#define TESTS_KERNELS_INPUTS_H

#include <sys/mman.h>

#include "base/backend.h"
#include "check.h"

#define N 256
#define EACH(i) for (int i = 0; (i) < N; (i)++)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define EACH_OF(item, ...)                                                                           \
    for (const unsigned item##s[] = {__VA_ARGS__, 0}, *item##_at = item##s; *item##_at; item##_at++) \
        for (unsigned item = *item##_at; item; (item) = 0)

static inline bool is_slow_target(void)
{
    return getenv("CYCLOTOME_TEST_SLOW") != NULL;
}

#ifdef CY_X86_64
/* Makes the AVX-512 back end take the kernels that this CPU does not choose, where it can run them. */
__attribute__((constructor)) static void choose_other_traits(void)
{
    if (getenv("CYCLOTOME_TEST_OTHER_TRAITS") && cy_backend() == CY_BACKEND_AVX512) {
        cy_x86_traits = ~cy_x86_traits & CY_X86_QUICK_SHUFFLES;
        fputs("other traits\n", stderr);
    }
}
#endif

/* A multiple of every page size in use. Slots alternate with fences of the same size. */
#define SLOT_BYTES ((size_t)65536)
#define SLOTS 18

static uint8_t *slots;
static size_t slots_used;
static bool fence_behind;

/* Lines are flushed, so that after a fault the last one names the test before the guilty one. */
__attribute__((constructor)) static void build_fences(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    slots = mmap(NULL, (2 * SLOTS + 1) * SLOT_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (size_t i = 0; i < SLOTS; i++)
        if (slots == MAP_FAILED ||
            mprotect(slots + (2 * i + 1) * SLOT_BYTES, SLOT_BYTES, PROT_READ | PROT_WRITE))
            abort();
}

/* Takes back every fenced buffer. Those of an even round end at a fence, and those of an odd one start at
 * one. */
static inline bool start_round(unsigned round)
{
    slots_used = 0;
    fence_behind = round % 2 == 0;
    return true;
}

/* Memory full of junk. A kernel that reads or writes past its fenced side faults. */
static inline void *fenced(size_t size)
{
    if (slots_used == SLOTS || size > SLOT_BYTES)
        abort();
    uint8_t *slot = slots + (2 * slots_used++ + 1) * SLOT_BYTES;
    return memset(fence_behind ? slot + SLOT_BYTES - size : slot, 0xA5, size);
}

static inline void *fenced_copy(const void *in, size_t size)
{
    return memcpy(fenced(size), in, size);
}

static inline uint8_t *fenced_random(size_t size)
{
    uint8_t *bytes = fenced(size);
    check_fill(bytes, size);
    return bytes;
}

#define FENCED(type, name, count) type *name = fenced((count) * sizeof(type))

static inline int32_t random_between(int32_t lowest, int32_t highest)
{
    return (int32_t)(lowest + check_random() % ((int64_t)highest - lowest + 1));
}

/* The first rounds are square waves of each period, which line up with one layer of butterflies each; they
 * include both constants. Then random extremes alternate with uniform values. */
#define WAVE_ROUNDS 18
#define EACH_ROUND(round) \
    for (unsigned round = 0; (round) < (is_slow_target() ? 24 : 80) && start_round(round); (round)++)

static inline int32_t pattern(unsigned round, int i, int32_t lowest, int32_t highest)
{
    if (round < WAVE_ROUNDS)
        return (i >> round / 2 ^ (int)round) & 1 ? lowest : highest;
    if (round / 2 % 2)
        return check_random() & 1 ? lowest : highest;
    return random_between(lowest, highest);
}

/* Goes through `lowest` to `highest` a polynomial at a time; the last may overlap the one before. Of a
 * range with over a thousand, a slow target takes only every 61st and the last. */
#define SWEEP(first, lowest, highest)                                                          \
    for (int32_t first = (lowest); (first) <= (highest) && start_round((unsigned)(first) / N); \
         (first) = next_sweep(first, lowest, highest))

static inline int32_t next_sweep(int32_t first, int32_t lowest, int32_t highest)
{
    static int slow = -1;
    if (slow < 0)
        slow = is_slow_target();
    const int32_t last = highest - (N - 1);
    const int32_t next = first + (slow && highest - lowest > 1000 * N ? 61 * N : N);
    return first < last && next > last ? last : next;
}

/* Field `index` of a little-endian string of fields, a bit at a time. */
static inline int32_t field_at(const uint8_t *bytes, int index, unsigned bits)
{
    int32_t value = 0;
    for (unsigned bit = 0, at = (unsigned)index * bits; bit < bits; bit++, at++)
        value |= (bytes[at / 8] >> at % 8 & 1) << bit;
    return value;
}

static inline void set_field(uint8_t *bytes, int index, unsigned bits, int32_t value)
{
    for (unsigned bit = 0, at = (unsigned)index * bits; bit < bits; bit++, at++)
        bytes[at / 8] = (uint8_t)((bytes[at / 8] & ~(1 << at % 8)) | (value >> bit & 1) << at % 8);
}

/* The bytes after a block that a sampler may read. */
#define BLOCK_SLACK 16

/* A block of `bits`-bit candidates for rejection sampling below `bound`. By `style` they are uniform, all
 * kept, all rejected, or each at random one side or the other of the bound. */
static inline uint8_t *candidate_block(unsigned style, size_t len, unsigned bits, int32_t bound)
{
    uint8_t *block = fenced_random(len + BLOCK_SLACK);
    for (int i = 0; i < (int)(8 * len / bits) && style % 4 != 0; i++) {
        const int32_t by_style[] = {0, random_between(0, bound - 1), bound, random_between(bound - 1, bound)};
        const int32_t ignored_bit = bits == 24 ? random_between(0, 1) << 23 : 0;
        set_field(block, i, bits, by_style[style % 4] | ignored_bit);
    }
    return block;
}

/* Appends the candidates that are below `bound`, and gives the new count. */
static inline unsigned select_plainly(int32_t kept[N], unsigned filled, const uint8_t *block, size_t len,
                                      unsigned bits, int32_t bound)
{
    for (int i = 0; i < (int)(8 * len / bits) && filled < N; i++) {
        const int32_t candidate = field_at(block, i, bits) & 0x7FFFFF;
        if (candidate < bound)
            kept[filled++] = candidate;
    }
    return filled;
}

#endif

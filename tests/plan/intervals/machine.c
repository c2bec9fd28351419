#include "plan/intervals/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ONE ((number)1)
#define SLOTS 65536
#define ANSWERS 512

typedef struct {
    number lowest, highest;
} interval;

static const interval spoilt = {-(ONE << 100), ONE << 100};

static interval ranges[INT16_MAX];
static int16_t slots[SLOTS], issued; /* by a hash of the range; 0 is free */

static struct answer {
    const lane_type *type;
    operation what;
    int64_t a, b, q, result;
} answers[ANSWERS];

void machine_start(uint64_t q)
{
    memset(answers, 0, sizeof answers);
    memset(slots, 0, sizeof slots);
    ranges[CANONICAL] = (interval){0, q - 1};
    ranges[LOOSE] = (interval){1 - (number)q, q - 1};
    ranges[SPOILT] = spoilt;
    issued = SPOILT + 1;
}

static int64_t handle_of(interval range)
{
    size_t slot = ((uint64_t)range.lowest * 3 + (uint64_t)range.highest) * 0x9E3779B97F4A7C15 >> 48;
    if (range.highest == spoilt.highest)
        return SPOILT;
    while (slots[slot] && memcmp(&ranges[slots[slot]], &range, sizeof range) != 0)
        slot = (slot + 1) % SLOTS;
    if (!slots[slot]) {
        if (issued == INT16_MAX) {
            puts("\nnot proved: the machine ran out of handles");
            exit(1);
        }
        ranges[issued] = range;
        slots[slot] = issued++;
    }
    return slots[slot];
}

static interval range_of(int64_t handle)
{
    return handle >= 0 && handle < issued ? ranges[handle] : spoilt;
}

static bool is_within(interval x, number lowest, number highest)
{
    return lowest <= x.lowest && x.highest <= highest;
}

int64_t machine_constant(number value)
{
    return handle_of((interval){value, value});
}

bool machine_is_canonical(int64_t handle)
{
    return is_within(range_of(handle), 0, ranges[CANONICAL].highest);
}

static number larger(number a, number b)
{
    return a > b ? a : b;
}

static number size_of(interval x)
{
    return larger(-x.lowest, x.highest);
}

static bool fits(const lane_type *type, interval x)
{
    const number half = ONE << (type->lane_bits - 1);
    return type->kind == UNSIGNED ? is_within(x, 0, 2 * half - 1) : is_within(x, -half, half - 1);
}

/* Adds `below` to the negative numbers and `above` to the others. */
static interval by_sign(interval x, number below, number above)
{
    const interval low = {x.lowest + below, -larger(-x.highest, 1) + below};
    const interval high = {larger(x.lowest, 0) + above, x.highest + above};
    if (x.lowest >= 0 || x.highest < 0)
        return x.highest < 0 ? low : high;
    return (interval){-larger(-low.lowest, -high.lowest), larger(low.highest, high.highest)};
}

/* Padding with zeros can give a long transform more ranges than there are handles. So once they grow scarce,
 * a factor's size is rounded up to a multiple of `step`, which only weakens its product's bound. */
static number rough_size(interval x, number step)
{
    return issued < INT16_MAX / 8 ? size_of(x) : (size_of(x) + step - 1) / step * step;
}

static interval mulmod(const lane_type *type, interval x, number q)
{
    const number half = ONE << (type->radix_bits - 1), bias = half / q * q, size = rough_size(x, half / 16);
    if (type->kind == ROUNDED)
        return (interval){-(q * (half + size) / (2 * half)), q * (half + size) / (2 * half)};
    if (type->kind == FLOORED)
        return (interval){-(q * size >> 33), q + (q * size >> 33)};
    if (type->kind == UNSIGNED)
        return (interval){0, 2 * q - 1};
    if (!is_within(x, -bias, bias))
        return spoilt;
    return type->kind == BIASED ? (interval){-q, q - 1} : (interval){-2 * q, 2 * q - 1};
}

static interval result_of(const lane_type *type, operation what, interval x, interval y, number q)
{
    const number m = y.lowest, top = ONE << (type->lane_bits - (type->kind != UNSIGNED));
    if (what == ADD_IF_NEGATIVE)
        return is_within(x, -m, top - 1 - m) ? by_sign(x, m, 0) : spoilt;
    if (!fits(type, x) || !fits(type, y))
        return spoilt;
    if (what == ADD)
        return (interval){x.lowest + y.lowest, x.highest + y.highest};
    if (what == SUB || what == DIFFERENCE) {
        const number offset = what == SUB ? 0 : q >> 30 ? q : 2 * q;
        return (interval){x.lowest - y.highest + offset, x.highest - y.lowest + offset};
    }
    if (what == FOLD && type->kind == UNSIGNED)
        return by_sign((interval){x.lowest - m, x.highest - m}, m, 0);
    if (what == FOLD) { /* which may leave a zero as it is */
        const interval folded = by_sign(x, m, -m);
        return (interval){folded.lowest,
                          x.lowest <= 0 && x.highest >= 0 ? larger(folded.highest, 0) : folded.highest};
    }
    if (what == REDUCE && type->lane_bits == 16) { /* the companion of 1 is known, and so is its error */
        const number error = llabs((long long)(32768 - (32768 + m / 2) / m * m));
        const number bound = (m * 16384 + size_of(x) * error) >> 15;
        return (interval){-bound, bound};
    }
    return mulmod(type, x, m);
}

/* Most operations repeat a recent one. */
static int64_t apply_one(const lane_type *type, operation what, int64_t a, int64_t b, int64_t q)
{
    if (a < 0 || a >= issued || b < 0 || b >= issued) /* padding that was never written */
        return SPOILT;
    struct answer *known = &answers[(uint64_t)(a * 67 + b * 13 + what) % ANSWERS];
    if (known->type != type || known->what != what || known->a != a || known->b != b || known->q != q) {
        const interval range = result_of(type, what, range_of(a), range_of(b), range_of(q).lowest);
        *known = (struct answer){type, what, a, b, q, handle_of(range)};
    }
    return known->result;
}

#define APPLY(lane)                    \
    for (size_t i = 0; i < count; i++) \
    ((lane *)out)[i] = (lane)apply_one(type, what, ((const lane *)a)[i], ((const lane *)b)[i], q)

void machine_apply(lane_type *type, operation what, void *out, const void *a, const void *b, int64_t q,
                   size_t count)
{
    type->used |= what == MULMOD;
    if (type->lane_bits == 16)
        APPLY(int16_t);
    else if (type->lane_bits == 32)
        APPLY(int32_t);
    else
        APPLY(int64_t);
}

number machine_mac(const lane_type *type, number sum, int64_t a, int64_t b)
{
    const number half = ONE << (type->radix_bits - 1);
    const interval x = range_of(a), y = range_of(b);
    if (sum < 0 || !is_within(x, -half, half - 1) || !is_within(y, -half, half - 1))
        return -1;
    return __builtin_add_overflow(sum, size_of(x) * size_of(y), &sum) ? -1 : sum;
}

/* A sum that overflows gives a result that does not fit a lane. */
int64_t machine_reduce_sum(const lane_type *type, number sum, int64_t q)
{
    const unsigned bits = type->radix_bits;
    const number modulus = range_of(q).lowest;
    const number bound = bits > 32 ? (sum >> bits) + modulus : (sum + (modulus << (bits - 1))) >> bits;
    return sum < 0 || bound >> (bits - 1) ? SPOILT : handle_of((interval){-bound, bound});
}

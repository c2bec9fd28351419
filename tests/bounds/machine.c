#include "bounds/machine.h"

#include <string.h>

#ifndef CONTRACT
#define CONTRACT "bounds/contract.h"
#endif
#include CONTRACT

/* Handles are scattered thinly, so that stray arithmetic on them seldom gives another. */
#define MOST_HANDLES 16384

static struct {
    int64_t q, recorded_q;
    unsigned lane_bits, handles;
    unsigned long products;
    const char *fault;
    uint32_t scatter;
    bool issued[65536];
    interval ranges[65536];
    uint16_t known[65536]; /* by a hash of the range, the last handle issued */
} machine;

void machine_fail(const char *why)
{
    if (!machine.fault)
        machine.fault = why;
}

void machine_start(int64_t q, unsigned lane_bits)
{
    memset(&machine, 0, sizeof machine);
    machine.q = machine.recorded_q = q;
    machine.lane_bits = lane_bits;
    machine.issued[0] = true;
}

void machine_use_modulus(int64_t q)
{
    machine.q = q;
}

bool machine_is_recording(void)
{
    return machine.q == machine.recorded_q;
}

const char *machine_fault(void)
{
    return machine.fault;
}

unsigned long machine_products(void)
{
    return machine.products;
}

static handle issue(interval range)
{
    uint16_t *known =
        &machine.known[((uint64_t)range.lowest * 3 + (uint64_t)range.highest) * 0x9E3779B97F4A7C15 >> 48];
    if (memcmp(&machine.ranges[*known], &range, sizeof range) == 0)
        return (handle)*known;
    if (++machine.handles > MOST_HANDLES) {
        machine_fail("the machine is out of handles");
        return 0;
    }
    uint16_t name;
    do {
        machine.scatter = machine.scatter * 1664525 + 1013904223;
        name = (uint16_t)(machine.scatter >> 16);
    } while (machine.issued[name]);
    machine.issued[name] = true;
    machine.ranges[name] = range;
    *known = name;
    return (handle)name;
}

/* A range that does not fit is replaced by zero, so that the machine's own arithmetic cannot overflow. */
static handle fitted(interval range, int64_t highest, const char *otherwise)
{
    if (range.lowest >= -highest - 1 && range.highest <= highest)
        return issue(range);
    machine_fail(otherwise);
    return 0;
}

static int64_t highest_lane(void)
{
    return ((int64_t)1 << (machine.lane_bits - 1)) - 1;
}

handle machine_value(interval range)
{
    return fitted(range, highest_lane(), "a lane may overflow");
}

interval machine_range(int32_t lane)
{
    if (lane == (handle)lane && machine.issued[(uint16_t)lane])
        return machine.ranges[(uint16_t)lane];
    machine_fail("a lane was made by arithmetic that the machine does not model");
    return (interval){0, 0};
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

int64_t machine_size(int32_t lane)
{
    const interval range = machine_range(lane);
    return larger(-range.lowest, range.highest);
}

handle machine_add(int32_t a, int32_t b)
{
    const interval x = machine_range(a), y = machine_range(b);
    return machine_value((interval){x.lowest + y.lowest, x.highest + y.highest});
}

handle machine_sub(int32_t a, int32_t b)
{
    const interval x = machine_range(a), y = machine_range(b);
    return machine_value((interval){x.lowest - y.highest, x.highest - y.lowest});
}

handle machine_add_if_negative(int32_t a, int32_t m)
{
    const interval x = machine_range(a), y = machine_range(m);
    if (x.lowest < -y.lowest || x.highest > highest_lane() - y.highest)
        machine_fail("add_if_negative may be outside its domain");
    if (x.lowest >= 0)
        return machine_value(x);
    const interval raised = {x.lowest + y.lowest, smaller(x.highest, -1) + y.highest};
    return machine_value(x.highest < 0 ? raised : (interval){0, larger(raised.highest, x.highest)});
}

handle machine_mulmod(int32_t a)
{
    machine.products++;
    return machine_value(contract_mulmod(machine_size(a), machine.q, machine.lane_bits));
}

handle machine_reduce(int32_t a)
{
    return machine_value(contract_reduce(machine_size(a), machine.q, machine.lane_bits));
}

int64_t machine_close_bound(int64_t size, int64_t error)
{
    return (machine.q * 16384 + size * error) >> 15;
}

/* A sum leaves room for the multiple of q that a Montgomery reduction may add to it. */
handle machine_wide_value(int64_t size)
{
    const int64_t widest = machine.lane_bits == 16 ? INT32_MAX : INT64_MAX;
    return fitted((interval){-size, size}, widest - (machine.q << (machine.lane_bits - 1)),
                  "a sum of products may overflow");
}

handle machine_wide_mac(handle sum, int32_t a, int32_t b)
{
    machine.products++;
    int64_t size;
    if (__builtin_add_overflow(machine_size(sum), machine_size(a) * machine_size(b), &size))
        size = INT64_MAX;
    return machine_wide_value(size);
}

handle machine_wide_reduce(handle sum)
{
    return machine_value(contract_wide_reduce(machine_size(sum), machine.q, machine.lane_bits));
}

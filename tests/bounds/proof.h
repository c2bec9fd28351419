/* The steps of a proof on the interval machine. The includer defines Q and LANE_BITS. */
#ifndef TESTS_BOUNDS_PROOF_H
#define TESTS_BOUNDS_PROOF_H

#include "bounds/machine.h"
#include "check.h"

#if LANE_BITS == 16
typedef int16_t lane;
#else
typedef int32_t lane;
#endif

/* Makes every coefficient of `count` polynomials stand for any value in a range. */
static inline void assume(void *polynomials, size_t count, int64_t lowest, int64_t highest)
{
    const lane any = machine_value((interval){lowest, highest});
    for (size_t i = 0; i < 256 * count; i++)
        ((lane *)polynomials)[i] = any;
}

/* Whether the kernels so far ran on the machine without a fault, and left a polynomial within a range. */
static inline bool proved(const void *polynomial, int64_t lowest, int64_t highest)
{
    interval hull = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < 256; i++) {
        const interval range = machine_range(((const lane *)polynomial)[i]);
        hull.lowest = range.lowest < hull.lowest ? range.lowest : hull.lowest;
        hull.highest = range.highest > hull.highest ? range.highest : hull.highest;
    }
    if (machine_fault() || machine_products() == 0) {
        printf("  %s\n", machine_fault() ? machine_fault() : "no product ran on the machine");
        return false;
    }
    printf("  from %lld to %lld\n", (long long)hull.lowest, (long long)hull.highest);
    return lowest <= hull.lowest && hull.highest <= highest;
}

#endif

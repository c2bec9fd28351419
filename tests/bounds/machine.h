/* The interval machine, on which the shipped multipliers run unchanged.
 *
 * A lane holds no number but a handle, which names an interval. Loads, stores and shuffles only move lanes,
 * so they stay the back end's own, with its lane count, layout and merge depth. interval.h replaces the
 * arithmetic alone, by the operations below, which fail when a result might not fit its lane. Any other
 * arithmetic makes handles that name nothing, which fails too. */
#ifndef TESTS_BOUNDS_MACHINE_H
#define TESTS_BOUNDS_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MOST_LANES 32

typedef struct {
    int64_t lowest, highest;
} interval;

/* Handle 0 is the number 0. */
typedef int16_t handle;

/* Forgets all handles and faults. */
void machine_start(int64_t q, unsigned lane_bits);
/* For a multiplier with several moduli. Only the real primitives mod the q of machine_start are recorded. */
void machine_use_modulus(int64_t q);
bool machine_is_recording(void);
/* The first thing that went wrong, or null. */
const char *machine_fault(void);
void machine_fail(const char *why);
/* How many modular products have been taken. */
unsigned long machine_products(void);

handle machine_value(interval range);
interval machine_range(int32_t lane);
int64_t machine_size(int32_t lane);

handle machine_add(int32_t a, int32_t b);
handle machine_sub(int32_t a, int32_t b);
handle machine_add_if_negative(int32_t a, int32_t m);
handle machine_mulmod(int32_t a);
handle machine_reduce(int32_t a);
/* The bound of a 16-bit mulmod by w whose companion is c, given error = |2^15 w - c q|. The contract takes
 * the worst, q / 2. */
int64_t machine_close_bound(int64_t size, int64_t error);

/* Sums of long products have handles too, to intervals of twice the width. */
handle machine_wide_value(int64_t size);
handle machine_wide_mac(handle sum, int32_t a, int32_t b);
handle machine_wide_reduce(handle sum);

/* What interval.h keeps of the real primitives, so that they can be held to the contract. Each call takes and
 * gives `lanes` values. */
typedef struct {
    unsigned lanes;
    /* The distinct factors that have been multiplied by so far. */
    size_t (*factors)(void);
    void (*mulmod)(int32_t *out, const int32_t *a, size_t factor);
    void (*reduce)(int32_t *out, const int32_t *a);
    /* The reduced sum of a[t] * b[t], where a and b have `terms` rows of MOST_LANES. With 16-bit lanes a term
     * is a dot product of pairs, and both lanes of a pair get it. */
    void (*wide)(int32_t *out, const int32_t *a, const int32_t *b, unsigned terms);
    void (*add_if_negative)(int32_t *out, const int32_t *a, int32_t m);
} real_primitives;

extern const real_primitives real;

#endif

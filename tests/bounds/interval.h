/* Follows a back end's vector header, and turns its arithmetic into that of the interval machine (machine.h).
 * test_bounds.py adds this line to a copy of the ring's source file for that back end. */
#ifndef TESTS_BOUNDS_INTERVAL_H
#define TESTS_BOUNDS_INTERVAL_H

#ifndef CY_VEC_LANES /* for a linter that reads this file alone */
#include "arch/portable/v16.h"
#endif

#include "bounds/machine.h"

#define OPERATION static __attribute__((noinline, unused))
#define EACH_LANE(i) for (size_t i = 0; (i) < CY_VEC_LANES; (i)++)

typedef struct {
    int32_t at[MOST_LANES];
} lane_list;

OPERATION void list_lanes(int32_t *out, cy_vec a)
{
    cy_lane lanes[CY_VEC_LANES];
    cy_vec_store(lanes, a);
    EACH_LANE(i)
    out[i] = lanes[i];
}

OPERATION cy_vec vector_of(const int32_t *in)
{
    cy_lane lanes[CY_VEC_LANES];
    EACH_LANE(i)
    lanes[i] = (cy_lane)in[i];
    return cy_vec_load(lanes);
}

/* The real primitives, with the modulus and the factors that the kernels gave them. */

#define MOST_FACTORS 1024

static cy_vec_modulus seen_modulus;
static cy_factor seen_factors[MOST_FACTORS];
static size_t seen_count;

static size_t real_factors(void)
{
    return seen_count;
}

static void real_mulmod(int32_t *out, const int32_t *a, size_t factor)
{
    list_lanes(out, cy_vec_mulmod(vector_of(a), seen_factors[factor], seen_modulus));
}

static void real_reduce(int32_t *out, const int32_t *a)
{
    list_lanes(out, cy_vec_reduce(vector_of(a), seen_modulus));
}

static void real_wide(int32_t *out, const int32_t *a, const int32_t *b, unsigned terms)
{
    cy_wide sum = cy_wide_zero();
    for (size_t t = 0; t < terms; t++) {
        const cy_vec x = vector_of(a + t * MOST_LANES), y = vector_of(b + t * MOST_LANES);
#ifdef cy_wide_mac_from
        const size_t at = t * MOST_LANES;
        sum = t % 2 ? cy_wide_mac_from(sum, a + at, b + at) : cy_wide_mac(sum, x, y);
#elif LANE_BITS == 32
        sum = cy_wide_mac(sum, x, y);
#else
        sum = cy_wide_mac(sum, x, y, y);
#endif
    }
    list_lanes(out, cy_wide_reduce(sum, seen_modulus));
}

static void real_add_if_negative(int32_t *out, const int32_t *a, int32_t m)
{
    list_lanes(out, cy_vec_add_if_negative(vector_of(a), cy_vec_splat(m)));
}

const real_primitives real = {CY_VEC_LANES, real_factors, real_mulmod,
                              real_reduce,  real_wide,    real_add_if_negative};

OPERATION void note_factor(const cy_factor *w)
{
    for (size_t i = 0; i < seen_count; i++)
        if (__builtin_memcmp(&seen_factors[i], w, sizeof *w) == 0)
            return;
    if (seen_count == MOST_FACTORS)
        __builtin_trap();
    seen_factors[seen_count++] = *w;
}

/* The operations on handles. */

OPERATION cy_vec lanewise(handle (*operation)(int32_t, int32_t), cy_vec a, cy_vec b)
{
    lane_list x, y;
    list_lanes(x.at, a);
    list_lanes(y.at, b);
    EACH_LANE(i)
    x.at[i] = operation(x.at[i], y.at[i]);
    return vector_of(x.at);
}

OPERATION cy_vec modular(handle (*operation)(int32_t), cy_vec a, cy_vec_modulus m)
{
    lane_list x;
    if (machine_is_recording())
        seen_modulus = m;
    list_lanes(x.at, a);
    EACH_LANE(i)
    x.at[i] = operation(x.at[i]);
    return vector_of(x.at);
}

OPERATION cy_vec interval_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    if (machine_is_recording())
        note_factor(&w);
    return modular(machine_mulmod, a, m);
}

OPERATION cy_vec interval_splat(int32_t value)
{
    return cy_vec_splat(machine_value((interval){value, value}));
}

/* A cy_wide has twice the room of a vector, and holds one handle for each lane. */
typedef union {
    cy_wide wide;
    handle at[CY_VEC_LANES];
} wide_handles;

#if LANE_BITS == 32
OPERATION cy_wide interval_wide_mac(cy_wide before, cy_vec a, cy_vec b)
{
    wide_handles sum = {before};
    lane_list x, y;
    list_lanes(x.at, a);
    list_lanes(y.at, b);
    EACH_LANE(i)
    sum.at[i] = machine_wide_mac(sum.at[i], x.at[i], y.at[i]);
    return sum.wide;
}
#else
OPERATION cy_wide interval_wide_mac(cy_wide before, cy_vec a, cy_vec for_even, cy_vec for_odd)
{
    wide_handles sum = {before};
    lane_list x, y[2];
    list_lanes(x.at, a);
    list_lanes(y[0].at, for_even);
    list_lanes(y[1].at, for_odd);
    EACH_LANE(i)
    for (size_t j = i - i % 2; j < i - i % 2 + 2; j++)
        sum.at[i] = machine_wide_mac(sum.at[i], x.at[j], y[i % 2].at[j]);
    return sum.wide;
}
#endif

OPERATION cy_vec interval_wide_reduce(cy_wide wide, cy_vec_modulus m)
{
    const wide_handles sum = {wide};
    lane_list x;
    if (machine_is_recording())
        seen_modulus = m;
    EACH_LANE(i)
    x.at[i] = machine_wide_reduce(sum.at[i]);
    return vector_of(x.at);
}

#undef cy_vec_splat
#undef cy_vec_add
#undef cy_vec_sub
#undef cy_vec_add_if_negative
#undef cy_vec_mulmod
#undef cy_vec_reduce
#undef cy_wide_mac
#undef cy_wide_mac_from /* the template falls back on cy_wide_mac */
#undef cy_wide_reduce

#define CY_ARCH_X86_IN_ORDER_H /* which only orders instructions, and would put the real product back */
#define cy_vec_splat interval_splat
#define cy_vec_add(a, b) lanewise(machine_add, a, b)
#define cy_vec_sub(a, b) lanewise(machine_sub, a, b)
#define cy_vec_add_if_negative(a, m) lanewise(machine_add_if_negative, a, m)
#define cy_vec_mulmod interval_mulmod
#define cy_vec_reduce(a, m) modular(machine_reduce, a, m)
#define cy_wide_mac interval_wide_mac
#define cy_wide_reduce interval_wide_reduce

#endif

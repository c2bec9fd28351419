/* interval.h for the multipliers that use arch/duo.h or arch/duo32.h, which it includes first.
 *
 * It is sharper in two ways. A sum of long products knows the constants that it is given, and a 16-bit
 * mulmod knows the true error of its companion. Bounds are rounded up a little, to need few handles. */
#ifndef TESTS_BOUNDS_INTERVAL_DUO_H
#define TESTS_BOUNDS_INTERVAL_DUO_H

#if LANE_BITS == 16
#include "arch/duo.h"
#else
#include "arch/duo32.h"
#endif

#include "bounds/interval.h"

static int64_t current_q;
static cy_lane current_one;

OPERATION int64_t magnitude(int64_t x)
{
    return x < 0 ? -x : x;
}

OPERATION cy_vec_modulus interval_modulus_of(cy_modulus modulus)
{
    machine_use_modulus(current_q = modulus.q);
    current_one = (cy_lane)modulus.one;
    return seen_modulus = cy_vec_modulus_of(modulus);
}

/* The contract of mulmod follows from a companion that is correctly rounded. */
OPERATION cy_vec checked_mulmod(cy_vec a, cy_factor w)
{
#ifdef CY_ARCH_NEON_V32_H
    const int64_t scale = INT64_C(1) << 31;
#else
    const int64_t scale = INT64_C(1) << (LANE_BITS == 16 ? 15 : 32);
#endif
    lane_list x, values, companions;
    list_lanes(x.at, a);
    list_lanes(values.at, w.value);
    list_lanes(companions.at, w.companion);
    EACH_LANE(i)
    {
        const int64_t error = magnitude(values.at[i] * scale - companions.at[i] * current_q);
        if (2 * error > current_q)
            machine_fail("a companion is wrong");
        const int64_t close = machine_close_bound(machine_size(x.at[i]), error) | 31;
        const handle by_contract = machine_mulmod(x.at[i]);
        x.at[i] = LANE_BITS == 16 ? machine_value((interval){-close, close}) : by_contract;
    }
    return vector_of(x.at);
}

/* Each lane's sum is kept as its largest magnitude. */
typedef struct {
    int64_t at[CY_VEC_LANES];
} long_sizes;

OPERATION long_sizes sizes_of(cy_vec a)
{
    lane_list x;
    long_sizes sizes;
    list_lanes(x.at, a);
    EACH_LANE(i)
    sizes.at[i] = machine_size(x.at[i]);
    return sizes;
}

OPERATION long_sizes mac(long_sizes sum, cy_vec a, cy_vec b)
{
    const long_sizes x = sizes_of(a), y = sizes_of(b);
    EACH_LANE(i)
    if (__builtin_add_overflow(sum.at[i], x.at[i] * y.at[i], &sum.at[i]))
        machine_fail("a sum of products may overflow");
    return sum;
}

OPERATION cy_vec repeated(cy_lane value)
{
    lane_list x;
    EACH_LANE(i)
    x.at[i] = value;
    return vector_of(x.at);
}

OPERATION long_sizes mac_windows(long_sizes sum, const cy_lane *in, const cy_lane *row, size_t k)
{
    return mac(mac(sum, cy_vec_load(in), repeated(row[k])), cy_vec_load(in - 1), repeated(row[k + 1]));
}

OPERATION void reduce_sizes(cy_vec *out, const long_sizes *sums, size_t count)
{
    for (size_t j = 0; j < count; j++) {
        lane_list x;
        EACH_LANE(i)
        x.at[i] = machine_wide_reduce(machine_wide_value(sums[j].at[i] | ((INT64_C(64) << LANE_BITS) - 1)));
        out[j] = vector_of(x.at);
    }
}

#undef cy_vec_mulmod
#undef cy_vec_mulmod_add
#undef cy_vec_for_windows
#undef cy_long_zero
#undef cy_long_product

#define cy_vec_modulus_of interval_modulus_of
#define cy_vec_mulmod(a, w, m) ((void)(m), checked_mulmod(a, w))
#define cy_vec_mulmod_add(sum, a, w, m) cy_vec_add(sum, cy_vec_mulmod(a, w, m))
#define cy_vec_for_windows(a) (a)
#define cy_long long_sizes
#define cy_long_zero() ((long_sizes){{0}})
#define cy_long_mac_windows mac_windows
#define cy_long_reduce(out, sums, count, m) ((void)(m), reduce_sizes(out, sums, count))

#if LANE_BITS == 16
OPERATION long_sizes mac_duos(long_sizes sum, cy_duo a, cy_duo b)
{
    return mac(mac(sum, a.first, b.first), a.second, b.second);
}

OPERATION long_sizes mac_constants(long_sizes sum, cy_duo a, const cy_lane *row, size_t k)
{
    return mac_duos(sum, a, (cy_duo){cy_vec_splat(row[k]), cy_vec_splat(row[k + 1])});
}

#undef cy_vec_reduce
#define cy_vec_reduce(a, m) cy_vec_mulmod(a, ((cy_factor){repeated(1), repeated(current_one)}), m)
#define cy_duo_of(x, y) ((cy_duo){x, y})
#define cy_long_mac mac_duos
#define cy_long_product(a, b) mac_duos(cy_long_zero(), a, b)
#define cy_long_mac_constants mac_constants
#endif

#endif

/* Follows a vector header in the integer NTT, which has two moduli in hand at once and repeats single lanes.
 */
#ifndef TESTS_BOUNDS_BIGNUM_NTT_H
#define TESTS_BOUNDS_BIGNUM_NTT_H

#include "bounds/interval.h"

/* The hull of what the last step of Garner's method was given. bignum_ntt.c shows that it is in its domain.
 */
extern interval uncentred;

static struct {
    cy_vec_modulus prepared;
    int32_t q;
} moduli[2];

OPERATION cy_vec_modulus note_modulus(cy_modulus modulus)
{
    const size_t i = moduli[0].q != 0 && moduli[0].q != modulus.q;
    moduli[i].q = modulus.q;
    return moduli[i].prepared = cy_vec_modulus_of(modulus);
}

OPERATION cy_vec_modulus in_use(cy_vec_modulus m)
{
    machine_use_modulus(moduli[__builtin_memcmp(&m, &moduli[0].prepared, sizeof m) != 0].q);
    return m;
}

/* The constants are near the primes, and so too large to be taken for handles. */
OPERATION cy_vec splat_lane_or_constant(int32_t value)
{
    lane_list x;
    for (size_t i = 0; i < CY_VEC_LANES; i++)
        x.at[i] = value;
    return value == (handle)value ? vector_of(x.at) : interval_splat(value);
}

OPERATION cy_vec note_uncentred(cy_vec a, cy_vec q)
{
    lane_list x, m;
    list_lanes(x.at, a);
    list_lanes(m.at, q);
    for (size_t i = 0; i < CY_VEC_LANES; i++) {
        const interval range = machine_range(x.at[i]);
        uncentred.lowest = range.lowest < uncentred.lowest ? range.lowest : uncentred.lowest;
        uncentred.highest = range.highest > uncentred.highest ? range.highest : uncentred.highest;
        x.at[i] = machine_value((interval){0, machine_size(m.at[i]) - 1});
    }
    return vector_of(x.at);
}

#undef cy_vec_splat
#undef cy_vec_add_if_negative
#undef cy_vec_mulmod
#undef cy_vec_reduce
#undef cy_wide_reduce

#define cy_vec_modulus_of note_modulus
#define cy_vec_splat splat_lane_or_constant
#define cy_vec_add_if_negative note_uncentred
#define cy_vec_mulmod(a, w, m) interval_mulmod(a, w, in_use(m))
#define cy_vec_reduce(a, m) modular(machine_reduce, a, in_use(m))
#define cy_wide_reduce(sum, m) interval_wide_reduce(sum, in_use(m))

#endif

/* Follows a vector header in the integer NTT, which has two moduli in hand at once and repeats single lanes.
 */
#ifndef TESTS_BOUNDS_BIGNUM_NTT_H
#define TESTS_BOUNDS_BIGNUM_NTT_H

#include "bounds/interval.h"

/* The range of the vector that was stored last. */
extern interval last_stored;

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

OPERATION void note_store(cy_lane *out, cy_vec a)
{
    cy_vec_store(out, a);
    last_stored = machine_range(out[0]);
    for (size_t i = 1; i < CY_VEC_LANES; i++) {
        const interval range = machine_range(out[i]);
        last_stored.lowest = range.lowest < last_stored.lowest ? range.lowest : last_stored.lowest;
        last_stored.highest = range.highest > last_stored.highest ? range.highest : last_stored.highest;
    }
}

#undef cy_vec_splat
#undef cy_vec_store
#undef cy_vec_mulmod
#undef cy_vec_reduce
#undef cy_wide_reduce

#define cy_vec_modulus_of note_modulus
#define cy_vec_splat splat_lane_or_constant
#define cy_vec_store note_store
#define cy_vec_mulmod(a, w, m) interval_mulmod(a, w, in_use(m))
#define cy_vec_reduce(a, m) modular(machine_reduce, a, in_use(m))
#define cy_wide_reduce(sum, m) interval_wide_reduce(sum, in_use(m))

#endif

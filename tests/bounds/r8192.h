/* Follows interval.h in Saber's NTT multipliers, and models the steps on either side of their residues. */
#ifndef TESTS_BOUNDS_R8192_H
#define TESTS_BOUNDS_R8192_H

#include "bounds/interval.h"

/* The hull of the least residues from which the results were made. What follows them wraps on purpose. */
extern interval least_residues;

OPERATION cy_vec note_least_residues(cy_vec a)
{
    lane_list x;
    list_lanes(x.at, a);
    for (size_t i = 0; i < CY_VEC_LANES; i++) {
        const interval range = machine_range(x.at[i]);
        least_residues.lowest = range.lowest < least_residues.lowest ? range.lowest : least_residues.lowest;
        least_residues.highest =
            range.highest > least_residues.highest ? range.highest : least_residues.highest;
    }
    return interval_splat(0);
}

/* Whatever was shifted. */
OPERATION cy_vec after_shift_right(int bits)
{
    const int64_t size = (int64_t)1 << (LANE_BITS - 1 - bits);
    lane_list x;
    for (size_t i = 0; i < CY_VEC_LANES; i++)
        x.at[i] = machine_value((interval){-size, size - 1});
    return vector_of(x.at);
}

#undef cy_vec_shift_right
#undef cy_vec_shift_left
#undef cy_vec_mul_low
#undef cy_vec_and

#define cy_vec_modulus_of(modulus) (machine_use_modulus((modulus).q), cy_vec_modulus_of(modulus))
#define cy_vec_shift_right(a, bits) ((void)(a), after_shift_right(bits))
#define cy_vec_shift_left(a, bits) ((bits) == 16 ? note_least_residues(a) : (a))
#define cy_vec_mul_low(a, b) ((void)(b), note_least_residues(a))
#define cy_vec_and(a, b) note_least_residues(a)

#endif

/* Splits rings mod z^6 - g^6, where z = x^n, into the six mod z - g u with u^6 = 1. It twists z to g z, and
 * runs Good-Thomas. Over arch/duo.h. The rings lie end to end, and so do their factors. */
#ifndef CY_ALGO_COSETS_INC
#define CY_ALGO_COSETS_INC

#include "algo/cosets.h"
#include "algo/good_thomas.inc"

CY_INLINE void cy_cosets_pass(cy_lane *data, size_t n, const cy_cosets *cosets, cy_modulus modulus,
                              bool inverse, bool reduce)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    const cy_factor w = cy_factor_of(&cosets->cube_root);
    const cy_constant *twists = inverse ? cosets->untwists : cosets->twists;
    for (size_t left = cosets->rings; left > 0; left--, data += 6 * n, twists += 6) {
        for (size_t i = 0; i < n; i += CY_VEC_LANES) {
            cy_vec x[6];
            CY_UNROLL
            for (size_t j = 0; j < 6; j++) {
                x[j] = cy_vec_load(data + j * n + i);
                if (inverse && reduce)
                    x[j] = cy_vec_reduce(x[j], q);
                if (!inverse && j > 0)
                    x[j] = cy_vec_mulmod(x[j], cy_factor_of(twists + j), q);
            }
            cy_good_thomas6(x, w, inverse, q);
            CY_UNROLL
            for (size_t j = 0; j < 6; j++) {
                cy_vec_store(data + j * n + i, inverse ? cy_vec_mulmod(x[j], cy_factor_of(twists + j), q)
                                                       : cy_vec_reduce(x[j], q));
            }
        }
    }
}

/* An input and five mulmods must fit a lane. The results are reduced. */
#define cy_cosets_split(data, n, cosets, modulus) cy_cosets_pass(data, n, cosets, modulus, false, false)

/* Undoes a split, but for a factor of 6 c. Six inputs must fit a lane, once reduced if that is asked for.
 * Gives a mulmod's bound. */
#define cy_cosets_join(data, n, cosets, reduce, modulus) \
    cy_cosets_pass(data, n, cosets, modulus, true, reduce)

#endif

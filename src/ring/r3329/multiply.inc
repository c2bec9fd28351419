/* The ring's multiplier, over a 16-bit vector header and that set's tables. KERNEL(name) names a function.
 * An includer that has faster ones defines OWN_TRANSFORMS or OWN_DOT. */
#include "algo/ntt.inc"
#include "algo/pairs.inc"
#include "ring/r3329/tables.h"

#define LAYERS 7

#ifndef OWN_TRANSFORMS
void KERNEL(transform)(cy_r3329_ntt *out, const cy_r3329_poly *f)
{
    /* Seven layers take q to less than 5.53 q, so none needs a reduction. */
    const cy_ntt ntt = {MODULUS,          LAYERS - LANE_LAYERS,  LANE_LAYERS,
                        forward_twiddles, FORWARD_LANE_TWIDDLES, 0};
    cy_ntt_forward(out->c, f->c, &ntt);
}
#endif

void KERNEL(prepare)(cy_r3329_heavy *out, const cy_r3329_ntt *b)
{
    cy_pairs_prepare(out->c, b->c, CY_R3329_N, pair_roots, MODULUS);
}

#ifndef OWN_DOT
void KERNEL(dot)(cy_r3329_sum *out, const cy_r3329_ntt *a, const cy_r3329_heavy *b, unsigned terms)
{
    cy_pairs_dot(out->c, (const cy_lane *)a, (const cy_lane *)b, terms, CY_R3329_N, MODULUS);
}
#endif

void KERNEL(accumulate)(cy_r3329_sum *sum, const cy_r3329_ntt *a, const cy_r3329_ntt *b)
{
    cy_pairs_accumulate(sum->c, a->c, b->c, CY_R3329_N, pair_roots, MODULUS);
}

#ifndef OWN_TRANSFORMS
void KERNEL(finish)(cy_r3329_poly *f, const cy_r3329_sum *sum)
{
    /* A lane has room for two doublings of a sum, and for three of q. */
    const cy_ntt ntt = {MODULUS,          LAYERS - LANE_LAYERS,  LANE_LAYERS,
                        inverse_twiddles, INVERSE_LANE_TWIDDLES, 1U << 5 | 1U << 2};
    cy_ntt_inverse(f->c, sum->c, &ntt);
}
#endif

void KERNEL(finish_ntt)(cy_r3329_ntt *out, const cy_r3329_sum *sum, const cy_r3329_ntt *addend)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    const cy_factor radix = cy_factor_splat(&forward_twiddles[0]);
    for (size_t i = 0; i < CY_R3329_N; i += CY_VEC_LANES)
        cy_vec_store(out->c + i, cy_vec_add(cy_vec_mulmod(cy_vec_load(sum->c + i), radix, q),
                                            cy_vec_load(addend->c + i)));
}

/* The ring's multiplier, over that instruction set's tables. An includer that has faster transforms defines
 * OWN_TRANSFORMS. */
#include "algo/ntt.inc"
#include "algo/pointwise.inc"
#include "ring/r8380417/kernel.h"
#include "ring/r8380417/tables.h"

#define LAYERS 8

#ifndef OWN_TRANSFORMS
void KERNEL(transform)(cy_r8380417_ntt *out, const cy_r8380417_poly *f)
{
    const cy_ntt ntt = {MODULUS,          LAYERS - LANE_LAYERS,  LANE_LAYERS,
                        forward_twiddles, FORWARD_LANE_TWIDDLES, 0};
    cy_ntt_forward(out->c, f->c, &ntt);
}
#endif

void KERNEL(normalize)(cy_r8380417_ntt *a)
{
    /* q is just under 2^23, so this quotient leaves |a| < q from any lane short of the very ends. */
    const cy_vec q = cy_vec_splat(CY_R8380417_Q), half = cy_vec_splat(INT32_C(1) << 22);
    EACH_VECTOR(i) {
        const cy_vec x = cy_vec_load(a->c + i), quotient = cy_vec_shift_right(cy_vec_add(x, half), 23);
        cy_vec_store(a->c + i, cy_vec_add_if_negative(cy_vec_sub(x, cy_vec_mul_low(quotient, q)), q));
    }
}

void KERNEL(dot)(cy_r8380417_sum *out, const cy_r8380417_ntt *a, const cy_r8380417_ntt *b, unsigned terms)
{
    cy_pointwise_dot(out->c, (const cy_lane *)a, (const cy_lane *)b, terms, CY_R8380417_N, MODULUS);
}

#ifndef OWN_TRANSFORMS
void KERNEL(finish)(cy_r8380417_poly *f, const cy_r8380417_sum *sum)
{
    /* A lane holds 256 q, which is all eight doublings of a sum. */
    const cy_ntt ntt = {MODULUS,          LAYERS - LANE_LAYERS,  LANE_LAYERS,
                        inverse_twiddles, INVERSE_LANE_TWIDDLES, 0};
    cy_ntt_inverse(f->c, sum->c, &ntt);
    const cy_vec q = cy_vec_splat(CY_R8380417_Q);
    EACH_VECTOR(i)
        cy_vec_store(f->c + i, canonical(cy_vec_load(f->c + i), q));
}
#endif

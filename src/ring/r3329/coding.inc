/* The ring's sampling and encoding, over a 16-bit vector header. KERNEL(name) names a function. */
#include "algo/bits.h"

#ifndef CY_VEC_UNROLL
#define CY_VEC_UNROLL
#endif
#define EACH_VECTOR(i) CY_VEC_UNROLL for (size_t i = 0; (i) < CY_R3329_N; (i) += CY_VEC_LANES)

/* round(2^26 / q): with it, a / q rounds exactly for every 16-bit a. */
#define RECIPROCAL 20159

CY_INLINE cy_vec rounded_quotient(cy_vec a)
{
    return cy_vec_mul_round(cy_vec_mul_high(a, cy_vec_splat(RECIPROCAL)), cy_vec_splat(1 << 5));
}

unsigned KERNEL(sample_uniform)(cy_r3329_ntt *a, unsigned filled, const uint8_t *block)
{
    return CY_VEC_BITS(select16)(a->c, filled, block, 168, 12, CY_R3329_Q);
}

/* Each field is 2 eta bits: the number of ones in its low half less that in its high half. */
CY_INLINE void count_ones(cy_r3329_poly *f, const int eta)
{
    const cy_vec lowest = cy_vec_splat(1 | 1 << eta), half = cy_vec_splat((1 << eta) - 1);
    EACH_VECTOR(i) {
        const cy_vec field = cy_vec_load(f->c + i);
        cy_vec ones = cy_vec_sub(
            field, cy_vec_and(cy_vec_shift_right(field, 1), eta == 2 ? lowest : cy_vec_splat(033)));
        if (eta == 3)
            ones = cy_vec_sub(ones, cy_vec_and(cy_vec_shift_right(field, 2), lowest));
        const cy_vec high = eta == 2 ? cy_vec_shift_right(ones, 2) : cy_vec_shift_right(ones, 3);
        cy_vec_store(f->c + i, cy_vec_sub(cy_vec_and(ones, half), high));
    }
}

/* An includer may have its own for eta = 2, and then defines this name as a macro. */
#ifndef sample_noise2
CY_INLINE void sample_noise2(cy_r3329_poly *f, const uint8_t *bytes)
{
#ifdef cy_vec_look_up_nibbles
    static const int8_t differences[16] = {0, 1, 1, 2, -1, 0, 0, 1, -1, 0, 0, 1, -2, -1, -1, 0};
    EACH_VECTOR(i)
        cy_vec_store(f->c + i, cy_vec_look_up_nibbles(bytes + i / 2, differences));
#else
    CY_VEC_BITS(unpack16)(f->c, bytes, 4);
    count_ones(f, 2);
#endif
}
#endif

void KERNEL(sample_noise)(cy_r3329_poly *f, const uint8_t *bytes, unsigned eta)
{
    if (eta == 2) {
        sample_noise2(f, bytes);
    } else {
        CY_VEC_BITS(unpack16)(f->c, bytes, 6);
        count_ones(f, 3);
    }
}

void KERNEL(add)(cy_r3329_poly *f, const cy_r3329_poly *g)
{
    EACH_VECTOR(i)
        cy_vec_store(f->c + i, cy_vec_add(cy_vec_load(f->c + i), cy_vec_load(g->c + i)));
}

void KERNEL(subtract)(cy_r3329_poly *f, const cy_r3329_poly *g)
{
    EACH_VECTOR(i)
        cy_vec_store(f->c + i, cy_vec_sub(cy_vec_load(f->c + i), cy_vec_load(g->c + i)));
}

void KERNEL(encode)(uint8_t *out, cy_r3329_ntt *a)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    EACH_VECTOR(i) {
        const cy_vec reduced = cy_vec_reduce(cy_vec_load(a->c + i), q); /* |reduced| < q */
        cy_vec_store(a->c + i, cy_vec_add_if_negative(reduced, cy_vec_splat(CY_R3329_Q)));
    }
    CY_VEC_BITS(pack16)(out, a->c, 12);
}

unsigned KERNEL(decode)(cy_r3329_ntt *a, const uint8_t *in)
{
    CY_VEC_BITS(unpack16)(a->c, in, 12);
    cy_vec margins = cy_vec_splat(0);
    EACH_VECTOR(i)
        margins = cy_vec_or(margins, cy_vec_sub(cy_vec_splat(CY_R3329_Q - 1), cy_vec_load(a->c + i)));
    return cy_vec_signs(margins);
}

/* round(2^d x / q) is estimated to within 2, and the remainder, which is small, corrects it. Nothing is
 * divided, and multiples of q in x vanish mod 2^d. */
void KERNEL(compress)(uint8_t *out, cy_r3329_poly *f, unsigned d)
{
    const cy_vec scale = cy_vec_splat(1 << d), ratio = cy_vec_splat(RECIPROCAL >> (11 - d));
    const cy_vec q = cy_vec_splat(CY_R3329_Q), mask = cy_vec_splat((1 << d) - 1);
    EACH_VECTOR(i) {
        const cy_vec x = cy_vec_load(f->c + i), estimate = cy_vec_mul_round(x, ratio);
        const cy_vec remainder = cy_vec_sub(cy_vec_mul_low(x, scale), cy_vec_mul_low(estimate, q));
        cy_vec_store(f->c + i, cy_vec_and(cy_vec_add(estimate, rounded_quotient(remainder)), mask));
    }
    CY_VEC_BITS(pack16)(out, f->c, d);
}

void KERNEL(decompress)(cy_r3329_poly *f, const uint8_t *in, unsigned d)
{
    CY_VEC_BITS(unpack16)(f->c, in, d);
    const cy_vec scale = cy_vec_splat(1 << (15 - d)), q = cy_vec_splat(CY_R3329_Q);
    EACH_VECTOR(i)
        cy_vec_store(f->c + i, cy_vec_mul_round(cy_vec_mul_low(cy_vec_load(f->c + i), scale), q));
}

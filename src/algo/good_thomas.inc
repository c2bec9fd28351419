/* Good-Thomas, over any vector header. For coprime m and n, a cyclic transform of length m n is one of each
 * length, with no twiddles between them, when term t stands at (t mod m, t mod n). */
#ifndef CY_ALGO_GOOD_THOMAS_INC
#define CY_ALGO_GOOD_THOMAS_INC

#include "algo/radix3.inc"

/* The next term along an axis, whose `unit` is 1 mod its own length and 0 mod the other's. */
CY_INLINE size_t cy_good_thomas_next(size_t term, size_t unit, size_t length)
{
    return term + unit < length ? term + unit : term + unit - length;
}

CY_INLINE void cy_radix2(cy_vec *x0, cy_vec *x1)
{
    const cy_vec a = *x0, b = *x1;
    *x0 = cy_vec_add(a, b);
    *x1 = cy_vec_sub(a, b);
}

CY_INLINE void cy_radix2_layer(cy_vec *x, size_t half)
{
    CY_UNROLL
    for (size_t i = 0; i < half; i++)
        cy_radix2(&x[i], &x[i + half]);
}

/* Six terms to their values at 1, w, w^2, -1, -w and -w^2; or back, but for a factor of 6. Multiplies the
 * bound by 6. */
CY_INLINE void cy_good_thomas6(cy_vec x[6], cy_factor w, bool inverse, cy_vec_modulus q)
{
    static const uint8_t terms[6] = {0, 4, 2, 3, 1, 5}, reversed[6] = {0, 2, 1, 3, 5, 4};
    cy_vec y[6];
    CY_UNROLL
    for (size_t i = 0; i < 6; i++)
        y[i] = x[inverse ? reversed[i] : terms[i]];
    cy_radix2_layer(y, 3);
    cy_radix3(&y[0], &y[1], &y[2], w, q);
    cy_radix3(&y[3], &y[4], &y[5], w, q);
    CY_UNROLL
    for (size_t i = 0; i < 6; i++)
        x[inverse ? terms[i] : i] = y[i];
}

#endif

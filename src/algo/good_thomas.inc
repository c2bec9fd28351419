/* Good-Thomas, over any vector header. For coprime m and n, a cyclic transform of length m n is one of each
 * length, with no twiddles between them, when term t stands at (t mod m, t mod n). */
#ifndef CY_ALGO_GOOD_THOMAS_INC
#define CY_ALGO_GOOD_THOMAS_INC

#include "algo/radix3.inc"

/* The term at (i, j). It costs up to m steps, so the longer axis is the second. */
CY_INLINE size_t cy_good_thomas_term(size_t i, size_t m, size_t j, size_t n)
{
    while (j % m != i)
        j += n;
    return j;
}

CY_INLINE void cy_radix2(cy_vec *x0, cy_vec *x1)
{
    const cy_vec a = *x0, b = *x1;
    *x0 = cy_vec_add(a, b);
    *x1 = cy_vec_sub(a, b);
}

/* Six terms to their values at 1, w, w^2, -1, -w and -w^2. Multiplies the bound by 6. */
CY_INLINE void cy_good_thomas6(cy_vec x[6], cy_factor w, cy_vec_modulus q)
{
    cy_vec y[6] = {x[0], x[4], x[2], x[3], x[1], x[5]};
    CY_UNROLL
    for (size_t i = 0; i < 3; i++)
        cy_radix2(&y[i], &y[i + 3]);
    cy_radix3(&y[0], &y[1], &y[2], w, q);
    cy_radix3(&y[3], &y[4], &y[5], w, q);
    CY_UNROLL
    for (size_t i = 0; i < 6; i++)
        x[i] = y[i];
}

/* Undoes it, but for a factor of 6. */
CY_INLINE void cy_good_thomas6_inverse(cy_vec x[6], cy_factor w, cy_vec_modulus q)
{
    cy_vec y[6] = {x[0], x[2], x[1], x[3], x[5], x[4]};
    cy_radix3(&y[0], &y[1], &y[2], w, q);
    cy_radix3(&y[3], &y[4], &y[5], w, q);
    CY_UNROLL
    for (size_t i = 0; i < 3; i++)
        cy_radix2(&y[i], &y[i + 3]);
    x[0] = y[0], x[4] = y[1], x[2] = y[2], x[3] = y[3], x[1] = y[4], x[5] = y[5];
}

#endif

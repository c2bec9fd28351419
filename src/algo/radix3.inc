/* The radix-3 butterfly, over any vector header. */
#ifndef CY_ALGO_RADIX3_INC
#define CY_ALGO_RADIX3_INC

/* The values of x0 + x1 z + x2 z^2 at z = 1, w and w^2, for w a cube root of unity, by one multiplication.
 * The same with w^2, or with x1 and x2 exchanged, undoes it but for a factor of 3. Triples the bound. */
CY_INLINE void cy_radix3(cy_vec *x0, cy_vec *x1, cy_vec *x2, cy_factor w, cy_vec_modulus q)
{
    const cy_vec a = *x0, b = *x1, c = *x2, twisted = cy_vec_mulmod(cy_vec_sub(b, c), w, q);
    *x0 = cy_vec_add(a, cy_vec_add(b, c));
    *x1 = cy_vec_add(cy_vec_sub(a, c), twisted);
    *x2 = cy_vec_sub(cy_vec_sub(a, b), twisted);
}

#endif

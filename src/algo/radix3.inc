/* The radix-3 butterfly, over any vector header. */
#ifndef CY_ALGO_RADIX3_INC
#define CY_ALGO_RADIX3_INC

/* A planned modulus may be as much as R/4, which leaves no room to be lazy. So there the odd radices fold
 * every result, and lanes come and go within q. */
#ifdef CY_NTT_PLANNED
#define CY_KEPT(a, m) cy_vec_fold(a, (cy_vec)(m).q)
#else
#define CY_KEPT(a, m) (a)
#endif
#define CY_PLUS(a, b) CY_KEPT(cy_vec_add(a, b), q)
#define CY_MINUS(a, b) CY_KEPT(cy_vec_sub(a, b), q)
#define CY_TIMES(a, w) CY_KEPT(cy_vec_mulmod(a, w, q), q)

/* The values of x0 + x1 z + x2 z^2 at z = 1, w and w^2, for w a cube root of unity, by one multiplication.
 * The same with w^2, or with x1 and x2 exchanged, undoes it but for a factor of 3. Without folds it triples
 * the bound. */
CY_INLINE void cy_radix3(cy_vec *x0, cy_vec *x1, cy_vec *x2, cy_factor w, cy_vec_modulus q)
{
    const cy_vec a = *x0, b = *x1, c = *x2, twisted = CY_TIMES(cy_vec_sub(b, c), w);
    *x0 = CY_PLUS(a, CY_PLUS(b, c));
    *x1 = CY_PLUS(CY_MINUS(a, c), twisted);
    *x2 = CY_MINUS(CY_MINUS(a, b), twisted);
}

#endif

/* The last step of a product, over a 16-bit vector header. */
#ifndef CY_VEC_UNROLL
#define CY_VEC_UNROLL
#endif

/* f = c mod x^p - x - 1, centred. Three coefficients of c must fit a lane. It has p + CY_RPRIME_PADDED(p) of
 * them, and is overwritten. */
CY_INLINE void fold(cy_lane *f, cy_lane *c, size_t p, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    const cy_vec whole = cy_vec_splat(modulus.q), half = cy_vec_splat(modulus.q >> 1);
    const cy_vec more = cy_vec_splat((modulus.q >> 1) + 1);

    /* x^(p + i) = x^i + x^(i + 1). The term below x^p would follow it, so it moves to the one past the top.
     */
    c[2 * p - 1] = c[p - 1];
    c[p - 1] = 0;
    CY_VEC_UNROLL
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i += CY_VEC_LANES) {
        const cy_vec high = cy_vec_add(cy_vec_load(c + p + i), cy_vec_load(c + p - 1 + i));
        const cy_vec x =
            cy_vec_add_if_negative(cy_vec_reduce(cy_vec_add(cy_vec_load(c + i), high), q), whole);
        cy_vec_store(f + i, cy_vec_sub(cy_vec_add_if_negative(cy_vec_sub(x, more), whole), half));
    }
    for (size_t i = p; i < CY_RPRIME_PADDED(p); i++)
        f[i] = 0;
}

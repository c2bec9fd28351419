/* The last step of a product, over any vector header. */
#include <string.h>

#ifndef CY_VEC_UNROLL
#define CY_VEC_UNROLL
#endif

/* The representative within q / 2 of -q <= a <= 3 q / 2. */
CY_INLINE cy_vec centre(cy_vec a, int32_t q)
{
    const cy_vec whole = cy_vec_splat(q), half = cy_vec_splat(q >> 1), more = cy_vec_splat((q >> 1) + 1);
    const cy_vec lowered = cy_vec_sub(cy_vec_add_if_negative(a, whole), more);
    return cy_vec_sub(cy_vec_add_if_negative(lowered, whole), half);
}

CY_INLINE void pad(int16_t *f, size_t p)
{
    memset(f + p, 0, (CY_RPRIME_PADDED(p) - p) * sizeof *f);
}

/* f = c mod x^p - x - 1, times the scale if there is one, and centred. Three coefficients of c must fit a
 * lane. It has p + CY_RPRIME_PADDED(p) of them, and is overwritten. `f` may be `c`, and is left to be padded.
 */
CY_INLINE void fold(cy_lane *f, cy_lane *c, size_t p, const cy_twiddle *scale, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);

    /* x^(p + i) = x^i + x^(i + 1). The term below x^p would follow it, so it moves to the one past the top.
     */
    memcpy(c + 2 * p - 1, c + p - 1, sizeof *c);
    memset(c + p - 1, 0, sizeof *c);
    CY_VEC_UNROLL
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i += CY_VEC_LANES) {
        const cy_vec high = cy_vec_add(cy_vec_load(c + p + i), cy_vec_load(c + p - 1 + i));
        const cy_vec sum = cy_vec_add(cy_vec_load(c + i), high);
        const cy_vec reduced = scale ? cy_vec_mulmod(sum, cy_factor_splat(scale), q) : cy_vec_reduce(sum, q);
        cy_vec_store(f + i, centre(reduced, modulus.q));
    }
}

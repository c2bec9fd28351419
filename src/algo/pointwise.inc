/* Products of fully transformed polynomials, over a 32-bit vector header. */

#ifndef cy_wide_mac_from
#define cy_wide_mac_from(sum, a, b) cy_wide_mac(sum, cy_vec_load(a), cy_vec_load(b))
#endif

#ifndef CY_POINTWISE_HELD
#define CY_POINTWISE_HELD (CY_VEC_LANES > 1 ? 4 : 1)
#endif

/* out = the sum of a[t] * b[t] / 2^32, over operands that lie end to end. It is reduced once. */
CY_INLINE void cy_pointwise_dot(cy_lane *out, const cy_lane *a, const cy_lane *b, unsigned terms, size_t n,
                                cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t i = 0; i < n; i += (size_t)CY_POINTWISE_HELD * CY_VEC_LANES) {
        cy_wide sums[CY_POINTWISE_HELD];
        CY_UNROLL
        for (size_t j = 0; j < CY_POINTWISE_HELD; j++)
            sums[j] = cy_wide_zero();
        for (size_t t = 0; t < terms; t++) {
            CY_UNROLL
            for (size_t j = 0; j < CY_POINTWISE_HELD; j++) {
                const size_t at = t * n + i + j * CY_VEC_LANES;
                sums[j] = cy_wide_mac_from(sums[j], a + at, b + at);
            }
        }
        CY_UNROLL
        for (size_t j = 0; j < CY_POINTWISE_HELD; j++)
            cy_vec_store(out + i + j * CY_VEC_LANES, cy_wide_reduce(sums[j], q));
    }
}

/* Products of transformed polynomials whose factors are x^2 - w, over a 16-bit vector header:
 *     (a0 + a1 x)(b0 + b1 x) = (a0 b0 + a1 (w b1)) + (a0 b1 + a1 b0) x.
 * The multiplication is asymmetric: a heavy operand holds (b0, w b1) and (b1, b0), so that a product is two
 * dot products of pairs. A whole row is summed in 32 bits and reduced once, which divides it by 2^16. */

#ifndef CY_PAIRS_HELD
#define CY_PAIRS_HELD (CY_VEC_LANES > 2 ? 4 : 1)
#endif

/* `roots` has, for each vector, the lanes (1, w) and then their companions. */
CY_INLINE void cy_pairs_prepare(cy_lane *heavy, const cy_lane *b, size_t n, const CY_FLASH cy_lane *roots,
                                cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t i = 0; i < n; i += CY_VEC_LANES) {
        const cy_vec x = cy_vec_load(b + i);
        cy_vec_store(heavy + i, cy_vec_mulmod(x, cy_factor_load(roots + 2 * i), q));
        cy_vec_store(heavy + n + i, cy_vec_swap_pairs(cy_vec_reduce(x, q)));
    }
}

CY_INLINE cy_wide cy_pairs_term(cy_wide sum, const cy_lane *a, const cy_lane *heavy, size_t n)
{
    return cy_wide_mac(sum, cy_vec_load(a), cy_vec_load(heavy), cy_vec_load(heavy + n));
}

/* out = the sum of a[t] * heavy[t] / 2^16, over operands that lie end to end. */
CY_INLINE void cy_pairs_dot(cy_lane *out, const cy_lane *a, const cy_lane *heavy, unsigned terms, size_t n,
                            cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t i = 0; i < n; i += (size_t)CY_PAIRS_HELD * CY_VEC_LANES) {
        cy_wide sums[CY_PAIRS_HELD];
        CY_UNROLL
        for (size_t j = 0; j < CY_PAIRS_HELD; j++)
            sums[j] =
                cy_pairs_term(cy_wide_zero(), a + i + j * CY_VEC_LANES, heavy + i + j * CY_VEC_LANES, n);
        for (size_t t = 1; t < terms; t++) {
            CY_UNROLL
            for (size_t j = 0; j < CY_PAIRS_HELD; j++) {
                const size_t at = i + j * CY_VEC_LANES;
                sums[j] = cy_pairs_term(sums[j], a + t * n + at, heavy + 2 * t * n + at, n);
            }
        }
        CY_UNROLL
        for (size_t j = 0; j < CY_PAIRS_HELD; j++)
            cy_vec_store(out + i + j * CY_VEC_LANES, cy_wide_reduce(sums[j], q));
    }
}

/* sum += a * b / 2^16, reduced, with no heavy operand. */
CY_INLINE void cy_pairs_accumulate(cy_lane *sum, const cy_lane *a, const cy_lane *b, size_t n,
                                   const CY_FLASH cy_lane *roots, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t i = 0; i < n; i += CY_VEC_LANES) {
        const cy_vec y = cy_vec_load(b + i), twisted = cy_vec_mulmod(y, cy_factor_load(roots + 2 * i), q);
        const cy_wide product =
            cy_wide_mac(cy_wide_zero(), cy_vec_load(a + i), twisted, cy_vec_swap_pairs(y));
        cy_vec_store(sum + i, cy_vec_reduce(cy_vec_add(cy_vec_load(sum + i), cy_wide_reduce(product, q)), q));
    }
}

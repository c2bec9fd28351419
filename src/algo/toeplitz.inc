/* Products mod x^n - w as Toeplitz matrices, over arch/duo.h or arch/duo32.h. Multiplying by b is a matrix
 * whose columns are the windows of length n in (w b, b), so a product is unaligned loads times scalars, with
 * no transposition. n is a power of two, from a vector and at least 4, to 64 bytes. */
#ifndef CY_ALGO_TOEPLITZ_INC
#define CY_ALGO_TOEPLITZ_INC

/* Operands are laid out for this many products at a time, so that no load waits for a recent store. */
#define CY_TOEPLITZ_BATCH (CY_VEC_LANES > 2 ? 6 : 1)

/* Writes 3 n lanes: the windows of b, and then a. */
CY_INLINE void cy_toeplitz_lay_out(cy_lane *laid, const cy_lane *a, const cy_lane *b, size_t n, cy_factor w,
                                   bool reduce, cy_vec_modulus q)
{
    for (size_t i = 0; i < n; i += CY_VEC_LANES) {
        const cy_vec y = cy_vec_load(b + i);
        cy_vec_store(laid + i, cy_vec_mulmod(y, w, q));
        cy_vec_store(laid + n + i, reduce ? cy_vec_reduce(y, q) : y);
        cy_vec_store(laid + 2 * n + i, cy_vec_for_windows(cy_vec_load(a + i)));
    }
}

CY_INLINE void cy_toeplitz_product(cy_lane *out, const cy_lane *laid, size_t n, cy_vec_modulus q)
{
    const size_t held = n > 4 * CY_VEC_LANES ? 2 : n / CY_VEC_LANES;
    for (size_t i = 0; i < n; i += held * CY_VEC_LANES) {
        cy_long sums[4] = {cy_long_zero(), cy_long_zero(), cy_long_zero(), cy_long_zero()};
        CY_UNROLL
        for (size_t k = 0; k < n; k += 2) {
            CY_UNROLL
            for (size_t j = 0; j < held; j++)
                sums[j] = cy_long_mac_windows(sums[j], laid + n + i + j * CY_VEC_LANES - k, laid + 2 * n, k);
        }
        cy_vec reduced[4];
        cy_long_reduce(reduced, sums, held, q);
        CY_UNROLL
        for (size_t j = 0; j < held; j++)
            cy_vec_store(out + i + j * CY_VEC_LANES, reduced[j]);
    }
}

/* out = a b / R in `count` rings that lie end to end; `count` is a multiple of 6. `out` may be an operand.
 * n |a| |b| must stay below (R - q) R / 2, once b has been reduced if that is asked for. */
CY_INLINE void cy_toeplitz_products(cy_lane *out, const cy_lane *a, const cy_lane *b, size_t n, size_t count,
                                    const cy_root *roots, bool reduce, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    CY_ALIGNED cy_lane laid[CY_TOEPLITZ_BATCH * 3 * 64 / sizeof(cy_lane)];
    for (size_t first = 0; first < count; first += CY_TOEPLITZ_BATCH) {
        for (size_t i = 0, ring = first; i < CY_TOEPLITZ_BATCH; i++, ring++)
            cy_toeplitz_lay_out(laid + 3 * n * i, a + n * ring, b + n * ring, n, cy_factor_of(roots + ring),
                                reduce, q);
        CY_NO_UNROLL
        for (size_t i = 0; i < CY_TOEPLITZ_BATCH; i++)
            cy_toeplitz_product(out + n * (first + i), laid + 3 * n * i, n, q);
    }
}

#endif

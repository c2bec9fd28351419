/* Bruun's step, over arch/duo.h or duo32.h. It needs no root of unity:
 *     X^4 + (2 b - a^2) X^2 + b^2 = (X^2 + a X + b)(X^2 - a X + b).
 * Each lane is a ring of its own, with its own a and b, and each coefficient is a vector. X is x^m. */
#ifndef CY_ALGO_BRUUN_INC
#define CY_ALGO_BRUUN_INC

/* What is known of a and b. Each saves products, and leaves the factors of those unused. */
typedef enum {
    CY_BRUUN_ANY,
    CY_BRUUN_UNIT,     /* b = 1 */
    CY_BRUUN_ROOT_TWO, /* b = 1 and a^2 = 2 */
    CY_BRUUN_BINOMIAL  /* a = 0, for products only */
} cy_bruun_kind;

/* From 4 m coefficients to the residue for +a and then that for -a. `w` is a, a b, -b and a^2 - b.
 * A result is at most two inputs, reduced if asked for, and two mulmods. */
CY_INLINE void cy_bruun_split(cy_vec *x, size_t m, const cy_factor w[4], cy_bruun_kind kind, bool reduce,
                              cy_vec_modulus q)
{
    CY_UNROLL
    for (size_t i = 0; i < m; i++) {
        const cy_vec x0 = x[i], x1 = x[m + i], x2 = x[2 * m + i], x3 = x[3 * m + i];
        cy_vec e = kind == CY_BRUUN_ANY ? cy_vec_mulmod_add(x0, x2, w[2], q) : cy_vec_sub(x0, x2);
        cy_vec f = kind == CY_BRUUN_ROOT_TWO ? cy_vec_add(x1, x3) : cy_vec_mulmod_add(x1, x3, w[3], q);
        const cy_vec g = cy_vec_mulmod(x3, w[kind == CY_BRUUN_ANY], q), h = cy_vec_mulmod(x2, w[0], q);
        if (reduce) {
            e = cy_vec_reduce(e, q);
            f = cy_vec_reduce(f, q);
        }
        x[i] = cy_vec_add(e, g);
        x[m + i] = cy_vec_sub(f, h);
        x[2 * m + i] = cy_vec_sub(e, g);
        x[3 * m + i] = cy_vec_add(f, h);
    }
}

/* Undoes a split, but for a factor of 2. `w` is 1 / a, 1 / (a b), b and b - a^2.
 * Two inputs and a mulmod must fit a lane. Every result is reduced. */
CY_INLINE void cy_bruun_join(cy_vec *x, size_t m, const cy_factor w[4], cy_bruun_kind kind, cy_vec_modulus q)
{
    CY_UNROLL
    for (size_t i = 0; i < m; i++) {
        const cy_vec u0 = x[i], u1 = x[m + i], v0 = x[2 * m + i], v1 = x[3 * m + i];
        const cy_vec x2 = cy_vec_mulmod(cy_vec_sub(v1, u1), w[0], q);
        const cy_vec x3 = cy_vec_mulmod(cy_vec_sub(u0, v0), w[kind == CY_BRUUN_ANY], q);
        const cy_vec e = cy_vec_add(u0, v0), f = cy_vec_add(u1, v1);
        const cy_vec x0 = kind == CY_BRUUN_ANY ? cy_vec_mulmod_add(e, x2, w[2], q) : cy_vec_add(e, x2);
        const cy_vec x1 = kind == CY_BRUUN_ROOT_TWO ? cy_vec_sub(f, x3) : cy_vec_mulmod_add(f, x3, w[3], q);
        x[i] = cy_vec_reduce(x0, q);
        x[m + i] = cy_vec_reduce(x1, q);
        x[2 * m + i] = x2;
        x[3 * m + i] = x3;
    }
}

/* x = x y / R mod X^2 + a X + b, with m = 4. y may be anything: it is reduced first.
 *
 * Each half of the product is a Toeplitz matrix, whose diagonals are that half of X^2 y, X y and y. */
CY_INLINE void cy_bruun_product8(cy_vec x[8], const cy_vec y[8], cy_factor minus_a, cy_factor minus_b,
                                 cy_bruun_kind kind, cy_vec_modulus q)
{
    cy_vec diagonals[2][12], *low = diagonals[0], *high = diagonals[1];
    CY_UNROLL
    for (size_t i = 0; i < 4; i++) {
        low[8 + i] = cy_vec_reduce(y[i], q);
        high[8 + i] = cy_vec_reduce(y[4 + i], q);
    }
    CY_UNROLL
    for (size_t i = 7; i > 0; i--) {
        const cy_vec top = high[i + 4];
        low[i] = kind == CY_BRUUN_UNIT ? cy_vec_sub((cy_vec){0}, top) : cy_vec_mulmod(top, minus_b, q);
        high[i] = kind == CY_BRUUN_BINOMIAL ? low[i + 4] : cy_vec_mulmod_add(low[i + 4], top, minus_a, q);
    }
    cy_duo pairs[4];
    CY_UNROLL
    for (size_t k = 0; k < 4; k++)
        pairs[k] = cy_duo_of(x[2 * k], x[2 * k + 1]);
    CY_UNROLL
    for (size_t half = 0; half < 2; half++) {
        cy_long sums[4];
        CY_UNROLL
        for (size_t step = 0; step < 16; step++) {
            const size_t i = step % 4, k = step / 4;
            const cy_vec *at = &diagonals[half][8 + i - 2 * k];
            const cy_duo column = cy_duo_of(at[0], at[-1]);
            sums[i] = k ? cy_long_mac(sums[i], pairs[k], column) : cy_long_product(pairs[k], column);
        }
        cy_long_reduce(x + 4 * half, sums, 4, q);
    }
}

#endif

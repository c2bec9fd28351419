/* Butterflies of radix 3 and 5 for moduli up to R/4, which leave no room to be lazy: lanes come and go within
 * q. Each evaluates x[0] + x[1] z + ... at the powers of a root of unity; its inverse undoes that, but for a
 * factor of the radix. */

#define CY_PLUS(a, b) cy_vec_fold(cy_vec_add(a, b), q)
#define CY_MINUS(a, b) cy_vec_fold(cy_vec_sub(a, b), q)
#define CY_TIMES(a, w) cy_vec_fold(cy_vec_mulmod(a, w, m), q)

CY_INLINE void cy_folded_radix3(cy_vec x[3], cy_factor root, cy_vec_modulus m, cy_vec q)
{
    const cy_vec a = x[0], b = x[1], c = x[2], twisted = CY_TIMES(cy_vec_sub(b, c), root);
    x[0] = CY_PLUS(a, CY_PLUS(b, c));
    x[1] = CY_PLUS(CY_MINUS(a, c), twisted);
    x[2] = CY_MINUS(CY_MINUS(a, b), twisted);
}

/* Winograd's five products. With c_k and s_k for half the sum and half the difference of root^k and root^-k,
 * the factors are -1/4, (c_1 - c_2) / 2, s_2, s_1 - s_2 and s_1 + s_2. */
CY_INLINE void cy_folded_radix5(cy_vec x[5], const cy_factor w[5], cy_vec_modulus m, cy_vec q)
{
    const cy_vec outer = CY_PLUS(x[1], x[4]), inner = CY_PLUS(x[2], x[3]), total = CY_PLUS(outer, inner);
    const cy_vec mean = CY_PLUS(x[0], CY_TIMES(total, w[0])), skew = CY_TIMES(cy_vec_sub(outer, inner), w[1]);
    const cy_vec outer_odd = CY_MINUS(x[1], x[4]), inner_odd = CY_MINUS(x[2], x[3]);
    const cy_vec shared = CY_TIMES(cy_vec_add(outer_odd, inner_odd), w[2]);
    const cy_vec even1 = CY_PLUS(mean, skew), odd1 = CY_PLUS(shared, CY_TIMES(outer_odd, w[3]));
    const cy_vec even2 = CY_MINUS(mean, skew), odd2 = CY_MINUS(shared, CY_TIMES(inner_odd, w[4]));
    x[0] = CY_PLUS(x[0], total);
    x[1] = CY_PLUS(even1, odd1);
    x[4] = CY_MINUS(even1, odd1);
    x[2] = CY_PLUS(even2, odd2);
    x[3] = CY_MINUS(even2, odd2);
}

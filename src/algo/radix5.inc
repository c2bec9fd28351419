/* The radix-5 butterfly, over any vector header, with the folds of algo/radix3.inc. It evaluates
 * x[0] + x[1] z + ... at the powers of a root of unity. The same with its inverse undoes that, but for a
 * factor of 5. */
#include "algo/radix3.inc"

/* Winograd's five products. With c_k and s_k for half the sum and half the difference of root^k and root^-k,
 * the factors are -1/4, (c_1 - c_2) / 2, s_2, s_1 - s_2 and s_1 + s_2. */
CY_INLINE void cy_radix5(cy_vec x[5], const cy_factor w[5], cy_vec_modulus q)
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

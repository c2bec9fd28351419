/* The formulas of a level that cuts a Toeplitz product k ways, on a vector from each piece. With the pieces
 * of the vector taken from the last, piece i of the result is the sum of u[i + j] w[j], over the 2k - 1
 * pieces u of the matrix. This is Toom-Cook transposed: w is evaluated, u takes the part of interpolation,
 * and the products are summed with the powers of their points. tests/bounds/test_toeplitz.c proves each
 * identity.
 *
 * The divisors' odd parts are inverted on w. Their powers of two are left in the result, which comes out
 * times 8 from Toom-5 and times 2 from Toom-3; so many top bits are lost. */

#define PLUS(a, b) cy_vec_add(a, b)
#define MINUS(a, b) cy_vec_sub(a, b)
#define UP(a, bits) cy_vec_shift_left(a, bits)
#define TIMES(a, b) cy_vec_mul_low(a, b)

/* numerator / odd mod 2^16. An odd number is its own inverse mod 8, and each round doubles the bits. */
CY_INLINE cy_vec fraction(int32_t numerator, int32_t odd)
{
    uint32_t inverse = (uint32_t)odd;
    CY_UNROLL
    for (unsigned round = 0; round < 3; round++)
        inverse *= 2 - (uint32_t)odd * inverse;
    return cy_vec_splat((int16_t)(inverse * (uint32_t)numerator));
}

/* Toom-5, at 0, infinity, 3, +-1, +-2 and +-1/2. A point's part of u is the polynomial that vanishes at the
 * other eight, applied as a filter. Those have the factors A = x^2 - 1, B = x^2 - 4, C = 4x^2 - 1 and x - 3.
 */
CY_INLINE void toom5_matrix(cy_vec out[9], const cy_vec u[9])
{
    const cy_vec three = cy_vec_splat(3), nine = cy_vec_splat(9), twenty_one = cy_vec_splat(21);
    cy_vec abc[3], y[6], bc[2], ac[2], ab[2];
    EACH(i, 3)
        abc[i] = MINUS(UP(MINUS(u[i + 6], u[i]), 2), TIMES(MINUS(u[i + 4], u[i + 2]), twenty_one));
    out[0] = MINUS(abc[1], TIMES(abc[0], three));
    out[1] = MINUS(abc[2], TIMES(abc[1], three));
    out[2] = abc[1];
    EACH(i, 6)
        y[i] = MINUS(u[i + 2], TIMES(u[i + 1], three));
    EACH(i, 2) {
        const cy_vec low = MINUS(y[i + 2], y[i]), high = MINUS(y[i + 4], y[i + 2]);
        bc[i] = MINUS(UP(MINUS(high, low), 2), TIMES(y[i + 2], nine));
        ac[i] = MINUS(UP(high, 2), low);
        ab[i] = MINUS(high, UP(low, 2));
    }
    out[3] = PLUS(bc[1], bc[0]);
    out[4] = MINUS(bc[1], bc[0]);
    out[5] = PLUS(ac[1], UP(ac[0], 1));
    out[6] = MINUS(ac[1], UP(ac[0], 1));
    out[7] = PLUS(UP(ab[1], 1), ab[0]);
    out[8] = MINUS(UP(ab[1], 1), ab[0]);
}

/* Each value is scaled by 8 over the value of its point's filter. */
CY_INLINE void toom5_vector(cy_vec out[9], const cy_vec w[5])
{
    const cy_vec three = cy_vec_splat(3);
    out[0] = TIMES(w[0], fraction(2, 3));
    out[1] = UP(w[4], 1);
    cy_vec horner = w[4];
    EACH(i, 4)
        horner = PLUS(TIMES(horner, three), w[3 - i]);
    out[2] = TIMES(horner, fraction(1, 525));

    cy_vec even = PLUS(PLUS(w[0], w[2]), w[4]), odd = PLUS(w[1], w[3]);
    out[3] = TIMES(PLUS(even, odd), fraction(2, 9));
    out[4] = TIMES(MINUS(even, odd), fraction(1, 9));
    even = PLUS(w[0], UP(PLUS(w[2], UP(w[4], 2)), 2)), odd = UP(PLUS(w[1], UP(w[3], 2)), 1);
    out[5] = TIMES(PLUS(even, odd), fraction(-1, 45));
    out[6] = TIMES(MINUS(even, odd), fraction(-1, 225));
    even = PLUS(w[4], UP(PLUS(w[2], UP(w[0], 2)), 2)), odd = UP(PLUS(w[3], UP(w[1], 2)), 1);
    out[7] = TIMES(PLUS(even, odd), fraction(-1, 225));
    out[8] = TIMES(MINUS(even, odd), fraction(-1, 315));
}

CY_INLINE void toom5_result(cy_vec out[5], const cy_vec p[9])
{
    const cy_vec three = cy_vec_splat(3);
    const cy_vec ones[2] = {PLUS(p[3], p[4]), MINUS(p[3], p[4])};
    const cy_vec twos[2] = {PLUS(p[5], p[6]), MINUS(p[5], p[6])};
    const cy_vec halves[2] = {PLUS(p[7], p[8]), MINUS(p[7], p[8])};
    cy_vec power = p[2];
    EACH(i, 5) {
        const cy_vec scaled = PLUS(UP(twos[i % 2], (uint8_t)i), UP(halves[i % 2], (uint8_t)(4 - i)));
        out[i] = PLUS(PLUS(ones[i % 2], power), scaled);
        power = TIMES(power, three);
    }
    out[0] = PLUS(out[0], p[0]);
    out[4] = PLUS(out[4], p[1]);
}

/* Toom-3, at 0, infinity, 2 and +-1. */
CY_INLINE void toom3_matrix(cy_vec out[5], const cy_vec u[5])
{
    const cy_vec a[3] = {MINUS(u[2], u[0]), MINUS(u[3], u[1]), MINUS(u[4], u[2])};
    out[0] = MINUS(a[1], PLUS(a[0], a[0]));
    out[1] = MINUS(a[2], TIMES(a[1], cy_vec_splat(2)));
    out[2] = a[1];
    out[3] = MINUS(PLUS(u[1], u[2]), a[1]);
    out[4] = MINUS(a[1], TIMES(MINUS(u[2], u[1]), cy_vec_splat(3)));
}

CY_INLINE void toom3_vector(cy_vec out[5], const cy_vec w[3])
{
    const cy_vec third = fraction(1, 3), even = PLUS(w[0], w[2]);
    out[0] = w[0];
    out[1] = PLUS(w[2], w[2]);
    out[3] = PLUS(even, w[1]);
    out[4] = TIMES(MINUS(even, w[1]), third);
    out[2] = PLUS(out[4], PLUS(w[1], w[2])); /* w(2) = w(-1) + 3 (w1 + w2) */
}

CY_INLINE void toom3_result(cy_vec out[3], const cy_vec p[5])
{
    const cy_vec even = MINUS(p[3], p[4]);
    out[0] = PLUS(PLUS(p[0], p[2]), even);
    out[1] = PLUS(PLUS(p[3], p[4]), PLUS(p[2], p[2]));
    out[2] = PLUS(PLUS(p[1], UP(p[2], 2)), even);
}

/* Karatsuba's three ways, which take a sixth product and lose nothing. */
CY_INLINE void karatsuba3_matrix(cy_vec out[6], const cy_vec u[5])
{
    out[0] = MINUS(u[0], PLUS(u[1], u[2]));
    out[1] = MINUS(MINUS(u[2], u[1]), u[3]);
    out[2] = MINUS(u[4], PLUS(u[2], u[3]));
    EACH(i, 3)
        out[3 + i] = u[1 + i];
}

CY_INLINE void karatsuba3_vector(cy_vec out[6], const cy_vec w[3])
{
    EACH(i, 3)
        out[i] = w[i];
    out[3] = PLUS(w[0], w[1]);
    out[4] = PLUS(w[0], w[2]);
    out[5] = PLUS(w[1], w[2]);
}

CY_INLINE void karatsuba3_result(cy_vec out[3], const cy_vec p[6])
{
    out[0] = PLUS(p[0], PLUS(p[3], p[4]));
    out[1] = PLUS(p[1], PLUS(p[3], p[5]));
    out[2] = PLUS(p[2], PLUS(p[4], p[5]));
}

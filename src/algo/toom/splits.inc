/* The formulas of one level, on a vector from each piece. tests/bounds runs them on symbols, which
 * proves the identities and the bits lost. Only a shift right loses any: odd divisors have inverses. */

#define CY_TOOM_MOST_POINTS 7

#define PLUS(a, b) cy_vec_add(a, b)
#define MINUS(a, b) cy_vec_sub(a, b)
#define UP(a, bits) cy_vec_shift_left(a, bits)
#define DOWN(a, bits) cy_vec_shift_right(a, bits)

typedef struct {
    cy_vec third, ninth, fifteenth, twenty;
} cy_toom_constants;

CY_INLINE cy_toom_constants cy_toom_splat_constants(void)
{
    return (cy_toom_constants){cy_vec_splat(-21845), cy_vec_splat(-29127), cy_vec_splat(-4369),
                               cy_vec_splat(20)};
}

/* The points are 0, 1, -1, 2, 1/2 and -1/2, as many as are needed, and then infinity. The halves are scaled
 * by 8. */
CY_INLINE void cy_toom_evaluate_column(cy_vec *w, const cy_vec *a, unsigned ways)
{
    w[0] = a[0];
    w[2 * ways - 2] = a[ways - 1];
    if (ways == 2) {
        w[1] = PLUS(a[0], a[1]);
        return;
    }
    const cy_vec even = PLUS(a[0], a[2]), odd = ways == 3 ? a[1] : PLUS(a[1], a[3]);
    w[1] = PLUS(even, odd);
    w[2] = MINUS(even, odd);
    if (ways == 3) {
        w[3] = MINUS(UP(PLUS(w[1], a[2]), 1), a[0]);
        return;
    }
    w[3] = PLUS(PLUS(a[0], UP(a[2], 2)), UP(PLUS(a[1], UP(a[3], 2)), 1));
    const cy_vec half_even = UP(PLUS(UP(a[0], 2), a[2]), 1), half_odd = PLUS(UP(a[1], 2), a[3]);
    w[4] = PLUS(half_even, half_odd);
    w[5] = MINUS(half_even, half_odd);
}

/* From the values w of a product to its pieces c. */
CY_INLINE void cy_toom_interpolate_column(cy_vec *c, const cy_vec *w, unsigned ways, cy_toom_constants k)
{
    const cy_vec first = w[0], last = w[2 * ways - 2], ends = PLUS(first, last);
    c[0] = first;
    c[2 * ways - 2] = last;
    if (ways == 2) {
        c[1] = MINUS(w[1], ends);
        return;
    }
    /* The sums of the odd pieces, and of the even ones between the ends. */
    const cy_vec twice_odd = MINUS(w[1], w[2]), odd = DOWN(twice_odd, 1);
    const cy_vec even = MINUS(MINUS(w[1], ends), odd);
    if (ways == 3) {
        const cy_vec known = PLUS(PLUS(first, twice_odd), UP(PLUS(even, UP(last, 2)), 2));
        c[2] = even;
        c[3] = DOWN(cy_vec_mul_low(MINUS(w[3], known), k.third), 1);
        c[1] = MINUS(odd, c[3]);
        return;
    }
    /* w4 + w5 = 128 c0 + 32 c2 + 8 c4 + 2 c6 */
    const cy_vec known_even = PLUS(PLUS(UP(first, 7), UP(last, 1)), UP(even, 3));
    c[2] = DOWN(cy_vec_mul_low(MINUS(PLUS(w[4], w[5]), known_even), k.third), 3);
    c[4] = MINUS(even, c[2]);
    /* w3 + w4 = 65 ends + 20 even + 16 odd + 18 (c1 + c5) */
    const cy_vec known = PLUS(PLUS(UP(ends, 6), ends), PLUS(cy_vec_mul_low(even, k.twenty), UP(odd, 4)));
    const cy_vec outer = DOWN(cy_vec_mul_low(MINUS(PLUS(w[3], w[4]), known), k.ninth), 1);
    c[3] = MINUS(odd, outer);
    /* w4 - w5 = 64 c1 + 16 c3 + 4 c5 */
    const cy_vec known_odd = PLUS(UP(c[3], 4), UP(outer, 2));
    c[1] = DOWN(cy_vec_mul_low(MINUS(MINUS(w[4], w[5]), known_odd), k.fifteenth), 2);
    c[5] = MINUS(outer, c[1]);
}

#undef PLUS
#undef MINUS
#undef UP
#undef DOWN

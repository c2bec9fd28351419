/* A Toeplitz product of size 8h in each lane: out[i] is the sum of u[i - j + 8h] v[j]. Three levels of
 * Karatsuba leave 27 squares of side h, which are multiplied in registers. A level takes the matrix's
 * overlapping windows W0, W1, W2 and the vector's halves v0, v1 to
 *
 *   W1 (v0 + v1) - (W1 - W0) v1,   W1 (v0 + v1) + (W2 - W1) v0.
 *
 * A block is 2h vectors. The upper two levels make 14 blocks of the matrix's 8, and 9 of the vector's 4. */
#define MATRIX_BLOCKS 14
#define VECTOR_BLOCKS 9

#ifndef cy_vec_settle
#define cy_vec_settle(a) (a)
#endif

/* Makes the compiler load a value again, where it would keep it and spill. */
#ifdef __GNUC__
#define FORGET_MEMORY() __asm__ volatile("" : : : "memory")
#else
#define FORGET_MEMORY() ((void)0)
#endif

#define AT(vectors, i) ((vectors) + (i) * CY_VEC_LANES)

/* sum = (window `plus`, less window `minus` if they differ) v, by diagonals; added to `sum` unless `fresh`.
 */
CY_INLINE void square(cy_vec *sum, const cy_lane *plus, const cy_lane *minus, const cy_vec *v, size_t h,
                      bool fresh)
{
    EACH(k, 2 * h - 1) {
        cy_vec entry = cy_vec_load(AT(plus, k + 1));
        if (!fresh)
            entry = MINUS(entry, cy_vec_load(AT(minus, k + 1)));
        EACH(i, h) {
            if (i > k || k >= i + h)
                continue;
            const cy_vec product = TIMES(entry, v[i + h - 1 - k]);
            sum[i] = cy_vec_settle(fresh && i == k ? product : PLUS(sum[i], product));
        }
    }
}

/* The last level, in place on a block of the vector. */
CY_INLINE void leaf(cy_lane *v, const cy_lane *u, size_t h)
{
    cy_vec half[MOST_H], common[MOST_H], sum[MOST_H];
    EACH(i, h)
        half[i] = PLUS(cy_vec_load(AT(v, i)), cy_vec_load(AT(v, h + i)));
    square(common, AT(u, h), NULL, half, h, true);

    FORGET_MEMORY();
    EACH(i, h)
        half[i] = cy_vec_load(AT(v, i)), sum[i] = common[i];
    square(sum, AT(u, 2 * h), AT(u, h), half, h, false);

    FORGET_MEMORY();
    EACH(i, h) {
        half[i] = cy_vec_load(AT(v, h + i));
        cy_vec_store(AT(v, h + i), sum[i]);
    }
    square(common, u, AT(u, h), half, h, false);
    EACH(i, h)
        cy_vec_store(AT(v, i), common[i]);
}

/* With d the differences of the matrix's blocks two apart, and e those of neighbouring d, the blocks become
 * e0 to e4, d1 to d4, the differences of neighbouring u2 to u5, and u3 and u4. */
CY_INLINE void spread_matrix(cy_lane *u, size_t block)
{
    for (cy_lane *const end = AT(u, block); u < end; u += CY_VEC_LANES) {
        cy_vec in[8], d[6];
        EACH(i, 8)
            in[i] = cy_vec_load(AT(u, i * block));
        EACH(i, 6)
            d[i] = MINUS(in[i + 2], in[i]);
        EACH(i, 3)
            cy_vec_store(AT(u, i * block), MINUS(in[i + 3], in[i + 2]));
        EACH(i, 4)
            cy_vec_store(AT(u, (5 + i) * block), d[i + 1]);
        EACH(i, 5)
            cy_vec_store(AT(u, (9 + i) * block), MINUS(d[i + 1], d[i]));
    }
}

/* The first block of the window that each block of the vector meets. */
static const uint8_t windows[VECTOR_BLOCKS] = {12, 11, 10, 9, 7, 5, 1, 0, 3};

/* The blocks become v0 to v3, v0 + v1, v2 + v3, v0 + v2, v1 + v3, and the sum of all. */
CY_INLINE void spread_vector(cy_lane *v, size_t block)
{
    for (cy_lane *const end = AT(v, block); v < end; v += CY_VEC_LANES) {
        cy_vec in[4];
        EACH(i, 4)
            in[i] = cy_vec_load(AT(v, i * block));
        const cy_vec low = PLUS(in[0], in[1]), high = PLUS(in[2], in[3]);
        const cy_vec sums[5] = {low, high, PLUS(in[0], in[2]), PLUS(in[1], in[3]), PLUS(low, high)};
        EACH(i, 5)
            cy_vec_store(AT(v, (4 + i) * block), sums[i]);
    }
}

CY_INLINE void collect(cy_lane *v, size_t block)
{
    for (cy_lane *const end = AT(v, block); v < end; v += CY_VEC_LANES) {
        cy_vec p[VECTOR_BLOCKS];
        EACH(i, VECTOR_BLOCKS)
            p[i] = cy_vec_load(AT(v, i * block));
        const cy_vec common[2] = {MINUS(p[8], p[7]), PLUS(p[8], p[6])};
        cy_vec_store(v, MINUS(common[0], MINUS(p[5], p[3])));
        cy_vec_store(AT(v, block), MINUS(common[1], PLUS(p[5], p[2])));
        cy_vec_store(AT(v, 2 * block), PLUS(common[0], MINUS(p[4], p[1])));
        cy_vec_store(AT(v, 3 * block), PLUS(common[1], PLUS(p[4], p[0])));
    }
}

/* Leaves the results in place of the vectors. */
CY_INLINE void multiply_batch(cy_lane *v, cy_lane *u, size_t h)
{
    spread_matrix(u, 2 * h);
    spread_vector(v, 2 * h);
    CY_NO_UNROLL
    for (size_t i = 0; i < VECTOR_BLOCKS; i++)
        leaf(AT(v, i * 2 * h), AT(u, windows[i] * 2 * h), h);
    collect(v, 2 * h);
}

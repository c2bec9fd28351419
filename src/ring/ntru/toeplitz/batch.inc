/* A Toeplitz product of size 8h in each lane: out[i] is the sum of u[i - j + 8h] v[j]. Three levels of
 * Karatsuba leave 27 squares of side h. A level cuts the matrix into W0, W1, W2 and the vector into v0, v1,
 * for
 *
 *   W1 (v0 + v1) + (W0 - W1) v1,   W1 (v0 + v1) + (W2 - W1) v0.
 *
 * The first two levels cut into even and odd terms, so that they can work on each eight terms as those are
 * transposed. They make nine leaves, which lie interleaved. The last cuts a leaf into halves, in registers.
 */
#define LEAVES 9

#define TERM(leaves, i) ((leaves) + (i) * LEAVES * CY_VEC_LANES)

#ifndef cy_vec_settle
#define cy_vec_settle(a) (a)
#endif

/* Makes the compiler load a value again, where it would keep it and spill. */
#ifdef __GNUC__
#define FORGET_MEMORY() __asm__ volatile("" : : : "memory")
#else
#define FORGET_MEMORY() ((void)0)
#endif

CY_INLINE void load_eight(cy_vec x[8], const cy_lane *rows, size_t width)
{
    EACH(square, 8 / CY_VEC_PART)
        cy_load_transposed(x + square * CY_VEC_PART, rows + square * CY_VEC_PART, width);
}

CY_INLINE void cut_matrix(cy_vec out[3], cy_vec before, cy_vec even, cy_vec after)
{
    out[0] = even;
    out[1] = MINUS(before, even);
    out[2] = MINUS(after, even);
}

CY_INLINE void cut_vector(cy_vec out[3], cy_vec even, cy_vec odd)
{
    out[0] = PLUS(even, odd);
    out[1] = odd;
    out[2] = even;
}

/* Term 0 of a leaf's matrix is never used, so what comes before the first eight does not matter. */
static CY_NOINLINE void gather_matrices(cy_lane *leaves, const cy_lane *rows, size_t h)
{
    cy_vec x[9], before[3], even[3], after[3], out[3];
    x[8] = cy_vec_splat(0);
    EACH(i, 3)
        before[i] = x[8];
    for (const cy_lane *const end = rows + 16 * h; rows < end; rows += 8) {
        x[0] = x[8];
        load_eight(x + 1, rows, MATRIX);
        EACH(term, 2) {
            cut_matrix(even, x[4 * term], x[4 * term + 1], x[4 * term + 2]);
            cut_matrix(after, x[4 * term + 2], x[4 * term + 3], x[4 * term + 4]);
            EACH(i, 3) {
                cut_matrix(out, before[i], even[i], after[i]);
                store_column(leaves + 3 * i * CY_VEC_LANES, CY_VEC_LANES, out, 3);
                before[i] = after[i];
            }
            leaves = TERM(leaves, 1);
        }
    }
}

static CY_NOINLINE void gather_vectors(cy_lane *leaves, const cy_lane *rows, size_t h)
{
    cy_vec x[8], even[3], odd[3], out[3];
    for (const cy_lane *const end = rows + 8 * h; rows < end; rows += 8) {
        load_eight(x, rows, ROW);
        EACH(term, 2) {
            cut_vector(even, x[4 * term], x[4 * term + 1]);
            cut_vector(odd, x[4 * term + 2], x[4 * term + 3]);
            EACH(i, 3) {
                cut_vector(out, even[i], odd[i]);
                store_column(leaves + 3 * i * CY_VEC_LANES, CY_VEC_LANES, out, 3);
            }
            leaves = TERM(leaves, 1);
        }
    }
}

static CY_NOINLINE void scatter_results(cy_lane *rows, const cy_lane *leaves, size_t h)
{
    cy_vec x[8], p[LEAVES];
    for (const cy_lane *const end = rows + 8 * h; rows < end; rows += 8, leaves = TERM(leaves, 2)) {
        EACH(term, 2) {
            load_column(p, TERM(leaves, term), CY_VEC_LANES, LEAVES);
            EACH(odd, 2) {
                const cy_vec common = PLUS(p[0], p[1 + odd]);
                x[4 * term + 2 * odd] = PLUS(common, PLUS(p[3], p[4 + odd]));
                x[4 * term + 2 * odd + 1] = PLUS(common, PLUS(p[6], p[7 + odd]));
            }
        }
        EACH(square, 8 / CY_VEC_PART)
            cy_store_transposed(rows + square * CY_VEC_PART, ROW, x + square * CY_VEC_PART);
    }
}

/* sum += (the window `plus`, less the window `minus`) v, by diagonals; or, with no `minus`, sum = plus v. */
CY_INLINE void square(cy_vec *sum, const cy_lane *plus, const cy_lane *minus, const cy_vec *v, size_t h,
                      bool fresh)
{
    EACH(k, 2 * h - 1) {
        cy_vec entry = cy_vec_load(TERM(plus, k + 1));
        if (!fresh)
            entry = MINUS(entry, cy_vec_load(TERM(minus, k + 1)));
        EACH(i, h) {
            if (i > k || k >= i + h)
                continue;
            const cy_vec product = TIMES(entry, v[i + h - 1 - k]);
            sum[i] = cy_vec_settle(fresh && i == k ? product : PLUS(sum[i], product));
        }
    }
}

/* The last level, in place of the vector. */
CY_INLINE void leaf(cy_lane *v, const cy_lane *u, size_t h)
{
    cy_vec half[MOST_H], common[MOST_H], sum[MOST_H];
    EACH(i, h)
        half[i] = PLUS(cy_vec_load(TERM(v, i)), cy_vec_load(TERM(v, h + i)));
    square(common, TERM(u, h), NULL, half, h, true);

    FORGET_MEMORY();
    EACH(i, h)
        half[i] = cy_vec_load(TERM(v, i)), sum[i] = common[i];
    square(sum, TERM(u, 2 * h), TERM(u, h), half, h, false);

    FORGET_MEMORY();
    EACH(i, h) {
        half[i] = cy_vec_load(TERM(v, h + i));
        cy_vec_store(TERM(v, h + i), sum[i]);
    }
    square(common, u, TERM(u, h), half, h, false);
    EACH(i, h)
        cy_vec_store(TERM(v, i), common[i]);
}

CY_INLINE void leaves_of(cy_lane *v, const cy_lane *u, size_t h)
{
    CY_NO_UNROLL
    for (size_t i = 0; i < LEAVES * CY_VEC_LANES; i += CY_VEC_LANES)
        leaf(v + i, u + i, h);
}

static CY_NOINLINE void multiply_leaves(cy_lane *v, const cy_lane *u, size_t h)
{
    if (h == 5)
        leaves_of(v, u, 5);
    else if (h == 6)
        leaves_of(v, u, 6);
    else
        leaves_of(v, u, 7);
}

/* Leaves each row's result in place of its vector. Gives the end of what it has used of `room`. Lanes past
 * the last row work on whatever follows it. */
CY_INLINE cy_lane *multiply_rows(cy_lane *rows, const cy_lane *matrices, size_t count, size_t h,
                                 cy_lane *room)
{
    cy_lane *const v = TERM(room, 4 * h);
    for (size_t i = 0; i < count; i += CY_VEC_LANES) {
        gather_matrices(room, matrices + i * MATRIX, h);
        gather_vectors(v, rows + i * ROW, h);
        multiply_leaves(v, room, h);
        scatter_results(rows + i * ROW, v, h);
    }
    return TERM(v, 2 * h);
}

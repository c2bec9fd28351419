/* Rows one at a time, for Neon, which can multiply by a lane and so needs no transposition. Karatsuba's
 * method cuts a row h ways, into squares of side 8. With u and w as in splits.inc, a pair i < j has the
 * product u[i + j] (w[i] + w[j]), which goes to results i and j. That gives result i an unwanted u[i + j]
 * w[i] for each other j, and one more product, of w[i] alone, puts it right.
 *
 * The one multiplier pipe is the limit, so all else is spread between its instructions: each square makes the
 * columns of the next, and adds the last to its results. Assembly holds the compiler to that order. */
#define U(i) cy_vec_load(matrix + 8 * (i))
#define W(i) cy_vec_load(row + 8 * (h - 1 - (i)))

/* Column j of the square whose diagonals are `low` and `high`; column 0 is `high`. */
#define MAKE_COLUMN(j) \
    __asm__ volatile("ext %0.16b, %1.16b, %2.16b, 16 - 2 * " #j : "=w"(column[j]) : "w"(low), "w"(high))

#define USE_COLUMN(j)                                                                             \
    __asm__ volatile("mla %0.8h, %1.8h, %2.h[" #j "]" : "+w"(sum) : "w"(column[j]), "x"(factor)); \
    if (renew)                                                                                    \
    MAKE_COLUMN(j)

typedef struct {
    size_t i, j;
} pair;

/* In the order of i + j, so that neighbours share their columns; but (0, 0) has the longest preparation, and
 * comes second. */
CY_INLINE pair next_pair(pair p, size_t h)
{
    const size_t k = p.i + p.j + 1, first = k < h ? 0 : k - h + 1;
    if (p.j < 2 && p.i == 0)
        return (pair){0, p.j == 1 ? 0 : 2};
    return p.i + 2 <= p.j ? (pair){p.i + 1, p.j - 1} : (pair){first, k - first};
}

/* Moves `window` on from the sum of u[i] to u[i + h - 1], which is the unwanted ones and u[2i]. */
CY_INLINE void diagonals_of(cy_vec *low, cy_vec *high, cy_vec *window, const cy_lane *matrix, pair p,
                            size_t h)
{
    *low = U(p.i + p.j), *high = U(p.i + p.j + 1);
    if (p.j == 0) {
        *window = U(0);
        EACH(i, h - 1)
            *window = PLUS(*window, U(i + 1));
    }
    if (p.i == p.j) {
        *low = MINUS(PLUS(*low, *low), *window);
        *window = PLUS(*window, MINUS(U(p.i + h), U(p.i)));
        *high = MINUS(PLUS(*high, *high), *window);
    }
}

CY_INLINE void add_to(cy_vec *result, cy_vec product, bool first)
{
    *result = first ? product : PLUS(*result, product);
    __asm__ volatile("" : "+w"(*result));
}

CY_INLINE void multiply_row(cy_lane *restrict row, const cy_lane *restrict matrix, size_t h)
{
    cy_vec w[MOST_H], out[MOST_H], column[8], low, high, window;
    pair last = {0, 0}, now = {0, 1};
    w[0] = W(0), w[1] = W(1);
    diagonals_of(&low, &high, &window, matrix, now, h);
    MAKE_COLUMN(1);
    MAKE_COLUMN(2);
    MAKE_COLUMN(3);
    MAKE_COLUMN(4);
    MAKE_COLUMN(5);
    MAKE_COLUMN(6);
    MAKE_COLUMN(7);

    cy_vec factor = PLUS(w[0], w[1]), next_factor = factor, product = factor, sum;
    EACH(done, h * (h + 1) / 2) {
        const pair next = next_pair(now, h);
        const bool more = now.i < h - 1,
                   renew = more && (next.i == next.j || next.i + next.j > now.i + now.j);
        __asm__ volatile("mul %0.8h, %1.8h, %2.h[0]" : "=w"(sum) : "w"(high), "x"(factor));
        if (renew)
            diagonals_of(&low, &high, &window, matrix, next, h);
        USE_COLUMN(1);
        USE_COLUMN(2);
        if (next.i == 0 && next.j > 1)
            w[next.j] = W(next.j);
        if (more)
            next_factor = next.i == next.j ? w[next.i] : PLUS(w[next.i], w[next.j]);
        USE_COLUMN(3);
        USE_COLUMN(4);
        if (last.i < last.j)
            add_to(&out[last.i], product, last.j == 1);
        USE_COLUMN(5);
        USE_COLUMN(6);
        if (done > 0)
            add_to(&out[last.j], product, last.i == 0 && last.j > 0);
        if (last.j == h - 1)
            cy_vec_store(row + 8 * last.i, out[last.i]);
        USE_COLUMN(7);
        product = sum, factor = next_factor, last = now, now = next;
    }
    cy_vec_store(row + 8 * (h - 1), PLUS(out[h - 1], product));
}

CY_INLINE void each_row(cy_lane *rows, const cy_lane *matrices, size_t count, size_t h)
{
    for (; count > 0; count--, rows += ROW, matrices += MATRIX)
        multiply_row(rows, matrices, h);
}

/* As in batch.inc, but it needs no room. */
static CY_NOINLINE cy_lane *multiply_rows(cy_lane *rows, const cy_lane *matrices, size_t count, size_t h,
                                          cy_lane *room)
{
    if (h == 5)
        each_row(rows, matrices, count, 5);
    else if (h == 6)
        each_row(rows, matrices, count, 6);
    else
        each_row(rows, matrices, count, 7);
    return room;
}

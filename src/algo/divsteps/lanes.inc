/* divsteps.h over 16-bit lanes. The includer defines INVERT as the function's name, and:
 *   splat_pair(in)            two lanes from memory, repeated
 *   splat_first(a)            the first lane, repeated
 *   slide(low, high, count)   the lanes of both from number `count` on, which is 1 or 2
 *   add_wide(a, b)            wraps, as cy_wide_mac does
 *   conceal(a)                gives its argument, which the compiler can then not branch on
 *   hold(a), settle(sum)      likewise, but only to keep it in registers
 *   UNROLL_TAPS               a pragma for the loop of a schoolbook product */

typedef cy_lane coefficient;

typedef struct {
    cy_lane f, g;
} pair;

typedef struct {
    cy_vec_modulus modulus;
    cy_vec q, inverse, reciprocal, thirty_two;
} constants;

typedef struct {
    constants c;
    cy_vec delta;
    pair *splits; /* scratch for matrices, and then differences */
} field;

enum {
    LEAF_TAPS = 16,
    PAIRS = CY_VEC_LANES / 2, /* in a vector */
    ROW_VECTORS = LEAF_TAPS / PAIRS,
    SERIES_VECTORS = (ROW_VECTORS + 1) / 2,
    GROUP = ROW_VECTORS < 2 ? 1 : 2 /* the vectors of a product that are summed together */
};

#define load_pairs(in) cy_vec_load((const cy_lane *)(in))
#define store_pairs(out, a) cy_vec_store((cy_lane *)(out), a)

/* Gives |result| <= q/2 + 10. */
CY_INLINE cy_vec centre(cy_vec a, const constants *c)
{
    const cy_vec quotient = cy_vec_mul_round(cy_vec_mul_high(a, c->reciprocal), c->thirty_two);
    return cy_vec_sub(a, cy_vec_mul_low(quotient, c->q));
}

/* a b / R. Gives |result| <= |a b| / R + q/2. */
CY_INLINE cy_vec montgomery(cy_vec a, cy_vec b, const constants *c)
{
    const cy_vec multiple = cy_vec_mul_low(a, cy_vec_mul_low(b, c->inverse));
    return cy_vec_sub(cy_vec_mul_high(a, b), cy_vec_mul_high(multiple, c->q));
}

CY_INLINE cy_vec choose(cy_vec mask, cy_vec if_set, cy_vec otherwise)
{
    return cy_vec_add(otherwise, cy_vec_and(mask, cy_vec_sub(if_set, otherwise)));
}

/* One divstep on vectors that go with f and with g, in which a coefficient takes `width` lanes. */
CY_INLINE void step(cy_vec *f, cy_vec *g, size_t count, unsigned width, const cy_vec leading[2], cy_vec swap,
                    const constants *c)
{
    cy_vec above = cy_vec_sub(swap, swap);
    CY_UNROLL
    for (size_t left = 0; left < count; left++) {
        const size_t i = count - 1 - left;
        const cy_vec next = cy_vec_sub(montgomery(g[i], leading[0], c), montgomery(f[i], leading[1], c));
        f[i] = choose(swap, g[i], f[i]);
        g[i] = slide(next, above, width);
        above = next;
    }
}

/* Every lane stays within 13200, which is more than 2 * 13200^2 / R + q. */
static void leaf(field *k, pair *matrix, const pair *series, size_t steps)
{
    CY_ALIGN_SPILLS();
    const constants c = k->c;
    cy_lane planes[2][SERIES_VECTORS * CY_VEC_LANES] = {{0}};
    for (size_t i = 0; i < LEAF_TAPS; i++)
        planes[0][i] = series[i].f, planes[1][i] = series[i].g;
    static const pair identity[2][LEAF_TAPS] = {{[LEAF_TAPS - 1] = {1, 0}}, {[LEAF_TAPS - 1] = {0, 1}}};
    cy_vec f[SERIES_VECTORS], g[SERIES_VECTORS], f_row[ROW_VECTORS], g_row[ROW_VECTORS];
    CY_UNROLL
    for (size_t i = 0; i < SERIES_VECTORS; i++)
        f[i] = cy_vec_load(planes[0] + i * CY_VEC_LANES), g[i] = cy_vec_load(planes[1] + i * CY_VEC_LANES);
    CY_UNROLL
    for (size_t i = 0; i < ROW_VECTORS; i++)
        f_row[i] = load_pairs(identity[0] + i * PAIRS), g_row[i] = load_pairs(identity[1] + i * PAIRS);

    const cy_vec one = cy_vec_splat(1), zero = cy_vec_sub(one, one);
    cy_vec delta = k->delta, f0 = splat_first(f[0]);
    for (; steps > 0; steps--) {
        const cy_vec leading[2] = {f0, splat_first(g[0])}, g0 = cy_vec_reduce(leading[1], c.modulus);
        const cy_vec negated = cy_vec_sub(zero, delta), nonzero = cy_vec_or(g0, cy_vec_sub(zero, g0));
        const cy_vec swap = conceal(cy_vec_shift_right(cy_vec_and(negated, nonzero), 15));
        delta = cy_vec_add(choose(swap, negated, delta), one);
        f0 = choose(swap, leading[1], f0);
        step(f, g, SERIES_VECTORS, 1, leading, swap, &c);
        step(f_row, g_row, ROW_VECTORS, 2, leading, swap, &c);
    }
    k->delta = delta;
    CY_UNROLL
    for (size_t i = 0; i < ROW_VECTORS; i++) {
        store_pairs(matrix + i * PAIRS, centre(f_row[i], &c));
        store_pairs(matrix + LEAF_TAPS + i * PAIRS, centre(g_row[i], &c));
    }
}

/* Products. Sums wrap on the way, and end within 120 (q/2 + 10)^2, since a row of 60 divsteps has at most 120
 * terms. That over R, plus q/2, fits a lane. */

typedef struct {
    cy_wide of[GROUP];
} sums;

CY_INLINE sums no_sums(void)
{
    sums none;
    for (size_t i = 0; i < GROUP; i++)
        none.of[i] = cy_wide_zero();
    return none;
}

CY_INLINE sums add_sums(sums a, sums b)
{
    for (size_t i = 0; i < GROUP; i++)
        a.of[i] = add_wide(a.of[i], b.of[i]);
    return a;
}

/* Adds the schoolbook product with a matrix of LEAF_TAPS. */
CY_INLINE sums accumulate(sums s, const pair *matrix, const pair *in)
{
    UNROLL_TAPS
    for (size_t j = 0; j < LEAF_TAPS; j++) {
        const cy_vec for_f = splat_pair(&matrix[LEAF_TAPS - 1 - j].f);
        const cy_vec for_g = splat_pair(&matrix[2 * LEAF_TAPS - 1 - j].f);
        CY_UNROLL
        for (size_t i = 0; i < GROUP; i++)
            s.of[i] = settle(cy_wide_mac(s.of[i], hold(load_pairs(in + j + i * PAIRS)), for_f, for_g));
    }
    return s;
}

CY_INLINE void store_sums(pair *out, sums s, const constants *c)
{
    CY_UNROLL
    for (size_t i = 0; i < GROUP; i++)
        store_pairs(out + i * PAIRS, centre(cy_wide_reduce(s.of[i], c->modulus), c));
}

/* A Toeplitz product in three of half the size. For a matrix with halves A (nearer the constant term) and B,
 * and with d(i) = s(i) - s(i + half), outputs i and i + half are
 *     (A + B) s(i + half) + A d(i)    and    (A + B) s(i + half) - B d(i + half).
 * `split` makes the three matrices, and `subtract_ahead` makes d. Each doubles its bound. */
CY_INLINE void split(pair *thirds, const pair *matrix, size_t half)
{
    for (size_t row = 0; row < 2 * half; row += half)
        for (size_t i = 0; i < half; i += PAIRS) {
            const cy_vec far = load_pairs(matrix + 2 * row + i),
                         near = load_pairs(matrix + 2 * row + half + i);
            store_pairs(thirds + row + i, cy_vec_add(near, far));
            store_pairs(thirds + 2 * half + row + i, near);
            store_pairs(thirds + 4 * half + row + i, cy_vec_sub(cy_vec_sub(far, far), far));
        }
}

CY_INLINE void subtract_ahead(pair *out, const pair *in, size_t len, size_t half)
{
    for (size_t i = 0; i < len; i += PAIRS)
        store_pairs(out + i, cy_vec_sub(load_pairs(in + i), load_pairs(in + i + half)));
}

/* Sets `out` to `start` plus the product with a matrix of 2 LEAF_TAPS, for outputs 0 and LEAF_TAPS. */
static CY_NOINLINE void accumulate_split(sums out[2], const sums start[2], const pair *thirds, const pair *in,
                                         const pair *differences)
{
    const sums shared = accumulate(no_sums(), thirds, in + LEAF_TAPS);
    for (size_t i = 0; i < 2; i++)
        out[i] = accumulate(add_sums(start[i], shared), thirds + (i + 1) * 2 * LEAF_TAPS,
                            differences + i * LEAF_TAPS);
}

/* 64 taps in nine products of 16, in place of sixteen. */
static void apply_long(field *k, pair *series, size_t len, const pair *matrix)
{
    enum { TAPS = CY_DIVSTEPS_TAPS, HALF = TAPS / 2 };
    pair(*thirds)[TAPS] = (pair(*)[TAPS])k->splits, (*ninths)[3 * HALF] = (pair(*)[3 * HALF])(thirds + 3);
    split(thirds[0], matrix, HALF);
    for (size_t i = 0; i < 3; i++)
        split(ninths[i], thirds[i], LEAF_TAPS);
    const size_t reach = (len + TAPS - 1) / TAPS * TAPS + TAPS;
    pair *by_half = (pair *)(ninths + 3), *by_quarter = by_half + reach, *by_both = by_quarter + reach;
    subtract_ahead(by_half, series, reach - HALF, HALF);
    subtract_ahead(by_quarter, series, reach - LEAF_TAPS, LEAF_TAPS);
    subtract_ahead(by_both, by_half, reach - HALF - LEAF_TAPS, LEAF_TAPS);

    const sums none[2] = {no_sums(), no_sums()};
    for (size_t block = 0; block < len; block += TAPS) {
        sums shared[2], results[ROW_VECTORS / GROUP][4];
        for (size_t part = 0, at = block; part < ROW_VECTORS / GROUP; part++, at += GROUP * PAIRS) {
            accumulate_split(shared, none, ninths[0], series + at + HALF, by_quarter + at + HALF);
            accumulate_split(results[part], shared, ninths[1], by_half + at, by_both + at);
            accumulate_split(results[part] + 2, shared, ninths[2], by_half + at + HALF, by_both + at + HALF);
        }
        for (size_t part = 0, at = block; part < ROW_VECTORS / GROUP; part++, at += GROUP * PAIRS)
            for (size_t i = 0; i < 4; i++)
                store_sums(series + at + i * LEAF_TAPS, results[part][i], &k->c);
    }
}

static void apply(field *k, pair *series, size_t len, const pair *matrix, size_t taps)
{
    if (taps > LEAF_TAPS)
        apply_long(k, series, len, matrix);
    else
        for (size_t i = 0; i < len; i += GROUP * PAIRS)
            store_sums(series + i, accumulate(no_sums(), matrix, series + i), &k->c);
}

#include "algo/divsteps/jump.inc"

unsigned INVERT(int16_t *out, const int16_t *a, const int16_t *low, size_t degree,
                const cy_divsteps_prime *prime, int16_t *scratch)
{
    const int32_t q = prime->modulus.q;
    field k = {{cy_vec_modulus_of(prime->modulus), cy_vec_splat(q), cy_vec_splat(prime->modulus.inverse),
                cy_vec_splat(prime->reciprocal), cy_vec_splat(32)},
               cy_vec_splat(1),
               (pair *)scratch + (CY_JUMP_SCRATCH(degree, CY_DIVSTEPS_TAPS) + 15) / 16 * 16};
    const cy_vec scale = cy_vec_splat(invert(&k, out, a, low, degree, CY_DIVSTEPS_TAPS, (pair *)scratch));

    /* As a Montgomery form, `scale` stands for scale / R, whose inverse has the form R^2 / scale. */
    cy_vec power = scale;
    unsigned bit = 1U << 12;
    while (bit > (unsigned)q - 2)
        bit >>= 1;
    while (bit >>= 1) {
        power = montgomery(power, power, &k.c);
        if (((unsigned)q - 2) & bit)
            power = montgomery(power, scale, &k.c);
    }
    power = montgomery(power, cy_vec_splat(1), &k.c);

    const cy_vec half = cy_vec_splat(q >> 1);
    for (size_t i = 0; i < degree; i += CY_VEC_LANES) {
        const cy_vec residue = cy_vec_add_if_negative(montgomery(cy_vec_load(out + i), power, &k.c), k.c.q);
        const cy_vec too_high = conceal(cy_vec_shift_right(cy_vec_sub(half, residue), 15));
        cy_vec_store(out + i, cy_vec_sub(residue, cy_vec_and(too_high, k.c.q)));
    }
    return cy_vec_signs(cy_vec_or(k.delta, cy_vec_sub(cy_vec_splat(0), k.delta)));
}

/* Inversion of a polynomial over any field, in constant time, by jump divsteps (Bernstein and Yang, "Fast
 * constant-time gcd computation and modular inversion").
 *
 * A divstep takes series (f, g) and a counter delta, which starts at 1. With f0 and g0 their constant terms,
 * g becomes (f0 g - g0 f) / x; and if delta > 0 and g0 != 0, f becomes the old g and delta is negated; then
 * delta grows by 1. So n steps depend on n coefficients alone, and amount to a 2 x 2 matrix of polynomials in
 * 1/x, which a fast product can apply to the rest. That is a jump.
 *
 * A `pair` is a coefficient of f beside that of g. A matrix with `taps` coefficients in each entry is the row
 * that makes f and then the row that makes g, each of `taps` pairs that ascend to the constant term.
 * The includer defines:
 *   coefficient, pair {f, g}    the types
 *   field                       its modulus and scratch, and delta
 *   LEAF_TAPS                   at least 2
 *   leaf(field, matrix, series, steps)         fewer than LEAF_TAPS divsteps, leaving the series alone
 *   apply(field, series, len, matrix, taps)    series[i] = the sum of (the terms in 1/x^j) series[i + j], for
 *       i < len. It may go on to the next multiple of `taps`, and read `taps` pairs further.
 * Either may scale its result by any constant but 0. */

/* The pairs of scratch that `invert` needs. */
#define CY_JUMP_SCRATCH(degree, taps) (3 * (degree) + 1 + 15 * (taps))

/* What a run of jumps changes: the series, and columns of their product, each given by its constant term. */
typedef struct {
    pair *series, *columns[2];
    size_t most; /* no more coefficients of any of them matter */
} tracked;

static void jump(field *k, pair *matrix, size_t taps, const pair *series, size_t steps, pair *scratch);

/* Takes `steps` divsteps, and keeps `spare` more coefficients of the series than those steps read. */
static void advance(field *k, tracked t, size_t steps, size_t spare, size_t taps, pair *scratch)
{
    for (size_t done = 0; done < steps;) {
        const size_t now = cy_min(steps - done, taps - taps / LEAF_TAPS);
        jump(k, scratch, taps, t.series, now, scratch + 2 * taps);
        done += now;
        apply(k, t.series, cy_min(t.most, steps - done + spare), scratch, taps);
        for (unsigned i = 0; i < 2 && t.columns[i]; i++)
            apply(k, t.columns[i] - done, cy_min(t.most, done + 1), scratch, taps);
    }
}

/* The matrix of at most taps - taps / LEAF_TAPS divsteps, from four jumps of a quarter of the size. */
static void jump(field *k, pair *matrix, size_t taps, const pair *series, size_t steps, pair *scratch)
{
    if (taps == LEAF_TAPS) {
        leaf(k, matrix, series, steps);
        return;
    }
    pair *of_f = scratch + 2 * taps, *of_g = scratch + 4 * taps;
    memcpy(scratch, series, cy_unbounded(taps * sizeof(pair)));
    memset(scratch + taps, 0, cy_unbounded(5 * taps * sizeof(pair)));
    of_f[taps - 1].f = of_g[taps - 1].g = 1;
    advance(k, (tracked){scratch, {of_f + taps - 1, of_g + taps - 1}, taps}, steps, 0, taps / 4,
            scratch + 6 * taps);
    for (size_t i = 0; i < taps; i++) {
        matrix[i] = (pair){of_f[i].f, of_g[i].f};
        matrix[taps + i] = (pair){of_f[i].g, of_g[i].g};
    }
}

/* Sets `out` to c / a modulo x^degree + low(x), and gives c. That holds if delta ends at 0; otherwise `a` has
 * no inverse. `taps` is LEAF_TAPS times a power of 4. `out` may be `a`. */
static coefficient invert(field *k, coefficient *out, const coefficient *a, const coefficient *low,
                          size_t degree, size_t taps, pair *scratch)
{
    const size_t steps = 2 * degree - 1;
    pair *series = scratch, *origin = series + degree + 1 + 2 * taps + steps, *rest = origin + 1 + 2 * taps;
    memset(scratch, 0, (size_t)(rest - scratch) * sizeof(pair));
    series[0].f = origin->g = 1;
    for (size_t i = 0; i < degree; i++) {
        series[i].g = a[degree - 1 - i];
        series[i + 1].f = low[degree - 1 - i];
    }
    advance(k, (tracked){series, {origin, NULL}, degree + 1}, steps, 1, taps, rest);
    for (size_t i = 0; i < degree; i++)
        out[i] = (origin - (degree - 1) - i)->f;
    return series[0].f;
}

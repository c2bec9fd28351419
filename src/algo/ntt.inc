/* The negacyclic number-theoretic transform, over any vector header (arch/vector.h).
 *
 * Layer 0 splits x^n + 1 in two; each later layer splits every factor again. Factors are numbered as a heap:
 * the ring is 1, and factor i splits into 2i and 2i + 1. The result is in the order of those numbers, which
 * is that of FIPS 203 and 204. A pass holds up to 2^CY_VEC_MERGE vectors in registers and runs as many layers
 * on them; the last pass goes on to the layers whose partners lie within one vector.
 *
 * With CY_NTT_PLANNED the modulus may be as much as R/4 and is known only at run time, so a planner says
 * where to fold lanes (cy_vec_fold) to keep them from overflowing. */

typedef struct {
    cy_modulus modulus;
    unsigned vector_layers; /* the polynomial has 2^vector_layers vectors */
    unsigned lane_layers;   /* the layers after those; they end at 32-bit elements */

    /* By factor. For the inverse, entry 0 is the final scale, and entry 1 includes it. */
    const CY_FLASH cy_twiddle *twiddles;
    /* For each pair of vectors and each lane layer, a vector of twiddles and one of their companions. */
    const CY_FLASH cy_lane *lane_twiddles;
    /* In the layers whose bits are set, the half that no twiddle multiplies is reduced. */
    unsigned reduced_layers;
#ifdef CY_NTT_PLANNED
    /* By layer, 0 or the multiple of q by which to fold that half, before a split or after a join. */
    const int64_t *folds;
    /* The layers that fold their products by q. */
    unsigned tight_layers;
#endif
} cy_ntt;

#ifndef CY_NTT_MERGE
#define CY_NTT_MERGE CY_VEC_MERGE
#endif
#define CY_NTT_HELD (1U << CY_NTT_MERGE)

/* Unsigned lanes add a multiple of q. */
#ifndef cy_vec_difference
#define cy_vec_difference(a, b, q) cy_vec_sub(a, b)
#endif

/* Cooley-Tukey: from a residue mod x^2m - w^2 to those mod x^m - w and x^m + w. Adds one mulmod's bound. */
CY_INLINE void cy_split(cy_vec *lo, cy_vec *hi, cy_factor w, cy_vec_modulus q)
{
    const cy_vec twisted = cy_vec_mulmod(*hi, w, q);
    *hi = cy_vec_sub(*lo, twisted);
    *lo = cy_vec_add(*lo, twisted);
}

#ifdef CY_NTT_PLANNED
/* 16-bit products are within q already. */
#define CY_NTT_TIGHT(ntt, layer) (sizeof(cy_lane) > 2 && (ntt)->tight_layers >> (layer) & 1)

/* Folds the first of each two runs of `run` vectors, and after a tight join the second. */
CY_INLINE void cy_fold_layer(cy_vec *x, unsigned count, unsigned run, const cy_ntt *ntt, unsigned layer,
                             bool inverse)
{
    CY_UNROLL
    for (unsigned second = 0; second <= inverse; second++) {
        if (second ? !CY_NTT_TIGHT(ntt, layer) : ntt->folds[layer] == 0)
            continue;
        const cy_vec m = cy_vec_splat(second ? (cy_lane)ntt->modulus.q : (cy_lane)ntt->folds[layer]);
        CY_UNROLL
        for (unsigned i = 0; i < CY_NTT_HELD; i++)
            if (i < count && i / run % 2 == second)
                x[i] = cy_vec_fold(x[i], m);
    }
}
#else
#define cy_fold_layer(x, count, run, ntt, layer, inverse) ((void)0)
#endif

CY_INLINE void cy_split_in_layer(cy_vec *lo, cy_vec *hi, cy_factor w, cy_vec_modulus q, const cy_ntt *ntt,
                                 unsigned layer)
{
    if (ntt->reduced_layers >> layer & 1)
        *lo = cy_vec_reduce(*lo, q);
#ifdef CY_NTT_PLANNED
    *hi = cy_vec_mulmod(*hi, w, q);
    const cy_vec twisted = CY_NTT_TIGHT(ntt, layer) ? cy_vec_fold(*hi, (cy_vec)q.q) : *hi;
    *hi = cy_vec_difference(*lo, twisted, q);
    *lo = cy_vec_add(*lo, twisted);
#else
    cy_split(lo, hi, w, q);
#endif
}

/* Gentleman-Sande: undoes a split, given 1/w, but for a factor of 2. Doubles the bound of `lo`. */
CY_INLINE void cy_join(cy_vec *lo, cy_vec *hi, cy_factor w, cy_vec_modulus q, const cy_ntt *ntt,
                       unsigned layer)
{
    const cy_vec sum = cy_vec_add(*lo, *hi);
    *hi = cy_vec_mulmod(cy_vec_difference(*lo, *hi, q), w, q);
    if (layer == 0)
        *lo = cy_vec_mulmod(sum, cy_factor_splat(ntt->twiddles), q);
    else
        *lo = ntt->reduced_layers >> layer & 1 ? cy_vec_reduce(sum, q) : sum;
}

/* Layer `first` + `step` on 2^depth vectors that make up `factor` of layer `first`. */
CY_INLINE void cy_vector_layer(cy_vec *x, const cy_ntt *ntt, cy_vec_modulus q, unsigned first, unsigned depth,
                               unsigned step, size_t factor, bool inverse)
{
    const unsigned shift = depth - 1 - step;
    if (!inverse)
        cy_fold_layer(x, 1U << depth, 1U << shift, ntt, first + step, false);
    CY_UNROLL
    for (unsigned i = 0; i < CY_NTT_HELD / 2; i++) {
        if (i >= (1U << depth) / 2)
            break;
        const unsigned part = i >> shift, lo = i + (part << shift), hi = lo + (1U << shift);
        const cy_factor w = cy_factor_splat(&ntt->twiddles[(factor << step) + part]);
        if (inverse)
            cy_join(&x[lo], &x[hi], w, q, ntt, first + step);
        else
            cy_split_in_layer(&x[lo], &x[hi], w, q, ntt, first + step);
    }
    if (inverse)
        cy_fold_layer(x, 1U << depth, 1U << shift, ntt, first + step, true);
}

/* All the lane layers, on `count` vectors from vector number `start`. */
CY_INLINE void cy_lane_layers(cy_vec *x, const cy_ntt *ntt, cy_vec_modulus q, unsigned count, size_t start,
                              bool inverse)
{
    const unsigned steps = ntt->lane_layers;
    CY_UNROLL
    for (unsigned done = 0; done < steps; done++) {
        const unsigned step = inverse ? steps - 1 - done : done;
        CY_UNROLL
        for (unsigned i = 0; i < CY_NTT_HELD; i += 2) {
            if (i >= count)
                break;
            const cy_factor w =
                cy_factor_load(ntt->lane_twiddles + ((start + i) * steps + 2 * (size_t)step) * CY_VEC_LANES);
            if (inverse) {
                if (done == 0)
                    cy_vec_unrestore(&x[i], &x[i + 1]);
                cy_join(&x[i], &x[i + 1], w, q, ntt, ntt->vector_layers + step);
                cy_fold_layer(&x[i], 2, 1, ntt, ntt->vector_layers + step, true);
                cy_vec_unregroup(&x[i], &x[i + 1], step);
            } else {
                cy_vec_regroup(&x[i], &x[i + 1], step);
                cy_fold_layer(&x[i], 2, 1, ntt, ntt->vector_layers + step, false);
                cy_split_in_layer(&x[i], &x[i + 1], w, q, ntt, ntt->vector_layers + step);
                if (done == steps - 1)
                    cy_vec_restore(&x[i], &x[i + 1]);
            }
        }
    }
}

/* Layers `first` to `first` + `depth` - 1, and the lane layers if `lowest`, on that layer's factors from
 * `begin` to `end`. `out` may be `in`. */
CY_INLINE void cy_ntt_pass_over(cy_lane *out, const cy_lane *in, const cy_ntt *ntt, unsigned first,
                                unsigned depth, size_t begin, size_t end, bool lowest, bool inverse)
{
    const cy_vec_modulus q = cy_vec_modulus_of(ntt->modulus);
    const unsigned count = 1U << depth;
    const size_t factors = (size_t)1 << first, stride = (size_t)1 << (ntt->vector_layers - first - depth);
    for (size_t factor = begin; factor < end; factor++) {
        for (size_t column = 0; column < stride; column++) {
            const size_t start = factor * stride * count + column;
            cy_vec x[CY_NTT_HELD];
            CY_UNROLL
            for (unsigned i = 0; i < count; i++)
                x[i] = cy_vec_load(in + (start + i * stride) * CY_VEC_LANES);
            if (lowest && inverse)
                cy_lane_layers(x, ntt, q, count, start, true);
            CY_UNROLL
            for (unsigned done = 0; done < depth; done++)
                cy_vector_layer(x, ntt, q, first, depth, inverse ? depth - 1 - done : done, factors + factor,
                                inverse);
            if (lowest && !inverse)
                cy_lane_layers(x, ntt, q, count, start, false);
            CY_UNROLL
            for (unsigned i = 0; i < count; i++)
                cy_vec_store(out + (start + i * stride) * CY_VEC_LANES, x[i]);
        }
    }
}

CY_INLINE void cy_ntt_pass(cy_lane *out, const cy_lane *in, const cy_ntt *ntt, unsigned first, unsigned depth,
                           bool lowest, bool inverse)
{
    cy_ntt_pass_over(out, in, ntt, first, depth, 0, (size_t)1 << first, lowest, inverse);
}

/* The passes are a top one of what is left over, any number of full ones, and the lowest. */
typedef struct {
    unsigned top_depth, lowest_first;
} cy_ntt_passes;

CY_INLINE cy_ntt_passes cy_ntt_passes_of(const cy_ntt *ntt)
{
    if (ntt->vector_layers <= CY_NTT_MERGE)
        return (cy_ntt_passes){0, 0};
    const unsigned above = ntt->vector_layers - CY_NTT_MERGE;
    return (cy_ntt_passes){(above - 1) % CY_NTT_MERGE + 1, above};
}

CY_INLINE void cy_ntt_forward(cy_lane *out, const cy_lane *in, const cy_ntt *ntt)
{
    const cy_ntt_passes passes = cy_ntt_passes_of(ntt);
    if (passes.top_depth > 0) {
        cy_ntt_pass(out, in, ntt, 0, passes.top_depth, false, false);
        in = out;
    }
    for (unsigned first = passes.top_depth; first < passes.lowest_first; first += CY_NTT_MERGE)
        cy_ntt_pass(out, out, ntt, first, CY_NTT_MERGE, false, false);
    cy_ntt_pass(out, in, ntt, passes.lowest_first, ntt->vector_layers - passes.lowest_first, true, false);
}

CY_INLINE void cy_ntt_inverse(cy_lane *out, const cy_lane *in, const cy_ntt *ntt)
{
    const cy_ntt_passes passes = cy_ntt_passes_of(ntt);
    cy_ntt_pass(out, in, ntt, passes.lowest_first, ntt->vector_layers - passes.lowest_first, true, true);
    for (unsigned end = passes.lowest_first; end > passes.top_depth; end -= CY_NTT_MERGE)
        cy_ntt_pass(out, out, ntt, end - CY_NTT_MERGE, CY_NTT_MERGE, false, true);
    if (passes.top_depth > 0)
        cy_ntt_pass(out, out, ntt, 0, passes.top_depth, false, true);
}

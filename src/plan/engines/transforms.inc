/* An engine's transforms of radix 2, and their tables. */

#define CY_NTT_PLANNED
#define CY_NTT_MERGE (LANE_LAYERS == 0 ? 2 : 3)
#include "algo/ntt.inc"

/* Blocks up to this size stay in the first cache for all their remaining passes. */
#define CACHED_VECTORS (8192 / sizeof(cy_vec))

static void write_lane(cy_lane *table, size_t lane, cy_scalar w, const cy_field *q)
{
    const cy_twiddle twiddle = twiddle_of(w, q);
    cy_lane *at = table + lane + lane / CY_VEC_LANES * CY_VEC_LANES;
    at[0] = (cy_lane)twiddle.value;
    at[CY_VEC_LANES] = (cy_lane)twiddle.companion;
}

/* Follows the elements of a pair of vectors through the shuffles, to see which twiddle meets which. */
static void tabulate_lane_layer(cy_lane *table, size_t count, unsigned step, cy_root_walk *walk)
{
    cy_lane elements[2 * CY_VEC_LANES];
    for (size_t i = 0; i < 2 * CY_VEC_LANES; i++)
        elements[i] = (cy_lane)(i / LEAF);
    cy_vec pair[2] = {cy_vec_load(elements), cy_vec_load(elements + CY_VEC_LANES)};
    for (unsigned done = 0; done <= step; done++)
        cy_vec_regroup(&pair[0], &pair[1], done);
    cy_vec_store(elements, pair[0]);
    for (size_t start = 0; start < count; start += 2 * CY_VEC_LANES) {
        cy_scalar twiddles[CY_VEC_LANES];
        for (unsigned i = 0; i < 2U << step; i++)
            twiddles[i] = cy_root_walk_next(walk);
        for (size_t i = 0; i < CY_VEC_LANES; i++)
            write_lane(table, start / 2 * LANE_LAYERS + step * CY_VEC_LANES + i,
                       twiddles[elements[i] >> (LANE_LAYERS - step)], walk->field);
    }
}

/* The lane layers' twiddles come first, and then the others. */
static void tabulate(void *table, size_t count, cy_roots roots, uint64_t scale, const cy_field *q)
{
    const unsigned vector_layers = cy_log2(count / CY_VEC_LANES);
    cy_twiddle *twiddles = (cy_twiddle *)((cy_lane *)table + count * LANE_LAYERS);
    twiddles[0] = twiddle_of(cy_scalar_of(q, scale), q);
    for (unsigned layer = vector_layers + LANE_LAYERS; layer-- > 0;) {
        cy_root_walk walk;
        cy_root_walk_start(&walk, q, layer == 0 && scale ? cy_field_mul(q, roots.base, scale) : roots.base,
                           roots.step, layer);
        if (LANE_LAYERS > 0 && layer >= vector_layers)
            tabulate_lane_layer(table, count, layer - vector_layers, &walk);
        else
            for (size_t factor = (size_t)1 << layer; factor < (size_t)2 << layer; factor++)
                twiddles[factor] = twiddle_of(cy_root_walk_next(&walk), q);
        roots = (cy_roots){cy_field_mul(q, roots.base, roots.base), cy_field_mul(q, roots.step, roots.step)};
    }
}

/* The factors from `begin` to `end` of layer `first`, through `depth` layers. */
typedef struct {
    unsigned first, depth;
    size_t begin, end;
} part;

CY_INLINE void any_pass(cy_lane *out, const cy_lane *in, const cy_ntt *given, part at, bool backward)
{
    cy_ntt ntt = *given;
    ntt.lane_layers = LANE_LAYERS;
    ntt.reduced_layers = 0;
    const unsigned first = at.first % 32; /* so that the compiler knows that later layers are not layer 0 */
    if (LANE_LAYERS > 0 && first + at.depth == ntt.vector_layers) {
        ntt.vector_layers = first + at.depth;
        if (at.depth == 2)
            cy_ntt_pass_over(out, in, &ntt, first, 2, at.begin, at.end, true, backward);
        else if (at.depth == 3)
            cy_ntt_pass_over(out, in, &ntt, first, 3, at.begin, at.end, true, backward);
    } else if (at.depth == 1) {
        cy_ntt_pass_over(out, in, &ntt, first, 1, at.begin, at.end, false, backward);
    } else if (CY_NTT_MERGE == 2 || at.depth == 2) {
        cy_ntt_pass_over(out, in, &ntt, first, 2, at.begin, at.end, false, backward);
    } else {
        cy_ntt_pass_over(out, in, &ntt, first, 3, at.begin, at.end, false, backward);
    }
}

static CY_NOINLINE void forward_pass(cy_lane *out, const cy_lane *in, const cy_ntt *ntt, const part *at)
{
    any_pass(out, in, ntt, *at, false);
}

static CY_NOINLINE void inverse_pass(cy_lane *out, const cy_lane *in, const cy_ntt *ntt, const part *at)
{
    any_pass(out, in, ntt, *at, true);
}

/* All the layers from `at.first` down. Large factors go one at a time. */
static void descend(cy_lane *out, const cy_lane *in, const cy_ntt *ntt, part at, bool backward)
{
    const unsigned left = ntt->vector_layers - at.first;
    at.depth = (left - 1) % CY_NTT_MERGE + 1;
    if (!backward) {
        forward_pass(out, in, ntt, &at);
        in = out;
    }
    if (at.depth < left) {
        const size_t begin = at.begin << at.depth, end = at.end << at.depth;
        const size_t step = (size_t)1 << left > CACHED_VECTORS ? 1 : end - begin;
        for (size_t factor = begin; factor < end; factor += step)
            descend(out, in, ntt, (part){at.first + at.depth, 0, factor, factor + step}, backward);
        in = out;
    }
    if (backward)
        inverse_pass(out, in, ntt, &at);
}

static void transform(void *out, const void *in, size_t count, const void *table, const cy_schedule *schedule,
                      const cy_field *q, bool backward)
{
    cy_ntt ntt = {.modulus = modulus_of(q),
                  .twiddles = (const cy_twiddle *)((const cy_lane *)table + count * LANE_LAYERS),
                  .lane_twiddles = table,
                  .folds = schedule->folds,
                  .tight_layers = schedule->tight_layers};
    while ((size_t)CY_VEC_LANES << ntt.vector_layers < count)
        ntt.vector_layers++;
    descend(out, in, &ntt, (part){0, 0, 0, 1}, backward);
}

/* An engine (plan/engine.h) over a vector header. The includer defines ENGINE, its name; LANE_BITS,
 * RADIX_BITS and LANE_LAYERS; and FACTS, the rest of the initializer. WITH_GRID is optional. */

/* A back end's own is faster. */
#ifndef cy_vec_fold
#define cy_vec_fold cy_vec_fold
CY_INLINE cy_vec cy_vec_fold(cy_vec a, cy_vec m)
{
#if LANE_BITS == 64 || LANE_LAYERS == 0
    return cy_vec_sub(cy_vec_add_if_negative(a, cy_vec_add(m, m)), m);
#else
    return cy_vec_sub(cy_vec_add(a, cy_vec_and(cy_vec_shift_right(a, LANE_BITS - 1), cy_vec_add(m, m))), m);
#endif
}
#endif

#define SIGNED (RADIX_BITS != CY_UNSIGNED_LANES)
#define LEAF (LANE_BITS == 16 ? 2 : 1)
#define EACH_VECTOR(i, count) for (size_t i = 0; (i) < (count); (i) += CY_VEC_LANES)
#define CY_TWIDDLE_Q q->q
#define SPLAT_Q(m) ((cy_vec)(m).q)

#if LANE_BITS == 64
#define SPLAT(value) cy_vec_splat((cy_lane)(value))
#define UNUSED_BITS (64 - RADIX_BITS)

CY_INLINE cy_modulus modulus_of(const cy_field *q)
{
    const uint64_t one = q->one >> UNUSED_BITS;
    return (cy_modulus){q->q, q->inverse, one, one / 2 * q->q};
}

CY_INLINE cy_twiddle twiddle_of(cy_scalar w, const cy_field *q)
{
    (void)q;
    return (cy_twiddle)CY_TWIDDLE((cy_lane)w.value, (cy_lane)(w.ratio >> UNUSED_BITS));
}
#else
#define SPLAT(value) cy_vec_splat((int32_t)(value))

/* As a signed number, the ratio is that of the centred value. */
CY_INLINE int32_t companion_of(uint64_t ratio)
{
    const unsigned dropped = LANE_BITS == 16 ? 49 : 32;
    return (int32_t)((int64_t)(ratio + (UINT64_C(1) << (dropped - 1))) >> dropped);
}

CY_INLINE cy_modulus modulus_of(const cy_field *q)
{
    return (cy_modulus){(int32_t)q->q, (cy_lane)q->inverse, companion_of(q->one)};
}

CY_INLINE cy_twiddle twiddle_of(cy_scalar w, const cy_field *q)
{
    const cy_lane value = (cy_lane)(w.value - (SIGNED ? cy_sign_mask64(w.ratio) & q->q : 0));
    const cy_lane companion = (cy_lane)(SIGNED ? companion_of(w.ratio) : (int32_t)(w.ratio >> 32));
    return (cy_twiddle)CY_TWIDDLE(value, companion);
}
#endif

CY_INLINE cy_factor factor_of(cy_scalar w, const cy_field *q)
{
    const cy_twiddle twiddle = twiddle_of(w, q);
    return cy_factor_splat(&twiddle);
}

#include "plan/engines/lanes.inc"
#include "plan/engines/transforms.inc"

#if SIGNED
#include "plan/engines/products.inc"
#endif
#ifdef WITH_GRID
#include "plan/engines/grid.inc"
#endif

const cy_engine ENGINE = {
    .lane_size = sizeof(cy_lane),
    .lanes = CY_VEC_LANES,
    .radix_bits = RADIX_BITS,
    .leaf = LEAF,
    .lane_layers = LANE_LAYERS,
    .twiddle_size = sizeof(cy_twiddle),
    .take = take,
    .give = give,
    .outside = outside,
    .normalize = normalize,
    .tabulate = tabulate,
    .transform = transform,
#if SIGNED
    .scale_add = scale_add,
    .tabulate_leaves = tabulate_leaves,
    .odd_layer = odd_layer,
    .expand = expand,
    .dot = DOT,
#endif
#if LANE_BITS == 16
    .pair_layer = pair_layer,
#endif
#ifdef WITH_GRID
    .rader_layer = rader_layer,
    .shift_layer = shift_layer,
    .bruun_layer = bruun_layer,
#endif
    FACTS,
};

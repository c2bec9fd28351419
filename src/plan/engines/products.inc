/* What an engine needs for products: the odd radices, the last layer, and the leaves. */

#include "algo/radix5.inc"

static void tabulate_leaves(void *table, size_t count, cy_roots roots, const cy_field *q)
{
    cy_root_walk walk;
    cy_root_walk_start(&walk, q, roots.base, roots.step, cy_log2(count / LEAF));
    for (size_t i = 0; i < count; i++)
        write_lane(table, i, i % LEAF == LEAF - 1 ? cy_root_walk_next(&walk) : (cy_scalar){1, q->one}, q);
}

/* With z = x^count, negating the odd blocks turns z^radix + 1 into z^radix - 1. */
CY_INLINE void negate_odd(cy_vec *x, unsigned radix)
{
    CY_UNROLL
    for (unsigned j = 1; j < radix; j += 2)
        x[j] = cy_vec_sub(SPLAT(0), x[j]);
}

CY_INLINE void odd_layer_of(cy_lane *out, const cy_lane *in, size_t count, const cy_odd_layer *layer,
                            unsigned radix, const cy_field *q)
{
    const cy_vec_modulus m = cy_vec_modulus_of(modulus_of(q));
    const bool before = layer->negacyclic && !layer->inverse, after = layer->negacyclic && layer->inverse;
    cy_factor w[5];
    for (unsigned j = 0; j < (radix == 3 ? 1 : 5); j++)
        w[j] = factor_of(layer->factors[j], q);
    EACH_VECTOR(i, count) {
        cy_vec x[5];
        CY_UNROLL
        for (unsigned j = 0; j < radix; j++)
            x[j] = cy_vec_load(in + j * count + i);
        if (before)
            negate_odd(x, radix);
        if (radix == 3)
            cy_radix3(&x[0], &x[1], &x[2], w[0], m);
        else
            cy_radix5(x, w, m);
        if (after)
            negate_odd(x, radix);
        CY_UNROLL
        for (unsigned j = 0; j < radix; j++)
            cy_vec_store(out + j * count + i, x[j]);
    }
}

static void odd_layer(void *out, const void *in, size_t count, const cy_odd_layer *layer, const cy_field *q)
{
    if (layer->radix == 3)
        odd_layer_of(out, in, count, layer, 3, q);
    else
        odd_layer_of(out, in, count, layer, 5, q);
}

#if LANE_BITS == 16
#include "algo/pairs.inc"

static void pair_layer(void *out, const void *in, size_t count, const void *leaves, bool backward,
                       const cy_field *q)
{
    const cy_vec_modulus m = cy_vec_modulus_of(modulus_of(q));
    cy_lane signs[CY_VEC_LANES];
    for (size_t i = 0; i < CY_VEC_LANES; i++)
        signs[i] = i % 2 ? -1 : 1;
    EACH_VECTOR(i, count) {
        const cy_factor w = cy_factor_load((const cy_lane *)leaves + 2 * i);
        cy_vec pairs = cy_vec_load((const cy_lane *)in + i);
        pairs = backward ? pairs : cy_vec_mulmod(pairs, w, m);
        pairs = cy_vec_add(cy_vec_swap_pairs(pairs), cy_vec_mul_low(pairs, cy_vec_load(signs)));
        cy_vec_store((cy_lane *)out + i, backward ? cy_vec_mulmod(pairs, w, m) : pairs);
    }
}
#endif

static void expand(void *right, size_t planes, size_t count, const void *leaves, const cy_field *q)
{
    const cy_vec_modulus m = cy_vec_modulus_of(modulus_of(q));
    const size_t slot = LEAF * count;
    cy_lane *const first = (cy_lane *)right + slot - count;
    for (size_t plane = 0; plane + 1 < planes; plane++) {
        EACH_VECTOR(i, count) {
            cy_vec x = cy_vec_load(first + plane * slot + i);
            x = cy_vec_mulmod(x, cy_factor_load((const cy_lane *)leaves + 2 * i), m);
#if LANE_BITS == 16
            x = cy_vec_swap_pairs(x);
#endif
            cy_vec_store(first + (planes + plane) * slot + i, x);
        }
    }
#if LANE_BITS == 16
    for (size_t at = 0; at < (2 * planes - 1) * slot; at += slot)
        cy_pairs_prepare((cy_lane *)right + at, first + at, count, leaves, modulus_of(q));
#endif
}

#if LANE_BITS == 64 && RADIX_BITS == 64 && LANE_LAYERS > 0
#define DOT cy_engine_dot_portable64
#else
#if LANE_BITS > 16
#include "algo/pointwise.inc"
#endif
#define DOT dot

static void dot(void *out, const void *left, const void *right, unsigned terms, size_t count,
                const cy_field *q)
{
#if LANE_BITS == 16
    cy_pairs_dot(out, left, right, terms, count, modulus_of(q));
#else
    cy_pointwise_dot(out, left, right, terms, count, modulus_of(q));
#endif
}
#endif

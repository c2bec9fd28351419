/* arch/vector.h and arch/duo.h on the machine. The includer defines what an engine's file does, and CONTRACT.
 * Factors are ignored, since each contract holds for any factor. */
#ifndef TESTS_PLAN_INTERVALS_VECTOR_H
#define TESTS_PLAN_INTERVALS_VECTOR_H

#ifndef LANE_BITS /* for a linter that reads this file alone */
#define ENGINE cy_engine_avx2_16
#define LANE_BITS 16
#define RADIX_BITS 16
#define LANE_LAYERS 3
#define CONTRACT ROUNDED
#endif

#include <string.h>

#include "arch/vector.h"
#include "plan/intervals/machine.h"

#define JOINED(a, b, c) a##b##c
#define EXPANDED(a, b, c) JOINED(a, b, c)
#define TYPE EXPANDED(ENGINE, _, type)
#define ELEMENT (LANE_BITS == 16 ? 2 : 1)
#define CY_VEC_LANES ((size_t)ELEMENT << LANE_LAYERS)
#define EACH_LANE(i) for (size_t i = 0; (i) < CY_VEC_LANES; (i)++)

lane_type TYPE = {LANE_BITS, RADIX_BITS, CONTRACT, false};

typedef EXPANDED(int, LANE_BITS, _t) cy_lane;

typedef struct {
    cy_lane at[CY_VEC_LANES];
} cy_vec;

typedef struct {
    number at[CY_VEC_LANES];
} cy_wide, cy_long;

typedef struct {
    cy_lane value, companion;
} cy_twiddle, cy_factor;

typedef struct {
    cy_vec q;
} cy_vec_modulus;

typedef struct {
    cy_vec first, second;
} cy_duo;

typedef cy_constant cy_root;

#if LANE_BITS == 64
#define cy_modulus cy_modulus64
#endif

CY_INLINE cy_vec cy_vec_load(const cy_lane *in)
{
    cy_vec a;
    memcpy(&a, in, sizeof a);
    return a;
}

CY_INLINE void cy_vec_store(cy_lane *out, cy_vec a)
{
    memcpy(out, &a, sizeof a);
}

CY_INLINE cy_vec repeated(int64_t handle)
{
    cy_vec a;
    EACH_LANE(i)
    a.at[i] = (cy_lane)handle;
    return a;
}

CY_INLINE cy_vec lanewise(operation what, cy_vec a, cy_vec b, int64_t q)
{
    cy_vec out;
    machine_apply(&TYPE, what, &out, &a, &b, q, CY_VEC_LANES);
    return out;
}

#define CY_TWIDDLE(w, companion) {w, companion}
#define cy_factor_splat(twiddle) (*(twiddle))
#define cy_factor_load(table) ((void)(table), (cy_factor){0, 0})
#define cy_factor_of cy_factor_load
#define cy_vec_splat(value) repeated(machine_constant(value))
#define cy_vec_modulus_of(modulus) ((cy_vec_modulus){cy_vec_splat((modulus).q)})
#define cy_vec_add(a, b) lanewise(ADD, a, b, 0)
#define cy_vec_sub(a, b) lanewise(SUB, a, b, 0)
#define cy_vec_fold(a, m) lanewise(FOLD, a, m, 0)
#define cy_vec_add_if_negative(a, m) lanewise(ADD_IF_NEGATIVE, a, m, 0)
#define cy_vec_mulmod(a, w, m) ((void)(w), lanewise(MULMOD, a, (m).q, 0))
#define cy_vec_reduce(a, m) lanewise(REDUCE, a, (m).q, 0)
#define cy_vec_difference(a, b, m) lanewise(CONTRACT == UNSIGNED ? DIFFERENCE : SUB, a, b, (m).q.at[0])

/* The check of an operand's range passes: the handles say what it lets through. */
#define cy_vec_or(a, b) ((void)(b), a)
#define cy_vec_signs(a) ((void)(a), 0U)

/* The one plain product is by a vector of signs, which are numbers. */
CY_INLINE cy_vec cy_vec_mul_low(cy_vec a, cy_vec signs)
{
    const cy_vec negated = cy_vec_sub(repeated(ZERO), a);
    EACH_LANE(i)
    a.at[i] = signs.at[i] == 1 ? a.at[i] : signs.at[i] == -1 ? negated.at[i] : SPOILT;
    return a;
}

CY_INLINE cy_vec cy_vec_swap_pairs(cy_vec a)
{
    cy_vec out;
    EACH_LANE(i)
    out.at[i] = a.at[(i ^ 1) % CY_VEC_LANES];
    return out;
}

/* Perfect shuffles pair the same elements in each layer as any back end's own do. */
CY_INLINE void shuffle(cy_vec *a, cy_vec *b, bool undo)
{
    const cy_vec in[2] = {*a, *b};
    cy_vec *const out[2] = {a, b};
    for (size_t i = 0; i < 2 * CY_VEC_LANES; i++) {
        const size_t j = i / ELEMENT % 2 * CY_VEC_LANES + i / ELEMENT / 2 * ELEMENT + i % ELEMENT;
        const size_t to = undo ? j : i, from = undo ? i : j;
        out[to / CY_VEC_LANES]->at[to % CY_VEC_LANES] = in[from / CY_VEC_LANES].at[from % CY_VEC_LANES];
    }
}

#define cy_vec_regroup(a, b, step) shuffle(a, b, false)
#define cy_vec_restore(a, b) shuffle(a, b, false)
#define cy_vec_unregroup(a, b, step) shuffle(a, b, true)
#define cy_vec_unrestore(a, b) shuffle(a, b, true)

CY_INLINE cy_wide lane_mac(cy_wide sum, cy_vec a, cy_vec b)
{
    EACH_LANE(i)
    sum.at[i] = machine_mac(&TYPE, sum.at[i], a.at[i], b.at[i]);
    return sum;
}

#if LANE_BITS == 16
CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec for_even, cy_vec for_odd)
{
    EACH_LANE(i)
    for (size_t j = i - i % 2; j < i - i % 2 + 2; j++)
        sum.at[i] = machine_mac(&TYPE, sum.at[i], a.at[j], (i % 2 ? for_odd : for_even).at[j]);
    return sum;
}
#else
#define cy_wide_mac lane_mac
#endif

CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    cy_vec out;
    EACH_LANE(i)
    out.at[i] = (cy_lane)machine_reduce_sum(&TYPE, sum.at[i], m.q.at[0]);
    return out;
}

#define cy_wide_zero() ((cy_wide){{0}})

/* These take the place of arch/duo.h and duo32.h. A matrix holds numbers, and a Toeplitz row handles. */
#define CY_ARCH_DUO32_H
#define CY_DUO_UNROLL
#define cy_duo_of(x, y) ((cy_duo){x, y})
#define cy_long_zero cy_wide_zero
#define cy_long_mac(sum, a, b) lane_mac(lane_mac(sum, (a).first, (b).first), (a).second, (b).second)
#define cy_long_product(a, b) cy_long_mac(cy_long_zero(), a, b)
#define cy_long_mac_constants(sum, a, row, k) \
    cy_long_mac(sum, a, cy_duo_of(cy_vec_splat((row)[k]), cy_vec_splat((row)[(k) + 1])))
#define cy_long_mac_windows(sum, in, row, k)                                            \
    lane_mac(lane_mac(sum, cy_vec_load(in), repeated((row)[k])), cy_vec_load((in) - 1), \
             repeated((row)[(k) + 1]))
#define cy_vec_for_windows(a) (a)
#define cy_vec_mulmod_add(sum, a, w, m) cy_vec_add(sum, cy_vec_mulmod(a, w, m))

CY_INLINE void cy_long_reduce(cy_vec *out, const cy_long *sums, size_t count, cy_vec_modulus m)
{
    for (size_t i = 0; i < count; i++)
        out[i] = cy_wide_reduce(sums[i], m);
}

#endif

/* Sums, norms and the rounding of FIPS 204, section 7.4. */
#include "ring/r8380417/kernel.h"

void KERNEL(add)(cy_r8380417_poly *f, const cy_r8380417_poly *g)
{
    EACH_VECTOR(i)
        cy_vec_store(f->c + i, cy_vec_add(cy_vec_load(f->c + i), cy_vec_load(g->c + i)));
}

void KERNEL(add_secret)(cy_r8380417_poly *f, const cy_r8380417_fields *s, unsigned eta)
{
    const cy_vec bound = cy_vec_splat((int32_t)eta);
    EACH_VECTOR(i) {
        const cy_vec secret = cy_vec_sub(bound, cy_vec_widen16((const uint8_t *)(s->c + i)));
        cy_vec_store(f->c + i, cy_vec_add(cy_vec_load(f->c + i), secret));
    }
}

/* Negative where |a| > limit. */
CY_INLINE cy_vec margin(cy_vec a, cy_vec limit)
{
    return cy_vec_or(cy_vec_sub(limit, a), cy_vec_add(limit, a));
}

unsigned KERNEL(exceeds)(const cy_r8380417_poly *f, int32_t bound)
{
    const cy_vec limit = cy_vec_splat(bound - 1);
    cy_vec margins = limit;
    EACH_VECTOR(i)
        margins = cy_vec_or(margins, margin(cy_vec_load(f->c + i), limit));
    return cy_vec_signs(margins);
}

void KERNEL(power2round)(cy_r8380417_poly *t, cy_r8380417_poly *low)
{
    const cy_vec q = cy_vec_splat(CY_R8380417_Q),
                 below_half = cy_vec_splat((1 << (CY_R8380417_DROPPED - 1)) - 1);
    const cy_vec mask = cy_vec_splat((1 << CY_R8380417_DROPPED) - 1);
    EACH_VECTOR(i) {
        const cy_vec x = cy_vec_add(canonical(cy_vec_load(t->c + i), q), below_half);
        cy_vec_store(t->c + i, cy_vec_shift_right(x, CY_R8380417_DROPPED));
        cy_vec_store(low->c + i, cy_vec_sub(mask, cy_vec_and(x, mask)));
    }
}

typedef struct {
    cy_vec m, step, reciprocal, round_up, half;
} rounding;

CY_INLINE rounding rounding_for(unsigned m)
{
    /* The step 2 gamma2 is a multiple of 2^7, and the reciprocal is 2^31 over it. */
    const int32_t step = m == 16 ? (CY_R8380417_Q - 1) / 16 : (CY_R8380417_Q - 1) / 44;
    return (rounding){cy_vec_splat((int32_t)m), cy_vec_splat(step), cy_vec_splat(m == 16 ? 4100 : 11275),
                      cy_vec_splat(127), cy_vec_splat(INT32_C(1) << 23)};
}

/* The nearest multiple of the step, ties going down, as 0 to m steps. Exact for 0 <= w < q. */
CY_INLINE cy_vec steps(cy_vec w, const rounding *r)
{
    const cy_vec coarse = cy_vec_shift_right(cy_vec_add(w, r->round_up), 7);
    return cy_vec_shift_right(cy_vec_add(cy_vec_mul_low(coarse, r->reciprocal), r->half), 24);
}

/* m steps are q - 1, which counts as none. */
CY_INLINE cy_vec high_part(cy_vec w, const rounding *r)
{
    return cy_vec_add_if_negative(cy_vec_sub(steps(w, r), r->m), r->m);
}

void KERNEL(high_bits)(cy_r8380417_poly *w1, const cy_r8380417_poly *w, unsigned m)
{
    const rounding r = rounding_for(m);
    EACH_VECTOR(i)
        cy_vec_store(w1->c + i, high_part(cy_vec_load(w->c + i), &r));
}

unsigned KERNEL(subtract_low)(cy_r8380417_poly *w, const cy_r8380417_poly *g, unsigned m, int32_t bound)
{
    const rounding r = rounding_for(m);
    const cy_vec q = cy_vec_splat(CY_R8380417_Q), limit = cy_vec_splat(bound - 1),
                 last = cy_vec_splat((int32_t)m - 1);
    cy_vec margins = limit;
    EACH_VECTOR(i) {
        const cy_vec x = canonical(cy_vec_sub(cy_vec_load(w->c + i), cy_vec_load(g->c + i)), q),
                     high = steps(x, &r);
        const cy_vec wrapped = cy_vec_shift_right(cy_vec_sub(last, high), 31); /* -1 at m steps */
        const cy_vec low = cy_vec_add(cy_vec_sub(x, cy_vec_mul_low(high, r.step)), wrapped);
        margins = cy_vec_or(margins, margin(low, limit));
        cy_vec_store(w->c + i, x);
    }
    return cy_vec_signs(margins);
}

void KERNEL(make_hints)(uint8_t hints[CY_R8380417_N / 8], const cy_r8380417_poly *w, cy_r8380417_poly *g,
                        unsigned m)
{
    const rounding r = rounding_for(m);
    const cy_vec q = cy_vec_splat(CY_R8380417_Q), zero = cy_vec_splat(0);
    EACH_VECTOR(i) {
        const cy_vec x = cy_vec_load(w->c + i), moved = canonical(cy_vec_add(x, cy_vec_load(g->c + i)), q);
        const cy_vec change = cy_vec_sub(high_part(moved, &r), high_part(x, &r));
        cy_vec_store(g->c + i, cy_vec_sub(zero, cy_vec_shift_right(margin(change, zero), 31)));
    }
    CY_VEC_BITS(pack32)(hints, g->c, 1);
}

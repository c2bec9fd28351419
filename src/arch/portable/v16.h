/* arch/vector.h in portable C, on a pair of 16-bit lanes. The bounds are those of arch/x86/v16.h. */
#ifndef CY_ARCH_PORTABLE_V16_H
#define CY_ARCH_PORTABLE_V16_H

#include "arch/portable/vector.h"

#define CY_VEC_LANES 2

typedef int16_t cy_lane;

typedef struct {
    cy_lane even, odd;
} cy_vec;

typedef struct {
    cy_lane value, companion;
} cy_twiddle;

typedef struct {
    cy_vec value, companion;
} cy_factor;

typedef struct {
    int32_t even, odd;
} cy_wide;

/* Defines an operation by what it does to lanes x and y. Unsigned arithmetic wraps where `int` has 16 bits.
 */
#define CY_LANEWISE(name, result)                                                      \
    CY_INLINE cy_lane cy_lane_##name(cy_lane x, cy_lane y)                             \
    {                                                                                  \
        return (cy_lane)(result);                                                      \
    }                                                                                  \
    CY_INLINE cy_vec cy_vec_##name(cy_vec a, cy_vec b)                                 \
    {                                                                                  \
        return (cy_vec){cy_lane_##name(a.even, b.even), cy_lane_##name(a.odd, b.odd)}; \
    }                                                                                  \
    struct cy_semicolon

CY_LANEWISE(add, (unsigned)x + (unsigned)y);
CY_LANEWISE(sub, (unsigned)x - (unsigned)y);
CY_LANEWISE(and, x &y);
CY_LANEWISE(or, x | y);
CY_LANEWISE(mul_low, (unsigned)x *(unsigned)y);
CY_LANEWISE(mul_high, cy_multiply16(x, y) >> 16);
CY_LANEWISE(mul_round, (cy_multiply16(x, y) + 0x4000) >> 15);
CY_LANEWISE(add_if_negative, (unsigned)x + ((unsigned)y & cy_barrier((unsigned)(x >> 15))));

CY_INLINE cy_vec cy_vec_load(const cy_lane *in)
{
    return (cy_vec){in[0], in[1]};
}

CY_INLINE void cy_vec_store(cy_lane *out, cy_vec a)
{
    out[0] = a.even;
    out[1] = a.odd;
}

CY_INLINE cy_vec cy_vec_splat(int32_t value)
{
    return (cy_vec){(cy_lane)value, (cy_lane)value};
}

CY_INLINE cy_vec cy_vec_shift_left(cy_vec a, int bits)
{
    return (cy_vec){(cy_lane)((unsigned)a.even << bits), (cy_lane)((unsigned)a.odd << bits)};
}

CY_INLINE cy_vec cy_vec_shift_right(cy_vec a, int bits)
{
    return (cy_vec){(cy_lane)(a.even >> bits), (cy_lane)(a.odd >> bits)};
}

CY_INLINE cy_vec cy_vec_swap_pairs(cy_vec a)
{
    return (cy_vec){a.odd, a.even};
}

#define CY_VEC_PART 2
#define cy_vec_load_parts(in, stride) cy_vec_load(in)
#define cy_vec_store_parts(out, stride, a) cy_vec_store(out, a)

CY_INLINE void cy_vec_zip(cy_vec *a, cy_vec *b)
{
    const cy_lane odd = a->odd;
    a->odd = b->even;
    b->even = odd;
}

CY_INLINE unsigned cy_vec_signs(cy_vec a)
{
    return (unsigned)(a.even | a.odd) & 0x8000;
}

CY_INLINE cy_factor cy_factor_splat(const CY_FLASH cy_twiddle *twiddle)
{
    return (cy_factor){cy_vec_splat(twiddle->value), cy_vec_splat(twiddle->companion)};
}

CY_INLINE cy_factor cy_factor_load(const CY_FLASH cy_lane *table)
{
    return (cy_factor){{table[0], table[1]}, {table[2], table[3]}};
}

CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec quotient = cy_vec_mul_round(a, w.companion);
    return cy_vec_sub(cy_vec_mul_low(a, w.value), cy_vec_mul_low(quotient, cy_vec_splat(m.q)));
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_vec_mulmod(a, (cy_factor){cy_vec_splat(1), cy_vec_splat(m.one)}, m);
}

CY_INLINE cy_wide cy_wide_zero(void)
{
    return (cy_wide){0, 0};
}

CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec for_even, cy_vec for_odd)
{
    const int32_t even = cy_multiply16(a.even, for_even.even) + cy_multiply16(a.odd, for_even.odd);
    const int32_t odd = cy_multiply16(a.even, for_odd.even) + cy_multiply16(a.odd, for_odd.odd);
    return (cy_wide){(int32_t)((uint32_t)sum.even + (uint32_t)even),
                     (int32_t)((uint32_t)sum.odd + (uint32_t)odd)};
}

CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    const cy_vec low = {(cy_lane)sum.even, (cy_lane)sum.odd};
    const cy_vec high = {(cy_lane)(sum.even >> 16), (cy_lane)(sum.odd >> 16)};
    return cy_vec_sub(high, cy_vec_mul_high(cy_vec_mul_low(low, cy_vec_splat(m.inverse)), cy_vec_splat(m.q)));
}

#endif

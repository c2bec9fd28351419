/* arch/vector.h in portable C, on one 64-bit lane. */
#ifndef CY_ARCH_PORTABLE_V64_H
#define CY_ARCH_PORTABLE_V64_H

#include "arch/vector.h"
#define cy_modulus cy_modulus64
#include "arch/portable/vector.h"

#define CY_VEC_LANES 1

typedef int64_t cy_lane;
typedef int64_t cy_vec;

typedef struct {
    cy_lane value, companion;
} cy_twiddle, cy_factor;

typedef struct {
    uint64_t low, high;
} cy_wide;

#define cy_vec_load(in) (*(in))
#define cy_vec_store(out, a) (*(out) = (a))
#define cy_vec_splat(value) ((cy_vec)(value))
#define cy_vec_add(a, b) ((cy_vec)((uint64_t)(a) + (uint64_t)(b)))
#define cy_vec_sub(a, b) ((cy_vec)((uint64_t)(a) - (uint64_t)(b)))
#define cy_vec_or(a, b) ((a) | (b))
#define cy_vec_signs(a) ((unsigned)((uint64_t)(a) >> 63))
#define cy_factor_splat(twiddle) (*(twiddle))
#define cy_factor_load(table) ((cy_factor){(table)[0], (table)[1]})
#define cy_wide_zero() ((cy_wide){0, 0})

CY_INLINE cy_vec cy_vec_add_if_negative(cy_vec a, cy_vec m)
{
    return cy_vec_add(a, (uint64_t)m & cy_sign_mask64((uint64_t)a));
}

/* Gives -q <= result < q. */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const uint64_t raised = (uint64_t)a + m.bias;
    const uint64_t quotient = cy_multiply_high64(raised, (uint64_t)w.companion) + 1;
    return (cy_vec)(raised * (uint64_t)w.value - quotient * m.q);
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_vec_mulmod(a, (cy_factor){1, (cy_lane)m.one}, m);
}

CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec b)
{
#ifdef __SIZEOF_INT128__
    __extension__ const unsigned __int128 total =
        ((unsigned __int128)sum.high << 64 | sum.low) + (unsigned __int128)((__int128)a * b);
    return (cy_wide){(uint64_t)total, (uint64_t)(total >> 64)};
#else
    const uint64_t x = (uint64_t)a, y = (uint64_t)b, low = sum.low + x * y;
    const uint64_t carry = ((sum.low & x * y) | ((sum.low | x * y) & ~low)) >> 63;
    const uint64_t signs = (cy_sign_mask64(x) & y) + (cy_sign_mask64(y) & x);
    return (cy_wide){low, sum.high + cy_multiply_high64(x, y) + carry - signs};
#endif
}

/* Montgomery reduction. Gives |result| <= |sum| / 2^64 + q. */
CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    return (cy_vec)(sum.high - cy_multiply_high64(sum.low * m.inverse, m.q));
}

#endif

/* arch/vector.h in portable C, on one 32-bit lane. The bounds are those of arch/x86/v32.h. */
#ifndef CY_ARCH_PORTABLE_V32_H
#define CY_ARCH_PORTABLE_V32_H

#include <string.h>

#include "arch/portable/vector.h"

#define CY_VEC_LANES 1

typedef int32_t cy_lane;
typedef int32_t cy_vec;
typedef int64_t cy_wide;

typedef struct {
    cy_lane value, companion;
} cy_twiddle, cy_factor;

#define cy_vec_load(in) (*(in))
#define cy_vec_store(out, a) (*(out) = (a))
#define cy_vec_splat(value) ((cy_vec)(value))
#define cy_vec_add(a, b) ((cy_vec)((uint32_t)(a) + (uint32_t)(b)))
#define cy_vec_sub(a, b) ((cy_vec)((uint32_t)(a) - (uint32_t)(b)))
#define cy_vec_mul_low(a, b) ((cy_vec)((uint32_t)(a) * (uint32_t)(b)))
#define cy_vec_and(a, b) ((a) & (b))
#define cy_vec_or(a, b) ((a) | (b))
#define cy_vec_shift_left(a, bits) ((cy_vec)((uint32_t)(a) << (bits)))
#define cy_vec_shift_right(a, bits) ((a) >> (bits))
#define cy_vec_signs(a) ((unsigned)((uint32_t)(a) >> 31))
#define cy_vec_widen8(in) ((cy_vec)(in)[0])
#define cy_wide_zero() 0
#define cy_wide_mac(sum, a, b) ((sum) + cy_multiply32(a, b))

CY_INLINE cy_vec cy_vec_load_bytes(const void *in)
{
    cy_vec a;
    memcpy(&a, in, sizeof a);
    return a;
}

CY_INLINE void cy_vec_store_bytes(void *out, cy_vec a)
{
    memcpy(out, &a, sizeof a);
}

CY_INLINE cy_vec cy_vec_widen16(const uint8_t *in)
{
    uint16_t field;
    memcpy(&field, in, sizeof field);
    return field;
}

CY_INLINE cy_vec cy_vec_add_if_negative(cy_vec a, cy_vec m)
{
    return cy_vec_add(a, m & (int)cy_barrier((unsigned)(a >> 31)));
}

CY_INLINE cy_factor cy_factor_splat(const CY_FLASH cy_twiddle *twiddle)
{
    return (cy_factor){twiddle->value, twiddle->companion};
}

CY_INLINE cy_factor cy_factor_load(const CY_FLASH cy_lane *table)
{
    return (cy_factor){table[0], table[1]};
}

CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    return cy_vec_sub(cy_vec_mul_low(a, w.value), cy_vec_mul_low(cy_multiply32(a, w.companion) >> 32, m.q));
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_vec_mulmod(a, (cy_factor){1, m.one}, m);
}

CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    return (cy_vec)((sum - cy_multiply32(cy_vec_mul_low(sum, m.inverse), m.q)) >> 32);
}

#endif

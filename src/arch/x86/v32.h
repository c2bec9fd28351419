/* arch/vector.h in 32-bit lanes, over arch/avx2/vector.h or arch/avx512/vector.h. */
#ifndef CY_ARCH_X86_V32_H
#define CY_ARCH_X86_V32_H

typedef int32_t cy_lane;

#define CY_MM_LANES(name) CY_MM(name##_epi32)
#define CY_MM_UNSIGNED(name) CY_MM(name##_epu32)
#include "arch/x86/lanes.inc"

#define CY_TWIDDLE(w, companion) {w, companion}

#define cy_vec_signs cy_x86_signs32

/* Long products take the even lanes, so the odd lanes' companions are held in those too. */
typedef struct {
    cy_vec value, companion, odd_companion;
} cy_factor;

/* The odd lanes, moved down by the load unit. The compiler would shuffle a vector that it has already. */
CY_INLINE cy_vec cy_x86_load_odd(const cy_lane *in)
{
#if defined(CY_X86_EMULATION) || defined(CY_SHADOWED)
    return cy_x86_odd32(cy_vec_load(in));
#else
    cy_vec odd;
    __asm__("vmovshdup %1, %0" : "=v"(odd) : "m"(*(const cy_lane(*)[CY_VEC_LANES])in));
    return odd;
#endif
}

CY_INLINE cy_factor cy_factor_splat(const cy_twiddle *twiddle)
{
    const cy_vec companion = CY_MM(set1_epi32)(twiddle->companion);
    return (cy_factor){CY_MM(set1_epi32)(twiddle->value), companion, companion};
}

CY_INLINE cy_factor cy_factor_load(const cy_lane *table)
{
    const cy_lane *companions = table + CY_VEC_LANES;
    return (cy_factor){cy_vec_load(table), cy_vec_load(companions), cy_x86_load_odd(companions)};
}

/* The quotient is rounded down, so with e = q * |a| / 2^33 this gives -e <= result <= q + e.
 */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec even = CY_MM(mul_epi32)(a, w.companion);
    const cy_vec odd = CY_MM(mul_epi32)(cy_x86_odd32(a), w.odd_companion);
    return cy_vec_sub(cy_vec_mul_low(a, w.value), cy_vec_mul_low(cy_x86_high32(even, odd), m.q));
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_vec_mulmod(a, (cy_factor){CY_MM(set1_epi32)(1), m.one, m.one}, m);
}

CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec b)
{
    return (cy_wide){CY_MM(add_epi64)(sum.even, CY_MM(mul_epi32)(a, b)),
                     CY_MM(add_epi64)(sum.odd, CY_MM(mul_epi32)(cy_x86_odd32(a), cy_x86_odd32(b)))};
}

#define cy_wide_mac_from cy_wide_mac_from
CY_INLINE cy_wide cy_wide_mac_from(cy_wide sum, const cy_lane *a, const cy_lane *b)
{
    return (cy_wide){CY_MM(add_epi64)(sum.even, CY_MM(mul_epi32)(cy_vec_load(a), cy_vec_load(b))),
                     CY_MM(add_epi64)(sum.odd, CY_MM(mul_epi32)(cy_x86_load_odd(a), cy_x86_load_odd(b)))};
}

CY_INLINE cy_vec cy_x86_cancel_low32(cy_vec sum, cy_vec_modulus m)
{
    return CY_MM(sub_epi64)(sum, CY_MM(mul_epi32)(CY_MM(mul_epi32)(sum, m.inverse), m.q));
}

/* Montgomery reduction. Gives |result| <= |sum| / 2^32 + q/2. */
CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    return cy_x86_high32(cy_x86_cancel_low32(sum.even, m), cy_x86_cancel_low32(sum.odd, m));
}

#endif

/* Follows a v32.h, and makes its lanes unsigned, as Harvey has them, for primes below 2^31 that crowd signed
 * ones. It serves transforms alone. */
#ifndef CY_ARCH_X86_UNSIGNED32_H
#define CY_ARCH_X86_UNSIGNED32_H

#undef cy_vec_fold
#define cy_vec_fold(a, m) CY_MM(min_epu32)(a, cy_vec_sub(a, m))

/* a - b, plus 2q if that is below 2^31, or else q. */
#define cy_vec_difference(a, b, m) cy_vec_add(cy_vec_sub(a, b), cy_vec_max((m).q, cy_vec_add((m).q, (m).q)))

/* The factor is in [0, q), and its companion is rounded down. Gives 0 <= result < 2q. */
#define cy_vec_mulmod cy_x86_unsigned_mulmod
CY_INLINE cy_vec cy_x86_unsigned_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec even = CY_MM(mul_epu32)(a, w.companion);
    const cy_vec odd = CY_MM(mul_epu32)(cy_x86_odd32(a), w.odd_companion);
    return cy_vec_sub(cy_vec_mul_low(a, w.value), cy_vec_mul_low(cy_x86_high32(even, odd), m.q));
}

#endif

/* Products, quotients and divisors of limbs.h's integers, in constant time. They serve keys, not inner loops.
 */
#ifndef CY_BIGNUM_INTEGER_H
#define CY_BIGNUM_INTEGER_H

#include "bignum/limbs.h"

/* All ones if a is the single limb `value`. */
cy_limb cy_limbs_equal_limb(const cy_limb *a, cy_limb value, size_t len);

void cy_limbs_halve(cy_limb *out, const cy_limb *a, size_t len);

/* out = a b, in a_len + b_len limbs of another array. The second adds what the first a_len of those held. */
void cy_limbs_multiply(cy_limb *out, const cy_limb *a, size_t a_len, const cy_limb *b, size_t b_len);
void cy_limbs_multiply_add(cy_limb *out, const cy_limb *a, size_t a_len, const cy_limb *b, size_t b_len);

/* Divides a bit at a time by m >= 2^(CY_LIMB_BITS `head`), where head <= a_len. The quotient has a_len - head
 * limbs, and may be a or null; the remainder has m_len. */
void cy_limbs_divide(cy_limb *quotient, cy_limb *remainder, const cy_limb *a, size_t a_len, const cy_limb *m,
                     size_t m_len, size_t head);

/* a = gcd(a, b) for an odd a. It overwrites b. */
void cy_limbs_gcd(cy_limb *a, cy_limb *b, size_t len);

#endif

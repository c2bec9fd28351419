#include "bignum/integer.h"

cy_limb cy_limbs_equal_limb(const cy_limb *a, cy_limb value, size_t len)
{
    cy_limb differing = a[0] ^ value;
    for (size_t i = 1; i < len; i++)
        differing |= a[i];
    return cy_limb_zero_mask(differing);
}

void cy_limbs_halve(cy_limb *out, const cy_limb *a, size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = a[i] >> 1 | (i + 1 < len ? a[i + 1] << (CY_LIMB_BITS - 1) : 0);
}

void cy_limbs_multiply_add(cy_limb *out, const cy_limb *a, size_t a_len, const cy_limb *b, size_t b_len)
{
    for (size_t j = 0; j < b_len; j++) {
        cy_limb carry = 0;
        for (size_t i = 0; i < a_len; i++)
            out[i + j] = cy_limb_multiply_add(a[i], b[j], out[i + j], &carry);
        out[a_len + j] = carry;
    }
}

void cy_limbs_multiply(cy_limb *out, const cy_limb *a, size_t a_len, const cy_limb *b, size_t b_len)
{
    cy_limbs_resize(out, a_len, NULL, 0);
    cy_limbs_multiply_add(out, a, a_len, b, b_len);
}

void cy_limbs_divide(cy_limb *quotient, cy_limb *remainder, const cy_limb *a, size_t a_len, const cy_limb *m,
                     size_t m_len, size_t head)
{
    cy_limbs_resize(remainder, m_len, a + a_len - head, head);
    for (size_t i = a_len - head; i-- > 0;) {
        cy_limb bits = a[i]; /* the dividend's leave at the top as the quotient's enter at the bottom */
        for (unsigned step = 0; step < CY_LIMB_BITS; step++) {
            const cy_limb top = cy_limbs_double(remainder, cy_limb_top_bit(bits), m_len);
            bits = bits << 1 | (cy_limbs_reduce_once(remainder, top, m, m_len) & 1);
        }
        if (quotient)
            quotient[i] = bits;
    }
}

/* Stein's method: a stays odd, and each step takes a bit from the product of the two. */
void cy_limbs_gcd(cy_limb *a, cy_limb *b, size_t len)
{
    for (size_t step = 0; step < 2 * len * CY_LIMB_BITS; step++) {
        const cy_limb odd = cy_limb_mask(b[0] & 1), exchange = odd & cy_limbs_less(b, a, len);
        for (size_t i = 0; i < len; i++) {
            const cy_limb difference = (a[i] ^ b[i]) & exchange;
            a[i] ^= difference;
            b[i] ^= difference;
        }
        cy_limbs_subtract(b, b, a, odd, len);
        cy_limbs_halve(b, b, len);
    }
}

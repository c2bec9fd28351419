#include "bignum/limbs.h"

cy_limb cy_limb_inverse(cy_limb odd)
{
    cy_limb inverse = odd; /* right in three bits, and each step doubles them */
    for (unsigned right = 3; right < CY_LIMB_BITS; right *= 2)
        inverse *= 2 - odd * inverse;
    return inverse;
}

void cy_limbs_resize(cy_limb *out, size_t out_len, const cy_limb *in, size_t in_len)
{
    size_t i = 0;
    for (; i < out_len && i < in_len; i++)
        out[i] = in[i];
    for (; i < out_len; i++)
        out[i] = 0;
}

unsigned cy_limbs_read(cy_limb *out, size_t len, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < len; i++) {
        cy_limb limb = 0;
        if (size >= sizeof limb) {
            size -= sizeof limb;
            CY_UNROLL
            for (size_t j = 0; j < sizeof limb; j++)
                limb = limb << 8 | bytes[size + j];
        } else {
            for (unsigned shift = 0; size > 0; shift += 8)
                limb |= (cy_limb)bytes[--size] << shift;
        }
        out[i] = limb;
    }
    unsigned excess = 0;
    while (size > 0)
        excess |= bytes[--size];
    return excess;
}

void cy_limbs_write(uint8_t *bytes, size_t size, const cy_limb *in, size_t len)
{
    for (size_t i = 0; size > 0; i++) {
        cy_limb limb = i < len ? in[i] : 0;
        if (size >= sizeof limb) {
            size -= sizeof limb;
            CY_UNROLL
            for (size_t j = 0; j < sizeof limb; j++)
                bytes[size + j] = (uint8_t)(limb >> (CY_LIMB_BITS - 8 - 8 * j));
        } else {
            for (; size > 0; limb >>= 8)
                bytes[--size] = (uint8_t)limb;
        }
    }
}

size_t cy_limbs_reveal_bits(const cy_limb *a, size_t len)
{
    while (len > 0 && cy_reveal_nonzero((unsigned)cy_limb_zero_mask(a[len - 1])))
        len--;
    size_t bits = len * CY_LIMB_BITS;
    while (bits > 0 && !cy_reveal_nonzero((unsigned)(a[len - 1] >> (bits - 1) % CY_LIMB_BITS) & 1))
        bits--;
    return bits;
}

/* Carries come from the top bits: compilers turn comparisons, and sums of double limbs, into branches. */
CY_INLINE cy_limb borrow_of(cy_limb a, cy_limb b, cy_limb difference)
{
    return cy_limb_top_bit((~a & b) | (~(a ^ b) & difference));
}

cy_limb cy_limbs_add(cy_limb *out, const cy_limb *a, const cy_limb *b, cy_limb mask, size_t len)
{
    cy_limb carry = 0;
    for (size_t i = 0; i < len; i++) {
        const cy_limb term = b[i] & mask, sum = a[i] + term + carry;
        carry = borrow_of(sum, term, a[i]);
        out[i] = sum;
    }
    return carry;
}

cy_limb cy_limbs_subtract(cy_limb *out, const cy_limb *a, const cy_limb *b, cy_limb mask, size_t len)
{
    cy_limb borrow = 0;
    for (size_t i = 0; i < len; i++) {
        const cy_limb term = b[i] & mask, difference = a[i] - term - borrow;
        borrow = borrow_of(a[i], term, difference);
        out[i] = difference;
    }
    return borrow;
}

cy_limb cy_limbs_less(const cy_limb *a, const cy_limb *b, size_t len)
{
    cy_limb borrow = 0;
    for (size_t i = 0; i < len; i++)
        borrow = borrow_of(a[i], b[i], a[i] - b[i] - borrow);
    return cy_limb_mask(borrow);
}

cy_limb cy_limbs_equal(const cy_limb *a, const cy_limb *b, size_t len)
{
    cy_limb differing = 0;
    for (size_t i = 0; i < len; i++)
        differing |= a[i] ^ b[i];
    return cy_limb_zero_mask(differing);
}

cy_limb cy_limbs_double(cy_limb *a, cy_limb bit, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        const cy_limb limb = a[i];
        a[i] = limb << 1 | bit;
        bit = cy_limb_top_bit(limb);
    }
    return bit;
}

cy_limb cy_limbs_reduce_once(cy_limb *a, cy_limb top, const cy_limb *m, size_t len)
{
    const cy_limb reaches = cy_limb_mask(top) | ~cy_limbs_less(a, m, len);
    cy_limbs_subtract(a, a, m, reaches, len);
    return reaches;
}

void cy_limbs_select(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index)
{
    cy_limbs_resize(out, len, NULL, 0);
    for (size_t entry = 0; entry < count; entry++, table += len) {
        const cy_limb mask = cy_limb_zero_mask(index ^ (cy_limb)entry);
        for (size_t i = 0; i < len; i++)
            out[i] |= table[i] & mask;
    }
}

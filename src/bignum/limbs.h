/* Unsigned integers as arrays of limbs, lowest first. Lengths are public; no branch, address or
 * variable-time instruction depends on a value. An output may be the same array as an input, unless said. */
#ifndef CY_BIGNUM_LIMBS_H
#define CY_BIGNUM_LIMBS_H

#include "base/ct.h"

#ifdef CY_DISPATCH
typedef uint64_t cy_limb;
__extension__ typedef unsigned __int128 cy_double_limb;
#define CY_LIMB_BITS 64U
#else
typedef uint32_t cy_limb;
typedef uint64_t cy_double_limb;
#define CY_LIMB_BITS 32U
#endif

#define CY_LIMBS(bits) (((bits) + CY_LIMB_BITS - 1) / CY_LIMB_BITS)

/* All ones for a `bit` of 1, and zero for 0, in a way that the optimiser cannot turn into a branch. */
CY_INLINE cy_limb cy_limb_mask(cy_limb bit)
{
#if defined(__GNUC__) && !defined(CY_SHADOWED)
    cy_limb mask = 0 - bit;
    __asm__("" : "+r"(mask));
#else
    const volatile cy_limb mask = 0 - bit;
#endif
    return mask;
}

/* For an AVR, gcc shifts a whole limb by 31 with a skip on that bit. */
CY_INLINE cy_limb cy_limb_top_bit(cy_limb value)
{
#ifdef __AVR__
    return cy_barrier((unsigned)(value >> 24)) >> 7;
#else
    return value >> (CY_LIMB_BITS - 1);
#endif
}

/* All ones if `value` is zero, otherwise zero. */
CY_INLINE cy_limb cy_limb_zero_mask(cy_limb value)
{
    return cy_limb_mask(cy_limb_top_bit(~value & (value - 1)));
}

/* The low limb of a b + c + *carry; the high one replaces *carry. */
CY_INLINE cy_limb cy_limb_multiply_add(cy_limb a, cy_limb b, cy_limb c, cy_limb *carry)
{
#if defined(CY_DISPATCH) || defined(__ARM_FEATURE_DSP) || SIZE_MAX > 0xFFFFFFFF
    const cy_double_limb sum = (cy_double_limb)a * b + c + *carry;
    *carry = (cy_limb)(sum >> CY_LIMB_BITS);
    return (cy_limb)sum;
#else /* a small core's long multiply may end early, so go by halves, none of whose sums overflows */
    const uint32_t a0 = a & 0xFFFF, a1 = a >> 16, b0 = b & 0xFFFF, b1 = b >> 16;
    const uint32_t low = a0 * b0 + (c & 0xFFFF) + (*carry & 0xFFFF);
    const uint32_t left = a1 * b0 + (c >> 16) + (low >> 16);
    const uint32_t right = a0 * b1 + (*carry >> 16) + (left & 0xFFFF);
    *carry = a1 * b1 + (left >> 16) + (right >> 16);
    return right << 16 | (low & 0xFFFF);
#endif
}

/* 1 / odd mod 2^CY_LIMB_BITS. */
cy_limb cy_limb_inverse(cy_limb odd);

/* Copies, and then cuts or pads with zeros. */
void cy_limbs_resize(cy_limb *out, size_t out_len, const cy_limb *in, size_t in_len);

/* From and to big-endian bytes, padding with zeros. Reading returns nonzero if the value does not fit. */
unsigned cy_limbs_read(cy_limb *out, size_t len, const uint8_t *bytes, size_t size);
void cy_limbs_write(uint8_t *bytes, size_t size, const cy_limb *in, size_t len);

/* The bits in a number whose length may be known, such as a modulus. Nothing else about it is revealed. */
size_t cy_limbs_reveal_bits(const cy_limb *a, size_t len);

/* out = a + (b & mask) and out = a - (b & mask). They return the carry or borrow, 0 or 1. */
cy_limb cy_limbs_add(cy_limb *out, const cy_limb *a, const cy_limb *b, cy_limb mask, size_t len);
cy_limb cy_limbs_subtract(cy_limb *out, const cy_limb *a, const cy_limb *b, cy_limb mask, size_t len);
#define CY_ALL (~(cy_limb)0)

/* Masks: all ones if a < b, or if a = b. */
cy_limb cy_limbs_less(const cy_limb *a, const cy_limb *b, size_t len);
cy_limb cy_limbs_equal(const cy_limb *a, const cy_limb *b, size_t len);

/* a = 2a + bit, returning the bit that is carried out. */
cy_limb cy_limbs_double(cy_limb *a, cy_limb bit, size_t len);

/* Takes a, with `top` (0 or 1) as one more limb, from below 2m to below m. All ones if it subtracted. */
cy_limb cy_limbs_reduce_once(cy_limb *a, cy_limb top, const cy_limb *m, size_t len);

/* Copies entry `index`, which is secret, from a table of `count` entries of `len` limbs, reading them all. */
void cy_limbs_select(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index);

#endif

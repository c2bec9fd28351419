/* Single numbers modulo any q from 2 to 2^62. Arguments and results are in [0, q). The inline functions and
 * cy_field_power take constant time in their bases, and divide by a reciprocal. */
#ifndef CY_PLAN_FIELD_H
#define CY_PLAN_FIELD_H

#include "arch/portable/multiply.h"
#include "base/ct.h"

typedef struct {
    uint64_t q;
    uint64_t inverse;    /* 1 / q mod 2^64, for odd q */
    uint64_t one;        /* floor(2^64 / q) */
    uint64_t reciprocal; /* floor((2^128 - 1) / (q << shift)) - 2^64 */
    unsigned shift;      /* the leading zeros of q */
} cy_field;

/* A factor and floor(2^64 value / q), from which every lane width has its companion. */
typedef struct {
    uint64_t value, ratio;
} cy_scalar;

cy_field cy_field_of(uint64_t q);

/* All ones if a < b. */
CY_INLINE uint64_t cy_below(uint64_t a, uint64_t b)
{
    return cy_sign_mask64((~a & b) | (~(a ^ b) & (a - b)));
}

/* Divides high 2^64 + low by q, as Moeller and Granlund do. Needs high < q. */
CY_INLINE uint64_t cy_field_divide(uint64_t *remainder, const cy_field *f, uint64_t high, uint64_t low)
{
    const uint64_t divisor = f->q << f->shift, top = high << f->shift | low >> (64 - f->shift);
    const uint64_t bottom = low << f->shift, fraction = top * f->reciprocal + bottom;
    uint64_t quotient = cy_multiply_high64(top, f->reciprocal) + top + 1 - cy_below(fraction, bottom);
    uint64_t rest = bottom - quotient * divisor;
    const uint64_t over = cy_below(fraction, rest);
    quotient += over;
    rest += over & divisor;
    const uint64_t under = ~cy_below(rest, divisor);
    *remainder = (rest - (under & divisor)) >> f->shift;
    return quotient - under;
}

CY_INLINE uint64_t cy_field_mul(const cy_field *f, uint64_t a, uint64_t b)
{
    uint64_t product;
    cy_field_divide(&product, f, cy_multiply_high64(a, b), a * b);
    return product;
}

CY_INLINE uint64_t cy_field_sub(const cy_field *f, uint64_t a, uint64_t b)
{
    return a - b + (cy_sign_mask64(a - b) & f->q);
}

CY_INLINE uint64_t cy_field_add(const cy_field *f, uint64_t a, uint64_t b)
{
    return cy_field_sub(f, a, f->q - b);
}

/* Any unsigned 64 bits. The quotient is at most 1 too small. */
CY_INLINE uint64_t cy_field_reduce_word(const cy_field *f, uint64_t a)
{
    return cy_field_sub(f, a - cy_multiply_high64(a, f->one) * f->q, f->q);
}

/* Any 64 bits, as a signed number or not. */
CY_INLINE uint64_t cy_field_reduce(const cy_field *f, uint64_t a, bool is_signed)
{
    uint64_t rest;
    cy_field_divide(&rest, f, cy_sign_mask64(is_signed ? a : 0) & (f->q - 1), a);
    return rest;
}

CY_INLINE cy_scalar cy_scalar_of(const cy_field *f, uint64_t value)
{
    uint64_t rest;
    return (cy_scalar){value, cy_field_divide(&rest, f, value, 0)};
}

uint64_t cy_field_power(const cy_field *f, uint64_t base, uint64_t exponent);

/* For prime q. Zero gives zero, but for q = 2. */
uint64_t cy_field_invert(const cy_field *f, uint64_t a);

bool cy_is_prime(uint64_t number);

/* A root of unity of exactly this order, which divides the prime q less one and has no factor above 17. */
uint64_t cy_field_root(const cy_field *f, uint64_t order);

/* Yields start step^r(0), start step^r(1), ..., where r reverses `bits` bits. */
typedef struct {
    const cy_field *field;
    size_t index;
    uint64_t powers[24], prefixes[25];
} cy_root_walk;

void cy_root_walk_start(cy_root_walk *walk, const cy_field *f, uint64_t start, uint64_t step, unsigned bits);
cy_scalar cy_root_walk_next(cy_root_walk *walk);

/* floor(log2(a)), for a > 0. */
unsigned cy_log2(uint64_t a);

/* The same in units of 1 / CY_BIT: never too much, and under 2 units too little. */
#define CY_BIT 65536
uint32_t cy_fine_log2(uint64_t a);

#endif

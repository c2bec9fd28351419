#include "plan/field.h"

#ifdef CY_LARGE_OBJECTS
unsigned cy_log2(uint64_t a)
{
    unsigned bits = 0;
    for (unsigned step = 32; step > 0; step /= 2)
        if (a >> (bits + step))
            bits += step;
    return bits;
}

/* Each squaring of the mantissa gives a bit. */
uint32_t cy_fine_log2(uint64_t a)
{
    uint32_t result = cy_log2(a);
    uint64_t mantissa = a << (63 - result);
    for (uint32_t unit = 1; unit < CY_BIT; unit *= 2) {
        mantissa = cy_multiply_high64(mantissa, mantissa);
        const unsigned carried = (unsigned)(mantissa >> 63);
        result = 2 * result + carried;
        mantissa <<= 1 - carried;
    }
    return result;
}

cy_field cy_field_of(uint64_t q)
{
    cy_field f = {.q = q, .inverse = q, .shift = 63 - cy_log2(q)};
    for (unsigned known = 3; known < 64; known *= 2)
        f.inverse *= 2 - q * f.inverse;
    const uint64_t divisor = q << f.shift;
    uint64_t rest = ~divisor;
    for (unsigned bit = 0; bit < 64; bit++) {
        const bool fits = rest >> 63 || 2 * rest + 1 >= divisor;
        rest = 2 * rest + 1 - (fits ? divisor : 0);
        f.reciprocal = 2 * f.reciprocal + fits;
    }
    f.one = cy_scalar_of(&f, 1).ratio;
    return f;
}

uint64_t cy_field_power(const cy_field *f, uint64_t base, uint64_t exponent)
{
    uint64_t result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent & 1)
            result = cy_field_mul(f, result, base);
        base = cy_field_mul(f, base, base);
    }
    return result;
}

uint64_t cy_field_invert(const cy_field *f, uint64_t a)
{
    return cy_field_power(f, a, f->q - 2);
}

static bool is_strong_probable_prime(const cy_field *f, uint64_t base)
{
    const unsigned twos = cy_log2((f->q - 1) & (1 - f->q));
    uint64_t power = cy_field_power(f, base, (f->q - 1) >> twos);
    if (power == 1)
        return true;
    for (unsigned i = 1; i < twos && power != f->q - 1; i++)
        power = cy_field_mul(f, power, power);
    return power == f->q - 1;
}

/* Miller and Rabin's test. The first 12 primes as bases decide every 64-bit number, and 4 every 31-bit one.
 */
bool cy_is_prime(uint64_t number)
{
    static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < sizeof bases; i++)
        if (number % bases[i] == 0)
            return number == bases[i];
    const cy_field f = cy_field_of(number);
    for (size_t i = 0; i < (number >> 31 ? sizeof bases : 4); i++)
        if (!is_strong_probable_prime(&f, bases[i]))
            return false;
    return true;
}

uint64_t cy_field_root(const cy_field *f, uint64_t order)
{
    for (uint64_t guess = 2;; guess++) {
        const uint64_t root = cy_field_power(f, guess, (f->q - 1) / order);
        bool primitive = true;
        for (unsigned factor = 2; factor <= 17; factor++)
            primitive &= order % factor != 0 || cy_field_power(f, root, order / factor) != 1;
        if (primitive)
            return root;
    }
}

/* powers[b] is what bit b of the index contributes, and prefixes[b] the value of the bits from b up. */
void cy_root_walk_start(cy_root_walk *walk, const cy_field *f, uint64_t start, uint64_t step, unsigned bits)
{
    walk->field = f;
    walk->index = 0;
    walk->prefixes[bits] = start;
    while (bits-- > 0) {
        walk->prefixes[bits] = start;
        walk->powers[bits] = step;
        step = cy_field_mul(f, step, step);
    }
}

cy_scalar cy_root_walk_next(cy_root_walk *walk)
{
    const size_t index = walk->index++;
    if (index > 0) {
        unsigned lowest = 0;
        while (!(index >> lowest & 1))
            lowest++;
        const uint64_t value = cy_field_mul(walk->field, walk->prefixes[lowest + 1], walk->powers[lowest]);
        for (unsigned bit = 0; bit <= lowest; bit++)
            walk->prefixes[bit] = value;
    }
    return cy_scalar_of(walk->field, walk->prefixes[0]);
}
#endif

/* lint: cortex-m3 avr */
#include "c_transforms.h"

#include <stdbool.h>

#define Q_INVERSE UINT32_C(58728449) /* mod 2^32 */

/* The high word of a * b, from the four products of their halves. Needs |b| <= q. */
CY_INLINE int32_t high_by_halves(int32_t a, int32_t b)
{
    const int32_t a_high = a >> 16, b_high = b >> 16, a_low = a & 0xFFFF, b_low = b & 0xFFFF;
    const int32_t middle = a_high * b_low + (int32_t)((uint32_t)a_low * (uint32_t)b_low >> 16);
    return a_high * b_high + (middle >> 16) + ((a_low * b_high + (middle & 0xFFFF)) >> 16);
}

/* a * b / 2^32 mod q. */
CY_INLINE int32_t montgomery_multiply(int32_t a, int32_t b, bool by_halves)
{
    if (by_halves)
        return high_by_halves(a, b) - high_by_halves((int32_t)((uint32_t)a * ((uint32_t)b * Q_INVERSE)), Q);
    const int64_t product = (int64_t)a * b;
    const int32_t multiple = (int32_t)((uint32_t)product * Q_INVERSE);
    return (int32_t)((product - (int64_t)multiple * Q) >> 32);
}

/* a * b mod q, between -q/4 and 13q/4: the quotient leaves out the product of the low halves. */
CY_INLINE int32_t barrett_multiply(int32_t a, barrett_constant b)
{
    const int16_t a_high = (int16_t)(a >> 16), b_high = (int16_t)(b.quotient >> 16);
    const uint16_t a_low = (uint16_t)a, b_low = (uint16_t)b.quotient;
    const int32_t quotient =
        (int32_t)a_high * b_high + ((int32_t)a_low * b_high >> 16) + ((int32_t)a_high * b_low >> 16);
    return (int32_t)((uint32_t)a * (uint32_t)b.value - (uint32_t)quotient * (uint32_t)Q);
}

CY_INLINE void butterfly(int32_t *low, int32_t *high, int32_t twisted_high)
{
    *high = *low - twisted_high;
    *low += twisted_high;
}

CY_INLINE void cooley_tukey(int32_t a[256], bool by_halves)
{
    const CY_FLASH int32_t *next = montgomery_twiddles + 1;
    for (unsigned distance = 128; distance > 0; distance /= 2)
        for (int32_t *low = a; low < a + 256; low += distance) {
            const int32_t twiddle = *next++;
            for (const int32_t *end = low + distance; low < end; low++)
                butterfly(low, low + distance, montgomery_multiply(low[distance], twiddle, by_halves));
        }
}

CY_INLINE void gentleman_sande(int32_t a[256], bool by_halves)
{
    const CY_FLASH int32_t *next = montgomery_twiddles + 255;
    for (unsigned distance = 1; distance < 256; distance *= 2)
        for (int32_t *low = a; low < a + 256; low += distance) {
            const int32_t twiddle = *next--;
            for (const int32_t *end = low + distance; low < end; low++) {
                const int32_t difference = low[distance] - *low;
                *low += low[distance];
                low[distance] = montgomery_multiply(difference, twiddle, by_halves);
            }
        }
    const int32_t scale = montgomery_scale;
    for (unsigned i = 0; i < 256; i++)
        a[i] = montgomery_multiply(a[i], scale, by_halves);
}

void montgomery_ntt(int32_t a[256])
{
    cooley_tukey(a, false);
}

void montgomery_inverse(int32_t a[256])
{
    gentleman_sande(a, false);
}

void montgomery_halves_ntt(int32_t a[256])
{
    cooley_tukey(a, true);
}

void montgomery_halves_inverse(int32_t a[256])
{
    gentleman_sande(a, true);
}

void barrett_ntt(int32_t a[256])
{
    const CY_FLASH barrett_constant *next = barrett_twiddles + 1;
    for (unsigned distance = 128; distance > 0; distance /= 2)
        for (int32_t *low = a; low < a + 256; low += distance, next++) {
            const barrett_constant twiddle = {next->value, next->quotient};
            for (const int32_t *end = low + distance; low < end; low++)
                butterfly(low, low + distance, barrett_multiply(low[distance], twiddle));
        }
}

/* A cyclic Cooley-Tukey transform and a twist. The usual inverse would overflow on these biased products. */
void barrett_inverse(int32_t a[256])
{
    for (size_t distance = 1, step = 128; distance < 256; distance *= 2, step /= 2) {
        for (size_t i = 0; i < 256; i += 2 * distance)
            butterfly(a + i, a + i + distance, a[i + distance]);
        for (size_t j = 1; j < distance; j++) {
            const CY_FLASH barrett_constant *entry = barrett_inverse_twiddles + j * step;
            const barrett_constant twiddle = {entry->value, entry->quotient};
            for (size_t i = j; i < 256; i += 2 * distance)
                butterfly(a + i, a + i + distance, barrett_multiply(a[i + distance], twiddle));
        }
    }
    for (size_t i = 0; i < 256; i++)
        a[i] =
            barrett_multiply(a[i], (barrett_constant){barrett_twists[i].value, barrett_twists[i].quotient});
}

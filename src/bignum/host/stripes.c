/* Montgomery multiplication in stripes: eight limbs of one operand meet all of the other, while the eight
 * limbs of the sum that they touch stay in registers. The product comes first, so a square needs about half
 * of it.
 *
 * An element is below R, and not always below m: m is subtracted only from a result that reaches R. */
#include "bignum/host/multipliers.h"

#ifdef CY_STRIPES
#include <string.h>

#define STRIPE ((size_t)8)

/* In assembly. `len` is a multiple of 8, and not 0. The first two add to t[0, len) and fill t[len, len + 8).
 */

/* Adds x[0, len) y[0, 8). */
void cy_stripe_multiply(cy_limb *t, const cy_limb *y, const cy_limb *x, size_t len);
/* Adds y[i] y[j] at limb i + j, for j < 8 and j < i < len. */
void cy_stripe_square(cy_limb *t, const cy_limb *y, size_t len);
/* Adds to t[0, len + 8) the multiple of m that clears eight limbs, and `carry` at limb len. Returns its own
 * carry, and leaves the quotient in the limbs that it cleared. */
cy_limb cy_stripe_reduce(cy_limb *t, const cy_limb *m, size_t len, cy_limb minus_inverse, cy_limb carry);
/* Doubles t[0, 2 len), and adds a[i]^2 at limb 2i. */
void cy_stripes_add_squares(cy_limb *t, const cy_limb *a, size_t len);
/* out = t - carry m, mod R. */
void cy_stripes_subtract(cy_limb *out, const cy_limb *t, const cy_limb *m, size_t len, cy_limb carry);

/* The state is m, padded, and then a product. */
static void measure(cy_mont *mont)
{
    mont->element_limbs = (mont->limbs + STRIPE - 1) & ~(STRIPE - 1);
    mont->r_bits = mont->element_limbs * CY_LIMB_BITS;
    mont->state_limbs = 3 * mont->element_limbs;
}

static void setup(const cy_mont *mont)
{
    cy_mont_load_limbs(mont, mont->state, mont->modulus);
}

/* Elements stay below 2m if m < R/4, and R is below 2m or 4m otherwise. */
static void store(const cy_mont *mont, cy_limb *integer, const cy_limb *element)
{
    const size_t len = mont->element_limbs;
    cy_limb *t = mont->state + len;
    memcpy(t, element, len * sizeof *t);
    for (unsigned left = mont->bits + 1 == mont->r_bits ? 3 : 1; left > 0; left--)
        cy_stripes_subtract(t, t, mont->state, len, ~cy_limbs_less(t, mont->state, len) & 1);
    cy_mont_store_limbs(mont, integer, t);
}

CY_INLINE cy_limb *cleared_product(const cy_mont *mont)
{
    cy_limb *t = mont->state + mont->element_limbs;
    for (size_t i = 0; i < mont->element_limbs; i += STRIPE)
        memset(t + i, 0, STRIPE * sizeof *t);
    return t;
}

CY_INLINE void reduce(const cy_mont *mont, cy_limb *out, cy_limb *t)
{
    const size_t len = mont->element_limbs;
    cy_limb carry = 0;
    for (size_t i = 0; i < len; i += STRIPE)
        carry = cy_stripe_reduce(t + i, mont->state, len, mont->minus_inverse, carry);
    cy_stripes_subtract(out, t + len, mont->state, len, carry);
}

static void multiply(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b)
{
    const size_t len = mont->element_limbs;
    cy_limb *t = cleared_product(mont);
    for (size_t i = 0; i < len; i += STRIPE)
        cy_stripe_multiply(t + i, a + i, b, len);
    reduce(mont, out, t);
}

static void square(const cy_mont *mont, cy_limb *out, const cy_limb *a)
{
    const size_t len = mont->element_limbs;
    cy_limb *t = cleared_product(mont);
    for (size_t i = 0; i < len; i += STRIPE)
        cy_stripe_square(t + 2 * i, a + i, len - i);
    cy_stripes_add_squares(t, a, len);
    reduce(mont, out, t);
}

/* A stripe at a time, which compilers keep in vector registers. */
#ifdef CY_X86_64
__attribute__((target("avx2")))
#endif
static void scan(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index)
{
    typedef int32_t words __attribute__((vector_size(32), aligned(8), may_alias));
    const words wanted = (words){0} + (int32_t)index;
    for (size_t i = 0; i < len; i += STRIPE) {
        words low = {0}, high = {0}, number = {0};
        for (size_t entry = 0; entry < count; entry++, number += 1) {
            const words *stripe = (const words *)(table + entry * len + i),
                        mask = ((number ^ wanted) - 1) >> 31;
            low |= stripe[0] & mask;
            high |= stripe[1] & mask;
        }
        ((words *)(out + i))[0] = low;
        ((words *)(out + i))[1] = high;
    }
}

const cy_multiplier cy_multiplier_stripes = {.measure = measure,
                                             .setup = setup,
                                             .load = cy_mont_load_limbs,
                                             .store = store,
                                             .multiply = multiply,
                                             .square = square,
                                             .select = scan};
#endif

/* Montgomery multiplication by finely integrated operand scanning, in portable C. */
#include "bignum/multiplier.h"

static void measure(cy_mont *mont)
{
    mont->r_bits = mont->limbs * CY_LIMB_BITS;
    mont->element_limbs = mont->state_limbs = mont->limbs;
}

static void multiply(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b)
{
    const size_t len = mont->limbs;
    const cy_limb *m = mont->modulus;
    cy_limb *sum = mont->state, top = 0; /* below 2m after each row */
    cy_limbs_resize(sum, len, NULL, 0);
    for (size_t i = 0; i < len; i++) {
        const cy_limb factor = a[i];
        cy_limb carry = 0, reduction_carry = 0;
        const cy_limb lowest = cy_limb_multiply_add(factor, b[0], sum[0], &carry);
        const cy_limb quotient = lowest * mont->minus_inverse;
        cy_limb_multiply_add(quotient, m[0], lowest, &reduction_carry);
        for (size_t j = 1; j < len; j++) {
            const cy_limb column = cy_limb_multiply_add(factor, b[j], sum[j], &carry);
            sum[j - 1] = cy_limb_multiply_add(quotient, m[j], column, &reduction_carry);
        }
        sum[len - 1] = cy_limb_multiply_add(carry, 1, reduction_carry, &top);
    }
    cy_limbs_subtract(out, sum, m, cy_limb_mask(top) | ~cy_limbs_less(sum, m, len), len);
}

static void square(const cy_mont *mont, cy_limb *out, const cy_limb *a)
{
    multiply(mont, out, a, a);
}

const cy_multiplier cy_multiplier_fios = {.measure = measure,
                                          .load = cy_mont_load_limbs,
                                          .store = cy_mont_store_limbs,
                                          .multiply = multiply,
                                          .square = square,
                                          .select = cy_limbs_select};

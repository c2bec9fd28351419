/* Whole operations on integers of CY_LIMBS(m->bits) limbs below a modulus. Each chooses the multiplier, takes
 * its room and wipes it. An output may be the same array as an input. */
#ifndef CY_BIGNUM_MODULAR_H
#define CY_BIGNUM_MODULAR_H

#include "bignum/mont.h"

typedef struct {
    const cy_limb *value; /* odd, of exactly `bits` bits */
    size_t bits;
    const cy_limb *r_squared; /* from cy_mod_prepare, which saves each operation some ten products */
    size_t r_bits;            /* likewise, or 0 */
} cy_odd_modulus;

/* Whether the operands and the modulus are all public. */
typedef enum { CY_SECRET, CY_VARTIME } cy_secrecy;

/* Returns `r_bits`. */
size_t cy_mod_prepare(cy_limb *r_squared, const cy_odd_modulus *m, cy_secrecy secrecy);

/* As cy_mont_power_public. */
void cy_mod_power_public(cy_limb *out, const cy_limb *factor, const cy_limb *base, const cy_limb *exponent,
                         size_t exponent_bits, const cy_odd_modulus *m, cy_secrecy secrecy);

void cy_mod_multiply(cy_limb *out, const cy_limb *a, const cy_limb *b, const cy_odd_modulus *m);

/* From any integer of `len` limbs, in another array. The modulus has two limbs or more. */
void cy_mod_reduce(cy_limb *out, const cy_limb *in, size_t len, const cy_odd_modulus *m);

/* x = x^exponent, as cy_mont_power. */
void cy_mod_power(cy_limb *x, const cy_limb *exponent, size_t exponent_bits, const cy_odd_modulus *m,
                  cy_secrecy secrecy);

/* Two of those, side by side where that is faster. Each exponent is no longer than its modulus. */
void cy_mod_power_pair(cy_limb *const x[2], const cy_limb *const exponent[2], const cy_odd_modulus m[2]);

#endif

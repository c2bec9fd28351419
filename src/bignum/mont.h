/* Montgomery arithmetic over any multiplier. An "integer" has `mont->limbs` limbs and is below m.
 *
 *     cy_mont mont;
 *     const size_t limbs = cy_mont_plan(&mont, cy_multiplier_for(bits), m, bits);
 *     cy_limb *room = CY_ROOM(limbs);
 *     cy_mont_setup(&mont, room, NULL);
 *     ...
 *     cy_room_wipe(room, limbs); */
#ifndef CY_BIGNUM_MONT_H
#define CY_BIGNUM_MONT_H

#include "bignum/multiplier.h"
#include "bignum/room.h"

/* Returns the limbs of room that setup needs. `modulus` is odd, has exactly `bits` bits and outlives `mont`.
 */
size_t cy_mont_plan(cy_mont *mont, const cy_multiplier *multiplier, const cy_limb *modulus, size_t bits);

/* `r_squared` is the integer R^2 mod m, if it was kept from an earlier setup with the same R, or null. */
void cy_mont_setup(cy_mont *mont, cy_limb *room, const cy_limb *r_squared);

CY_INLINE void cy_mont_load(const cy_mont *mont, cy_limb *element, const cy_limb *integer)
{
    mont->multiplier->load(mont, element, integer);
}

CY_INLINE void cy_mont_store(const cy_mont *mont, cy_limb *integer, const cy_limb *element)
{
    mont->multiplier->store(mont, integer, element);
}

CY_INLINE void cy_mont_multiply(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b)
{
    mont->multiplier->multiply(mont, out, a, b);
}

CY_INLINE void cy_mont_square(const cy_mont *mont, cy_limb *out, const cy_limb *a)
{
    mont->multiplier->square(mont, out, a);
}

/* The element for integer * R. */
CY_INLINE void cy_mont_enter(const cy_mont *mont, cy_limb *element, const cy_limb *integer)
{
    cy_mont_load(mont, element, integer);
    cy_mont_multiply(mont, element, element, mont->r_squared);
}

/* out = base^exponent mod m, on integers, which may be the same array. The exponent is secret, in
 * CY_LIMBS(exponent_bits) limbs, and below 2^exponent_bits. */
void cy_mont_power(const cy_mont *mont, cy_limb *out, const cy_limb *base, const cy_limb *exponent,
                   size_t exponent_bits);

/* out = factor * base^(exponent - 1) for a public, odd exponent of exactly `exponent_bits` >= 2 bits; so with
 * the base as the factor, its power. The time depends on the exponent alone. `room` holds two elements. */
void cy_mont_power_public(const cy_mont *mont, cy_limb *out, const cy_limb *factor, const cy_limb *base,
                          const cy_limb *exponent, size_t exponent_bits, cy_limb *room);

#endif

/* Setup, and powers by public exponents: all that verification needs. */
#include "bignum/mont.h"

void cy_mont_load_limbs(const cy_mont *mont, cy_limb *element, const cy_limb *integer)
{
    cy_limbs_resize(element, mont->element_limbs, integer, mont->limbs);
}

void cy_mont_store_limbs(const cy_mont *mont, cy_limb *integer, const cy_limb *element)
{
    cy_limbs_resize(integer, mont->limbs, element, mont->limbs);
}

static size_t aligned_limbs(size_t limbs)
{
    const size_t step = CY_ROOM_ALIGNMENT / sizeof(cy_limb);
    return (limbs + step - 1) & ~(step - 1);
}

size_t cy_mont_plan(cy_mont *mont, const cy_multiplier *multiplier, const cy_limb *modulus, size_t bits)
{
    *mont = (cy_mont){
        .multiplier = multiplier, .modulus = modulus, .bits = bits, .limbs = CY_LIMBS(bits), .ways = 1};
    multiplier->measure(mont);
    return aligned_limbs(mont->state_limbs) + aligned_limbs(mont->element_limbs);
}

/* Doubles 2^(bits - 1) up to 2^t R, and then squares, which doubles t, until t is r_bits. A squaring costs
 * about as much as one doubling for each limb. */
static CY_NOINLINE void find_r_squared(const cy_mont *mont)
{
    const size_t len = mont->limbs;
    size_t t = mont->r_bits;
    while (t % 2 == 0 && t > len)
        t /= 2;
    cy_limb *power = CY_ROOM(len);
    cy_limbs_resize(power, len, NULL, 0);
    power[len - 1] = (cy_limb)1 << (mont->bits - 1) % CY_LIMB_BITS;
    for (size_t exponent = mont->bits - 1; exponent < mont->r_bits + t; exponent++)
        cy_limbs_reduce_once(power, cy_limbs_double(power, 0, len), mont->modulus, len);
    cy_mont_load(mont, mont->r_squared, power);
    for (; t < mont->r_bits; t *= 2)
        cy_mont_square(mont, mont->r_squared, mont->r_squared);
    cy_room_wipe(power, len);
}

void cy_mont_setup(cy_mont *mont, cy_limb *room, const cy_limb *r_squared)
{
    mont->minus_inverse = 0 - cy_limb_inverse(mont->modulus[0]);
    mont->state = room;
    mont->r_squared = room + aligned_limbs(mont->state_limbs);
    if (mont->multiplier->setup)
        mont->multiplier->setup(mont);
    if (r_squared)
        cy_mont_load(mont, mont->r_squared, r_squared);
    else
        find_r_squared(mont);
}

void cy_mont_power_public(const cy_mont *mont, cy_limb *out, const cy_limb *factor, const cy_limb *base,
                          const cy_limb *exponent, size_t exponent_bits, cy_limb *room)
{
    cy_limb *operand = room, *power = room + mont->element_limbs;
    cy_mont_enter(mont, operand, base);
    cy_mont_square(mont, power, operand);
    for (size_t i = exponent_bits - 2; i > 0; i--) {
        if (exponent[i / CY_LIMB_BITS] >> i % CY_LIMB_BITS & 1)
            cy_mont_multiply(mont, power, power, operand);
        cy_mont_square(mont, power, power);
    }
    cy_mont_load(mont, operand, factor); /* without R, so the last product also leaves Montgomery's form */
    cy_mont_multiply(mont, power, power, operand);
    cy_mont_store(mont, out, power);
}

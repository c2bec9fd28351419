/* Powers by secret exponents: fixed windows, a product for each even if its digit is zero, and a table that
 * is read whole. */
#include "bignum/mont.h"

/* The width at which filling and scanning a larger table would cost more than it saves. */
static unsigned window_width(size_t exponent_bits)
{
#ifdef CY_SMALL_STACK
    const unsigned widest = 3;
#elif defined(CY_DISPATCH)
    const unsigned widest = 5;
#else
    const unsigned widest = 6;
#endif
    const unsigned best = exponent_bits > 1024 ? 6 : exponent_bits > 320 ? 5 : exponent_bits > 32 ? 3 : 1;
    return best < widest ? best : widest;
}

static cy_limb digit_at(const cy_limb *exponent, size_t exponent_bits, size_t position, unsigned width)
{
    const size_t limb = position / CY_LIMB_BITS, shift = position % CY_LIMB_BITS;
    cy_limb digit = limb < CY_LIMBS(exponent_bits) ? exponent[limb] >> shift : 0;
    if (shift + width > CY_LIMB_BITS && limb + 1 < CY_LIMBS(exponent_bits))
        digit |= exponent[limb + 1] << (CY_LIMB_BITS - shift);
    return digit & (((cy_limb)1 << width) - 1);
}

static void look_up(const cy_mont *mont, cy_limb *out, const cy_limb *table, const cy_limb *exponent,
                    size_t exponent_bits, size_t position, unsigned width)
{
    cy_limb index = digit_at(exponent, exponent_bits, position, width);
    if (mont->ways == 2)
        index |= digit_at(exponent + CY_LIMBS(exponent_bits), exponent_bits, position, width) << 8;
    mont->multiplier->select(out, table, mont->element_limbs, (size_t)1 << width, index);
}

/* The room is the table and two more elements. */
static CY_NOINLINE void raise_by_windows(const cy_mont *mont, cy_limb *out, const cy_limb *base,
                                         const cy_limb *exponent, size_t exponent_bits, cy_limb *table)
{
    const unsigned width = window_width(exponent_bits);
    const size_t len = mont->element_limbs, count = (size_t)1 << width;
    cy_limb *power = table + count * len, *operand = power + len;
    const cy_limb one = 1;

    cy_mont_enter(mont, table + len, base);
    for (size_t way = 0; way < mont->ways; way++)
        cy_limbs_resize(out + way * mont->limbs, mont->limbs, &one, 1);
    cy_mont_enter(mont, table, out);
    for (size_t i = 2; i < count; i += 2) {
        cy_mont_square(mont, table + i * len, table + i / 2 * len);
        cy_mont_multiply(mont, table + (i + 1) * len, table + i * len, table + len);
    }

    size_t position = 0;
    while (position + width < exponent_bits)
        position += width;
    look_up(mont, power, table, exponent, exponent_bits, position, width);
    while (position > 0) {
        position -= width;
        for (unsigned i = 0; i < width; i++)
            cy_mont_square(mont, power, power);
        look_up(mont, operand, table, exponent, exponent_bits, position, width);
        cy_mont_multiply(mont, power, power, operand);
    }

    cy_mont_load(mont, operand, out);
    cy_mont_multiply(mont, power, power, operand);
    cy_mont_store(mont, out, power);
}

void cy_mont_power(const cy_mont *mont, cy_limb *out, const cy_limb *base, const cy_limb *exponent,
                   size_t exponent_bits)
{
    const size_t limbs = (((size_t)1 << window_width(exponent_bits)) + 2) * mont->element_limbs;
    cy_limb *room = CY_ROOM(limbs);
    raise_by_windows(mont, out, base, exponent, exponent_bits, room);
    cy_room_wipe(room, limbs);
}

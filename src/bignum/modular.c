#include "bignum/modular.h"

typedef struct {
    cy_mont mont;
    size_t kept, limbs; /* of the room: Montgomery's part, and all */
    cy_limb *room, *spare;
} session;

static size_t plan(session *s, const cy_odd_modulus *m, const cy_multiplier *multiplier,
                   size_t spare_elements)
{
    s->kept = cy_mont_plan(&s->mont, multiplier, m->value, m->bits);
    s->limbs = s->kept + spare_elements * s->mont.element_limbs;
    return s->limbs;
}

static void set_up(session *s, const cy_odd_modulus *m, cy_limb *room)
{
    s->room = room;
    s->spare = room + s->kept;
    cy_mont_setup(&s->mont, room, m->r_bits == s->mont.r_bits ? m->r_squared : NULL);
}

/* A macro, because the room must outlast it. */
#define OPEN(s, m, multiplier, spare_elements) set_up(s, m, CY_ROOM(plan(s, m, multiplier, spare_elements)))

static const cy_multiplier *multiplier_for(const cy_odd_modulus *m, cy_secrecy secrecy)
{
    return secrecy == CY_VARTIME ? cy_multiplier_for_vartime(m->bits) : cy_multiplier_for(m->bits);
}

size_t cy_mod_prepare(cy_limb *r_squared, const cy_odd_modulus *m, cy_secrecy secrecy)
{
    session s;
    OPEN(&s, m, multiplier_for(m, secrecy), 0);
    cy_mont_store(&s.mont, r_squared, s.mont.r_squared);
    cy_room_wipe(s.room, s.limbs);
    return s.mont.r_bits;
}

void cy_mod_power_public(cy_limb *out, const cy_limb *factor, const cy_limb *base, const cy_limb *exponent,
                         size_t exponent_bits, const cy_odd_modulus *m, cy_secrecy secrecy)
{
    session s;
    OPEN(&s, m, multiplier_for(m, secrecy), 2);
    cy_mont_power_public(&s.mont, out, factor, base, exponent, exponent_bits, s.spare);
    if (secrecy == CY_SECRET)
        cy_room_wipe(s.room, s.limbs);
}

/* The integer a b, given the element b R. */
static void multiply_by_element(const session *s, cy_limb *out, const cy_limb *a, const cy_limb *b)
{
    cy_mont_load(&s->mont, s->spare, a);
    cy_mont_multiply(&s->mont, s->spare, s->spare, b);
    cy_mont_store(&s->mont, out, s->spare);
}

void cy_mod_multiply(cy_limb *out, const cy_limb *a, const cy_limb *b, const cy_odd_modulus *m)
{
    session s;
    OPEN(&s, m, cy_multiplier_for(m->bits), 2);
    cy_limb *factor = s.spare + s.mont.element_limbs;
    cy_mont_enter(&s.mont, factor, b);
    multiply_by_element(&s, out, a, factor);
    cy_room_wipe(s.room, s.limbs);
}

/* Horner's rule, on digits one limb shorter than the modulus. */
void cy_mod_reduce(cy_limb *out, const cy_limb *in, size_t len, const cy_odd_modulus *m)
{
    session s;
    OPEN(&s, m, cy_multiplier_for(m->bits), 2);
    const size_t limbs = s.mont.limbs, step = limbs - 1;
    cy_limb *radix = s.spare + s.mont.element_limbs, *digit = s.spare;
    cy_limbs_resize(out, limbs, NULL, 0);
    out[step] = 1;
    cy_mont_enter(&s.mont, radix, out);

    size_t position = 0;
    while (position + step < len)
        position += step;
    cy_limbs_resize(out, limbs, in + position, len - position);
    while (position > 0) {
        position -= step;
        multiply_by_element(&s, out, out, radix);
        cy_limbs_resize(digit, limbs, in + position, step);
        cy_limbs_reduce_once(out, cy_limbs_add(out, out, digit, CY_ALL, limbs), m->value, limbs);
    }
    cy_room_wipe(s.room, s.limbs);
}

CY_NOINLINE void cy_mod_power(cy_limb *x, const cy_limb *exponent, size_t exponent_bits,
                              const cy_odd_modulus *m, cy_secrecy secrecy)
{
    session s;
    OPEN(&s, m, multiplier_for(m, secrecy), 0);
    cy_mont_power(&s.mont, x, x, exponent, exponent_bits);
    cy_room_wipe(s.room, s.limbs);
}

#ifdef CY_DISPATCH
static CY_NOINLINE bool raise_together(cy_limb *const x[2], const cy_limb *const exponent[2],
                                       const cy_odd_modulus m[2])
{
    const size_t bits = m[m[1].bits > m[0].bits].bits, len = CY_LIMBS(bits);
    const cy_multiplier *pair = cy_multiplier_for(bits)->pair;
    cy_mont mont;
    const size_t kept = pair ? cy_mont_plan(&mont, pair, NULL, bits) : 0, limbs = kept + 8 * len;
    if (!pair || mont.r_bits != m[0].r_bits || mont.r_bits != m[1].r_bits || mont.r_bits == 0)
        return false;
    cy_limb *room = CY_ROOM(limbs), *moduli = room + kept, *r_squared = moduli + 2 * len;
    cy_limb *bases = r_squared + 2 * len, *exponents = bases + 2 * len;
    for (size_t i = 0; i < 2; i++) {
        const size_t own = CY_LIMBS(m[i].bits);
        cy_limbs_resize(moduli + i * len, len, m[i].value, own);
        cy_limbs_resize(r_squared + i * len, len, m[i].r_squared, own);
        cy_limbs_resize(bases + i * len, len, x[i], own);
        cy_limbs_resize(exponents + i * len, len, exponent[i], own);
    }
    mont.modulus = moduli;
    cy_mont_setup(&mont, room, r_squared);
    cy_mont_power(&mont, bases, bases, exponents, bits);
    for (size_t i = 0; i < 2; i++)
        cy_limbs_resize(x[i], CY_LIMBS(m[i].bits), bases + i * len, len);
    cy_room_wipe(room, limbs);
    return true;
}
#endif

void cy_mod_power_pair(cy_limb *const x[2], const cy_limb *const exponent[2], const cy_odd_modulus m[2])
{
#ifdef CY_DISPATCH
    if (raise_together(x, exponent, m))
        return;
#endif
    for (size_t i = 0; i < 2; i++)
        cy_mod_power(x[i], exponent[i], m[i].bits, &m[i], CY_SECRET);
}

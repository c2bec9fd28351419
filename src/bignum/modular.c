#include "bignum/modular.h"

typedef struct {
    cy_mont mont;
    size_t limbs;          /* of the room */
    cy_limb *room, *spare; /* the second is for two elements */
} session;

static size_t plan(session *s, const cy_modulus *m, const cy_multiplier *multiplier)
{
    s->limbs = cy_mont_plan(&s->mont, multiplier, m->value, m->bits);
    s->limbs += 2 * s->mont.element_limbs;
    return s->limbs;
}

static void set_up(session *s, const cy_modulus *m, cy_limb *room)
{
    s->room = room;
    s->spare = room + s->limbs - 2 * s->mont.element_limbs;
    cy_mont_setup(&s->mont, room, m->r_bits == s->mont.r_bits ? m->r_squared : NULL);
}

/* A macro, because the room must outlast it. */
#define OPEN(s, m, multiplier) set_up(s, m, CY_ROOM(plan(s, m, multiplier)))

static const cy_multiplier *multiplier_for(const cy_modulus *m, cy_secrecy secrecy)
{
    return secrecy == CY_VARTIME ? cy_multiplier_for_vartime(m->bits) : cy_multiplier_for(m->bits);
}

size_t cy_mod_prepare(cy_limb *r_squared, const cy_modulus *m, cy_secrecy secrecy)
{
    session s;
    OPEN(&s, m, multiplier_for(m, secrecy));
    cy_mont_store(&s.mont, r_squared, s.mont.r_squared);
    cy_room_wipe(s.room, s.limbs);
    return s.mont.r_bits;
}

void cy_mod_power_public(cy_limb *out, const cy_limb *factor, const cy_limb *base, const cy_limb *exponent,
                         size_t exponent_bits, const cy_modulus *m, cy_secrecy secrecy)
{
    session s;
    OPEN(&s, m, multiplier_for(m, secrecy));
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

void cy_mod_multiply(cy_limb *out, const cy_limb *a, const cy_limb *b, const cy_modulus *m)
{
    session s;
    OPEN(&s, m, cy_multiplier_for(m->bits));
    cy_limb *factor = s.spare + s.mont.element_limbs;
    cy_mont_enter(&s.mont, factor, b);
    multiply_by_element(&s, out, a, factor);
    cy_room_wipe(s.room, s.limbs);
}

/* Horner's rule, on digits one limb shorter than the modulus. */
void cy_mod_reduce(cy_limb *out, const cy_limb *in, size_t len, const cy_modulus *m)
{
    session s;
    OPEN(&s, m, cy_multiplier_for(m->bits));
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

CY_NOINLINE void cy_mod_power(cy_limb *x, const cy_limb *exponent, size_t exponent_bits, const cy_modulus *m,
                              cy_secrecy secrecy)
{
    session s;
    OPEN(&s, m, multiplier_for(m, secrecy));
    cy_mont_power(&s.mont, x, x, exponent, exponent_bits);
    cy_room_wipe(s.room, s.limbs);
}

void cy_mod_power_pair(cy_limb *const x[2], const cy_limb *const exponent[2], const cy_modulus m[2])
{
    for (size_t i = 0; i < 2; i++)
        cy_mod_power(x[i], exponent[i], m[i].bits, &m[i], CY_SECRET);
}

/* The core of Streamlined NTRU Prime. A public key is h = g / 3f; a secret one holds f, and v = 1 / g mod 3.
 */
#include "scheme/ntruprime/ntruprime.h"

#ifdef CY_LARGE_OBJECTS
#include <string.h>

enum { H, F, V };

static void load(const cy_ntruprime *s, unsigned operand)
{
    if (operand == H)
        s->coder->decode(s->g, s->pk, s->set->public_code, s->product);
    else
        cy_ntruprime_decode_small(s, s->g, s->sk + (operand - F) * CY_RPRIME_SMALL_SIZE(s->p), 1);
}

static cyclotome_status keygen(cy_ntruprime *s, uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng)
{
    cyclotome_keygen_item item = {.pk = pk, .sk = sk};
    cy_sntrup_make_keys(s, &item, 1, rng);
    return item.status;
}

/* s->g times v, mod 3. Overwrites s->f. */
static void multiply_by_v(const cy_ntruprime *s)
{
    if (!s->prepared)
        cy_ntruprime_decode_small(s, s->f, s->sk + CY_RPRIME_SMALL_SIZE(s->p), 1);
    cy_ternary_multiply(s->g, s->g, s->prepared ? cy_ntruprime_operand(s, V) : s->f, s->p, true, s->factor);
}

/* f h must be a third of a ternary g, and so 0 or +-(q - 1) / 3 throughout; and g v must be 1. */
static unsigned mismatch(const cy_ntruprime *s)
{
    const int32_t third = (s->set->constants.q * 21846) >> 16;
    int32_t wrong = 0;
    cy_ntruprime_multiply_key(s, H);
    memcpy(s->f, s->g, s->p * sizeof *s->f);
    s->coder->triple_mod3(s->g, s->p, s->set->constants.q);
    for (size_t i = 0; i < s->p; i++)
        wrong |= s->f[i] + third * s->g[i];
    multiply_by_v(s);
    s->g[0]--;
    for (size_t i = 0; i < s->p; i++)
        wrong |= s->g[i];
    return (unsigned)wrong;
}

static cyclotome_status draw(const cy_ntruprime *s, const cyclotome_rng *rng)
{
    const cyclotome_status status = cy_ntruprime_draw_words(s, rng);
    if (status == CYCLOTOME_OK) {
        cy_ntruprime_sample_short(s);
        s->coder->encode_small(s->strings->r, s->f, s->p, s->spare);
    }
    return status;
}

static void encrypt(const cy_ntruprime *s, uint8_t *ct)
{
    cy_ntruprime_set_factor(s, s->f);
    cy_ntruprime_multiply_key(s, H);
    s->coder->encode(ct, s->g, s->set->rounded, s->product);
}

static void decrypt(const cy_ntruprime *s, const uint8_t *ct)
{
    s->coder->decode(s->f, ct, s->set->rounded, s->product);
    cy_ntruprime_set_factor(s, s->f);
    cy_ntruprime_multiply_key(s, F);
    s->coder->triple_mod3(s->g, s->p, s->set->constants.q);
    multiply_by_v(s);
    (void)s->coder->force_weight(s->g, s->p, (size_t)s->set->constants.weight);
    s->coder->encode_small(s->strings->r, s->g, s->p, s->spare);
    memcpy(s->f, s->g, CY_RPRIME_PADDED(s->p) * sizeof *s->f);
}

const cy_ntruprime_core cy_sntrup = {true, F, keygen, load, mismatch, draw, decrypt, encrypt};
#endif

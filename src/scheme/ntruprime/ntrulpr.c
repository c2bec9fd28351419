/* The core of NTRU LPRime. A public key is the seed of G and A = Round(a G); a secret one holds a. */
#include "scheme/ntruprime/ntruprime.h"

#ifdef CY_LARGE_OBJECTS
#include "base/ct.h"
#include "hash/aes/aes.h"

enum { G, ROUNDED_A, SHORT_A };
enum { SEED = CY_AES_KEY_SIZE, INPUT = 32 };

static void expand(const cy_ntruprime *s, int16_t *words, const uint8_t seed[SEED])
{
    cy_aes256_ctr((uint8_t *)words, (4 * s->p + CY_AES_CHUNK - 1) / CY_AES_CHUNK * CY_AES_CHUNK, seed);
}

static void load(const cy_ntruprime *s, unsigned operand)
{
    if (operand == G) {
        expand(s, s->product, s->pk);
        s->coder->sample_uniform(s->g, (const uint8_t *)s->product, s->p, &s->set->constants);
    } else if (operand == ROUNDED_A) {
        s->coder->decode(s->g, s->pk + SEED, s->set->rounded, s->product);
    } else {
        cy_ntruprime_decode_small(s, s->g, s->sk, 1);
    }
}

/* Encodes Round(s->factor G). */
static void round_product(const cy_ntruprime *s, uint8_t *out)
{
    cy_ntruprime_multiply_key(s, G);
    s->coder->encode(out, s->g, s->set->rounded, s->product);
}

static cyclotome_status keygen(cy_ntruprime *s, uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng)
{
    cyclotome_status status = cyclotome_random(pk, SEED, rng);
    if (status == CYCLOTOME_OK)
        status = cy_ntruprime_draw_words(s, rng);
    if (status == CYCLOTOME_OK)
        status = cyclotome_random(sk + cy_ntruprime_layout_of(s).rho, INPUT, rng);
    if (status != CYCLOTOME_OK)
        return status;
    s->pk = pk;
    cy_ntruprime_sample_short(s);
    cy_ntruprime_encode_small(s, sk, s->f);
    cy_ntruprime_set_factor(s, s->f);
    round_product(s, pk + SEED);
    cy_ntruprime_complete_key(s, pk, sk);
    return CYCLOTOME_OK;
}

static unsigned mismatch(const cy_ntruprime *s)
{
    round_product(s, (uint8_t *)s->f);
    return cy_difference((const uint8_t *)s->f, s->pk + SEED, s->set->rounded->size);
}

static cyclotome_status draw(const cy_ntruprime *s, const cyclotome_rng *rng)
{
    return cyclotome_random(s->strings->r, INPUT, rng);
}

static void encrypt(const cy_ntruprime *s, uint8_t *ct)
{
    cy_ntruprime_hash(s, s->strings->digest, 5, s->strings->r, INPUT, NULL, 0);
    expand(s, s->factor, s->strings->digest);
    cy_ntruprime_sample_short(s);
    cy_ntruprime_set_factor(s, s->f);
    round_product(s, ct);
    cy_ntruprime_multiply_key(s, ROUNDED_A);
    s->coder->hide_bits(ct + s->set->rounded->size, s->g, s->strings->r, &s->set->constants, s->spare);
}

static void decrypt(const cy_ntruprime *s, const uint8_t *ct)
{
    s->coder->decode(s->f, ct, s->set->rounded, s->product);
    cy_ntruprime_set_factor(s, s->f);
    cy_ntruprime_multiply_key(s, SHORT_A);
    s->coder->recover_bits(s->strings->r, s->g, ct + s->set->rounded->size, &s->set->constants, s->spare);
}

const cy_ntruprime_core cy_ntrulpr = {false, SHORT_A, keygen, load, mismatch, draw, decrypt, encrypt};
#endif

#include "scheme/ntruprime/ntruprime.h"

#ifdef CY_LARGE_OBJECTS
#include "base/bytes.h"
#include "base/ct.h"

cy_ntruprime cy_ntruprime_begin(const cy_kem_set *kem, void *work)
{
    const cy_ntruprime_set *set = (const cy_ntruprime_set *)kem;
    const size_t room = CY_RPRIME_ROOM(set->ring->p);
    cy_ntruprime_strings *strings = work;
    int16_t *f = (int16_t *)(strings + 1);
    return (cy_ntruprime){.set = set,
                          .coder = cy_rprime_coding(),
                          .multiplier = cy_rprime_for_small(set->ring),
                          .p = set->ring->p,
                          .strings = strings,
                          .f = f,
                          .g = f + room,
                          .spare = f + 2 * room,
                          .factor = f + 3 * room,
                          .product = f + 3 * room + set->ring->prepared};
}

void cy_ntruprime_start_hash(cy_sha512 *sha, uint8_t prefix)
{
    cy_sha512_start(sha, CYCLOTOME_SHA512);
    cy_sha512_absorb(sha, &prefix, 1);
}

void cy_ntruprime_hash(const cy_ntruprime *s, uint8_t *digest, uint8_t prefix, const uint8_t *first,
                       size_t first_len, const uint8_t *second, size_t second_len)
{
    cy_sha512 *sha = &s->strings->sha;
    cy_ntruprime_start_hash(sha, prefix);
    cy_sha512_absorb(sha, first, first_len);
    cy_sha512_absorb(sha, second, second_len);
    cy_sha512_finish(sha, digest, CY_NTRUPRIME_HASH_SIZE);
}

cy_ntruprime_layout cy_ntruprime_layout_of(const cy_ntruprime *s)
{
    const cy_kem_set *kem = &s->set->kem;
    const size_t pk = (3 - s->set->core->public_operands) * CY_RPRIME_SMALL_SIZE(s->p);
    return (cy_ntruprime_layout){pk, pk + kem->public_key_size,
                                 kem->secret_key_size - (size_t)CY_NTRUPRIME_HASH_SIZE};
}

cyclotome_status cy_ntruprime_draw_words(const cy_ntruprime *s, const cyclotome_rng *rng)
{
    uint8_t *words = (uint8_t *)s->factor;
    memset(words + 4 * s->p, 0, cy_unbounded(4 * (CY_RPRIME_PADDED(s->p) - s->p)));
    return cyclotome_random(words, 4 * s->p, rng);
}

void cy_ntruprime_sample_short(const cy_ntruprime *s)
{
    s->coder->sample_short(s->f, (int32_t *)s->factor, s->p, (size_t)s->set->constants.weight);
}

void cy_ntruprime_encode_small(const cy_ntruprime *s, uint8_t *out, const int16_t *f)
{
    s->coder->encode_small(s->strings->small, f, s->p, s->spare);
    memcpy(out, s->strings->small, cy_unbounded(CY_RPRIME_SMALL_SIZE(s->p)));
}

void cy_ntruprime_decode_small(const cy_ntruprime *s, int16_t *f, const uint8_t *in, int16_t scale)
{
    memset(s->strings->small, 0, cy_unbounded(sizeof s->strings->small));
    memcpy(s->strings->small, in, cy_unbounded(CY_RPRIME_SMALL_SIZE(s->p)));
    s->coder->decode_small(f, s->strings->small, s->p, scale);
}

void cy_ntruprime_set_factor(const cy_ntruprime *s, const int16_t *f)
{
    s->multiplier->prepare(s->set->ring, s->factor, f);
}

static void multiply_prepared(const cy_ntruprime *s, int16_t *out, const int16_t *operand)
{
    s->multiplier->multiply(s->set->ring, s->product, operand, s->factor);
    s->multiplier->finish(s->set->ring, out, s->product);
}

void cy_ntruprime_multiply(const cy_ntruprime *s, int16_t *out, const int16_t *f)
{
    s->multiplier->prepare(s->set->ring, s->product, f);
    multiply_prepared(s, out, s->product);
}

void cy_ntruprime_multiply_key(const cy_ntruprime *s, unsigned operand)
{
    if (s->prepared) {
        multiply_prepared(s, s->g, cy_ntruprime_operand(s, operand));
    } else {
        s->set->core->load(s, operand);
        cy_ntruprime_multiply(s, s->g, s->g);
    }
}
#endif

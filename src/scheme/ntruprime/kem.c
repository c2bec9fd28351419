/* The KEM around a core: confirmation, session keys and implicit rejection. A secret key is the core's
 * polynomials || pk || rho || Hash_4(pk). */
#include "scheme/ntruprime/ntruprime.h"

#ifdef CY_LARGE_OBJECTS
#include "base/bytes.h"
#include "base/ct.h"

enum { HASH = CY_NTRUPRIME_HASH_SIZE, OPERANDS = 3 };

/* What stands for an input, or for rho, in the other hashes. */
static void digest_input(const cy_ntruprime *s, uint8_t digest[HASH], const uint8_t *input)
{
    if (s->set->core->streamlined)
        cy_ntruprime_hash(s, digest, 3, input, CY_RPRIME_SMALL_SIZE(s->p), NULL, 0);
    else
        memcpy(digest, input, HASH);
}

static void hash_public_key(const cy_ntruprime *s, uint8_t digest[HASH], const uint8_t *pk)
{
    cy_ntruprime_hash(s, digest, 4, pk, s->set->kem.public_key_size, NULL, 0);
}

void cy_ntruprime_complete_key(const cy_ntruprime *s, const uint8_t *pk, uint8_t *sk)
{
    const cy_ntruprime_layout at = cy_ntruprime_layout_of(s);
    cy_declassify(pk, s->set->kem.public_key_size); /* it is about to be published */
    memcpy(sk + at.pk, pk, s->set->kem.public_key_size);
    hash_public_key(s, sk + at.key_hash, pk);
}

cyclotome_status cy_ntruprime_keygen(const cy_kem_set *set, void *work, uint8_t *pk, uint8_t *sk,
                                     const cyclotome_rng *rng)
{
    cy_ntruprime s = cy_ntruprime_begin(set, work);
    return s.set->core->keygen(&s, pk, sk, rng);
}

/* The ciphertext of the core's input, but for its confirmation, and the input's digest. */
static void hide(const cy_ntruprime *s, uint8_t *ct)
{
    s->set->core->encrypt(s, ct);
    digest_input(s, s->strings->digest, s->strings->r);
}

static void confirm(const cy_ntruprime *s, uint8_t *ct, const uint8_t key_hash[HASH])
{
    cy_ntruprime_hash(s, ct + s->set->kem.ciphertext_size - HASH, 2, s->strings->digest, HASH, key_hash,
                      HASH);
}

cyclotome_status cy_ntruprime_encaps(const cy_kem_set *set, void *work, uint8_t *ct, uint8_t *ss,
                                     const uint8_t *pk, const void *prepared, const cyclotome_rng *rng)
{
    cy_ntruprime s = cy_ntruprime_begin(set, work);
    s.pk = pk, s.prepared = prepared;
    const cyclotome_status status = s.set->core->draw(&s, rng);
    if (status != CYCLOTOME_OK)
        return status;
    hide(&s, ct);

    /* Only the end of the session key's input waits for the hash of the public key. */
    const size_t body = set->ciphertext_size - (size_t)HASH;
    cy_sha512 *sha = &s.strings->sha, *session = &s.strings->session;
    uint8_t key_hash[HASH];
    cy_ntruprime_start_hash(session, 1);
    cy_sha512_absorb(session, s.strings->digest, HASH);
    if (pk) {
        cy_ntruprime_start_hash(sha, 4);
        cy_sha512_absorb_two((cy_sha512_input){sha, pk, set->public_key_size},
                             (cy_sha512_input){session, ct, body});
        cy_sha512_finish(sha, key_hash, HASH);
    } else {
        cy_sha512_absorb(session, ct, body);
    }
    confirm(&s, ct, pk ? key_hash : s.prepared->key_hash);
    cy_sha512_absorb(session, ct + body, HASH);
    cy_sha512_finish(session, ss, HASH);
    return CYCLOTOME_OK;
}

/* Refuses a key in which two bits stand for the coefficient 2. */
static cyclotome_status open_secret_key(cy_ntruprime *s, const uint8_t *sk)
{
    const size_t len = cy_ntruprime_layout_of(s).pk;
    uint64_t twos = 0;
    for (size_t i = 0; i < len; i += 8) {
        const uint64_t fields = cy_load64(sk + cy_min(i, len - 8));
        twos |= fields & fields >> 1;
    }
    s->sk = sk, s->pk = sk + len;
    /* No real key has one. */
    return cy_reveal_nonzero((unsigned)(twos | twos >> 32) & 0x55555555) ? CYCLOTOME_KEY_OUT_OF_RANGE
                                                                         : CYCLOTOME_OK;
}

cyclotome_status cy_ntruprime_decaps(const cy_kem_set *set, void *work, uint8_t *ss, const uint8_t *ct,
                                     const uint8_t *sk, const void *prepared)
{
    cy_ntruprime s = cy_ntruprime_begin(set, work);
    const cy_ntruprime_layout at = cy_ntruprime_layout_of(&s);
    s.prepared = prepared;
    if (sk) {
        const cyclotome_status status = open_secret_key(&s, sk);
        if (status != CYCLOTOME_OK)
            return status;
        digest_input(&s, s.strings->rejection, sk + at.rho);
    }
    uint8_t *again = (uint8_t *)s.f;
    s.set->core->decrypt(&s, ct);
    hide(&s, again);
    confirm(&s, again, sk ? sk + at.key_hash : s.prepared->key_hash);

    const unsigned forged = cy_difference(ct, again, set->ciphertext_size);
    uint8_t prefix = 1;
    cy_copy_if(&prefix, &(uint8_t){0}, 1, forged);
    cy_copy_if(s.strings->digest, sk ? s.strings->rejection : s.prepared->rejection, HASH, forged);
    cy_ntruprime_hash(&s, ss, prefix, s.strings->digest, HASH, ct, set->ciphertext_size);
    return CYCLOTOME_OK;
}

static cyclotome_status check_secret_key(cy_ntruprime *s, const uint8_t *sk)
{
    const cyclotome_status status = open_secret_key(s, sk);
    if (status != CYCLOTOME_OK)
        return status;
    hash_public_key(s, s->strings->digest, s->pk);
    unsigned wrong = cy_difference(s->strings->digest, sk + cy_ntruprime_layout_of(s).key_hash, HASH);
    cy_ntruprime_decode_small(s, s->f, sk, 1);
    wrong |= s->coder->force_weight(s->f, s->p, (size_t)s->set->constants.weight);
    cy_ntruprime_set_factor(s, s->f);
    /* Every real key passes. */
    return cy_reveal_nonzero(wrong | s->set->core->mismatch(s)) ? CYCLOTOME_KEY_INCONSISTENT : CYCLOTOME_OK;
}

cyclotome_status cy_ntruprime_public_key(const cy_kem_set *set, void *work, void *pk, const uint8_t *sk)
{
    cy_ntruprime s = cy_ntruprime_begin(set, work);
    const cyclotome_status status = check_secret_key(&s, sk);
    if (status == CYCLOTOME_OK)
        memcpy(pk, s.pk, set->public_key_size);
    return status;
}

static void prepare(const cy_ntruprime *s, cy_ntruprime_key *key, unsigned operands)
{
    hash_public_key(s, key->key_hash, s->pk);
    for (unsigned i = 0; i < operands; i++) {
        s->set->core->load(s, i);
        int16_t *operand = key->operands + (size_t)i * s->set->ring->prepared;
        if (s->set->core->streamlined && i == OPERANDS - 1)
            memcpy(operand, s->g, s->p * sizeof *operand);
        else
            s->multiplier->prepare(s->set->ring, operand, s->g);
    }
}

cyclotome_status cy_ntruprime_prepare_public_key(const cy_kem_set *set, void *work, void *key,
                                                 const uint8_t *pk)
{
    cy_ntruprime s = cy_ntruprime_begin(set, work);
    s.pk = pk;
    prepare(&s, key, s.set->core->public_operands);
    return CYCLOTOME_OK;
}

cyclotome_status cy_ntruprime_prepare_secret_key(const cy_kem_set *set, void *work, void *key,
                                                 const uint8_t *sk)
{
    cy_ntruprime s = cy_ntruprime_begin(set, work);
    const cyclotome_status status = check_secret_key(&s, sk);
    if (status == CYCLOTOME_OK) {
        prepare(&s, key, OPERANDS);
        digest_input(&s, ((cy_ntruprime_key *)key)->rejection, sk + cy_ntruprime_layout_of(&s).rho);
    }
    return status;
}
#endif

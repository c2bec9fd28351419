/* Encapsulation and decapsulation. */
#include "base/ct.h"

#ifdef CY_LARGE_OBJECTS
#include "scheme/ntru/ntru.h"

enum { RATE = CY_SHAKE256_RATE }; /* SHA3-256 has the same */

/* For a value below 2^15. */
static uint32_t mod3(uint32_t value)
{
    return value - 3 * (value * 21846 >> 16);
}

/* c += sign Lift(m), overwriting `m`. For HRSS the lift is (x - 1) times the centred m / (x - 1) of S3. */
static void add_lift(const cy_ntru_set *set, cy_ntru_poly *c, int16_t sign, cy_ntru_poly *m)
{
    const size_t n = set->ring.n;
    if (set->weight) {
        CY_NTRU.combine(c->c, c->c, sign, m->c, 0, n);
        return;
    }
    /* x - 1 divides m - k Phi for k = m(1) / n = m(1) n mod 3. */
    const uint32_t sum = (uint32_t)(CY_NTRU.dot(m->c, NULL, n) + 3 * CY_NTRU_ROOM);
    cy_ntru_over_x_minus_1(set, m, m, (int16_t)mod3(sum * mod3(set->ring.n)));
    CY_NTRU.to_s3(m, m, set->ring);
    CY_NTRU.combine(c->c + 1, c->c + 1, sign, m->c, 0, n - 1);
    CY_NTRU.combine(c->c, c->c, (int16_t)-sign, m->c, 0, n);
}

cyclotome_status cy_ntru_encaps(const cy_kem_set *kem, void *memory, uint8_t *ct, uint8_t *ss,
                                const uint8_t *pk, const void *prepared, const cyclotome_rng *rng)
{
    cy_ntru_work *work = cy_ntru_begin(kem, memory);
    const cy_ntru_set *set = work->set;
    const size_t n = set->ring.n, ternary = cy_ntru_ternary_size(set);
    cy_ntru_poly *r = &work->a, *m = &work->b, *c = &work->c;

    if (pk) { /* first, while there is no secret to stray into it */
        cy_ntru_decode(set, c, pk);
        cy_ntru_choice()->prepare(work->scratch, c, set->ring, work->rest);
    }
    const cyclotome_status status = cy_ntru_sample(work, r, m, rng);
    if (status != CYCLOTOME_OK)
        return cy_ntru_end(work, status);
    CY_NTRU.pack3(work->encoded, r, n, c);
    CY_NTRU.pack3(work->encoded + ternary, m, n, c);
    cy_sponge_start(&work->sponge, CY_SHA3_256);
    cy_sponge_absorb(&work->sponge, work->encoded, 2 * ternary);
    cy_sponge_pad(&work->sponge);
    cy_sponge_squeeze(&work->sponge, ss, CY_KEM_SECRET_SIZE);

    cy_ntru_multiply(work, c, pk ? work->scratch : cy_ntru_fetched(set->ring, prepared), r, set->ring.log_q);
    add_lift(set, c, 1, m);
    CY_NTRU.pack(ct, c, n - 1, set->ring.log_q);
    return cy_ntru_end(work, CYCLOTOME_OK);
}

/* Pads as SHA-3 does, to `blocks` blocks. */
static void pad(uint8_t *bytes, size_t len, size_t blocks)
{
    memset(bytes + len, 0, cy_unbounded(blocks * RATE - len));
    bytes[len] = CY_SHA3_256 >> 8;
    bytes[blocks * RATE - 1] |= 0x80;
}

/* SHA3-256 of work->encoded, or of key || ct if `bad`. Only one is wanted, so the two share permutations: the
 * longer runs alone until it has as many blocks left as the shorter, and there the choice is made. */
static void hash_either(cy_ntru_work *work, uint8_t *ss, const uint8_t *key, const uint8_t *ct, unsigned bad)
{
    const size_t good_len = 2 * cy_ntru_ternary_size(work->set), ct_len = work->set->kem.ciphertext_size;
    size_t blocks = 1, alone = RATE - CY_KEM_SECRET_SIZE;
    while (blocks * RATE <= good_len)
        blocks++;
    while (ct_len - alone >= blocks * RATE)
        alone += RATE;

    cy_sponge *sponge = &work->sponge;
    cy_sponge_start(sponge, CY_SHA3_256);
    cy_sponge_absorb(sponge, key, CY_KEM_SECRET_SIZE);
    cy_sponge_absorb(sponge, ct, alone);
    cy_keccak_permute(&sponge->state);

    static const uint8_t empty[CY_KECCAK_BYTES];
    memcpy(work->rejected, ct + alone, cy_unbounded(ct_len - alone));
    pad(work->rejected, ct_len - alone, blocks);
    pad(work->encoded, good_len, blocks);
    cy_copy_if(work->encoded, work->rejected, blocks * RATE, bad);
    cy_copy_if(sponge->state.bytes, empty, sizeof empty, ~(bad | (0U - bad)) >> (8 * sizeof bad - 1));
    sponge->used = 0;
    cy_sponge_absorb(sponge, work->encoded, blocks * RATE);
    cy_sponge_squeeze(sponge, ss, CY_KEM_SECRET_SIZE);
}

/* Nothing is encrypted again: c is r h + Lift(m) by construction, so it is enough that r and m are in range.
 */
cyclotome_status cy_ntru_decaps(const cy_kem_set *kem, void *memory, uint8_t *ss, const uint8_t *ct,
                                const uint8_t *sk, const void *prepared)
{
    cy_ntru_work *work = cy_ntru_begin(kem, memory);
    const cy_ntru_set *set = work->set;
    const cy_ntru_prepared *key = prepared;
    const size_t n = set->ring.n, ternary = cy_ntru_ternary_size(set);
    const unsigned log_q = set->ring.log_q;
    cy_ntru_poly *r = &work->a, *m = &work->b, *c = &work->c;

    /* Each of the key's polynomials is decoded into r when it is needed. */
    cy_ntru_decode(set, c, ct);
    if (sk)
        CY_NTRU.unpack3(r, sk, n);
    cy_ntru_multiply(work, m, sk ? cy_ntru_factor(work, r, log_q) : cy_ntru_fetched(set->ring, key->f), c,
                     log_q);
    CY_NTRU.to_s3(m, m, set->ring);
    if (sk)
        CY_NTRU.unpack3(r, sk + ternary, n);
    cy_ntru_multiply3(work, m, m, sk ? r : &key->f3);
    CY_NTRU.pack3(work->encoded + ternary, m, n, r);
    unsigned bad = cy_ntru_padding(set, ct) | (set->weight ? cy_ntru_wrong_weight(set, m) : 0);

    add_lift(set, c, -1, m);
    if (sk)
        CY_NTRU.unpack(r, sk + 2 * ternary, n - 1, log_q);
    cy_ntru_multiply(work, r, sk ? cy_ntru_factor(work, r, log_q) : cy_ntru_fetched(set->ring, key->hq), c,
                     log_q);
    cy_ntru_to_sq(set, r);
    bad |= CY_NTRU.to_s3(r, r, set->ring);
    CY_NTRU.pack3(work->encoded, r, n, c);

    hash_either(work, ss, sk ? cy_ntru_rejection_key(set, sk) : key->rejection_key, ct, cy_barrier(bad));
    return cy_ntru_end(work, CYCLOTOME_OK);
}
#endif

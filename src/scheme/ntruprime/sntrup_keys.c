/* Keys of Streamlined NTRU Prime, any number for one inversion mod q, by Montgomery's trick.
 *
 * With P(i) the product of 3 f over the keys before key i, h(i) = g(i) P(i) / P(i + 1). The way up makes each
 * numerator; the way down has 1 / P(i + 1), and takes it times 3 f(i) to the next key. */
#include "scheme/ntruprime/ntruprime.h"

#ifdef CY_LARGE_OBJECTS
#include <cyclotome/ntruprime.h>

#include "algo/invert.h"
#include "base/ct.h"

/* Under one g in eight has no inverse, so a generator that gives this many in a row is broken. */
enum { MOST_ATTEMPTS = 64 };

/* Writes x^p - x - 1, less its leading term, to s->spare. */
static const int16_t *modulus(const cy_ntruprime *s)
{
    memset(s->spare, 0, s->p * sizeof *s->spare);
    s->spare[0] = s->spare[1] = -1;
    return s->spare;
}

/* Draws g, and writes f, v and rho to the secret key. */
static cyclotome_status draw_key(const cy_ntruprime *s, int16_t *g, uint8_t *sk, const cyclotome_rng *rng)
{
    const size_t small = CY_RPRIME_SMALL_SIZE(s->p);
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        cyclotome_status status = cy_ntruprime_draw_words(s, rng);
        if (status != CYCLOTOME_OK)
            return status;
        s->coder->sample_small(g, (const uint8_t *)s->factor, s->p);
        memset(s->f, 0, CY_RPRIME_PADDED(s->p) * sizeof *s->f);
        /* A g with no inverse is thrown away. */
        if (cy_reveal_nonzero(cy_invert(s->f, g, modulus(s), s->p, 3)))
            continue;
        cy_ntruprime_encode_small(s, sk + small, s->f);
        status = cy_ntruprime_draw_words(s, rng);
        if (status != CYCLOTOME_OK)
            return status;
        cy_ntruprime_sample_short(s);
        cy_ntruprime_encode_small(s, sk, s->f);
        return cyclotome_random(sk + cy_ntruprime_layout_of(s).rho, small, rng);
    }
    return CYCLOTOME_RNG_FAILED;
}

cyclotome_status cy_sntrup_make_keys(cy_ntruprime *s, uint8_t *pks, uint8_t *sks, size_t count,
                                     int16_t *numerators, const cyclotome_rng *rng)
{
    const cy_ntruprime_set *set = s->set;
    const size_t padded = CY_RPRIME_PADDED(s->p);
    int16_t *running = s->g;
    if (count > 1)
        s->multiplier = cy_rprime_for_big(set->ring);

    for (size_t i = 0; i < count; i++) {
        uint8_t *sk = sks + i * set->kem.secret_key_size;
        int16_t *numerator = numerators + i * padded;
        const cyclotome_status status = draw_key(s, numerator, sk, rng);
        if (status != CYCLOTOME_OK)
            return status;
        cy_ntruprime_decode_small(s, i ? s->f : running, sk, 3);
        if (i > 0) {
            cy_ntruprime_set_factor(s, running);
            cy_ntruprime_multiply(s, numerator, numerator);
            cy_ntruprime_multiply(s, running, s->f);
        }
    }

    /* This ring is a field, and no f is zero. */
    const cy_divsteps_prime prime = {set->ring->modulus, set->constants.reciprocal};
    (void)cy_divsteps_invert(running, running, modulus(s), s->p, &prime, s->factor);

    for (size_t i = count; i-- > 0;) {
        uint8_t *pk = pks + i * set->kem.public_key_size, *sk = sks + i * set->kem.secret_key_size;
        cy_ntruprime_set_factor(s, running);
        cy_ntruprime_multiply(s, s->f, numerators + i * padded);
        s->coder->encode(pk, s->f, set->public_code, s->product);
        cy_ntruprime_complete_key(s, pk, sk);
        if (i > 0) {
            cy_ntruprime_decode_small(s, s->f, sk, 3);
            cy_ntruprime_multiply(s, running, s->f);
        }
    }
    return CYCLOTOME_OK;
}

cyclotome_status cy_sntrup_enter_batch(cy_kem_work work, uint8_t *pks, uint8_t *sks, size_t count,
                                       void *workspace, size_t workspace_size, const cyclotome_rng *rng)
{
    if (count > SIZE_MAX / 4096) /* no array of so many keys exists */
        return CYCLOTOME_BAD_LENGTH;
    if (count == 0)
        return CYCLOTOME_OK;
    const cy_guard guard = cy_guard_enter();
    cyclotome_status status = CYCLOTOME_BAD_ARGUMENT;
    if (workspace_size < CYCLOTOME_SNTRUP_BATCH_WORKSPACE_SIZE(count)) {
        status = CYCLOTOME_SHORT_BUFFER;
    } else if (pks && sks && workspace) {
        cy_ntruprime s = cy_ntruprime_begin(work.set, work.memory);
        void *aligned = (uint8_t *)workspace + ((0 - (uintptr_t)workspace) & 63);
        status = cy_sntrup_make_keys(&s, pks, sks, count, aligned, rng);
        cyclotome_wipe(aligned, count * CY_RPRIME_PADDED(s.p) * sizeof(int16_t));
    }
    if (status != CYCLOTOME_OK) {
        cyclotome_wipe(pks, count * work.set->public_key_size);
        cyclotome_wipe(sks, count * work.set->secret_key_size);
    }
    cy_kem_leave(work, guard);
    return status;
}
#endif

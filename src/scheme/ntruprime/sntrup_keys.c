/* Keys of Streamlined NTRU Prime, any number for one inversion mod q, by Montgomery's trick.
 *
 * With P(i) the product of 3 f over the keys before key i, h(i) = g(i) P(i) / P(i + 1). The way up makes each
 * numerator; the way down has 1 / P(i + 1), and takes it times 3 f(i) to the next key.
 * Meanwhile a polynomial waits in its item's own buffers, so a batch of any size needs no more memory. */
#include "scheme/ntruprime/ntruprime.h"

#ifdef CY_LARGE_OBJECTS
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

/* A polynomial fills the place of the public key in `sk`, and the rest of it starts `pk`. */
static void set_aside(const cy_ntruprime *s, const cyclotome_keygen_item *item)
{
    const size_t most = s->set->kem.public_key_size;
    memcpy(item->sk + cy_ntruprime_layout_of(s).pk, s->f, most);
    memcpy(item->pk, (const uint8_t *)s->f + most, CY_RPRIME_PADDED(s->p) * sizeof *s->f - most);
}

static void take_back(const cy_ntruprime *s, const cyclotome_keygen_item *item)
{
    const size_t most = s->set->kem.public_key_size;
    memcpy(s->f, item->sk + cy_ntruprime_layout_of(s).pk, most);
    memcpy((uint8_t *)s->f + most, item->pk, CY_RPRIME_PADDED(s->p) * sizeof *s->f - most);
}

/* Sets g aside, and writes f, v and rho to the secret key. */
static cyclotome_status draw_key(const cy_ntruprime *s, const cyclotome_keygen_item *item,
                                 const cyclotome_rng *rng)
{
    uint8_t *sk = item->sk;
    const size_t small = CY_RPRIME_SMALL_SIZE(s->p);
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        cyclotome_status status = cy_ntruprime_draw_words(s, rng);
        if (status != CYCLOTOME_OK)
            return status;
        s->coder->sample_small(s->f, (const uint8_t *)s->factor, s->p);
        set_aside(s, item);
        /* A g with no inverse is thrown away. */
        if (cy_reveal_nonzero(cy_invert(s->f, s->f, modulus(s), s->p, 3)))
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

/* Gives whether any key was drawn. Leaves the last P in s->g. */
static bool go_up(const cy_ntruprime *s, cyclotome_keygen_item *items, size_t count, const cyclotome_rng *rng)
{
    bool any = false;
    for (cyclotome_keygen_item *item = items; item < items + count; item++) {
        item->status = item->pk && item->sk ? draw_key(s, item, rng) : CYCLOTOME_BAD_ARGUMENT;
        if (item->status != CYCLOTOME_OK) {
            cyclotome_wipe(item->pk, s->set->kem.public_key_size);
            cyclotome_wipe(item->sk, s->set->kem.secret_key_size);
        } else if (!any) {
            cy_ntruprime_decode_small(s, s->g, item->sk, 3);
            any = true;
        } else {
            cy_ntruprime_set_factor(s, s->g);
            take_back(s, item);
            cy_ntruprime_multiply(s, s->f, s->f);
            set_aside(s, item);
            cy_ntruprime_decode_small(s, s->f, item->sk, 3);
            cy_ntruprime_multiply(s, s->g, s->f);
        }
    }
    return any;
}

void cy_sntrup_make_keys(cy_ntruprime *s, cyclotome_keygen_item *items, size_t count,
                         const cyclotome_rng *rng)
{
    const cy_ntruprime_set *set = s->set;
    if (count > 1)
        s->multiplier = cy_rprime_for_big(set->ring);
    if (!go_up(s, items, count, rng))
        return;

    /* This ring is a field, and no f is zero. */
    const cy_divsteps_prime prime = {set->ring->modulus, set->constants.reciprocal};
    (void)cy_divsteps_invert(s->g, s->g, modulus(s), s->p, &prime, s->factor);

    for (size_t i = count; i-- > 0;) {
        const cyclotome_keygen_item *item = &items[i];
        if (item->status != CYCLOTOME_OK)
            continue;
        cy_ntruprime_set_factor(s, s->g);
        take_back(s, item);
        cy_ntruprime_multiply(s, s->f, s->f);
        s->coder->encode(item->pk, s->f, set->public_code, s->product);
        cy_ntruprime_complete_key(s, item->pk, item->sk);
        if (i > 0) {
            cy_ntruprime_decode_small(s, s->f, item->sk, 3);
            cy_ntruprime_multiply(s, s->g, s->f);
        }
    }
}

void cy_sntrup_enter_batch(cy_kem_work work, cyclotome_keygen_item *items, size_t count,
                           const cyclotome_rng *rng)
{
    const cy_guard guard = cy_guard_enter();
    cy_ntruprime s = cy_ntruprime_begin(work.set, work.memory);
    cy_sntrup_make_keys(&s, items, count, rng);
    cy_kem_leave(work, guard);
}
#endif

/* Making and checking keys. */
#include "base/ct.h"

#ifdef CY_LARGE_OBJECTS
#include "algo/invert.h"
#include "scheme/ntru/ntru.h"

/* out = 1 / a mod Phi and `prime`, for `a` already reduced. Gives zero unless that is zero mod `prime`. */
static unsigned invert(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, unsigned prime)
{
    const size_t degree = work->set->ring.n - 1U;
    for (size_t i = 0; i < CY_NTRU_ROOM; i++)
        out->c[i] = 1;
    out->c[degree] = 0;
    return cy_invert(out->c, a->c, out->c, degree, prime);
}

/* work->a = 1 / a in Sq, up to a multiple of Phi; work->b and work->c are overwritten. With e = 1 - a b, the
 * step b (1 + e + e^2) takes k right bits to 2k + 1 for the two products that Newton's takes to reach 2k. */
static unsigned invert_sq(cy_ntru_work *work, const cy_ntru_poly *a)
{
    const cy_ntru_ring ring = work->set->ring;
    cy_ntru_poly *inverse = &work->a, *error = &work->b, *factor = &work->c;
    const unsigned failed = invert(work, inverse, a, 2);
    for (unsigned bits = 1; bits < ring.log_q; bits = 2 * bits + 1) {
        const unsigned wanted = (unsigned)cy_min(2 * bits + 1, ring.log_q);
        const int16_t *old = cy_ntru_factor(work, inverse, wanted);
        cy_ntru_multiply(work, error, old, a, wanted);
        CY_NTRU.combine(error->c, error->c, -2, error->c, error->c[ring.n - 1], ring.n);
        error->c[0] = (int16_t)(error->c[0] + 1);
        CY_NTRU.add_square(factor, error, bits, ring.n);
        factor->c[0] = (int16_t)(factor->c[0] + 1);
        cy_ntru_multiply(work, inverse, old, factor, wanted);
    }
    return failed;
}

/* -1 if neighbouring coefficients correlate negatively, which HRSS does not allow; else 0. */
static int16_t anticorrelated(const cy_ntru_set *set, const cy_ntru_poly *a)
{
    return (int16_t)cy_barrier((unsigned)(CY_NTRU.dot(a->c, a->c + 1, set->ring.n - 1U) >> 15));
}

/* out = a b^2 in Rq. */
static void times_square(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b)
{
    const unsigned log_q = work->set->ring.log_q;
    const int16_t *factor = cy_ntru_factor(work, b, log_q);
    cy_ntru_multiply(work, out, factor, a, log_q);
    cy_ntru_multiply(work, out, factor, out, log_q);
}

/* One inversion serves both: h = g^2 / (f g) and 1 / h = f^2 / (f g). */
cyclotome_status cy_ntru_keygen(const cy_kem_set *kem, void *memory, uint8_t *pk, uint8_t *sk,
                                const cyclotome_rng *rng)
{
    cy_ntru_work *work = cy_ntru_begin(kem, memory);
    const cy_ntru_set *set = work->set;
    const size_t n = set->ring.n, ternary = cy_ntru_ternary_size(set);
    const unsigned log_q = set->ring.log_q;
    cy_ntru_poly *f = &work->key.f, *g = &work->key.f3, *t = &work->key.hq;

    cyclotome_status status = cy_ntru_sample(work, f, set->weight ? g : t, rng);
    if (status == CYCLOTOME_OK)
        status = cyclotome_random(cy_ntru_rejection_key(set, sk), CY_KEM_SECRET_SIZE, rng);
    if (status != CYCLOTOME_OK)
        return cy_ntru_end(work, status);
    if (!set->weight) {
        CY_NTRU.scale_even(f, anticorrelated(set, f) | 1, n);
        CY_NTRU.scale_even(t, anticorrelated(set, t) | 1, n);
        cy_ntru_times_x_minus_1(set, g, t);
    }
    CY_NTRU.combine(g->c, g->c, 2, g->c, 0, n);

    invert(work, t, f, 3);
    CY_NTRU.pack3(sk, f, n, &work->a);
    CY_NTRU.pack3(sk + ternary, t, n, &work->a);

    cy_ntru_multiply(work, t, cy_ntru_factor(work, f, log_q), g, log_q);
    cy_ntru_to_sq(set, t);
    invert_sq(work, t);

    times_square(work, t, &work->a, f);
    cy_ntru_to_sq(set, t);
    CY_NTRU.pack(sk + 2 * ternary, t, n - 1, log_q);

    times_square(work, t, &work->a, g);
    CY_NTRU.pack(pk, t, n - 1, log_q);
    return cy_ntru_end(work, CYCLOTOME_OK);
}

/* 1 / odd mod 2^16. */
static unsigned odd_inverse(uint32_t odd)
{
    uint32_t inverse = odd;
    for (unsigned bits = 3; bits < 16; bits *= 2)
        inverse *= 2 - odd * inverse;
    return (uint16_t)inverse;
}

static unsigned wrongly_encoded(cy_ntru_work *work, const cy_ntru_poly *a, const uint8_t *bytes)
{
    CY_NTRU.pack3(work->encoded, a, work->set->ring.n, &work->a);
    return cy_difference(work->encoded, bytes, cy_ntru_ternary_size(work->set));
}

/* Decodes `sk` into work->key and leaves h in work->a. The key must be canonical, f3 must be f's inverse, and
 * h f must be a g that key generation can draw. Every real key passes, so the verdicts may be revealed. */
static cyclotome_status check_secret_key(cy_ntru_work *work, const uint8_t *sk)
{
    const cy_ntru_set *set = work->set;
    const size_t n = set->ring.n, ternary = cy_ntru_ternary_size(set);
    cy_ntru_secret_key *key = &work->key;
    cy_ntru_poly *h = &work->a, *t = &work->b;

    CY_NTRU.unpack3(&key->f, sk, n);
    CY_NTRU.unpack3(&key->f3, sk + ternary, n);
    CY_NTRU.unpack(&key->hq, sk + 2 * ternary, n - 1, set->ring.log_q);
    if (cy_reveal_nonzero(wrongly_encoded(work, &key->f, sk) | wrongly_encoded(work, &key->f3, sk + ternary) |
                          cy_ntru_padding(set, sk + 2 * ternary)))
        return CYCLOTOME_KEY_OUT_OF_RANGE;

    cy_ntru_multiply3(work, t, &key->f, &key->f3);
    t->c[0] = (int16_t)(t->c[0] - 1);
    unsigned bad = (uint16_t)CY_NTRU.dot(t->c, t->c, n);

    /* Of the inverses that differ by a multiple of Phi, h is the one that vanishes at 1. */
    bad |= invert_sq(work, &key->hq);
    const unsigned at_one = (uint16_t)CY_NTRU.dot(h->c, NULL, n);
    CY_NTRU.combine(h->c, h->c, 0, h->c, (int16_t)(0U - at_one * odd_inverse(set->ring.n)), n);

    cy_ntru_multiply(work, t, cy_ntru_factor(work, h, set->ring.log_q), &key->f, set->ring.log_q);
    CY_NTRU.combine(t->c, t->c, (int16_t)(odd_inverse(3) - 1), t->c, 0, n);
    if (!set->weight)
        cy_ntru_over_x_minus_1(set, t, t, 0);
    bad |= (uint16_t)t->c[n - 1] & ((1U << set->ring.log_q) - 1);
    bad |= CY_NTRU.to_s3(t, t, set->ring);
    bad |= set->weight ? cy_ntru_wrong_weight(set, t)
                       : (uint16_t)(anticorrelated(set, t) | anticorrelated(set, &key->f));
    return cy_reveal_nonzero(bad) ? CYCLOTOME_KEY_INCONSISTENT : CYCLOTOME_OK;
}

cyclotome_status cy_ntru_public_key(const cy_kem_set *kem, void *memory, void *out, const uint8_t *key)
{
    cy_ntru_work *work = cy_ntru_begin(kem, memory);
    const cyclotome_status status = check_secret_key(work, key);
    if (status == CYCLOTOME_OK)
        CY_NTRU.pack(out, &work->a, work->set->ring.n - 1U, work->set->ring.log_q);
    return cy_ntru_end(work, status);
}

/* The workspace is cleared first, so that nothing of the caller's old stack is copied into a key. */
cyclotome_status cy_ntru_prepare_public_key(const cy_kem_set *kem, void *memory, void *out,
                                            const uint8_t *key)
{
    cy_ntru_work *work = cy_ntru_begin(kem, memset(memory, 0, sizeof *work));
    cy_ntru_decode(work->set, &work->a, key);
    cy_ntru_choice()->prepare(out, &work->a, work->set->ring, work->rest);
    return CYCLOTOME_OK;
}

cyclotome_status cy_ntru_prepare_secret_key(const cy_kem_set *kem, void *memory, void *out,
                                            const uint8_t *key)
{
    cy_ntru_work *work = cy_ntru_begin(kem, memset(memory, 0, sizeof *work));
    cy_ntru_prepared *prepared = out;
    const cyclotome_status status = check_secret_key(work, key);
    if (status == CYCLOTOME_OK) {
        cy_ntru_choice()->prepare(prepared->f, &work->key.f, work->set->ring, work->rest);
        cy_ntru_choice()->prepare(prepared->hq, &work->key.hq, work->set->ring, work->rest);
        prepared->f3 = work->key.f3;
        memcpy(prepared->rejection_key, cy_ntru_rejection_key(work->set, key), CY_KEM_SECRET_SIZE);
    }
    return cy_ntru_end(work, status);
}
#endif

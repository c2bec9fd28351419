/* ML-DSA.Sign_internal (FIPS 204, Algorithm 7).
 *
 * An attempt stops at the first polynomial that fails a test, so time shows which one that was. That is
 * harmless: the bounds are chosen so that each coefficient of z, and each of r0 as far as w is uniform,
 * passes with a probability that does not depend on the secret. */
#include "base/ct.h"
#include "scheme/mldsa/steps.h"

/* Appendix C allows any limit from 814; a real key needs this many with probability below 2^-256. An
 * inconsistent t0 can fail the hint test nearly always. */
#define MAX_ATTEMPTS 1000

/* Steps 11 to 16: w = A y, c~ = H(mu || w1Encode(w1)) into the signature, and c. */
static void commit(cy_mldsa_work *work, uint8_t *sig)
{
    const cy_mldsa_set *set = work->set;
    const size_t w1_size = CY_MLDSA_PACKED(cy_mldsa_w1_bits(set));
    uint8_t *w1 = sig + cy_mldsa_z_at(set, 0); /* free until z is written */

    cy_mldsa_expand_masks(work);
    for (unsigned j = 0; j < set->l; j++) {
        cy_r8380417_any *y = cy_mldsa_operand(work, j);
        cy_mldsa_mask(work, y, j);
        CY_R8380417.transform(&y->ntt, &y->poly);
        cy_mldsa_operand_ready(work, j);
    }
    for (unsigned i = 0; i < set->k; i++) {
        cy_r8380417_any *w = cy_mldsa_row_product(work, i), *high = cy_mldsa_second(work);
        CY_R8380417.finish(&w->poly, &w->sum);
        CY_R8380417.high_bits(&high->poly, &w->poly, set->m);
        CY_R8380417.pack(w1 + i * w1_size, high->poly.c, cy_mldsa_w1_bits(set));
        cy_mldsa_keep_row(work, i);
    }

    cy_mldsa_foresee_masks(work);
    cy_lanes_await(&work->lanes, cy_lanes_hash(&work->lanes, CY_SHAKE256, sig, set->commitment_size, work->mu,
                                               sizeof work->mu, w1, set->k * w1_size));
    /* Public if the attempt succeeds. If it fails, this is a hash of a high-entropy w1 that is never shown.
     */
    cy_declassify(sig, set->commitment_size);
    cy_mldsa_sample_challenge(work, sig);
    if (CY_R8380417.prepare_challenge)
        CY_R8380417.prepare_challenge(&work->challenge, set->eta);
}

/* c times entry `i` of s1 || s2, in the second polynomial. Overwrites the first. */
static const cy_r8380417_poly *times_secret(cy_mldsa_work *work, unsigned i)
{
    const cy_r8380417_small *s = work->key.prepared
                                     ? cy_mldsa_in_prepared(work, cy_mldsa_prepared_s_at(work->set, i))
                                     : cy_mldsa_secret_operand(work, i);
    cy_r8380417_poly *product = &cy_mldsa_second(work)->poly;
    CY_R8380417.multiply_small(product, &work->challenge, s, work->set->eta);
    return product;
}

/* The same for t0. */
static cy_r8380417_poly *times_t0(cy_mldsa_work *work, unsigned i)
{
    const cy_r8380417_large *t0 = &cy_mldsa_first(work)->large;
    if (work->key.prepared)
        t0 = cy_mldsa_in_prepared(work, cy_mldsa_prepared_t0_at(work->set, i));
    else
        cy_mldsa_read_large(work, &cy_mldsa_first(work)->large, i);
    cy_r8380417_poly *product = &cy_mldsa_second(work)->poly;
    CY_R8380417.multiply_large(product, &work->challenge, t0);
    return product;
}

/* Steps 19, 21 and 23: the rows become w - c s2, whose low bits must be short. This fails most often for the
 * work that it takes, so it comes first. */
static bool low_bits_pass(cy_mldsa_work *work)
{
    const cy_mldsa_set *set = work->set;
    const int32_t bound = cy_mldsa_gamma2(set) - cy_mldsa_beta(set);
    for (unsigned i = 0; i < set->k; i++) {
        const cy_r8380417_poly *cs2 = times_secret(work, set->l + i);
        if (cy_reveal_nonzero(CY_R8380417.subtract_low(cy_mldsa_kept_row(work, i), cs2, set->m, bound)))
            return false;
        cy_mldsa_keep_row(work, i);
    }
    return true;
}

/* Steps 18, 20 and 23: z = y + c s1 must be short. Only a polynomial that is reaches the signature. */
static bool response_passes(cy_mldsa_work *work, uint8_t *sig)
{
    const cy_mldsa_set *set = work->set;
    cy_r8380417_any *z = cy_mldsa_first(work);
    for (unsigned j = 0; j < set->l; j++) {
        const cy_r8380417_poly *cs1 = times_secret(work, j);
        cy_mldsa_mask(work, z, j);
        CY_R8380417.add(&z->poly, cs1);
        if (cy_reveal_nonzero(CY_R8380417.exceeds(&z->poly, cy_mldsa_z_bound(set))))
            return false;
        CY_R8380417.pack_mask(sig + cy_mldsa_z_at(set, j), &z->poly, set->z_bits);
    }
    return true;
}

/* Steps 25 to 28. By now c and z are those of a valid signature, but for its hints. What this reveals follows
 * from them, the public key and t0, and the scheme's security does not rest on hiding t0 (section 6.1). */
static bool hints_pass(cy_mldsa_work *work, uint8_t *sig)
{
    const cy_mldsa_set *set = work->set;
    for (unsigned i = 0; i < set->k; i++) {
        uint8_t hints[CY_R8380417_N / 8];
        cy_r8380417_poly *ct0 = times_t0(work, i);
        if (cy_reveal_nonzero(CY_R8380417.exceeds(ct0, cy_mldsa_gamma2(set))))
            return false;
        CY_R8380417.make_hints(hints, cy_mldsa_kept_row(work, i), ct0, set->m);
        cy_declassify(hints, sizeof hints);
        if (!cy_mldsa_put_hints(set, sig + cy_mldsa_z_at(set, set->l), i, hints))
            return false;
    }
    return true;
}

void cy_mldsa_sign(cy_mldsa_work *work, uint8_t *sig, const cy_mldsa_message *message)
{
    const cy_mldsa_set *set = work->set;
    cy_lanes *lanes = &work->lanes;

    if (work->key.prepared) {
        memcpy(work->seeds.key, work->key.prepared->key, CY_MLDSA_SYMBOL);
        memcpy(work->mu, work->key.prepared->tr, CY_MLDSA_WIDE);
    } else {
        cy_mldsa_read(work, work->seeds.rho, 0, CY_MLDSA_SYMBOL);
        cy_mldsa_read(work, work->seeds.key, CY_MLDSA_K_AT, CY_MLDSA_SYMBOL);
        cy_mldsa_read(work, work->mu, CY_MLDSA_TR_AT, cy_mldsa_tr_size(set));
        cy_mldsa_load_secrets(work);
        cy_mldsa_expand_matrix(work);
    }
    cy_mldsa_hash_message(work, message);

    /* Step 7: rho'' = H(K || rnd || mu). Dilithium has no rnd. */
    cy_chain *chain = cy_lanes_open(lanes, CY_SHAKE256);
    cy_lanes_absorb(lanes, chain, work->seeds.key, CY_MLDSA_SYMBOL);
    cy_lanes_absorb(lanes, chain, work->seeds.seed, set->dilithium ? 0 : CY_MLDSA_SYMBOL);
    cy_lanes_absorb(lanes, chain, work->mu, sizeof work->mu);
    cy_lanes_close(chain, work->seeds.seed, CY_MLDSA_WIDE);
    cy_lanes_await(lanes, chain);

    for (unsigned attempt = 0; attempt < MAX_ATTEMPTS && work->status == CYCLOTOME_OK; attempt++) {
        work->kappa = (uint16_t)(attempt * set->l);
        commit(work, sig);
        if (low_bits_pass(work) && response_passes(work, sig) && hints_pass(work, sig))
            return;
    }
    cy_mldsa_fail(work, CYCLOTOME_KEY_INCONSISTENT);
}

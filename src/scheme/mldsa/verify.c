/* ML-DSA.Verify_internal (FIPS 204, Algorithm 8). Everything here is public. */
#include "scheme/mldsa/steps.h"

/* Steps 6 and 7: tr and mu. */
static void hash_key_and_message(cy_mldsa_work *work, const cy_mldsa_message *message)
{
    const cy_mldsa_set *set = work->set;
    if (work->key.prepared)
        memcpy(work->mu, work->key.prepared->tr, CY_MLDSA_WIDE);
    else if (message->form != CY_MLDSA_MU && CY_MLDSA_HASHES_KEY(work))
        cy_lanes_await(&work->lanes, cy_lanes_hash(&work->lanes, CY_SHAKE256, work->mu, cy_mldsa_tr_size(set),
                                                   work->key.bytes, cy_mldsa_t1_at(set->k), NULL, 0));
    cy_mldsa_hash_message(work, message);
}

/* Makes NTT(z) || NTT(-2^d c) the vector of step 9. False if z is too long (step 13). */
static bool set_operands(cy_mldsa_work *work, const uint8_t *sig)
{
    const cy_mldsa_set *set = work->set;
    for (unsigned j = 0; j < set->l; j++) {
        cy_r8380417_any *z = cy_mldsa_operand(work, j);
        CY_R8380417.unpack_mask(&z->poly, sig + cy_mldsa_z_at(set, j), set->z_bits);
        if (CY_R8380417.exceeds(&z->poly, cy_mldsa_z_bound(set)))
            return false;
        CY_R8380417.transform_vartime(&z->ntt, &z->poly);
        cy_mldsa_operand_ready(work, j);
    }

    cy_mldsa_sample_challenge(work, sig);
    const cy_sparse *terms = &work->challenge;
    const int32_t scale = 1 << CY_R8380417_DROPPED;
    cy_r8380417_any *c = cy_mldsa_operand(work, set->l);
    memset(c, 0, cy_unbounded(sizeof *c));
    for (unsigned term = 0; term < terms->terms; term++)
        c->poly.c[terms->exponents[term]] = term < terms->positives ? -scale : scale;
    CY_R8380417.transform_vartime(&c->ntt, &c->poly);
    cy_mldsa_operand_ready(work, set->l);
    return true;
}

/* Steps 9 to 13. The hash takes each row while the next is sampled. */
static bool commitment_matches(cy_mldsa_work *work, const uint8_t *sig)
{
    const cy_mldsa_set *set = work->set;
    const size_t w1_size = CY_MLDSA_PACKED(cy_mldsa_w1_bits(set));
    uint8_t *encoded = cy_mldsa_commitment_space(work), *commitment = work->seeds.seed;

    cy_chain *chain = cy_lanes_open(&work->lanes, CY_SHAKE256);
    cy_lanes_absorb(&work->lanes, chain, work->mu, sizeof work->mu);
    for (unsigned i = 0; i < set->k; i++, encoded += w1_size) {
        cy_r8380417_any *w = cy_mldsa_row_product(work, i), *w1 = cy_mldsa_second(work);
        CY_R8380417.finish_vartime(&w->poly, &w->sum);
        cy_mldsa_use_hints(set, &w1->poly, &w->poly, sig + cy_mldsa_z_at(set, set->l), i);
        CY_R8380417.pack(encoded, w1->poly.c, cy_mldsa_w1_bits(set));
        cy_lanes_absorb(&work->lanes, chain, encoded, w1_size);
    }
    cy_lanes_close(chain, commitment, set->commitment_size);
    cy_lanes_await(&work->lanes, chain);
    return memcmp(commitment, sig, set->commitment_size) == 0;
}

static bool is_valid(cy_mldsa_work *work, const uint8_t *sig, const cy_mldsa_message *message)
{
    const cy_mldsa_set *set = work->set;
    if (!cy_mldsa_hints_well_formed(set, sig + cy_mldsa_z_at(set, set->l)))
        return false;
    if (!work->key.prepared) {
        cy_mldsa_read(work, work->seeds.rho, 0, CY_MLDSA_SYMBOL);
        cy_mldsa_expand_matrix(work);
    }
    if (!set_operands(work, sig))
        return false;
    hash_key_and_message(work, message);
    return commitment_matches(work, sig);
}

void cy_mldsa_verify(cy_mldsa_work *work, const uint8_t *sig, const cy_mldsa_message *message)
{
    if (!is_valid(work, sig, message))
        cy_mldsa_fail(work, CYCLOTOME_BAD_SIGNATURE);
}

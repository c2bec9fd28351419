/* Key generation (FIPS 204, Algorithm 6), which is also how a secret key is checked, and prepared keys. */
#include "base/ct.h"
#include "scheme/mldsa/steps.h"

/* Entry `i` of s1 || s2: sampled and written to `sk`, or read from the key if that is null. */
static const cy_r8380417_fields *secret(cy_mldsa_work *work, cy_r8380417_any *room, uint8_t *sk, unsigned i)
{
    if (!sk) {
        cy_mldsa_read_secret(work, &room->fields, i);
        return &room->fields;
    }
    const cy_r8380417_fields *s = cy_mldsa_sampled_secret(work, &room->fields, i);
    CY_R8380417.pack_fields(sk + cy_mldsa_s_at(work->set, i), s->c, cy_mldsa_s_bits(work->set));
    return s;
}

/* Writes `len` bytes to `sk`; or, if that is null, gives zero exactly when the key has the same there. */
static unsigned write_or_compare(const cy_mldsa_work *work, uint8_t *sk, size_t offset, const uint8_t *bytes,
                                 size_t len)
{
    if (!sk)
        return cy_difference(bytes, work->key.bytes + offset, len);
    memcpy(sk + offset, bytes, len);
    return 0;
}

/* Steps 3 to 10: t = A s1 + s2, and all that follows from it. */
static unsigned derive(cy_mldsa_work *work, uint8_t *pk, uint8_t *sk)
{
    const cy_mldsa_set *set = work->set;
    cy_r8380417_any *first = cy_mldsa_first(work), *second = cy_mldsa_second(work);
    unsigned difference = 0;

    for (unsigned j = 0; j < set->l; j++) {
        cy_r8380417_any *s1 = cy_mldsa_operand(work, j);
        memset(s1, 0, cy_unbounded(sizeof *s1));
        CY_R8380417.add_secret(&s1->poly, secret(work, first, sk, j), set->eta);
        CY_R8380417.transform(&s1->ntt, &s1->poly);
        cy_mldsa_operand_ready(work, j);
    }

    /* tr = H(pk) is the longest chain, so it takes each row while the next is sampled. */
    const bool hashing = CY_MLDSA_HASHES_KEY(work);
    cy_chain *tr = hashing ? cy_lanes_open(&work->lanes, CY_SHAKE256) : NULL;
    memcpy(pk, work->seeds.rho, CY_MLDSA_SYMBOL);
    if (hashing)
        cy_lanes_absorb(&work->lanes, tr, pk, CY_MLDSA_SYMBOL);
    for (unsigned i = 0; i < set->k; i++) {
        cy_r8380417_any *t = cy_mldsa_row_product(work, i);
        CY_R8380417.finish(&t->poly, &t->sum);
        CY_R8380417.add_secret(&t->poly, secret(work, second, sk, set->l + i), set->eta);
        CY_R8380417.power2round(&t->poly, &second->poly);
        CY_R8380417.pack(pk + cy_mldsa_t1_at(i), t->poly.c, CY_MLDSA_T1_BITS);
        if (hashing)
            cy_lanes_absorb(&work->lanes, tr, pk + cy_mldsa_t1_at(i), CY_MLDSA_PACKED(CY_MLDSA_T1_BITS));
        CY_R8380417.pack(t->bytes, second->poly.c, CY_R8380417_DROPPED);
        difference |= write_or_compare(work, sk, cy_mldsa_t0_at(set, i), t->bytes,
                                       CY_MLDSA_PACKED(CY_R8380417_DROPPED));
    }
    if (!hashing)
        return difference;
    cy_lanes_close(tr, work->mu, cy_mldsa_tr_size(set));
    cy_lanes_await(&work->lanes, tr);
    return difference | write_or_compare(work, sk, CY_MLDSA_TR_AT, work->mu, cy_mldsa_tr_size(set));
}

void cy_mldsa_keygen(cy_mldsa_work *work, uint8_t *pk, uint8_t *sk)
{
    const cy_mldsa_set *set = work->set;
    const uint8_t shape[] = {set->k, set->l};
    cy_lanes_await(&work->lanes, cy_lanes_hash(&work->lanes, CY_SHAKE256, (uint8_t *)&work->seeds,
                                               sizeof work->seeds, work->seeds.seed, CY_MLDSA_SYMBOL, shape,
                                               set->dilithium ? 0 : sizeof shape));
    cy_declassify(work->seeds.rho, CY_MLDSA_SYMBOL); /* part of the public key */
    memcpy(sk, work->seeds.rho, CY_MLDSA_SYMBOL);
    memcpy(sk + CY_MLDSA_K_AT, work->seeds.key, CY_MLDSA_SYMBOL);

    cy_mldsa_expand_matrix(work);
    cy_mldsa_expand_secrets(work);
    derive(work, pk, sk);
}

void cy_mldsa_public_key(cy_mldsa_work *work, uint8_t *pk)
{
    cy_mldsa_read(work, work->seeds.rho, 0, CY_MLDSA_SYMBOL);
    cy_mldsa_expand_matrix(work);
    /* Every real key passes, so the verdict says nothing about one. */
    if (cy_reveal_nonzero(derive(work, pk, NULL)))
        cy_mldsa_fail(work, CYCLOTOME_KEY_INCONSISTENT);
}

void cy_mldsa_prepare(cy_mldsa_work *work, cy_mldsa_prepared *prepared, bool secret)
{
    const cy_mldsa_set *set = work->set;
    cy_fan matrix;

    memset(prepared, 0, CY_MLDSA_PREPARED_SIZE(set->k, set->l, secret));
    prepared->skipped = cy_bytes_to_skip(prepared->rest);
    uint8_t *bytes = prepared->rest + prepared->skipped;
    cy_r8380417_ntt *entries = (void *)bytes;
    cy_mldsa_read(work, work->seeds.rho, 0, CY_MLDSA_SYMBOL);
    cy_mldsa_matrix_fan(&matrix, entries, work);
    cy_lanes_spread(&work->lanes, &matrix, matrix.count);
    if (secret) {
        cy_mldsa_read(work, prepared->key, CY_MLDSA_K_AT, CY_MLDSA_SYMBOL);
        cy_mldsa_read(work, prepared->tr, CY_MLDSA_TR_AT, cy_mldsa_tr_size(set));
        for (unsigned i = 0; i < set->k; i++)
            cy_mldsa_read_large(work, (void *)(bytes + cy_mldsa_prepared_t0_at(set, i)), i);
        for (unsigned i = 0; i < (unsigned)set->l + set->k; i++)
            cy_mldsa_read_small(work, (void *)(bytes + cy_mldsa_prepared_s_at(set, i)), i);
    } else {
        cy_lanes_await(&work->lanes,
                       cy_lanes_hash(&work->lanes, CY_SHAKE256, prepared->tr, cy_mldsa_tr_size(set),
                                     work->key.bytes, cy_mldsa_t1_at(set->k), NULL, 0));
        for (unsigned i = 0; i < set->k; i++)
            cy_mldsa_read_t1(work, &entries[i * (set->l + 1U) + set->l], i);
    }
    cy_lanes_await_streams(&work->lanes, &matrix, matrix.count);
}

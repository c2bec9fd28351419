#include "scheme/mldsa/entry.h"

#include "scheme/mldsa/work.h"

static int give_nothing(void *state, uint8_t *out, size_t len)
{
    (void)state;
    cyclotome_wipe(out, len);
    return -1;
}

/* Known by its state, which survives a copy and which no linker merges with another. */
const cyclotome_rng cyclotome_deterministic = {give_nothing, (void *)&cyclotome_deterministic};

static cy_label label_of(const cy_mldsa_set *set, bool secret)
{
    return cy_label_of(set->dilithium ? 'd' : 'D', set->k, secret);
}

static void begin(cy_mldsa_work *work, const cy_mldsa_set *set, void *space, cy_mldsa_purpose purpose,
                  const cy_mldsa_key *key)
{
    cy_mldsa_begin(work, set, space, purpose);
    work->key = *key;
    if (!cy_mldsa_readable(key))
        work->status = cy_check_label(key->prepared, label_of(set, purpose == CY_MLDSA_SIGNING));
}

cyclotome_status cy_mldsa_enter_keygen(const cy_mldsa_set *set, void *space, uint8_t *pk, uint8_t *sk,
                                       bool seeded, const uint8_t *seed, const cyclotome_rng *rng)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    cy_mldsa_begin(&work, set, space, CY_MLDSA_KEYING);
    if (cy_mldsa_require(&work, pk && sk && (seed || !seeded))) {
        if (seeded)
            memcpy(work.seeds.seed, seed, CY_MLDSA_SYMBOL);
        else
            work.status = cyclotome_random(work.seeds.seed, CY_MLDSA_SYMBOL, rng);
    }
    cy_mldsa_run_keygen(&work, pk, sk);
    return cy_mldsa_end(&work, guard, CY_MLDSA_KEYGEN_SPACE(set->k, set->l));
}

cyclotome_status cy_mldsa_enter_public_key(const cy_mldsa_set *set, void *space, uint8_t *pk,
                                           const uint8_t *sk)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, CY_MLDSA_KEYING, &(cy_mldsa_key){.bytes = sk});
    if (cy_mldsa_require(&work, pk))
        cy_mldsa_public_key(&work, pk);
    cy_zero_on_failure(work.status, pk, cy_mldsa_t1_at(set->k));
    return cy_mldsa_end(&work, guard, CY_MLDSA_BASE_SPACE(set->k, set->l));
}

cyclotome_status cy_mldsa_enter_prepare(const cy_mldsa_set *set, void *space, void *prepared,
                                        const uint8_t *key, bool secret)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, secret ? CY_MLDSA_KEYING : CY_MLDSA_VERIFYING, &(cy_mldsa_key){.bytes = key});
    if (cy_mldsa_require(&work, cy_can_hold_prepared(prepared)) && secret)
        cy_mldsa_public_key(&work, prepared); /* for its checks */
    if (work.status == CYCLOTOME_OK) {
        cy_mldsa_prepare(&work, prepared, secret);
        ((cy_mldsa_prepared *)prepared)->label = label_of(set, secret);
    }
    cy_zero_on_failure(work.status, prepared, CY_MLDSA_PREPARED_SIZE(set->k, set->l, secret));
    return cy_mldsa_end(&work, guard, CY_MLDSA_BASE_SPACE(set->k, set->l));
}

cyclotome_status cy_mldsa_enter_sign(const cy_mldsa_set *set, void *space, uint8_t *sig,
                                     const cy_mldsa_message *message, const cy_mldsa_key *key,
                                     const cyclotome_rng *rng)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, CY_MLDSA_SIGNING, key);
    cy_mldsa_run_sign(&work, sig, message, rng);
    return cy_mldsa_end(&work, guard, CY_MLDSA_SIGNING_SPACE(set->k, set->l));
}

/* No secret comes near, so there is no guard. */
cyclotome_status cy_mldsa_enter_verify(const cy_mldsa_set *set, void *space, const uint8_t *sig,
                                       const cy_mldsa_message *message, const cy_mldsa_key *key)
{
    cy_mldsa_work work;
    begin(&work, set, space, CY_MLDSA_VERIFYING, key);
    cy_mldsa_run_verify(&work, sig, message);
    return work.status;
}

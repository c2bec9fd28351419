#include "scheme/mldsa/entry.h"

#include "base/guard.h"
#include "scheme/mldsa/store.h"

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
    work->set = set;
    work->space = space;
    work->new_t0 = NULL;
    work->purpose = purpose;
    work->key = key ? *key : (cy_mldsa_key){NULL, NULL, NULL};
    work->status = CYCLOTOME_OK;
    if (key && !cy_mldsa_readable(key))
        work->status = cy_check_label(key->prepared, label_of(set, purpose == CY_MLDSA_SIGNING));
    cy_lanes_start(&work->lanes);
}

static bool require(cy_mldsa_work *work, bool arguments_given)
{
    if (!arguments_given)
        cy_mldsa_fail(work, CYCLOTOME_BAD_ARGUMENT);
    return work->status == CYCLOTOME_OK;
}

/* Zeroes an output if the call has failed. */
static void deliver(const cy_mldsa_work *work, void *out, size_t len)
{
    if (work->status != CYCLOTOME_OK)
        cyclotome_wipe(out, len);
}

/* Inline, so that the guard wipes from just below the workspace. */
CY_INLINE cyclotome_status end(cy_mldsa_work *work, cy_guard guard, size_t secret_space)
{
    const cyclotome_status status = work->status;
    cyclotome_wipe(work->space, secret_space);
    cy_lanes_wipe(&work->lanes);
    cyclotome_wipe(work, offsetof(cy_mldsa_work, lanes));
    cy_guard_leave(guard);
    return status;
}

cyclotome_status cy_mldsa_enter_keygen(const cy_mldsa_set *set, void *space, uint8_t *pk, uint8_t *sk,
                                       bool seeded, const uint8_t *seed, const cyclotome_rng *rng)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, CY_MLDSA_KEYING, NULL);
    if (require(&work, pk && sk && (seed || !seeded))) {
        if (seeded)
            memcpy(work.seeds.seed, seed, CY_MLDSA_SYMBOL);
        else
            work.status = cyclotome_random(work.seeds.seed, CY_MLDSA_SYMBOL, rng);
    }
    if (work.status == CYCLOTOME_OK) {
        work.new_t0 = sk + cy_mldsa_t0_at(set, 0);
        cy_mldsa_keygen(&work, pk, sk);
    }
    deliver(&work, pk, cy_mldsa_t1_at(set->k));
    deliver(&work, sk, cy_mldsa_t0_at(set, set->k));
    return end(&work, guard, CY_MLDSA_KEYGEN_SPACE(set->k, set->l));
}

cyclotome_status cy_mldsa_enter_public_key(const cy_mldsa_set *set, void *space, uint8_t *pk,
                                           const uint8_t *sk)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, CY_MLDSA_KEYING, &(cy_mldsa_key){.bytes = sk});
    if (require(&work, pk))
        cy_mldsa_public_key(&work, pk);
    deliver(&work, pk, cy_mldsa_t1_at(set->k));
    return end(&work, guard, CY_MLDSA_BASE_SPACE(set->k, set->l));
}

cyclotome_status cy_mldsa_enter_prepare(const cy_mldsa_set *set, void *space, void *prepared,
                                        const uint8_t *key, bool secret)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, secret ? CY_MLDSA_KEYING : CY_MLDSA_VERIFYING, &(cy_mldsa_key){.bytes = key});
    if (require(&work, cy_can_hold_prepared(prepared)) && secret)
        cy_mldsa_public_key(&work, prepared); /* for its checks */
    if (work.status == CYCLOTOME_OK) {
        cy_mldsa_prepare(&work, prepared, secret);
        ((cy_mldsa_prepared *)prepared)->label = label_of(set, secret);
    }
    deliver(&work, prepared, CY_MLDSA_PREPARED_SIZE(set->k, set->l, secret));
    return end(&work, guard, CY_MLDSA_BASE_SPACE(set->k, set->l));
}

cyclotome_status cy_mldsa_enter_sign(const cy_mldsa_set *set, void *space, uint8_t *sig,
                                     const cy_mldsa_message *message, const cy_mldsa_key *key,
                                     const cyclotome_rng *rng)
{
    cy_mldsa_work work;
    const cy_guard guard = cy_guard_enter();
    begin(&work, set, space, CY_MLDSA_SIGNING, key);
    cy_mldsa_fail(&work, cy_mldsa_check_message(set, message));
    if (require(&work, sig)) {
        if (set->dilithium || (rng && rng->state == cyclotome_deterministic.state))
            memset(work.seeds.seed, 0, CY_MLDSA_SYMBOL);
        else
            work.status = cyclotome_random(work.seeds.seed, CY_MLDSA_SYMBOL, rng);
    }
    if (work.status == CYCLOTOME_OK)
        cy_mldsa_sign(&work, sig, message);
    deliver(&work, sig, cy_mldsa_signature_size(set));
    return end(&work, guard, CY_MLDSA_SIGNING_SPACE(set->k, set->l));
}

/* No secret comes near, so there is no guard. */
cyclotome_status cy_mldsa_enter_verify(const cy_mldsa_set *set, void *space, const uint8_t *sig,
                                       const cy_mldsa_message *message, const cy_mldsa_key *key)
{
    cy_mldsa_work work;
    begin(&work, set, space, CY_MLDSA_VERIFYING, key);
    cy_mldsa_fail(&work, cy_mldsa_check_message(set, message));
    if (require(&work, sig))
        cy_mldsa_verify(&work, sig, message);
    return work.status;
}

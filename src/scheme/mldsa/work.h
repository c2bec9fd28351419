/* The life of a workspace, and the operations with their checks, for single calls and for groups. They are
 * inline, so that the guard wipes from just below the workspace and a board's stack gains no frame. */
#ifndef CY_SCHEME_MLDSA_WORK_H
#define CY_SCHEME_MLDSA_WORK_H

#include "base/guard.h"
#include "scheme/mldsa/store.h"

CY_INLINE void cy_mldsa_begin(cy_mldsa_work *work, const cy_mldsa_set *set, void *space,
                              cy_mldsa_purpose purpose)
{
    work->set = set;
    work->space = space;
    work->new_t0 = NULL;
    work->purpose = purpose;
    work->key = (cy_mldsa_key){NULL, NULL, NULL};
    work->status = CYCLOTOME_OK;
#ifndef CY_SMALL_STACK
    work->matrix = work->next_matrix = NULL;
    work->foreseen = work->grouped = false;
#endif
    cy_lanes_start(&work->lanes);
}

CY_INLINE cyclotome_status cy_mldsa_end(cy_mldsa_work *work, cy_guard guard, size_t secret_space)
{
    const cyclotome_status status = work->status;
    cyclotome_wipe(work->space, secret_space);
    cy_lanes_wipe(&work->lanes);
    cyclotome_wipe(work, offsetof(cy_mldsa_work, lanes));
    cy_guard_leave(guard);
    return status;
}

CY_INLINE bool cy_mldsa_require(cy_mldsa_work *work, bool arguments_given)
{
    if (!arguments_given)
        cy_mldsa_fail(work, CYCLOTOME_BAD_ARGUMENT);
    return work->status == CYCLOTOME_OK;
}

/* From the workspace's seed. */
CY_INLINE void cy_mldsa_run_keygen(cy_mldsa_work *work, uint8_t *pk, uint8_t *sk)
{
    const cy_mldsa_set *set = work->set;
    if (work->status == CYCLOTOME_OK) {
        work->new_t0 = sk + cy_mldsa_t0_at(set, 0);
        cy_mldsa_keygen(work, pk, sk);
    }
    cy_zero_on_failure(work->status, pk, cy_mldsa_t1_at(set->k));
    cy_zero_on_failure(work->status, sk, cy_mldsa_t0_at(set, set->k));
}

CY_INLINE void cy_mldsa_run_sign(cy_mldsa_work *work, uint8_t *sig, const cy_mldsa_message *message,
                                 const cyclotome_rng *rng)
{
    const cy_mldsa_set *set = work->set;
    cy_mldsa_fail(work, cy_mldsa_check_message(set, message));
    if (cy_mldsa_require(work, sig)) {
        if (set->dilithium || (rng && rng->state == cyclotome_deterministic.state))
            memset(work->seeds.seed, 0, CY_MLDSA_SYMBOL);
        else
            work->status = cyclotome_random(work->seeds.seed, CY_MLDSA_SYMBOL, rng);
    }
    if (work->status == CYCLOTOME_OK)
        cy_mldsa_sign(work, sig, message);
    cy_zero_on_failure(work->status, sig, cy_mldsa_signature_size(set));
}

CY_INLINE void cy_mldsa_run_verify(cy_mldsa_work *work, const uint8_t *sig, const cy_mldsa_message *message)
{
    cy_mldsa_fail(work, cy_mldsa_check_message(work->set, message));
    if (cy_mldsa_require(work, sig))
        cy_mldsa_verify(work, sig, message);
}

#endif

/* The life of a workspace, and the inputs of an operation, for single calls and for groups. */
#ifndef CY_SCHEME_MLKEM_WORK_H
#define CY_SCHEME_MLKEM_WORK_H

#include "base/guard.h"
#include "scheme/mlkem/store.h"

CY_INLINE cy_guard cy_mlkem_begin(cy_mlkem_work *work, const cy_mlkem_set *set, cy_r3329_any *slots)
{
    work->set = set;
    work->slots = slots;
    work->prepared_matrix = NULL;
    work->out_of_range = 0;
    cy_lanes_start(&work->lanes);
    return cy_guard_enter();
}

/* Inline, so that the guard wipes from just below the workspace. */
CY_INLINE void cy_mlkem_end(cy_mlkem_work *work, cy_guard guard)
{
    cyclotome_wipe(work->slots, (size_t)CY_MLKEM_SECRET_SLOTS(work->set->k) * sizeof *work->slots);
    cy_lanes_wipe(&work->lanes);
    cyclotome_wipe(work, offsetof(cy_mlkem_work, lanes));
    cy_guard_leave(guard);
}

/* d || z, which Kyber draws apart. */
CY_INLINE cyclotome_status cy_mlkem_draw_seed(const cy_mlkem_set *set, uint8_t seed[2 * CY_MLKEM_SYMBOL],
                                              const cyclotome_rng *rng)
{
    const cyclotome_status status = cyclotome_random(seed, (size_t)CY_MLKEM_SYMBOL << !set->kyber, rng);
    return set->kyber && status == CYCLOTOME_OK
               ? cyclotome_random(seed + CY_MLKEM_SYMBOL, CY_MLKEM_SYMBOL, rng)
               : status;
}

CY_INLINE cy_mlkem_key cy_mlkem_secret_key(const cy_mlkem_set *set, const uint8_t *dk)
{
    const uint8_t *ek = dk + cy_mlkem_vector_size(set), *hash = ek + cy_mlkem_ek_size(set);
    return (cy_mlkem_key){.s.encoded = dk, .t.encoded = ek, .hash = hash, .z = hash + CY_MLKEM_SYMBOL};
}

#endif

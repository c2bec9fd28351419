#include "scheme/kem_entry.h"

#include "hash/sponge.h"
#include "scheme/prepared.h"

typedef struct {
    cy_label label;
    uint32_t skipped;
    uint8_t rest[];
} prepared_head;

_Static_assert(sizeof(prepared_head) + CY_PREPARED_SLACK == CY_KEM_PREPARED_HEAD, "the head and its slack");

static cy_label label_of(const cy_kem_set *set, bool secret)
{
    return cy_label_of(set->family, set->number, secret);
}

/* Checks whichever of the two keys is given, and moves `prepared` on to the scheme's struct. */
static cyclotome_status find_key(const void **prepared, const uint8_t *bytes, cy_label label)
{
    const prepared_head *head = *prepared;
    if (bytes)
        return CYCLOTOME_OK;
    const cyclotome_status status = cy_check_label(head, label);
    if (status == CYCLOTOME_OK)
        *prepared = head->rest + head->skipped;
    return status;
}

CY_INLINE cyclotome_status make_keys(cy_kem_work work, cy_kem_keygen_step *step, uint8_t *pk, uint8_t *sk,
                                     const cyclotome_rng *rng)
{
    const cyclotome_status status =
        pk && sk ? step(work.set, work.memory, pk, sk, rng) : CYCLOTOME_BAD_ARGUMENT;
    cy_zero_on_failure(status, pk, work.set->public_key_size);
    cy_zero_on_failure(status, sk, work.set->secret_key_size);
    return status;
}

cyclotome_status cy_kem_enter_keygen(cy_kem_work work, cy_kem_keygen_step *step, uint8_t *pk, uint8_t *sk,
                                     const cyclotome_rng *rng)
{
    const cy_guard guard = cy_guard_enter();
    const cyclotome_status status = make_keys(work, step, pk, sk, rng);
    cy_kem_leave(work, guard);
    return status;
}

static int squeeze(void *sponge, uint8_t *out, size_t len)
{
    cy_sponge_squeeze(sponge, out, len);
    return 0;
}

cyclotome_status cy_kem_enter_seeded(cy_kem_work work, cy_kem_keygen_step *step, uint8_t *pk, uint8_t *sk,
                                     const uint8_t *seed)
{
    cy_sponge sponge;
    const cy_guard guard = cy_guard_enter();
    const char *name = work.set->name;
    cy_sponge_start(&sponge, CY_SHAKE256);
    do
        cy_sponge_absorb(&sponge, (const uint8_t *)name, 1);
    while (*name++);
    if (seed)
        cy_sponge_absorb(&sponge, seed, CY_KEM_SEED_SIZE);
    cy_sponge_pad(&sponge);

    /* With no seed, a generator without a function: the first draw reports a bad argument. */
    const cyclotome_rng rng = {seed ? squeeze : NULL, &sponge};
    const cyclotome_status status = make_keys(work, step, pk, sk, &rng);
    cyclotome_wipe(&sponge, sizeof sponge);
    cy_kem_leave(work, guard);
    return status;
}

cyclotome_status cy_kem_enter_encaps(cy_kem_work work, cy_kem_encaps_step *step, uint8_t *ct, uint8_t *ss,
                                     const uint8_t *pk, const void *prepared, const cyclotome_rng *rng)
{
    const cy_guard guard = cy_guard_enter();
    cyclotome_status status =
        ct && ss ? find_key(&prepared, pk, label_of(work.set, false)) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status = step(work.set, work.memory, ct, ss, pk, prepared, rng);
    cy_zero_on_failure(status, ct, work.set->ciphertext_size);
    cy_zero_on_failure(status, ss, CY_KEM_SECRET_SIZE);
    cy_kem_leave(work, guard);
    return status;
}

cyclotome_status cy_kem_enter_decaps(cy_kem_work work, cy_kem_decaps_step *step, uint8_t *ss,
                                     const uint8_t *ct, const uint8_t *sk, const void *prepared)
{
    const cy_guard guard = cy_guard_enter();
    cyclotome_status status =
        ss && ct ? find_key(&prepared, sk, label_of(work.set, true)) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status = step(work.set, work.memory, ss, ct, sk, prepared);
    cy_zero_on_failure(status, ss, CY_KEM_SECRET_SIZE);
    cy_kem_leave(work, guard);
    return status;
}

cyclotome_status cy_kem_enter_public_key(cy_kem_work work, cy_kem_derive_step *step, uint8_t *pk,
                                         const uint8_t *sk)
{
    const cy_guard guard = cy_guard_enter();
    const cyclotome_status status = pk && sk ? step(work.set, work.memory, pk, sk) : CYCLOTOME_BAD_ARGUMENT;
    cy_zero_on_failure(status, pk, work.set->public_key_size);
    cy_kem_leave(work, guard);
    return status;
}

cyclotome_status cy_kem_enter_prepare(cy_kem_work work, cy_kem_derive_step *step, void *prepared,
                                      const uint8_t *key, bool secret)
{
    const cy_guard guard = cy_guard_enter();
    const size_t size = secret ? work.set->prepared_secret_size : work.set->prepared_public_size;
    cyclotome_status status = CYCLOTOME_BAD_ARGUMENT;
    cyclotome_wipe(prepared, size);
    if (cy_can_hold_prepared(prepared) && key) {
        prepared_head *head = prepared;
        head->label = label_of(work.set, secret);
        head->skipped = cy_bytes_to_skip(head->rest);
        status = step(work.set, work.memory, head->rest + head->skipped, key);
    }
    cy_zero_on_failure(status, prepared, size);
    cy_kem_leave(work, guard);
    return status;
}

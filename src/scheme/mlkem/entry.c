#include "scheme/mlkem/entry.h"

#include "scheme/mlkem/work.h"

static cy_label label_of(const cy_mlkem_set *set, bool secret)
{
    return cy_label_of(set->kyber ? 'k' : 'K', set->k, secret);
}

/* Finds the parts of whichever of the two keys is given. */
static cyclotome_status find_key(cy_mlkem_key *key, const cy_mlkem_set *set, const uint8_t *bytes,
                                 const cy_mlkem_prepared *prepared, bool secret)
{
    if (bytes && !secret) {
        *key = (cy_mlkem_key){.t.encoded = bytes};
    } else if (bytes) {
        *key = cy_mlkem_secret_key(set, bytes);
    } else {
        const cyclotome_status status = cy_check_label(prepared, label_of(set, secret));
        if (status != CYCLOTOME_OK)
            return status;
        const cy_r3329_ntt *matrix = (const void *)(prepared->rest + prepared->skipped);
        const cy_r3329_ntt *t = matrix + (size_t)set->k * set->k;
        *key = (cy_mlkem_key){.s.decoded = t + set->k,
                              .t.decoded = t,
                              .matrix = matrix,
                              .hash = prepared->hash,
                              .z = prepared->z};
    }
    return CYCLOTOME_OK;
}

cyclotome_status cy_mlkem_enter_keygen(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *pk, uint8_t *sk,
                                       bool seeded, const uint8_t *seed, const cyclotome_rng *rng)
{
    cy_mlkem_work work;
    const cy_guard guard = cy_mlkem_begin(&work, set, slots);
    cyclotome_status status = CYCLOTOME_OK;
    if (!pk || !sk || (seeded && !seed))
        status = CYCLOTOME_BAD_ARGUMENT;
    else if (seeded)
        memcpy(work.input, seed, sizeof work.input);
    else
        status = cy_mlkem_draw_seed(set, work.input, rng);

    if (status == CYCLOTOME_OK) {
        cy_mlkem_keygen(&work, pk, sk);
    } else {
        cyclotome_wipe(pk, cy_mlkem_ek_size(set));
        cyclotome_wipe(sk, cy_mlkem_dk_size(set));
    }
    cy_mlkem_end(&work, guard);
    return status;
}

cyclotome_status cy_mlkem_enter_encaps(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *ct, uint8_t *ss,
                                       const uint8_t *key, const void *prepared, const cyclotome_rng *rng)
{
    cy_mlkem_work work;
    cy_mlkem_key parts;
    const cy_guard guard = cy_mlkem_begin(&work, set, slots);
    cyclotome_status status = ct && ss ? find_key(&parts, set, key, prepared, false) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status = cyclotome_random(work.input, CY_MLKEM_SYMBOL, rng);
    if (status == CYCLOTOME_OK)
        status = cy_mlkem_encaps(&work, ct, ss, &parts);
    if (status != CYCLOTOME_OK) {
        cyclotome_wipe(ct, cy_mlkem_ciphertext_size(set));
        cyclotome_wipe(ss, CY_MLKEM_SYMBOL);
    }
    cy_mlkem_end(&work, guard);
    return status;
}

cyclotome_status cy_mlkem_enter_decaps(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *ss,
                                       const uint8_t *ct, const uint8_t *key, const void *prepared)
{
    cy_mlkem_work work;
    cy_mlkem_key parts;
    const cy_guard guard = cy_mlkem_begin(&work, set, slots);
    cyclotome_status status = ss && ct ? find_key(&parts, set, key, prepared, true) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status = cy_mlkem_decaps(&work, ss, ct, &parts, NULL);
    if (status != CYCLOTOME_OK)
        cyclotome_wipe(ss, CY_MLKEM_SYMBOL);
    cy_mlkem_end(&work, guard);
    return status;
}

cyclotome_status cy_mlkem_enter_check_public_key(const cy_mlkem_set *set, cy_r3329_any *slots,
                                                 const uint8_t *pk)
{
    cy_mlkem_work work;
    cy_mlkem_key parts;
    const cy_guard guard = cy_mlkem_begin(&work, set, slots);
    cyclotome_status status = find_key(&parts, set, pk, NULL, false);
    if (status == CYCLOTOME_OK)
        status = cy_mlkem_check_public(&work, &parts);
    cy_mlkem_end(&work, guard);
    return status;
}

cyclotome_status cy_mlkem_enter_public_key(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *pk,
                                           const uint8_t *sk)
{
    cy_mlkem_work work;
    cy_mlkem_key parts;
    const cy_guard guard = cy_mlkem_begin(&work, set, slots);
    cyclotome_status status = pk ? find_key(&parts, set, sk, NULL, true) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK) /* no ciphertext is longer than its public key */
        status = cy_mlkem_check_secret(&work, &parts, pk);
    if (status == CYCLOTOME_OK)
        memcpy(pk, parts.t.encoded, cy_mlkem_ek_size(set));
    else
        cyclotome_wipe(pk, cy_mlkem_ek_size(set));
    cy_mlkem_end(&work, guard);
    return status;
}

cyclotome_status cy_mlkem_enter_prepare(const cy_mlkem_set *set, cy_r3329_any *slots, void *prepared,
                                        const uint8_t *key, bool secret)
{
    cy_mlkem_work work;
    cy_mlkem_key parts;
    const cy_guard guard = cy_mlkem_begin(&work, set, slots);
    cyclotome_status status =
        cy_can_hold_prepared(prepared) ? find_key(&parts, set, key, NULL, secret) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status =
            secret ? cy_mlkem_check_secret(&work, &parts, prepared) : cy_mlkem_check_public(&work, &parts);
    if (status == CYCLOTOME_OK) {
        cy_mlkem_prepare(&work, prepared, &parts);
        ((cy_mlkem_prepared *)prepared)->label = label_of(set, secret);
    } else {
        cyclotome_wipe(prepared, CY_MLKEM_PREPARED_SIZE(set->k, secret));
    }
    cy_mlkem_end(&work, guard);
    return status;
}

/* The public calls of <cyclotome/mlkem.h>, for any set: arguments are checked, secrets wiped, and outputs
 * zeroed on failure. `slots` has room for CY_MLKEM_SLOTS(k). Where a call takes both `key` and `prepared`,
 * one of them is null. */
#ifndef CY_SCHEME_MLKEM_ENTRY_H
#define CY_SCHEME_MLKEM_ENTRY_H

#include "scheme/mlkem/mlkem.h"

/* From `seed` if `seeded`, or else from `rng`. */
cyclotome_status cy_mlkem_enter_keygen(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *pk, uint8_t *sk,
                                       bool seeded, const uint8_t *seed, const cyclotome_rng *rng);
cyclotome_status cy_mlkem_enter_encaps(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *ct, uint8_t *ss,
                                       const uint8_t *key, const void *prepared, const cyclotome_rng *rng);
cyclotome_status cy_mlkem_enter_decaps(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *ss,
                                       const uint8_t *ct, const uint8_t *key, const void *prepared);
cyclotome_status cy_mlkem_enter_check_public_key(const cy_mlkem_set *set, cy_r3329_any *slots,
                                                 const uint8_t *pk);
cyclotome_status cy_mlkem_enter_public_key(const cy_mlkem_set *set, cy_r3329_any *slots, uint8_t *pk,
                                           const uint8_t *sk);
cyclotome_status cy_mlkem_enter_prepare(const cy_mlkem_set *set, cy_r3329_any *slots, void *prepared,
                                        const uint8_t *key, bool secret);

#endif

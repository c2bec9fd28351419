/* What ML-KEM and ML-DSA give the batch calls: each operation on a group of items. */
#ifndef CY_SCHEME_GROUP_H
#define CY_SCHEME_GROUP_H

#include <cyclotome/batch.h>

#include "hash/keccak.h"

/* A whole number of permutations for 3, 4 or 8 lanes, or for 4, 8 or 16. */
#define CY_GROUP_SIZE (CY_KECCAK_CROWD == 16 ? 32U : 24U)

/* Sets the status of 1 to CY_GROUP_SIZE items, whose keys, ciphertexts, signatures and outputs are not null
 * and have the right lengths. `set` is the scheme's own. */
typedef void cy_group_call(const void *set, void *const items[], unsigned count, const cyclotome_rng *rng);

typedef struct {
    const void *set;
    cy_group_call *calls[3]; /* keygen, then encaps and decaps or sign and verify; null if there are none */
} cy_group_calls;

/* Only with CY_SCHEDULED. */
cy_group_calls cy_mlkem_group_calls(const cyclotome_kem *kem);
cy_group_calls cy_mldsa_group_calls(const cyclotome_sig *scheme);

#endif

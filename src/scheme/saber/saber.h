/* Saber's steps (scheme/kem_entry.h), and the memory that they need. */
#ifndef CY_SCHEME_SABER_SABER_H
#define CY_SCHEME_SABER_SABER_H

#include "hash/lanes.h"
#include "ring/r8192/ring.h"
#include "scheme/kem_entry.h"

#ifdef CY_LARGE_OBJECTS
#define CY_SABER_SYMBOL ((size_t)32)
#define CY_SABER_Q_BYTES ((size_t)416) /* of a polynomial mod q */

typedef struct {
    cy_kem_set kem;
    uint8_t l, mu, t;
} cy_saber_set;

/* A workspace is this, l small operands, a cy_saber_public, l big operands, and the matrix's bytes. */
typedef struct {
    CY_ALIGNED cy_r8192_poly poly, other;
    cy_r8192_sum sum;
    union {
        uint8_t noise[768];
        uint8_t again[1472]; /* a ciphertext or public key that is made to be compared */
    };
    uint8_t drawn[CY_SABER_SYMBOL], message[CY_SABER_SYMBOL], hash[CY_SABER_SYMBOL];
    uint8_t derived[2 * CY_SABER_SYMBOL]; /* the key before its last hash, and the seed of the secret */
} cy_saber_secrets;

typedef struct {
    CY_ALIGNED cy_lanes lanes; /* wiped by the step, which knows how much was used */
    cy_fan matrix, noise;
} cy_saber_public;

#define CY_SABER_SECRET(step, l) (sizeof(cy_saber_secrets) + (l) * sizeof(cy_r8192_small))
#define CY_SABER_WORK(step, l)                            \
    (CY_SABER_SECRET(step, l) + sizeof(cy_saber_public) + \
     (l) * (sizeof(cy_r8192_big) + (l) * CY_SABER_Q_BYTES))

/* A secret key goes on with the l small operands of s. */
typedef struct {
    uint8_t hash[CY_SABER_SYMBOL], z[CY_SABER_SYMBOL];
    cy_r8192_big rows[]; /* the matrix, and then b */
} cy_saber_prepared;

#define CY_SABER_PREPARED(l) (sizeof(cy_saber_prepared) + sizeof(cy_r8192_big) * (l) * ((l) + 1))

cy_kem_keygen_step cy_saber_keygen;
cy_kem_encaps_step cy_saber_encaps;
cy_kem_decaps_step cy_saber_decaps;
cy_kem_derive_step cy_saber_public_key, cy_saber_prepare_public_key, cy_saber_prepare_secret_key;
#endif

#endif

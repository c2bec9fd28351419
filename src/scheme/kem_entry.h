/* The way into every KEM. It checks arguments, labels prepared keys, zeroes outputs on
 * failure and wipes, so that a scheme is left with its algorithms.
 *
 * A scheme's steps take its parameter set, which begins with a cy_kem_set, and a workspace. Their pointers
 * are never null, but that one of a key's bytes and its prepared form is. A prepared form is the scheme's own
 * struct, with no pointer in it. It starts a cache line until it is moved, and 8 bytes ever after. */
#ifndef CY_SCHEME_KEM_ENTRY_H
#define CY_SCHEME_KEM_ENTRY_H

#include <cyclotome/base.h>
#include <stdbool.h>

#include "base/guard.h"

#define CY_KEM_SEED_SIZE 32
#define CY_KEM_SECRET_SIZE 32
#define CY_KEM_PREPARED_HEAD 64 /* what a public prepared type needs beyond the scheme's struct */

typedef struct {
    const char *name; /* for cy_kem_enter_seeded alone */
    char family;      /* with `number`, tells prepared keys apart */
    uint8_t number;
    uint8_t guard_depth; /* a cy_guard_depth */
    uint16_t public_key_size, secret_key_size, ciphertext_size;
    size_t prepared_public_size, prepared_secret_size;
} cy_kem_set;

/* The initialiser of a cy_kem_set. */
#define CY_KEM_SET(...) CY_KEM_SET_WITH(CY_GUARD_DEEP, __VA_ARGS__)
#define CY_KEM_SET_WITH(depth, id, ID, name, family, number) \
    {name,                                                   \
     family,                                                 \
     number,                                                 \
     depth,                                                  \
     CYCLOTOME_##ID##_PUBLIC_KEY_SIZE,                       \
     CYCLOTOME_##ID##_SECRET_KEY_SIZE,                       \
     CYCLOTOME_##ID##_CIPHERTEXT_SIZE,                       \
     sizeof(cyclotome_##id##_prepared_public_key),           \
     sizeof(cyclotome_##id##_prepared_secret_key)}

/* Steps draw with cyclotome_random, and return its failure. */
typedef cyclotome_status cy_kem_keygen_step(const cy_kem_set *set, void *work, uint8_t *pk, uint8_t *sk,
                                            const cyclotome_rng *rng);
typedef cyclotome_status cy_kem_encaps_step(const cy_kem_set *set, void *work, uint8_t *ct, uint8_t *ss,
                                            const uint8_t *pk, const void *prepared,
                                            const cyclotome_rng *rng);
typedef cyclotome_status cy_kem_decaps_step(const cy_kem_set *set, void *work, uint8_t *ss, const uint8_t *ct,
                                            const uint8_t *sk, const void *prepared);
/* Makes `out` from a key: the public key of a secret one, or a prepared form. A secret key gets every check.
 */
typedef cyclotome_status cy_kem_derive_step(const cy_kem_set *set, void *work, void *out, const uint8_t *key);

/* A workspace, of which the first `secret` bytes are wiped afterwards. */
typedef struct {
    const cy_kem_set *set;
    void *memory;
    size_t secret;
} cy_kem_work;

/* Inline, so that the guard wipes from where the step's frame was. */
CY_INLINE void cy_kem_leave(cy_kem_work work, cy_guard guard)
{
    cyclotome_wipe(work.memory, work.secret);
    cy_guard_leave_from(guard, (cy_guard_depth)work.set->guard_depth);
}

cyclotome_status cy_kem_enter_keygen(cy_kem_work work, cy_kem_keygen_step *step, uint8_t *pk, uint8_t *sk,
                                     const cyclotome_rng *rng);
/* Draws from SHAKE256(name || 0 || seed). Key files hold such seeds, so this can never change. */
cyclotome_status cy_kem_enter_seeded(cy_kem_work work, cy_kem_keygen_step *step, uint8_t *pk, uint8_t *sk,
                                     const uint8_t *seed);
cyclotome_status cy_kem_enter_encaps(cy_kem_work work, cy_kem_encaps_step *step, uint8_t *ct, uint8_t *ss,
                                     const uint8_t *pk, const void *prepared, const cyclotome_rng *rng);
cyclotome_status cy_kem_enter_decaps(cy_kem_work work, cy_kem_decaps_step *step, uint8_t *ss,
                                     const uint8_t *ct, const uint8_t *sk, const void *prepared);
cyclotome_status cy_kem_enter_public_key(cy_kem_work work, cy_kem_derive_step *step, uint8_t *pk,
                                         const uint8_t *sk);
cyclotome_status cy_kem_enter_prepare(cy_kem_work work, cy_kem_derive_step *step, void *prepared,
                                      const uint8_t *key, bool secret);

#endif

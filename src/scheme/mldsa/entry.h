/* The public calls of <cyclotome/mldsa.h>, for any set and any form of key and message: arguments are
 * checked, secrets wiped, and outputs zeroed on failure. `space` is as large as store.h says. */
#ifndef CY_SCHEME_MLDSA_ENTRY_H
#define CY_SCHEME_MLDSA_ENTRY_H

#include "scheme/mldsa/mldsa.h"

/* From `seed` if `seeded`, or else from `rng`. */
cyclotome_status cy_mldsa_enter_keygen(const cy_mldsa_set *set, void *space, uint8_t *pk, uint8_t *sk,
                                       bool seeded, const uint8_t *seed, const cyclotome_rng *rng);
cyclotome_status cy_mldsa_enter_public_key(const cy_mldsa_set *set, void *space, uint8_t *pk,
                                           const uint8_t *sk);
cyclotome_status cy_mldsa_enter_prepare(const cy_mldsa_set *set, void *space, void *prepared,
                                        const uint8_t *key, bool secret);
cyclotome_status cy_mldsa_enter_sign(const cy_mldsa_set *set, void *space, uint8_t *sig,
                                     const cy_mldsa_message *message, const cy_mldsa_key *key,
                                     const cyclotome_rng *rng);
cyclotome_status cy_mldsa_enter_verify(const cy_mldsa_set *set, void *space, const uint8_t *sig,
                                       const cy_mldsa_message *message, const cy_mldsa_key *key);

/* stream.c */
cyclotome_status cy_mldsa_enter_stream(const cy_mldsa_set *set, cyclotome_sig_stream *stream,
                                       const uint8_t *context, size_t context_len, const cy_mldsa_key *key,
                                       bool secret);

/* Whether a key that is not prepared can be read. */
CY_INLINE bool cy_mldsa_readable(const cy_mldsa_key *key)
{
    return key->bytes || (key->reader && key->reader->read);
}

#endif

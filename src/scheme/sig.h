/* What a signature scheme gives the generic calls: its sizes and its per-set calls. */
#ifndef CY_SCHEME_SIG_H
#define CY_SCHEME_SIG_H

#include <cyclotome/sig.h>

struct cyclotome_sig {
    const char *name, *specification;
    size_t public_key_size, secret_key_size, signature_size, seed_size;

    cyclotome_status (*keygen)(uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng);
    cyclotome_status (*keygen_from_seed)(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
    cyclotome_status (*public_key)(uint8_t *pk, const uint8_t *sk);
    cyclotome_status (*sign)(uint8_t *sig, const uint8_t *msg, size_t msg_len, const uint8_t *context,
                             size_t context_len, const uint8_t *sk, const cyclotome_rng *rng);
    cyclotome_status (*verify)(const uint8_t *sig, const uint8_t *msg, size_t msg_len, const uint8_t *context,
                               size_t context_len, const uint8_t *pk);
    cyclotome_status (*sign_prehashed)(uint8_t *sig, cyclotome_hash_id hash, const uint8_t *digest,
                                       size_t digest_len, const uint8_t *context, size_t context_len,
                                       const uint8_t *sk, const cyclotome_rng *rng);
    cyclotome_status (*verify_prehashed)(const uint8_t *sig, cyclotome_hash_id hash, const uint8_t *digest,
                                         size_t digest_len, const uint8_t *context, size_t context_len,
                                         const uint8_t *pk);
    cyclotome_status (*start_signing)(cyclotome_sig_stream *stream, const uint8_t *context,
                                      size_t context_len, const uint8_t *sk);
    cyclotome_status (*start_verifying)(cyclotome_sig_stream *stream, const uint8_t *context,
                                        size_t context_len, const uint8_t *pk);
    cyclotome_status (*sign_mu)(uint8_t *sig, const uint8_t *mu, const uint8_t *sk, const cyclotome_rng *rng);
    cyclotome_status (*verify_mu)(const uint8_t *sig, const uint8_t *mu, const uint8_t *pk);

    /* All zero where there are no prepared keys. */
    size_t prepared_public_key_size, prepared_secret_key_size;
    cyclotome_status (*prepare_public_key)(void *prepared, const uint8_t *pk);
    cyclotome_status (*prepare_secret_key)(void *prepared, const uint8_t *sk);
    cyclotome_status (*sign_prepared)(uint8_t *sig, const uint8_t *msg, size_t msg_len,
                                      const uint8_t *context, size_t context_len, const void *prepared,
                                      const cyclotome_rng *rng);
    cyclotome_status (*verify_prepared)(const uint8_t *sig, const uint8_t *msg, size_t msg_len,
                                        const uint8_t *context, size_t context_len, const void *prepared);
    cyclotome_status (*sign_mu_prepared)(uint8_t *sig, const uint8_t *mu, const void *prepared,
                                         const cyclotome_rng *rng);
    cyclotome_status (*verify_mu_prepared)(const uint8_t *sig, const uint8_t *mu, const void *prepared);
};

#endif

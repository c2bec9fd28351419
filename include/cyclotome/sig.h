/* Signatures with a scheme chosen by name. Firmware that needs one set calls it directly: see mldsa.h.
 * `pk`, `sk` and `sig` are the byte strings of the scheme's specification.
 *
 * A context is 0 to 255 bytes that bind a signature to its purpose; signer and verifier must give the same.
 * Dilithium has none and refuses one that is not empty. `msg` and `context` may be null when empty. */
#ifndef CYCLOTOME_SIG_H
#define CYCLOTOME_SIG_H

#include <cyclotome/base.h>
#include <cyclotome/hash.h>

CYCLOTOME_BEGIN_DECLS

typedef struct cyclotome_sig cyclotome_sig;

/* The scheme of that name, in any letter case, or null. */
CYCLOTOME_API const cyclotome_sig *cyclotome_sig_find(const char *name);
/* The schemes in turn, from index 0; null past the last. */
CYCLOTOME_API const cyclotome_sig *cyclotome_sig_at(size_t index);

/* For a null `scheme` these give null or 0. */
CYCLOTOME_API const char *cyclotome_sig_name(const cyclotome_sig *scheme);
CYCLOTOME_API const char *cyclotome_sig_specification(const cyclotome_sig *scheme); /* such as "FIPS 204" */
CYCLOTOME_API size_t cyclotome_sig_public_key_size(const cyclotome_sig *scheme);
CYCLOTOME_API size_t cyclotome_sig_secret_key_size(const cyclotome_sig *scheme);
CYCLOTOME_API size_t cyclotome_sig_signature_size(const cyclotome_sig *scheme);
CYCLOTOME_API size_t cyclotome_sig_seed_size(const cyclotome_sig *scheme);

CYCLOTOME_CALL cyclotome_sig_keygen(const cyclotome_sig *scheme, uint8_t *pk, uint8_t *sk,
                                    const cyclotome_rng *rng);

/* The key pair that a seed stands for. The seed is as secret as the key. */
CYCLOTOME_CALL cyclotome_sig_keygen_from_seed(const cyclotome_sig *scheme, uint8_t *pk, uint8_t *sk,
                                              const uint8_t *seed, size_t seed_len);

/* The public key of a secret one. It does every check that `sk` allows, the costly ones of t0 and tr
 * included, so this is also the call that validates a key from outside. */
CYCLOTOME_CALL cyclotome_sig_public_key(const cyclotome_sig *scheme, uint8_t *pk, const uint8_t *sk,
                                        size_t sk_len);

/* Give this as the `rng` of any signing call for a deterministic signature. Elsewhere it is a generator
 * that always fails, so it cannot make a weak key. */
CYCLOTOME_API extern const cyclotome_rng cyclotome_deterministic;

/* ML-DSA is hedged: it mixes 32 bytes from `rng` into each signature. Dilithium is always deterministic. */
CYCLOTOME_CALL cyclotome_sig_sign(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                  size_t msg_len, const uint8_t *context, size_t context_len,
                                  const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng);

/* CYCLOTOME_OK alone means valid. A malformed signature, one of the wrong length too, gives
 * CYCLOTOME_BAD_SIGNATURE like any other invalid one. */
CYCLOTOME_CALL cyclotome_sig_verify(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                    const uint8_t *msg, size_t msg_len, const uint8_t *context,
                                    size_t context_len, const uint8_t *pk, size_t pk_len);

/* HashML-DSA (FIPS 204, section 5.4), over a digest made with `hash`. Its signatures differ from the plain
 * ones. Dilithium gives CYCLOTOME_UNSUPPORTED. */
CYCLOTOME_CALL cyclotome_sig_sign_prehashed(const cyclotome_sig *scheme, uint8_t *sig, cyclotome_hash_id hash,
                                            const uint8_t *digest, size_t digest_len, const uint8_t *context,
                                            size_t context_len, const uint8_t *sk, size_t sk_len,
                                            const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_sig_verify_prehashed(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                              cyclotome_hash_id hash, const uint8_t *digest,
                                              size_t digest_len, const uint8_t *context, size_t context_len,
                                              const uint8_t *pk, size_t pk_len);

/* Messages of any size: start a stream, update it with each piece, and finish it to get mu, the hash that
 * binds key, context and message. Then sign or verify mu; the signatures are those of cyclotome_sig_sign.
 * Both starts give the same mu, so a machine that has only the public key can hash for the signer. */
#define CYCLOTOME_MU_SIZE 64

typedef struct {
    CYCLOTOME_OPAQUE(256);
} cyclotome_sig_stream;

CYCLOTOME_CALL cyclotome_sig_start_signing(const cyclotome_sig *scheme, cyclotome_sig_stream *stream,
                                           const uint8_t *context, size_t context_len, const uint8_t *sk,
                                           size_t sk_len);
CYCLOTOME_CALL cyclotome_sig_start_verifying(const cyclotome_sig *scheme, cyclotome_sig_stream *stream,
                                             const uint8_t *context, size_t context_len, const uint8_t *pk,
                                             size_t pk_len);
CYCLOTOME_CALL cyclotome_sig_stream_update(cyclotome_sig_stream *stream, const uint8_t *piece,
                                           size_t piece_len);
/* Wipes the stream, which must be started again before further use. */
CYCLOTOME_CALL cyclotome_sig_stream_finish(cyclotome_sig_stream *stream, uint8_t mu[CYCLOTOME_MU_SIZE]);

CYCLOTOME_CALL cyclotome_sig_sign_mu(const cyclotome_sig *scheme, uint8_t *sig,
                                     const uint8_t mu[CYCLOTOME_MU_SIZE], const uint8_t *sk, size_t sk_len,
                                     const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_sig_verify_mu(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                       const uint8_t mu[CYCLOTOME_MU_SIZE], const uint8_t *pk, size_t pk_len);

/* Prepared keys, under the rules given in kem.h. On 16-bit targets their sizes are 0 and the calls give
 * CYCLOTOME_UNSUPPORTED. */
typedef struct cyclotome_sig_prepared_public_key cyclotome_sig_prepared_public_key;
typedef struct cyclotome_sig_prepared_secret_key cyclotome_sig_prepared_secret_key;

CYCLOTOME_API size_t cyclotome_sig_prepared_public_key_size(const cyclotome_sig *scheme);
CYCLOTOME_API size_t cyclotome_sig_prepared_secret_key_size(const cyclotome_sig *scheme);

CYCLOTOME_CALL cyclotome_sig_prepare_public_key(const cyclotome_sig *scheme,
                                                cyclotome_sig_prepared_public_key *prepared,
                                                const uint8_t *pk, size_t pk_len);
CYCLOTOME_CALL cyclotome_sig_prepare_secret_key(const cyclotome_sig *scheme,
                                                cyclotome_sig_prepared_secret_key *prepared,
                                                const uint8_t *sk, size_t sk_len);
CYCLOTOME_CALL cyclotome_sig_sign_prepared(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                           size_t msg_len, const uint8_t *context, size_t context_len,
                                           const cyclotome_sig_prepared_secret_key *prepared,
                                           const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_sig_verify_prepared(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                             const uint8_t *msg, size_t msg_len, const uint8_t *context,
                                             size_t context_len,
                                             const cyclotome_sig_prepared_public_key *prepared);
CYCLOTOME_CALL cyclotome_sig_sign_mu_prepared(const cyclotome_sig *scheme, uint8_t *sig,
                                              const uint8_t mu[CYCLOTOME_MU_SIZE],
                                              const cyclotome_sig_prepared_secret_key *prepared,
                                              const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_sig_verify_mu_prepared(const cyclotome_sig *scheme, const uint8_t *sig,
                                                size_t sig_len, const uint8_t mu[CYCLOTOME_MU_SIZE],
                                                const cyclotome_sig_prepared_public_key *prepared);

CYCLOTOME_END_DECLS

#endif

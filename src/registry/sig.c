/* Signature schemes by name: the generic calls check lengths and go on to the per-set ones. */
#include "scheme/mldsa/sets.h"

#define ENTRY(id, ...) &cy_sig_##id,
#ifdef CY_WITHOUT_MLDSA
static const cyclotome_sig *const schemes[] = {NULL};
#else
static const cyclotome_sig *const schemes[] = {CY_MLDSA_SETS(ENTRY) NULL};
#endif

typedef cyclotome_sig descriptor;
#define CALL(name) cyclotome_sig_##name
#include "registry/keys.inc"

PROPERTY(size_t, signature_size)

static cyclotome_status check_signing(const cyclotome_sig *scheme, uint8_t *sig, size_t sk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return bad_length(sig, scheme->signature_size, NULL, 0);
    return CYCLOTOME_OK;
}

static cyclotome_status check_verifying(const cyclotome_sig *scheme, size_t sig_len, size_t pk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != scheme->public_key_size)
        return CYCLOTOME_BAD_LENGTH;
    return sig_len != scheme->signature_size ? CYCLOTOME_BAD_SIGNATURE : CYCLOTOME_OK;
}

cyclotome_status cyclotome_sig_sign(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                    size_t msg_len, const uint8_t *context, size_t context_len,
                                    const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng)
{
    const cyclotome_status status = check_signing(scheme, sig, sk_len);
    return status ? status : scheme->sign(sig, msg, msg_len, context, context_len, sk, rng);
}

cyclotome_status cyclotome_sig_verify(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                      const uint8_t *msg, size_t msg_len, const uint8_t *context,
                                      size_t context_len, const uint8_t *pk, size_t pk_len)
{
    const cyclotome_status status = check_verifying(scheme, sig_len, pk_len);
    return status ? status : scheme->verify(sig, msg, msg_len, context, context_len, pk);
}

cyclotome_status cyclotome_sig_sign_prehashed(const cyclotome_sig *scheme, uint8_t *sig,
                                              cyclotome_hash_id hash, const uint8_t *digest,
                                              size_t digest_len, const uint8_t *context, size_t context_len,
                                              const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng)
{
    const cyclotome_status status = check_signing(scheme, sig, sk_len);
    return status ? status
                  : scheme->sign_prehashed(sig, hash, digest, digest_len, context, context_len, sk, rng);
}

cyclotome_status cyclotome_sig_verify_prehashed(const cyclotome_sig *scheme, const uint8_t *sig,
                                                size_t sig_len, cyclotome_hash_id hash, const uint8_t *digest,
                                                size_t digest_len, const uint8_t *context, size_t context_len,
                                                const uint8_t *pk, size_t pk_len)
{
    const cyclotome_status status = check_verifying(scheme, sig_len, pk_len);
    return status ? status
                  : scheme->verify_prehashed(sig, hash, digest, digest_len, context, context_len, pk);
}

cyclotome_status cyclotome_sig_sign_mu(const cyclotome_sig *scheme, uint8_t *sig,
                                       const uint8_t mu[CYCLOTOME_MU_SIZE], const uint8_t *sk, size_t sk_len,
                                       const cyclotome_rng *rng)
{
    const cyclotome_status status = check_signing(scheme, sig, sk_len);
    return status ? status : scheme->sign_mu(sig, mu, sk, rng);
}

cyclotome_status cyclotome_sig_verify_mu(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                         const uint8_t mu[CYCLOTOME_MU_SIZE], const uint8_t *pk,
                                         size_t pk_len)
{
    const cyclotome_status status = check_verifying(scheme, sig_len, pk_len);
    return status ? status : scheme->verify_mu(sig, mu, pk);
}

cyclotome_status cyclotome_sig_start_signing(const cyclotome_sig *scheme, cyclotome_sig_stream *stream,
                                             const uint8_t *context, size_t context_len, const uint8_t *sk,
                                             size_t sk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return bad_length(stream, sizeof *stream, NULL, 0);
    return scheme->start_signing(stream, context, context_len, sk);
}

cyclotome_status cyclotome_sig_start_verifying(const cyclotome_sig *scheme, cyclotome_sig_stream *stream,
                                               const uint8_t *context, size_t context_len, const uint8_t *pk,
                                               size_t pk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != scheme->public_key_size)
        return bad_length(stream, sizeof *stream, NULL, 0);
    return scheme->start_verifying(stream, context, context_len, pk);
}

cyclotome_status cyclotome_sig_sign_prepared(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                             size_t msg_len, const uint8_t *context, size_t context_len,
                                             const cyclotome_sig_prepared_secret_key *prepared,
                                             const cyclotome_rng *rng)
{
    if (!prepares(scheme))
        return cannot_prepare(scheme);
    return scheme->sign_prepared(sig, msg, msg_len, context, context_len, prepared, rng);
}

cyclotome_status cyclotome_sig_verify_prepared(const cyclotome_sig *scheme, const uint8_t *sig,
                                               size_t sig_len, const uint8_t *msg, size_t msg_len,
                                               const uint8_t *context, size_t context_len,
                                               const cyclotome_sig_prepared_public_key *prepared)
{
    if (!prepares(scheme))
        return cannot_prepare(scheme);
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify_prepared(sig, msg, msg_len, context, context_len, prepared);
}

cyclotome_status cyclotome_sig_sign_mu_prepared(const cyclotome_sig *scheme, uint8_t *sig,
                                                const uint8_t mu[CYCLOTOME_MU_SIZE],
                                                const cyclotome_sig_prepared_secret_key *prepared,
                                                const cyclotome_rng *rng)
{
    if (!prepares(scheme))
        return cannot_prepare(scheme);
    return scheme->sign_mu_prepared(sig, mu, prepared, rng);
}

cyclotome_status cyclotome_sig_verify_mu_prepared(const cyclotome_sig *scheme, const uint8_t *sig,
                                                  size_t sig_len, const uint8_t mu[CYCLOTOME_MU_SIZE],
                                                  const cyclotome_sig_prepared_public_key *prepared)
{
    if (!prepares(scheme))
        return cannot_prepare(scheme);
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify_mu_prepared(sig, mu, prepared);
}

/* Signature schemes by name: the generic calls check lengths and go on to the per-set ones. */
#include "base/bytes.h"
#include "registry/generic.h"
#include "scheme/mldsa/sets.h"

#define ENTRY(id, ...) &cy_sig_##id,
#ifdef CY_WITHOUT_MLDSA
static const cyclotome_sig *const schemes[] = {NULL};
#else
static const cyclotome_sig *const schemes[] = {CY_MLDSA_SETS(ENTRY) NULL};
#endif

const cyclotome_sig *cyclotome_sig_at(size_t index)
{
    return index < CY_COUNT(schemes) ? schemes[index] : NULL;
}

const cyclotome_sig *cyclotome_sig_find(const char *name)
{
    for (size_t i = 0; name && schemes[i]; i++)
        if (cy_same_name(name, schemes[i]->name))
            return schemes[i];
    return NULL;
}

const char *cyclotome_sig_name(const cyclotome_sig *scheme)
{
    return scheme ? scheme->name : NULL;
}

const char *cyclotome_sig_specification(const cyclotome_sig *scheme)
{
    return scheme ? scheme->specification : NULL;
}

size_t cyclotome_sig_public_key_size(const cyclotome_sig *scheme)
{
    return scheme ? scheme->public_key_size : 0;
}

size_t cyclotome_sig_secret_key_size(const cyclotome_sig *scheme)
{
    return scheme ? scheme->secret_key_size : 0;
}

size_t cyclotome_sig_signature_size(const cyclotome_sig *scheme)
{
    return scheme ? scheme->signature_size : 0;
}

size_t cyclotome_sig_seed_size(const cyclotome_sig *scheme)
{
    return scheme ? scheme->seed_size : 0;
}

size_t cyclotome_sig_prepared_public_key_size(const cyclotome_sig *scheme)
{
    return scheme ? scheme->prepared_public_key_size : 0;
}

size_t cyclotome_sig_prepared_secret_key_size(const cyclotome_sig *scheme)
{
    return scheme ? scheme->prepared_secret_key_size : 0;
}

static cyclotome_status check_prepared(const cyclotome_sig *scheme)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    return scheme->prepare_public_key ? CYCLOTOME_OK : CYCLOTOME_UNSUPPORTED;
}

cyclotome_status cyclotome_sig_keygen(const cyclotome_sig *scheme, uint8_t *pk, uint8_t *sk,
                                      const cyclotome_rng *rng)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    return scheme->keygen(pk, sk, rng);
}

cyclotome_status cyclotome_sig_keygen_from_seed(const cyclotome_sig *scheme, uint8_t *pk, uint8_t *sk,
                                                const uint8_t *seed, size_t seed_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (seed_len != scheme->seed_size)
        return cy_bad_length(pk, scheme->public_key_size, sk, scheme->secret_key_size);
    return scheme->keygen_from_seed(pk, sk, seed);
}

cyclotome_status cyclotome_sig_public_key(const cyclotome_sig *scheme, uint8_t *pk, const uint8_t *sk,
                                          size_t sk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return cy_bad_length(pk, scheme->public_key_size, NULL, 0);
    return scheme->public_key(pk, sk);
}

cyclotome_status cyclotome_sig_sign(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                    size_t msg_len, const uint8_t *context, size_t context_len,
                                    const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return cy_bad_length(sig, scheme->signature_size, NULL, 0);
    return scheme->sign(sig, msg, msg_len, context, context_len, sk, rng);
}

cyclotome_status cyclotome_sig_verify(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                      const uint8_t *msg, size_t msg_len, const uint8_t *context,
                                      size_t context_len, const uint8_t *pk, size_t pk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != scheme->public_key_size)
        return CYCLOTOME_BAD_LENGTH;
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify(sig, msg, msg_len, context, context_len, pk);
}

cyclotome_status cyclotome_sig_sign_prehashed(const cyclotome_sig *scheme, uint8_t *sig,
                                              cyclotome_hash_id hash, const uint8_t *digest,
                                              size_t digest_len, const uint8_t *context, size_t context_len,
                                              const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return cy_bad_length(sig, scheme->signature_size, NULL, 0);
    return scheme->sign_prehashed(sig, hash, digest, digest_len, context, context_len, sk, rng);
}

cyclotome_status cyclotome_sig_verify_prehashed(const cyclotome_sig *scheme, const uint8_t *sig,
                                                size_t sig_len, cyclotome_hash_id hash, const uint8_t *digest,
                                                size_t digest_len, const uint8_t *context, size_t context_len,
                                                const uint8_t *pk, size_t pk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != scheme->public_key_size)
        return CYCLOTOME_BAD_LENGTH;
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify_prehashed(sig, hash, digest, digest_len, context, context_len, pk);
}

cyclotome_status cyclotome_sig_sign_mu(const cyclotome_sig *scheme, uint8_t *sig,
                                       const uint8_t mu[CYCLOTOME_MU_SIZE], const uint8_t *sk, size_t sk_len,
                                       const cyclotome_rng *rng)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return cy_bad_length(sig, scheme->signature_size, NULL, 0);
    return scheme->sign_mu(sig, mu, sk, rng);
}

cyclotome_status cyclotome_sig_verify_mu(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                         const uint8_t mu[CYCLOTOME_MU_SIZE], const uint8_t *pk,
                                         size_t pk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != scheme->public_key_size)
        return CYCLOTOME_BAD_LENGTH;
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify_mu(sig, mu, pk);
}

cyclotome_status cyclotome_sig_start_signing(const cyclotome_sig *scheme, cyclotome_sig_stream *stream,
                                             const uint8_t *context, size_t context_len, const uint8_t *sk,
                                             size_t sk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return cy_bad_length(stream, sizeof *stream, NULL, 0);
    return scheme->start_signing(stream, context, context_len, sk);
}

cyclotome_status cyclotome_sig_start_verifying(const cyclotome_sig *scheme, cyclotome_sig_stream *stream,
                                               const uint8_t *context, size_t context_len, const uint8_t *pk,
                                               size_t pk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (pk_len != scheme->public_key_size)
        return cy_bad_length(stream, sizeof *stream, NULL, 0);
    return scheme->start_verifying(stream, context, context_len, pk);
}

cyclotome_status cyclotome_sig_prepare_public_key(const cyclotome_sig *scheme,
                                                  cyclotome_sig_prepared_public_key *prepared,
                                                  const uint8_t *pk, size_t pk_len)
{
    if (check_prepared(scheme) != CYCLOTOME_OK)
        return check_prepared(scheme);
    if (pk_len != scheme->public_key_size)
        return cy_bad_length(prepared, scheme->prepared_public_key_size, NULL, 0);
    return scheme->prepare_public_key(prepared, pk);
}

cyclotome_status cyclotome_sig_prepare_secret_key(const cyclotome_sig *scheme,
                                                  cyclotome_sig_prepared_secret_key *prepared,
                                                  const uint8_t *sk, size_t sk_len)
{
    if (check_prepared(scheme) != CYCLOTOME_OK)
        return check_prepared(scheme);
    if (sk_len != scheme->secret_key_size)
        return cy_bad_length(prepared, scheme->prepared_secret_key_size, NULL, 0);
    return scheme->prepare_secret_key(prepared, sk);
}

cyclotome_status cyclotome_sig_sign_prepared(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                             size_t msg_len, const uint8_t *context, size_t context_len,
                                             const cyclotome_sig_prepared_secret_key *prepared,
                                             const cyclotome_rng *rng)
{
    if (check_prepared(scheme) != CYCLOTOME_OK)
        return check_prepared(scheme);
    return scheme->sign_prepared(sig, msg, msg_len, context, context_len, prepared, rng);
}

cyclotome_status cyclotome_sig_verify_prepared(const cyclotome_sig *scheme, const uint8_t *sig,
                                               size_t sig_len, const uint8_t *msg, size_t msg_len,
                                               const uint8_t *context, size_t context_len,
                                               const cyclotome_sig_prepared_public_key *prepared)
{
    if (check_prepared(scheme) != CYCLOTOME_OK)
        return check_prepared(scheme);
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify_prepared(sig, msg, msg_len, context, context_len, prepared);
}

cyclotome_status cyclotome_sig_sign_mu_prepared(const cyclotome_sig *scheme, uint8_t *sig,
                                                const uint8_t mu[CYCLOTOME_MU_SIZE],
                                                const cyclotome_sig_prepared_secret_key *prepared,
                                                const cyclotome_rng *rng)
{
    if (check_prepared(scheme) != CYCLOTOME_OK)
        return check_prepared(scheme);
    return scheme->sign_mu_prepared(sig, mu, prepared, rng);
}

cyclotome_status cyclotome_sig_verify_mu_prepared(const cyclotome_sig *scheme, const uint8_t *sig,
                                                  size_t sig_len, const uint8_t mu[CYCLOTOME_MU_SIZE],
                                                  const cyclotome_sig_prepared_public_key *prepared)
{
    if (check_prepared(scheme) != CYCLOTOME_OK)
        return check_prepared(scheme);
    if (sig_len != scheme->signature_size)
        return CYCLOTOME_BAD_SIGNATURE;
    return scheme->verify_mu_prepared(sig, mu, prepared);
}

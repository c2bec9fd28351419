/* The sets as the generic calls see them. A file of its own, so that firmware links no names. */
#include <cyclotome/mldsa.h>
#include <stdbool.h>

#include "scheme/mldsa/sets.h"

#if SIZE_MAX > 0xFFFF
#define DEFINE_UNTYPED_CALLS(id, ...)                                                                    \
    static cyclotome_status id##_prepare_public_key(void *prepared, const uint8_t *pk)                   \
    {                                                                                                    \
        return cyclotome_##id##_prepare_public_key(prepared, pk);                                        \
    }                                                                                                    \
    static cyclotome_status id##_prepare_secret_key(void *prepared, const uint8_t *sk)                   \
    {                                                                                                    \
        return cyclotome_##id##_prepare_secret_key(prepared, sk);                                        \
    }                                                                                                    \
    static cyclotome_status id##_sign_prepared(uint8_t *sig, const uint8_t *msg, size_t msg_len,         \
                                               const uint8_t *context, size_t context_len,               \
                                               const void *prepared, const cyclotome_rng *rng)           \
    {                                                                                                    \
        return cyclotome_##id##_sign_prepared(sig, msg, msg_len, context, context_len, prepared, rng);   \
    }                                                                                                    \
    static cyclotome_status id##_verify_prepared(const uint8_t *sig, const uint8_t *msg, size_t msg_len, \
                                                 const uint8_t *context, size_t context_len,             \
                                                 const void *prepared)                                   \
    {                                                                                                    \
        return cyclotome_##id##_verify_prepared(sig, msg, msg_len, context, context_len, prepared);      \
    }                                                                                                    \
    static cyclotome_status id##_sign_mu_prepared(uint8_t *sig, const uint8_t *mu, const void *prepared, \
                                                  const cyclotome_rng *rng)                              \
    {                                                                                                    \
        return cyclotome_##id##_sign_mu_prepared(sig, mu, prepared, rng);                                \
    }                                                                                                    \
    static cyclotome_status id##_verify_mu_prepared(const uint8_t *sig, const uint8_t *mu,               \
                                                    const void *prepared)                                \
    {                                                                                                    \
        return cyclotome_##id##_verify_mu_prepared(sig, mu, prepared);                                   \
    }

CY_MLDSA_SETS(DEFINE_UNTYPED_CALLS)

#define PREPARED_MEMBERS(id)                                                                      \
    .prepared_public_key_size = sizeof(cyclotome_##id##_prepared_public_key),                     \
    .prepared_secret_key_size = sizeof(cyclotome_##id##_prepared_secret_key),                     \
    .prepare_public_key = id##_prepare_public_key, .prepare_secret_key = id##_prepare_secret_key, \
    .sign_prepared = id##_sign_prepared, .verify_prepared = id##_verify_prepared,                 \
    .sign_mu_prepared = id##_sign_mu_prepared, .verify_mu_prepared = id##_verify_mu_prepared
#else
#define PREPARED_MEMBERS(id) .prepared_public_key_size = 0
#endif

#define DEFINE_DESCRIPTOR(id, ID, title, k, l, eta, tau, omega, z_bits, m, commitment_size, dilithium) \
    const cyclotome_sig cy_sig_##id = {                                                                \
        .name = (title),                                                                               \
        .specification = (dilithium) ? "round 3, version 3.1" : "FIPS 204",                            \
        .public_key_size = CYCLOTOME_##ID##_PUBLIC_KEY_SIZE,                                           \
        .secret_key_size = CYCLOTOME_##ID##_SECRET_KEY_SIZE,                                           \
        .signature_size = CYCLOTOME_##ID##_SIGNATURE_SIZE,                                             \
        .seed_size = CYCLOTOME_MLDSA_SEED_SIZE,                                                        \
        .keygen = cyclotome_##id##_keygen,                                                             \
        .keygen_from_seed = cyclotome_##id##_keygen_from_seed,                                         \
        .public_key = cyclotome_##id##_public_key,                                                     \
        .sign = cyclotome_##id##_sign,                                                                 \
        .verify = cyclotome_##id##_verify,                                                             \
        .sign_prehashed = cyclotome_##id##_sign_prehashed,                                             \
        .verify_prehashed = cyclotome_##id##_verify_prehashed,                                         \
        .start_signing = cyclotome_##id##_start_signing,                                               \
        .start_verifying = cyclotome_##id##_start_verifying,                                           \
        .sign_mu = cyclotome_##id##_sign_mu,                                                           \
        .verify_mu = cyclotome_##id##_verify_mu,                                                       \
        PREPARED_MEMBERS(id),                                                                          \
    };

CY_MLDSA_SETS(DEFINE_DESCRIPTOR)

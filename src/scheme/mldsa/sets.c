/* The per-set calls. Each supplies storage of its set's size, and says what form its key and message have. */
#include "scheme/mldsa/sets.h"

#include <cyclotome/mldsa.h>

#include "scheme/mldsa/entry.h"
#include "scheme/mldsa/store.h"

#define ENTER(id, size, call, ...)                      \
    CY_ALIGNED int32_t space[(size) / sizeof(int32_t)]; \
    return cy_mldsa_enter_##call(&(id), space, __VA_ARGS__)

#define KEYGEN(k, l) (CY_MLDSA_KEYGEN_SPACE(k, l) + CY_MLDSA_MATRIX_SPACE(k, l))
#define KEYING(k, l) (CY_MLDSA_BASE_SPACE(k, l) + CY_MLDSA_MATRIX_SPACE(k, l))
#define SIGNING(k, l) (CY_MLDSA_SIGNING_SPACE(k, l) + CY_MLDSA_MATRIX_SPACE(k, l))
#define VERIFYING(k, l) (CY_MLDSA_BASE_SPACE(k, l) + CY_MLDSA_MATRIX_SPACE(k, (l) + 1))

#define PURE &(cy_mldsa_message){CY_MLDSA_PURE, CYCLOTOME_SHAKE256, msg, msg_len, context, context_len}
#define PREHASHED &(cy_mldsa_message){CY_MLDSA_PREHASHED, hash, digest, digest_len, context, context_len}
#define MU &(cy_mldsa_message){CY_MLDSA_MU, CYCLOTOME_SHAKE256, mu, CYCLOTOME_MU_SIZE, NULL, 0}

#define BYTES(key) &(cy_mldsa_key){.bytes = (key)}
#define READER(key) &(cy_mldsa_key){.reader = (key)}
#define PREPARED &(cy_mldsa_key){.prepared = (const void *)prepared}

/* Parameters as the header declares them. */
#define PK(ID) pk[CYCLOTOME_##ID##_PUBLIC_KEY_SIZE]
#define SK(ID) sk[CYCLOTOME_##ID##_SECRET_KEY_SIZE]
#define SIG(ID) sig[CYCLOTOME_##ID##_SIGNATURE_SIZE]
#define CONTEXT const uint8_t *context, size_t context_len

#define DEFINE_CALLS(id, ID, name, k, l, ...)                                                               \
    static const cy_mldsa_set id = {k, l, __VA_ARGS__};                                                     \
                                                                                                            \
    cyclotome_status cyclotome_##id##_keygen(uint8_t PK(ID), uint8_t SK(ID), const cyclotome_rng *rng)      \
    {                                                                                                       \
        ENTER(id, KEYGEN(k, l), keygen, pk, sk, false, NULL, rng);                                          \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_keygen_from_seed(uint8_t PK(ID), uint8_t SK(ID),                      \
                                                       const uint8_t seed[CYCLOTOME_MLDSA_SEED_SIZE])       \
    {                                                                                                       \
        ENTER(id, KEYGEN(k, l), keygen, pk, sk, true, seed, NULL);                                          \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_public_key(uint8_t PK(ID), const uint8_t SK(ID))                      \
    {                                                                                                       \
        ENTER(id, KEYING(k, l), public_key, pk, sk);                                                        \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_sign(uint8_t SIG(ID), const uint8_t *msg, size_t msg_len, CONTEXT,    \
                                           const uint8_t SK(ID), const cyclotome_rng *rng)                  \
    {                                                                                                       \
        ENTER(id, SIGNING(k, l), sign, sig, PURE, BYTES(sk), rng);                                          \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_verify(const uint8_t SIG(ID), const uint8_t *msg, size_t msg_len,     \
                                             CONTEXT, const uint8_t PK(ID))                                 \
    {                                                                                                       \
        ENTER(id, VERIFYING(k, l), verify, sig, PURE, BYTES(pk));                                           \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_sign_prehashed(uint8_t SIG(ID), cyclotome_hash_id hash,               \
                                                     const uint8_t *digest, size_t digest_len, CONTEXT,     \
                                                     const uint8_t SK(ID), const cyclotome_rng *rng)        \
    {                                                                                                       \
        ENTER(id, SIGNING(k, l), sign, sig, PREHASHED, BYTES(sk), rng);                                     \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_verify_prehashed(const uint8_t SIG(ID), cyclotome_hash_id hash,       \
                                                       const uint8_t *digest, size_t digest_len, CONTEXT,   \
                                                       const uint8_t PK(ID))                                \
    {                                                                                                       \
        ENTER(id, VERIFYING(k, l), verify, sig, PREHASHED, BYTES(pk));                                      \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_start_signing(cyclotome_sig_stream *stream, CONTEXT,                  \
                                                    const uint8_t SK(ID))                                   \
    {                                                                                                       \
        return cy_mldsa_enter_stream(&(id), stream, context, context_len, BYTES(sk), true);                 \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_start_verifying(cyclotome_sig_stream *stream, CONTEXT,                \
                                                      const uint8_t PK(ID))                                 \
    {                                                                                                       \
        return cy_mldsa_enter_stream(&(id), stream, context, context_len, BYTES(pk), false);                \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_sign_mu(uint8_t SIG(ID), const uint8_t mu[CYCLOTOME_MU_SIZE],         \
                                              const uint8_t SK(ID), const cyclotome_rng *rng)               \
    {                                                                                                       \
        ENTER(id, SIGNING(k, l), sign, sig, MU, BYTES(sk), rng);                                            \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_verify_mu(const uint8_t SIG(ID), const uint8_t mu[CYCLOTOME_MU_SIZE], \
                                                const uint8_t PK(ID))                                       \
    {                                                                                                       \
        ENTER(id, VERIFYING(k, l), verify, sig, MU, BYTES(pk));                                             \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_start_signing_reader(cyclotome_sig_stream *stream, CONTEXT,           \
                                                           const cyclotome_reader *sk)                      \
    {                                                                                                       \
        return cy_mldsa_enter_stream(&(id), stream, context, context_len, READER(sk), true);                \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_start_verifying_reader(cyclotome_sig_stream *stream, CONTEXT,         \
                                                             const cyclotome_reader *pk)                    \
    {                                                                                                       \
        return cy_mldsa_enter_stream(&(id), stream, context, context_len, READER(pk), false);               \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_sign_mu_reader(uint8_t SIG(ID), const uint8_t mu[CYCLOTOME_MU_SIZE],  \
                                                     const cyclotome_reader *sk, const cyclotome_rng *rng)  \
    {                                                                                                       \
        ENTER(id, SIGNING(k, l), sign, sig, MU, READER(sk), rng);                                           \
    }                                                                                                       \
    cyclotome_status cyclotome_##id##_verify_mu_reader(                                                     \
        const uint8_t SIG(ID), const uint8_t mu[CYCLOTOME_MU_SIZE], const cyclotome_reader *pk)             \
    {                                                                                                       \
        ENTER(id, VERIFYING(k, l), verify, sig, MU, READER(pk));                                            \
    }

#define DEFINE_PREPARED_CALLS(id, ID, name, k, l, ...)                                                       \
    _Static_assert(sizeof(cyclotome_##id##_prepared_public_key) == CY_MLDSA_PREPARED_SIZE(k, l, false),      \
                   name);                                                                                    \
    _Static_assert(sizeof(cyclotome_##id##_prepared_secret_key) == CY_MLDSA_PREPARED_SIZE(k, l, true),       \
                   name);                                                                                    \
                                                                                                             \
    cyclotome_status cyclotome_##id##_prepare_public_key(cyclotome_##id##_prepared_public_key *prepared,     \
                                                         const uint8_t PK(ID))                               \
    {                                                                                                        \
        ENTER(id, CY_MLDSA_BASE_SPACE(k, l), prepare, prepared, pk, false);                                  \
    }                                                                                                        \
    cyclotome_status cyclotome_##id##_prepare_secret_key(cyclotome_##id##_prepared_secret_key *prepared,     \
                                                         const uint8_t SK(ID))                               \
    {                                                                                                        \
        ENTER(id, KEYING(k, l), prepare, prepared, sk, true);                                                \
    }                                                                                                        \
    cyclotome_status cyclotome_##id##_sign_prepared(                                                         \
        uint8_t SIG(ID), const uint8_t *msg, size_t msg_len, CONTEXT,                                        \
        const cyclotome_##id##_prepared_secret_key *prepared, const cyclotome_rng *rng)                      \
    {                                                                                                        \
        ENTER(id, CY_MLDSA_SIGNING_SPACE(k, l), sign, sig, PURE, PREPARED, rng);                             \
    }                                                                                                        \
    cyclotome_status cyclotome_##id##_verify_prepared(const uint8_t SIG(ID), const uint8_t *msg,             \
                                                      size_t msg_len, CONTEXT,                               \
                                                      const cyclotome_##id##_prepared_public_key *prepared)  \
    {                                                                                                        \
        ENTER(id, CY_MLDSA_BASE_SPACE(k, l), verify, sig, PURE, PREPARED);                                   \
    }                                                                                                        \
    cyclotome_status cyclotome_##id##_sign_mu_prepared(uint8_t SIG(ID), const uint8_t mu[CYCLOTOME_MU_SIZE], \
                                                       const cyclotome_##id##_prepared_secret_key *prepared, \
                                                       const cyclotome_rng *rng)                             \
    {                                                                                                        \
        ENTER(id, CY_MLDSA_SIGNING_SPACE(k, l), sign, sig, MU, PREPARED, rng);                               \
    }                                                                                                        \
    cyclotome_status cyclotome_##id##_verify_mu_prepared(                                                    \
        const uint8_t SIG(ID), const uint8_t mu[CYCLOTOME_MU_SIZE],                                          \
        const cyclotome_##id##_prepared_public_key *prepared)                                                \
    {                                                                                                        \
        ENTER(id, CY_MLDSA_BASE_SPACE(k, l), verify, sig, MU, PREPARED);                                     \
    }

CY_MLDSA_SETS(DEFINE_CALLS)
#if SIZE_MAX > 0xFFFF
CY_MLDSA_SETS(DEFINE_PREPARED_CALLS)
#endif

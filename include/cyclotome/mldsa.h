/* ML-DSA (FIPS 204) and its predecessor Dilithium (round 3, version 3.1), one set at a time. These calls
 * link no other scheme. Each behaves as its namesake in sig.h, less the descriptor and the fixed lengths.
 *
 * The `_reader` calls fetch the key piece by piece, for keys that lie outside RAM. In a small-stack build
 * they never hold the whole of it. */
#ifndef CYCLOTOME_MLDSA_H
#define CYCLOTOME_MLDSA_H

#include <cyclotome/sig.h>

#define CYCLOTOME_MLDSA_SEED_SIZE 32
#define CYCLOTOME_DILITHIUM_SEED_SIZE 32

#define CYCLOTOME_MLDSA44_PUBLIC_KEY_SIZE 1312
#define CYCLOTOME_MLDSA44_SECRET_KEY_SIZE 2560
#define CYCLOTOME_MLDSA44_SIGNATURE_SIZE 2420

#define CYCLOTOME_MLDSA65_PUBLIC_KEY_SIZE 1952
#define CYCLOTOME_MLDSA65_SECRET_KEY_SIZE 4032
#define CYCLOTOME_MLDSA65_SIGNATURE_SIZE 3309

#define CYCLOTOME_MLDSA87_PUBLIC_KEY_SIZE 2592
#define CYCLOTOME_MLDSA87_SECRET_KEY_SIZE 4896
#define CYCLOTOME_MLDSA87_SIGNATURE_SIZE 4627

#define CYCLOTOME_DILITHIUM2_PUBLIC_KEY_SIZE 1312
#define CYCLOTOME_DILITHIUM2_SECRET_KEY_SIZE 2528
#define CYCLOTOME_DILITHIUM2_SIGNATURE_SIZE 2420

#define CYCLOTOME_DILITHIUM3_PUBLIC_KEY_SIZE 1952
#define CYCLOTOME_DILITHIUM3_SECRET_KEY_SIZE 4000
#define CYCLOTOME_DILITHIUM3_SIGNATURE_SIZE 3293

#define CYCLOTOME_DILITHIUM5_PUBLIC_KEY_SIZE 2592
#define CYCLOTOME_DILITHIUM5_SECRET_KEY_SIZE 4864
#define CYCLOTOME_DILITHIUM5_SIGNATURE_SIZE 4595

/* For `set` = mldsa65 this declares cyclotome_mldsa65_keygen and so on. */
#define CYCLOTOME_DECLARE_MLDSA(set, SET)                                                                    \
    CYCLOTOME_CALL cyclotome_##set##_keygen(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],                   \
                                            uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],                   \
                                            const cyclotome_rng *rng);                                       \
    CYCLOTOME_CALL cyclotome_##set##_keygen_from_seed(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],         \
                                                      uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],         \
                                                      const uint8_t seed[CYCLOTOME_MLDSA_SEED_SIZE]);        \
    CYCLOTOME_CALL cyclotome_##set##_public_key(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],               \
                                                const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE]);        \
    CYCLOTOME_CALL cyclotome_##set##_sign(uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t *msg, \
                                          size_t msg_len, const uint8_t *context, size_t context_len,        \
                                          const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],               \
                                          const cyclotome_rng *rng);                                         \
    CYCLOTOME_CALL cyclotome_##set##_verify(                                                                 \
        const uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t *msg, size_t msg_len,             \
        const uint8_t *context, size_t context_len, const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]);    \
    CYCLOTOME_CALL cyclotome_##set##_sign_prehashed(                                                         \
        uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], cyclotome_hash_id hash, const uint8_t *digest,        \
        size_t digest_len, const uint8_t *context, size_t context_len,                                       \
        const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE], const cyclotome_rng *rng);                      \
    CYCLOTOME_CALL cyclotome_##set##_verify_prehashed(                                                       \
        const uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], cyclotome_hash_id hash, const uint8_t *digest,  \
        size_t digest_len, const uint8_t *context, size_t context_len,                                       \
        const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]);                                                \
    CYCLOTOME_CALL cyclotome_##set##_start_signing(cyclotome_sig_stream *stream, const uint8_t *context,     \
                                                   size_t context_len,                                       \
                                                   const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE]);     \
    CYCLOTOME_CALL cyclotome_##set##_start_verifying(cyclotome_sig_stream *stream, const uint8_t *context,   \
                                                     size_t context_len,                                     \
                                                     const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]);   \
    CYCLOTOME_CALL cyclotome_##set##_sign_mu(                                                                \
        uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t mu[CYCLOTOME_MU_SIZE],                  \
        const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE], const cyclotome_rng *rng);                      \
    CYCLOTOME_CALL cyclotome_##set##_verify_mu(const uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE],          \
                                               const uint8_t mu[CYCLOTOME_MU_SIZE],                          \
                                               const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]);         \
    CYCLOTOME_CALL cyclotome_##set##_start_signing_reader(cyclotome_sig_stream *stream,                      \
                                                          const uint8_t *context, size_t context_len,        \
                                                          const cyclotome_reader *sk);                       \
    CYCLOTOME_CALL cyclotome_##set##_start_verifying_reader(cyclotome_sig_stream *stream,                    \
                                                            const uint8_t *context, size_t context_len,      \
                                                            const cyclotome_reader *pk);                     \
    CYCLOTOME_CALL cyclotome_##set##_sign_mu_reader(uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE],           \
                                                    const uint8_t mu[CYCLOTOME_MU_SIZE],                     \
                                                    const cyclotome_reader *sk, const cyclotome_rng *rng);   \
    CYCLOTOME_CALL cyclotome_##set##_verify_mu_reader(const uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE],   \
                                                      const uint8_t mu[CYCLOTOME_MU_SIZE],                   \
                                                      const cyclotome_reader *pk)

/* The prepared keys of a set whose matrix has `k` rows and `l` columns. */
#define CYCLOTOME_DECLARE_MLDSA_PREPARED(set, SET, k, l)                                                    \
    typedef struct {                                                                                        \
        CYCLOTOME_OPAQUE(160 + 1024 * (k) * ((l) + 1));                                                     \
    } cyclotome_##set##_prepared_public_key;                                                                \
    typedef struct {                                                                                        \
        CYCLOTOME_OPAQUE(160 + 1024 * (k) * ((l) + 1) + 512 * ((k) + (l)));                                 \
    } cyclotome_##set##_prepared_secret_key;                                                                \
                                                                                                            \
    CYCLOTOME_CALL cyclotome_##set##_prepare_public_key(                                                    \
        cyclotome_##set##_prepared_public_key *prepared,                                                    \
        const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]);                                               \
    CYCLOTOME_CALL cyclotome_##set##_prepare_secret_key(                                                    \
        cyclotome_##set##_prepared_secret_key *prepared,                                                    \
        const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE]);                                               \
    CYCLOTOME_CALL cyclotome_##set##_sign_prepared(                                                         \
        uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t *msg, size_t msg_len,                  \
        const uint8_t *context, size_t context_len, const cyclotome_##set##_prepared_secret_key *prepared,  \
        const cyclotome_rng *rng);                                                                          \
    CYCLOTOME_CALL cyclotome_##set##_verify_prepared(                                                       \
        const uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t *msg, size_t msg_len,            \
        const uint8_t *context, size_t context_len, const cyclotome_##set##_prepared_public_key *prepared); \
    CYCLOTOME_CALL cyclotome_##set##_sign_mu_prepared(                                                      \
        uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t mu[CYCLOTOME_MU_SIZE],                 \
        const cyclotome_##set##_prepared_secret_key *prepared, const cyclotome_rng *rng);                   \
    CYCLOTOME_CALL cyclotome_##set##_verify_mu_prepared(                                                    \
        const uint8_t sig[CYCLOTOME_##SET##_SIGNATURE_SIZE], const uint8_t mu[CYCLOTOME_MU_SIZE],           \
        const cyclotome_##set##_prepared_public_key *prepared)

CYCLOTOME_BEGIN_DECLS

CYCLOTOME_DECLARE_MLDSA(mldsa44, MLDSA44);
CYCLOTOME_DECLARE_MLDSA(mldsa65, MLDSA65);
CYCLOTOME_DECLARE_MLDSA(mldsa87, MLDSA87);
CYCLOTOME_DECLARE_MLDSA(dilithium2, DILITHIUM2);
CYCLOTOME_DECLARE_MLDSA(dilithium3, DILITHIUM3);
CYCLOTOME_DECLARE_MLDSA(dilithium5, DILITHIUM5);

#if SIZE_MAX > 0xFFFF /* these do not fit a 16-bit address space */
CYCLOTOME_DECLARE_MLDSA_PREPARED(mldsa44, MLDSA44, 4, 4);
CYCLOTOME_DECLARE_MLDSA_PREPARED(mldsa65, MLDSA65, 6, 5);
CYCLOTOME_DECLARE_MLDSA_PREPARED(mldsa87, MLDSA87, 8, 7);
CYCLOTOME_DECLARE_MLDSA_PREPARED(dilithium2, DILITHIUM2, 4, 4);
CYCLOTOME_DECLARE_MLDSA_PREPARED(dilithium3, DILITHIUM3, 6, 5);
CYCLOTOME_DECLARE_MLDSA_PREPARED(dilithium5, DILITHIUM5, 8, 7);
#endif

CYCLOTOME_END_DECLS

#undef CYCLOTOME_DECLARE_MLDSA
#undef CYCLOTOME_DECLARE_MLDSA_PREPARED

#endif

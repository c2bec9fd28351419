/* ML-KEM (FIPS 203) and its predecessor Kyber (round 3, version 3.02), one set at a time. These calls link
 * no other scheme. Each behaves as its namesake in kem.h, less the descriptor and the fixed lengths.
 *
 * Kyber has ML-KEM's sizes but gives other keys and secrets, with no error: never mix the two. It checks
 * no key, except in the calls that validate one (`_public_key` and `_prepare_secret_key`). */
#ifndef CYCLOTOME_MLKEM_H
#define CYCLOTOME_MLKEM_H

#include <cyclotome/base.h>

#define CYCLOTOME_MLKEM_SEED_SIZE 64 /* d, then z */
#define CYCLOTOME_MLKEM_SHARED_SECRET_SIZE 32

#define CYCLOTOME_MLKEM512_PUBLIC_KEY_SIZE 800
#define CYCLOTOME_MLKEM512_SECRET_KEY_SIZE 1632
#define CYCLOTOME_MLKEM512_CIPHERTEXT_SIZE 768

#define CYCLOTOME_MLKEM768_PUBLIC_KEY_SIZE 1184
#define CYCLOTOME_MLKEM768_SECRET_KEY_SIZE 2400
#define CYCLOTOME_MLKEM768_CIPHERTEXT_SIZE 1088

#define CYCLOTOME_MLKEM1024_PUBLIC_KEY_SIZE 1568
#define CYCLOTOME_MLKEM1024_SECRET_KEY_SIZE 3168
#define CYCLOTOME_MLKEM1024_CIPHERTEXT_SIZE 1568

#define CYCLOTOME_KYBER_SEED_SIZE CYCLOTOME_MLKEM_SEED_SIZE
#define CYCLOTOME_KYBER_SHARED_SECRET_SIZE CYCLOTOME_MLKEM_SHARED_SECRET_SIZE
#define CYCLOTOME_KYBER512_PUBLIC_KEY_SIZE CYCLOTOME_MLKEM512_PUBLIC_KEY_SIZE
#define CYCLOTOME_KYBER512_SECRET_KEY_SIZE CYCLOTOME_MLKEM512_SECRET_KEY_SIZE
#define CYCLOTOME_KYBER512_CIPHERTEXT_SIZE CYCLOTOME_MLKEM512_CIPHERTEXT_SIZE
#define CYCLOTOME_KYBER768_PUBLIC_KEY_SIZE CYCLOTOME_MLKEM768_PUBLIC_KEY_SIZE
#define CYCLOTOME_KYBER768_SECRET_KEY_SIZE CYCLOTOME_MLKEM768_SECRET_KEY_SIZE
#define CYCLOTOME_KYBER768_CIPHERTEXT_SIZE CYCLOTOME_MLKEM768_CIPHERTEXT_SIZE
#define CYCLOTOME_KYBER1024_PUBLIC_KEY_SIZE CYCLOTOME_MLKEM1024_PUBLIC_KEY_SIZE
#define CYCLOTOME_KYBER1024_SECRET_KEY_SIZE CYCLOTOME_MLKEM1024_SECRET_KEY_SIZE
#define CYCLOTOME_KYBER1024_CIPHERTEXT_SIZE CYCLOTOME_MLKEM1024_CIPHERTEXT_SIZE

/* For `set` = mlkem768 this declares cyclotome_mlkem768_keygen and so on; `k` is the set's rank. */
#define CYCLOTOME_DECLARE_MLKEM(set, SET, k)                                                                \
    typedef struct {                                                                                        \
        CYCLOTOME_OPAQUE(128 + 512 * (k) * ((k) + 1));                                                      \
    } cyclotome_##set##_prepared_public_key;                                                                \
    typedef struct {                                                                                        \
        CYCLOTOME_OPAQUE(128 + 512 * (k) * ((k) + 2));                                                      \
    } cyclotome_##set##_prepared_secret_key;                                                                \
                                                                                                            \
    CYCLOTOME_CALL cyclotome_##set##_keygen(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],                  \
                                            uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],                  \
                                            const cyclotome_rng *rng);                                      \
    CYCLOTOME_CALL cyclotome_##set##_keygen_from_seed(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],        \
                                                      uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],        \
                                                      const uint8_t seed[CYCLOTOME_MLKEM_SEED_SIZE]);       \
    CYCLOTOME_CALL cyclotome_##set##_encaps(                                                                \
        uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE], uint8_t ss[CYCLOTOME_MLKEM_SHARED_SECRET_SIZE],      \
        const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE], const cyclotome_rng *rng);                     \
    CYCLOTOME_CALL cyclotome_##set##_decaps(uint8_t ss[CYCLOTOME_MLKEM_SHARED_SECRET_SIZE],                 \
                                            const uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE],            \
                                            const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE]);           \
    CYCLOTOME_CALL cyclotome_##set##_check_public_key(const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]); \
    CYCLOTOME_CALL cyclotome_##set##_public_key(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],              \
                                                const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE]);       \
                                                                                                            \
    CYCLOTOME_CALL cyclotome_##set##_prepare_public_key(                                                    \
        cyclotome_##set##_prepared_public_key *prepared,                                                    \
        const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE]);                                               \
    CYCLOTOME_CALL cyclotome_##set##_prepare_secret_key(                                                    \
        cyclotome_##set##_prepared_secret_key *prepared,                                                    \
        const uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE]);                                               \
    CYCLOTOME_CALL cyclotome_##set##_encaps_prepared(                                                       \
        uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE], uint8_t ss[CYCLOTOME_MLKEM_SHARED_SECRET_SIZE],      \
        const cyclotome_##set##_prepared_public_key *prepared, const cyclotome_rng *rng);                   \
    CYCLOTOME_CALL cyclotome_##set##_decaps_prepared(uint8_t ss[CYCLOTOME_MLKEM_SHARED_SECRET_SIZE],        \
                                                     const uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE],   \
                                                     const cyclotome_##set##_prepared_secret_key *prepared)

CYCLOTOME_BEGIN_DECLS

CYCLOTOME_DECLARE_MLKEM(mlkem512, MLKEM512, 2);
CYCLOTOME_DECLARE_MLKEM(mlkem768, MLKEM768, 3);
CYCLOTOME_DECLARE_MLKEM(mlkem1024, MLKEM1024, 4);
CYCLOTOME_DECLARE_MLKEM(kyber512, KYBER512, 2);
CYCLOTOME_DECLARE_MLKEM(kyber768, KYBER768, 3);
CYCLOTOME_DECLARE_MLKEM(kyber1024, KYBER1024, 4);

CYCLOTOME_END_DECLS

#undef CYCLOTOME_DECLARE_MLKEM

#endif

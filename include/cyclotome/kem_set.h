/* The calls that every KEM has for each of its sets, declared by the scheme's own header. They link no other
 * scheme, and each behaves as its namesake in kem.h, less the descriptor and the fixed lengths. */
#ifndef CYCLOTOME_KEM_SET_H
#define CYCLOTOME_KEM_SET_H

#include <cyclotome/base.h>

/* For `set` = mlkem768 this declares cyclotome_mlkem768_keygen and so on. The macro is not for programs. */
#define CYCLOTOME_DECLARE_KEM(set, SET, FAMILY, prepared_public_size, prepared_secret_size)                 \
    typedef struct {                                                                                        \
        CYCLOTOME_OPAQUE(prepared_public_size);                                                             \
    } cyclotome_##set##_prepared_public_key;                                                                \
    typedef struct {                                                                                        \
        CYCLOTOME_OPAQUE(prepared_secret_size);                                                             \
    } cyclotome_##set##_prepared_secret_key;                                                                \
                                                                                                            \
    CYCLOTOME_CALL cyclotome_##set##_keygen(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],                  \
                                            uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],                  \
                                            const cyclotome_rng *rng);                                      \
    CYCLOTOME_CALL cyclotome_##set##_keygen_from_seed(uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE],        \
                                                      uint8_t sk[CYCLOTOME_##SET##_SECRET_KEY_SIZE],        \
                                                      const uint8_t seed[CYCLOTOME_##FAMILY##_SEED_SIZE]);  \
    CYCLOTOME_CALL cyclotome_##set##_encaps(                                                                \
        uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE], uint8_t ss[CYCLOTOME_##FAMILY##_SHARED_SECRET_SIZE], \
        const uint8_t pk[CYCLOTOME_##SET##_PUBLIC_KEY_SIZE], const cyclotome_rng *rng);                     \
    CYCLOTOME_CALL cyclotome_##set##_decaps(uint8_t ss[CYCLOTOME_##FAMILY##_SHARED_SECRET_SIZE],            \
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
        uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE], uint8_t ss[CYCLOTOME_##FAMILY##_SHARED_SECRET_SIZE], \
        const cyclotome_##set##_prepared_public_key *prepared, const cyclotome_rng *rng);                   \
    CYCLOTOME_CALL cyclotome_##set##_decaps_prepared(uint8_t ss[CYCLOTOME_##FAMILY##_SHARED_SECRET_SIZE],   \
                                                     const uint8_t ct[CYCLOTOME_##SET##_CIPHERTEXT_SIZE],   \
                                                     const cyclotome_##set##_prepared_secret_key *prepared)

#endif

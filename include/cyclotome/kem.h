/* Key encapsulation with a scheme chosen by name. Firmware that needs one set calls it directly: see
 * mlkem.h. `pk`, `sk` and `ct` are the byte strings of the scheme's specification. */
#ifndef CYCLOTOME_KEM_H
#define CYCLOTOME_KEM_H

#include <cyclotome/base.h>

CYCLOTOME_BEGIN_DECLS

typedef struct cyclotome_kem cyclotome_kem;

/* The scheme of that name, in any letter case, or null. */
CYCLOTOME_API const cyclotome_kem *cyclotome_kem_find(const char *name);
/* The schemes in turn, from index 0; null past the last. */
CYCLOTOME_API const cyclotome_kem *cyclotome_kem_at(size_t index);

/* For a null `kem` these give null or 0. */
CYCLOTOME_API const char *cyclotome_kem_name(const cyclotome_kem *kem);
CYCLOTOME_API const char *cyclotome_kem_specification(const cyclotome_kem *kem); /* such as "FIPS 203" */
CYCLOTOME_API size_t cyclotome_kem_public_key_size(const cyclotome_kem *kem);
CYCLOTOME_API size_t cyclotome_kem_secret_key_size(const cyclotome_kem *kem);
CYCLOTOME_API size_t cyclotome_kem_ciphertext_size(const cyclotome_kem *kem);
CYCLOTOME_API size_t cyclotome_kem_shared_secret_size(const cyclotome_kem *kem);
CYCLOTOME_API size_t cyclotome_kem_seed_size(const cyclotome_kem *kem);

CYCLOTOME_CALL cyclotome_kem_keygen(const cyclotome_kem *kem, uint8_t *pk, uint8_t *sk,
                                    const cyclotome_rng *rng);

/* The key pair that a seed stands for. The seed is as secret as the key. */
CYCLOTOME_CALL cyclotome_kem_keygen_from_seed(const cyclotome_kem *kem, uint8_t *pk, uint8_t *sk,
                                              const uint8_t *seed, size_t seed_len);

/* Makes a shared secret `ss` and the ciphertext that carries it to the owner of `pk`. */
CYCLOTOME_CALL cyclotome_kem_encaps(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                    size_t pk_len, const cyclotome_rng *rng);

/* Recovers the shared secret. A forged ciphertext of the right length is not an error: it gives an
 * unrelated secret, in the same time. */
CYCLOTOME_CALL cyclotome_kem_decaps(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct, size_t ct_len,
                                    const uint8_t *sk, size_t sk_len);

/* Does the checks of encapsulation without encapsulating. */
CYCLOTOME_CALL cyclotome_kem_check_public_key(const cyclotome_kem *kem, const uint8_t *pk, size_t pk_len);

/* The public key of a secret one. It does every check that `sk` allows, the costly pairwise one included,
 * so this is also the call that validates a key from outside. */
CYCLOTOME_CALL cyclotome_kem_public_key(const cyclotome_kem *kem, uint8_t *pk, const uint8_t *sk,
                                        size_t sk_len);

/* Prepared keys are checked and expanded once, for keys that are used many times. They live in the caller's
 * memory, at any address that malloc could return, and may be copied or moved.
 * They are no file format: their layout differs between machines and releases. Wipe a secret one. */
typedef struct cyclotome_kem_prepared_public_key cyclotome_kem_prepared_public_key;
typedef struct cyclotome_kem_prepared_secret_key cyclotome_kem_prepared_secret_key;

CYCLOTOME_API size_t cyclotome_kem_prepared_public_key_size(const cyclotome_kem *kem);
CYCLOTOME_API size_t cyclotome_kem_prepared_secret_key_size(const cyclotome_kem *kem);

CYCLOTOME_CALL cyclotome_kem_prepare_public_key(const cyclotome_kem *kem,
                                                cyclotome_kem_prepared_public_key *prepared,
                                                const uint8_t *pk, size_t pk_len);
CYCLOTOME_CALL cyclotome_kem_prepare_secret_key(const cyclotome_kem *kem,
                                                cyclotome_kem_prepared_secret_key *prepared,
                                                const uint8_t *sk, size_t sk_len);
CYCLOTOME_CALL cyclotome_kem_encaps_prepared(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss,
                                             const cyclotome_kem_prepared_public_key *prepared,
                                             const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_kem_decaps_prepared(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct,
                                             size_t ct_len,
                                             const cyclotome_kem_prepared_secret_key *prepared);

CYCLOTOME_END_DECLS

#endif

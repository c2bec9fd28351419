/* RSA (RFC 8017) with any modulus of 2048 to 4096 bits. See docs/rsa.md; keyfile.h reads and writes the keys.
 *
 * Integers are big-endian and unsigned, and may have leading zeros. A signature or a ciphertext has exactly
 * cyclotome_rsa_size bytes. `hash` is a function of SHA-2 or SHA-3, not SHAKE, and also serves for MGF1.
 * Signatures are over a `digest` that the caller has made with it, for example by cyclotome_hash.
 *
 * Each use of a secret key draws from `rng` for blinding, and checks its result with the public key: a wrong
 * one, as from a glitch, is withheld with CYCLOTOME_FAULT. No branch or address depends on a secret. */
#ifndef CYCLOTOME_RSA_H
#define CYCLOTOME_RSA_H

#include <cyclotome/hash.h>

#define CYCLOTOME_RSA_MIN_BITS 2048
#define CYCLOTOME_RSA_MAX_BITS 4096
#define CYCLOTOME_RSA_MAX_SIZE 512 /* bytes that hold any signature, ciphertext, message or number */

/* As the `salt_len` of a verification: accept whichever length the signer chose. */
#define CYCLOTOME_RSA_ANY_SALT ((size_t)-1)

/* A `hash` for OAEP alone, where SHA-1 is still sound and is the default of much other software. */
#define CYCLOTOME_RSA_OAEP_SHA1 ((cyclotome_hash_id)15)

CYCLOTOME_BEGIN_DECLS

typedef struct {
    CYCLOTOME_OPAQUE(1088);
} cyclotome_rsa_public_key;

/* Wipe it with cyclotome_wipe. */
typedef struct {
    CYCLOTOME_OPAQUE(4096);
} cyclotome_rsa_secret_key;

/* A new key of exactly `bits` bits with e = 65537, from random probable primes. It draws 64
 * bytes, once. A size out of range gives CYCLOTOME_BAD_MODULUS. */
CYCLOTOME_CALL cyclotome_rsa_keygen(cyclotome_rsa_secret_key *sk, size_t bits, const cyclotome_rng *rng);

/* CYCLOTOME_BAD_MODULUS: n must be odd, and of 2048 to 4096 bits.
 * CYCLOTOME_BAD_EXPONENT: e must be odd, at least 3 and below 2^256. */
CYCLOTOME_CALL cyclotome_rsa_import_public_key(cyclotome_rsa_public_key *pk, const uint8_t *n, size_t n_len,
                                               const uint8_t *e, size_t e_len);

/* Likewise, and CYCLOTOME_KEY_INCONSISTENT unless n = p q for distinct probable primes of 768 to 2304 bits,
 * and d < n undoes e. It derives the CRT values, in about the time of one signature. */
CYCLOTOME_CALL cyclotome_rsa_import_secret_key(cyclotome_rsa_secret_key *sk, const uint8_t *n, size_t n_len,
                                               const uint8_t *e, size_t e_len, const uint8_t *d, size_t d_len,
                                               const uint8_t *p, size_t p_len, const uint8_t *q,
                                               size_t q_len);

/* In the order of PKCS#1. The numbers never change. */
typedef enum {
    CYCLOTOME_RSA_N = 1,
    CYCLOTOME_RSA_E = 2,
    CYCLOTOME_RSA_D = 3,
    CYCLOTOME_RSA_P = 4,
    CYCLOTOME_RSA_Q = 5,
    CYCLOTOME_RSA_DP = 6,  /* d mod (p - 1) */
    CYCLOTOME_RSA_DQ = 7,  /* d mod (q - 1) */
    CYCLOTOME_RSA_QINV = 8 /* 1/q mod p */
} cyclotome_rsa_number;

/* Write one number of a key, padded with leading zeros to `out_len` bytes, or give CYCLOTOME_SHORT_BUFFER.
 * cyclotome_rsa_size bytes hold any. A public key has only n and e, and otherwise CYCLOTOME_NO_SECRET_KEY. */
CYCLOTOME_CALL cyclotome_rsa_export_public_number(uint8_t *out, size_t out_len, cyclotome_rsa_number number,
                                                  const cyclotome_rsa_public_key *pk);
CYCLOTOME_CALL cyclotome_rsa_export_secret_number(uint8_t *out, size_t out_len, cyclotome_rsa_number number,
                                                  const cyclotome_rsa_secret_key *sk);

/* For a null or wiped key these give null or 0, and the other calls CYCLOTOME_BAD_ARGUMENT or
 * CYCLOTOME_NOT_PREPARED. The public key of a secret one lies inside it. */
CYCLOTOME_API const cyclotome_rsa_public_key *cyclotome_rsa_public_key_of(const cyclotome_rsa_secret_key *sk);
CYCLOTOME_API size_t cyclotome_rsa_bits(const cyclotome_rsa_public_key *pk);
CYCLOTOME_API size_t cyclotome_rsa_size(const cyclotome_rsa_public_key *pk); /* of n, in bytes */

/* PKCS#1 v1.5 signatures, which are deterministic. Verification gives CYCLOTOME_BAD_SIGNATURE for any that is
 * wrong, even in length, and links no code for secret keys. */
CYCLOTOME_CALL cyclotome_rsa_pkcs1_sign(uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                        const uint8_t *digest, size_t digest_len,
                                        const cyclotome_rsa_secret_key *sk, const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_rsa_pkcs1_verify(const uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                          const uint8_t *digest, size_t digest_len,
                                          const cyclotome_rsa_public_key *pk);

/* PSS signatures, likewise. The usual `salt_len` is `digest_len`; one that the key has no room for gives
 * CYCLOTOME_BAD_LENGTH. The salt is drawn before the blinding. */
CYCLOTOME_CALL cyclotome_rsa_pss_sign(uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                      const uint8_t *digest, size_t digest_len, size_t salt_len,
                                      const cyclotome_rsa_secret_key *sk, const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_rsa_pss_verify(const uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                        const uint8_t *digest, size_t digest_len, size_t salt_len,
                                        const cyclotome_rsa_public_key *pk);

/* The longest message that OAEP takes: 190 bytes for RSA-2048 with SHA-256. 0 for a bad key or hash. */
CYCLOTOME_API size_t cyclotome_rsa_oaep_limit(cyclotome_hash_id hash, const cyclotome_rsa_public_key *pk);

/* A longer message gives CYCLOTOME_BAD_LENGTH. `msg` and `label` may be null when empty. */
CYCLOTOME_CALL cyclotome_rsa_oaep_encrypt(uint8_t *ct, size_t ct_len, cyclotome_hash_id hash,
                                          const uint8_t *msg, size_t msg_len, const uint8_t *label,
                                          size_t label_len, const cyclotome_rsa_public_key *pk,
                                          const cyclotome_rng *rng);

/* Writes a message of `*msg_len` bytes. `capacity` must reach the limit, whatever the message. Every wrong
 * ciphertext or label gives CYCLOTOME_DECRYPTION_FAILED, in a time that does not depend on the plaintext. */
CYCLOTOME_CALL cyclotome_rsa_oaep_decrypt(uint8_t *msg, size_t *msg_len, size_t capacity,
                                          cyclotome_hash_id hash, const uint8_t *ct, size_t ct_len,
                                          const uint8_t *label, size_t label_len,
                                          const cyclotome_rsa_secret_key *sk, const cyclotome_rng *rng);

CYCLOTOME_END_DECLS

#endif

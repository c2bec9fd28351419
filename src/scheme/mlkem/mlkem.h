/* ML-KEM and Kyber: the parameter sets, the keys, and the algorithms of mlkem.c and pke.c. */
#ifndef CY_SCHEME_MLKEM_MLKEM_H
#define CY_SCHEME_MLKEM_MLKEM_H

#include "ring/r3329/ring.h"
#include "scheme/kem_entry.h"

#define CY_MLKEM_SYMBOL 32 /* bytes in each seed, hash, message and shared secret */
#define CY_MLKEM_ETA2 2

/* FIPS 203, Table 2. */
typedef struct {
    cy_kem_set kem;
    uint8_t k, eta1, du, dv;
    bool kyber; /* round 3, version 3.02 */
} cy_mlkem_set;

/* A vector in the NTT domain: `decoded` if that is not null, or else `encoded`. */
typedef struct {
    const uint8_t *encoded;
    const cy_r3329_ntt *decoded;
} cy_mlkem_vector;

/* Where the parts of a key are, whether it is bytes or prepared. A public key has no `s` or `z`. */
typedef struct {
    cy_mlkem_vector s, t;
    const cy_r3329_ntt *matrix; /* transposed; null unless prepared */
    const uint8_t *hash;        /* H(ek); null for a public key of bytes */
    const uint8_t *z;
} cy_mlkem_key;

typedef struct {
    uint8_t hash[CY_MLKEM_SYMBOL], z[CY_MLKEM_SYMBOL];
    cy_r3329_ntt entries[]; /* the transposed matrix, t, and in a secret key s */
} cy_mlkem_prepared;

/* ek = t || rho */
CY_INLINE size_t cy_mlkem_vector_size(const cy_mlkem_set *set)
{
    return (size_t)CY_R3329_BYTES * set->k;
}

/* dk = s || ek || H(ek) || z */
CY_INLINE cy_mlkem_key cy_mlkem_secret_key(const cy_mlkem_set *set, const uint8_t *dk)
{
    const uint8_t *ek = dk + cy_mlkem_vector_size(set), *hash = ek + set->kem.public_key_size;
    return (cy_mlkem_key){.s.encoded = dk, .t.encoded = ek, .hash = hash, .z = hash + CY_MLKEM_SYMBOL};
}

/* mlkem.c: the steps of kem_entry.h, and the modulus check. */
cy_kem_keygen_step cy_mlkem_keygen;
cy_kem_encaps_step cy_mlkem_encaps;
cy_kem_decaps_step cy_mlkem_decaps;
cy_kem_derive_step cy_mlkem_public_key, cy_mlkem_prepare_public_key, cy_mlkem_prepare_secret_key;
cyclotome_status cy_mlkem_check_public_key(const cy_mlkem_set *set, const uint8_t *ek);

typedef struct cy_mlkem_work cy_mlkem_work;

/* What encapsulation and decapsulation do after encrypting, once their hashes are in the workspace. */
cyclotome_status cy_mlkem_conclude_encaps(cy_mlkem_work *work, uint8_t *shared, const uint8_t *c);
cyclotome_status cy_mlkem_conclude_decaps(cy_mlkem_work *work, uint8_t *shared, const cy_mlkem_key *key,
                                          unsigned forged);

/* pke.c, after the matrix and the noise are named (store.h). */

/* Writes both keys, but leaves H(ek) to the caller unless `hashing`. */
void cy_mlkem_make_keys(cy_mlkem_work *work, uint8_t *ek, uint8_t *dk, bool hashing);
/* Encrypts the message in `input` to `out`; or, if that is null, gives zero exactly when the result equals
 * `expected`. */
unsigned cy_mlkem_encrypt(cy_mlkem_work *work, uint8_t *out, const uint8_t *expected,
                          const cy_mlkem_key *key);
/* Decrypts into `input`. */
void cy_mlkem_decrypt(cy_mlkem_work *work, const uint8_t *c, const cy_mlkem_key *key);

#endif

/* ML-KEM and Kyber: the parameter sets, the keys, and the algorithms of mlkem.c. */
#ifndef CY_SCHEME_MLKEM_MLKEM_H
#define CY_SCHEME_MLKEM_MLKEM_H

#include "ring/r3329/ring.h"
#include "scheme/prepared.h"

#define CY_MLKEM_SYMBOL 32 /* bytes in each seed, hash, message and shared secret */
#define CY_MLKEM_ETA2 2

/* FIPS 203, Table 2. */
typedef struct {
    uint8_t k, eta1, du, dv;
    bool kyber; /* round 3, version 3.02 */
} cy_mlkem_set;

CY_INLINE size_t cy_mlkem_vector_size(const cy_mlkem_set *set)
{
    return (size_t)CY_R3329_BYTES * set->k;
}

/* ek = t || rho */
CY_INLINE size_t cy_mlkem_ek_size(const cy_mlkem_set *set)
{
    return cy_mlkem_vector_size(set) + CY_MLKEM_SYMBOL;
}

/* dk = s || ek || H(ek) || z */
CY_INLINE size_t cy_mlkem_dk_size(const cy_mlkem_set *set)
{
    return cy_mlkem_vector_size(set) + cy_mlkem_ek_size(set) + (size_t)2 * CY_MLKEM_SYMBOL;
}

CY_INLINE size_t cy_mlkem_ciphertext_size(const cy_mlkem_set *set)
{
    return (size_t)32 * (size_t)(set->k * set->du + set->dv);
}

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
    cy_label label;
    uint32_t skipped;
    uint8_t hash[CY_MLKEM_SYMBOL], z[CY_MLKEM_SYMBOL];
    uint8_t rest[]; /* after the bytes skipped: the transposed matrix, t, and in a secret key s */
} cy_mlkem_prepared;

#define CY_MLKEM_PREPARED_SIZE(k, secret)            \
    (sizeof(cy_mlkem_prepared) + CY_PREPARED_SLACK + \
     sizeof(cy_r3329_ntt) * (k) * ((k) + ((secret) ? 2U : 1U)))

typedef struct cy_mlkem_work cy_mlkem_work;

/* Both take their random input from the workspace: d || z, and m. */
void cy_mlkem_keygen(cy_mlkem_work *work, uint8_t *ek, uint8_t *dk);
cyclotome_status cy_mlkem_encaps(cy_mlkem_work *work, uint8_t *c, uint8_t *shared, const cy_mlkem_key *key);

/* Key generation from G's output in the workspace. Gives the place of H(ek) in `dk`, which it leaves to the
 * caller unless `hashing`. */
uint8_t *cy_mlkem_make_keys(cy_mlkem_work *work, uint8_t *ek, uint8_t *dk, bool hashing);

/* `hashed` is null, or for ML-KEM with a key of bytes H(ek) || J(z || c), computed ahead. */
cyclotome_status cy_mlkem_decaps(cy_mlkem_work *work, uint8_t *shared, const uint8_t *c,
                                 const cy_mlkem_key *key, const uint8_t *hashed);

/* Every check that a key of bytes allows. The secret one needs room for a ciphertext. */
cyclotome_status cy_mlkem_check_public(cy_mlkem_work *work, const cy_mlkem_key *key);
cyclotome_status cy_mlkem_check_secret(cy_mlkem_work *work, const cy_mlkem_key *key, uint8_t *c);

/* Fills in all of `prepared` but its label, from a key of bytes that has passed its checks. */
void cy_mlkem_prepare(cy_mlkem_work *work, cy_mlkem_prepared *prepared, const cy_mlkem_key *key);

#endif

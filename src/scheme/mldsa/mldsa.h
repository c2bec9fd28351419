/* ML-DSA and Dilithium: the parameter sets, the layout of keys and signatures, and the algorithms. */
#ifndef CY_SCHEME_MLDSA_MLDSA_H
#define CY_SCHEME_MLDSA_MLDSA_H

#include <cyclotome/sig.h>

#include "hash/sponge.h"
#include "ring/r8380417/ring.h"
#include "scheme/prepared.h"

#define CY_MLDSA_SYMBOL 32 /* bytes in xi, rho, K and rnd */
#define CY_MLDSA_WIDE 64   /* bytes in rho', rho'' and mu */
#define CY_MLDSA_T1_BITS 10
#define CY_MLDSA_PACKED(bits) ((size_t)32 * (bits)) /* bytes in a polynomial */

/* FIPS 204, Table 1. gamma1 is 2^(z_bits - 1), and gamma2 is (q - 1) / 2m. */
typedef struct {
    uint8_t k, l, eta, tau, omega, z_bits, m;
    uint8_t commitment_size; /* lambda / 4 */
    bool dilithium;          /* round 3, version 3.1 */
} cy_mldsa_set;

CY_INLINE int32_t cy_mldsa_gamma2(const cy_mldsa_set *set)
{
    return set->m == 16 ? (CY_R8380417_Q - 1) / 32 : (CY_R8380417_Q - 1) / 88;
}

CY_INLINE int32_t cy_mldsa_beta(const cy_mldsa_set *set)
{
    return set->tau * set->eta;
}

/* gamma1 - beta */
CY_INLINE int32_t cy_mldsa_z_bound(const cy_mldsa_set *set)
{
    return (INT32_C(1) << (set->z_bits - 1)) - cy_mldsa_beta(set);
}

CY_INLINE unsigned cy_mldsa_s_bits(const cy_mldsa_set *set)
{
    return set->eta == 2 ? 3 : 4;
}

CY_INLINE unsigned cy_mldsa_w1_bits(const cy_mldsa_set *set)
{
    return set->m == 16 ? 4 : 6;
}

CY_INLINE size_t cy_mldsa_tr_size(const cy_mldsa_set *set)
{
    return set->dilithium ? CY_MLDSA_SYMBOL : CY_MLDSA_WIDE;
}

/* Offsets in pk = rho || t1. Entry k is the end. */
CY_INLINE size_t cy_mldsa_t1_at(unsigned i)
{
    return CY_MLDSA_SYMBOL + CY_MLDSA_PACKED(CY_MLDSA_T1_BITS) * i;
}

/* Offsets in sk = rho || K || tr || s1 || s2 || t0. s1 and s2 count as one vector s of l + k entries. */
#define CY_MLDSA_K_AT CY_MLDSA_SYMBOL
#define CY_MLDSA_TR_AT 64

CY_INLINE size_t cy_mldsa_s_at(const cy_mldsa_set *set, unsigned i)
{
    return CY_MLDSA_TR_AT + cy_mldsa_tr_size(set) + CY_MLDSA_PACKED(cy_mldsa_s_bits(set)) * i;
}

CY_INLINE size_t cy_mldsa_t0_at(const cy_mldsa_set *set, unsigned i)
{
    return cy_mldsa_s_at(set, (unsigned)set->l + set->k) + CY_MLDSA_PACKED(CY_R8380417_DROPPED) * i;
}

/* Offsets in a signature, c~ || z || h. Entry l is h. */
CY_INLINE size_t cy_mldsa_z_at(const cy_mldsa_set *set, unsigned j)
{
    return set->commitment_size + CY_MLDSA_PACKED(set->z_bits) * j;
}

CY_INLINE size_t cy_mldsa_signature_size(const cy_mldsa_set *set)
{
    return cy_mldsa_z_at(set, set->l) + set->omega + set->k;
}

typedef struct {
    cy_label label;
    uint32_t skipped;
    uint8_t key[CY_MLDSA_SYMBOL], tr[CY_MLDSA_WIDE];
    /* After the bytes skipped, a public key has k rows of A || NTT(t1). A secret one has A, then t0 as large
     * operands and s as small ones. */
    uint8_t rest[];
} cy_mldsa_prepared;

#define CY_MLDSA_PREPARED_SIZE(k, l, secret)                                                      \
    (sizeof(cy_mldsa_prepared) + CY_PREPARED_SLACK + sizeof(cy_r8380417_ntt) * (k) * ((l) + 1U) + \
     ((secret) ? sizeof(cy_r8380417_small) * ((size_t)(k) + (l)) : 0))

/* A key in any of its forms: exactly one is not null. */
typedef struct {
    const uint8_t *bytes;
    const cyclotome_reader *reader;
    const cy_mldsa_prepared *prepared;
} cy_mldsa_key;

/* What is signed: a message or its digest, with a context; or else mu itself. */
typedef struct {
    enum { CY_MLDSA_PURE, CY_MLDSA_PREHASHED, CY_MLDSA_MU } form;
    cyclotome_hash_id hash; /* ignored unless pre-hashed */
    const uint8_t *bytes;
    size_t len;
    const uint8_t *context;
    size_t context_len;
} cy_mldsa_message;

/* The algorithms take the key from the workspace and leave their status in it. */
typedef struct cy_mldsa_work cy_mldsa_work;

/* keys.c. Key generation takes xi from the workspace's seed; the other two work on a key of bytes. */
void cy_mldsa_keygen(cy_mldsa_work *work, uint8_t *pk, uint8_t *sk);
void cy_mldsa_public_key(cy_mldsa_work *work, uint8_t *pk);
void cy_mldsa_prepare(cy_mldsa_work *work, cy_mldsa_prepared *prepared, bool secret);

/* sign.c and verify.c. Signing takes rnd from the workspace's seed. */
void cy_mldsa_sign(cy_mldsa_work *work, uint8_t *sig, const cy_mldsa_message *message);
void cy_mldsa_verify(cy_mldsa_work *work, const uint8_t *sig, const cy_mldsa_message *message);

/* message.c. Absorbs what comes before the message in mu = H(tr || M'), for a message that passes the check.
 */
cyclotome_status cy_mldsa_check_message(const cy_mldsa_set *set, const cy_mldsa_message *message);
void cy_mldsa_absorb_prefix(cy_sponge *sponge, const cy_mldsa_set *set, const uint8_t *tr,
                            const cy_mldsa_message *message);

#endif

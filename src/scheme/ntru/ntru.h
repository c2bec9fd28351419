/* NTRU, round 3, behind scheme/kem_entry.h. Rq is Z_q[x] / (x^n - 1); Sq and S3 are Z_q[x] and Z_3[x] mod
 * Phi. */
#ifndef CY_SCHEME_NTRU_NTRU_H
#define CY_SCHEME_NTRU_NTRU_H

#include "hash/sponge.h"
#include "ring/ntru/coefficients.h"
#include "scheme/kem_entry.h"

typedef struct {
    cy_kem_set kem;
    cy_ntru_ring ring;
    uint16_t weight; /* of HPS's g and m; 0 for HRSS */
} cy_ntru_set;

/* A prepared public key is h alone. */
typedef struct {
    cy_ntru_poly f, f3, hq; /* f3 = 1 / f in S3, hq = 1 / h in Sq */
    uint8_t rejection_key[CY_KEM_SECRET_SIZE];
} cy_ntru_secret_key;

#define CY_NTRU_MOST_DRAWN 3895

/* Encapsulation has no use for `key`, and key generation borrows its room. */
typedef struct {
    const cy_ntru_set *set;
    size_t dirty; /* bytes of `scratch` to be wiped */
    cy_sponge sponge;
    uint8_t encoded[3 * CY_SHAKE256_RATE], rejected[3 * CY_SHAKE256_RATE];
    CY_ALIGNED cy_ntru_poly a, b, c;
    CY_ALIGNED cy_ntru_secret_key key;
    union {
        CY_ALIGNED int16_t scratch[CY_NTRU_SCRATCH / 2];
        struct {
            int32_t words[2 * CY_SORT_MAX];
            uint8_t drawn[CY_NTRU_MOST_DRAWN + 8];
        } sampling;
    };
} cy_ntru_work;

#define CY_NTRU_WORK(step, n) sizeof(cy_ntru_work)
#define CY_NTRU_SECRET(step, n) offsetof(cy_ntru_work, CY_NTRU_AFTER_##step)
#define CY_NTRU_AFTER_keygen scratch
#define CY_NTRU_AFTER_encaps key
#define CY_NTRU_AFTER_decaps scratch
#define CY_NTRU_AFTER_public_key scratch
#define CY_NTRU_AFTER_prepare_public_key set
#define CY_NTRU_AFTER_prepare_secret_key scratch

cy_kem_keygen_step cy_ntru_keygen;
cy_kem_encaps_step cy_ntru_encaps;
cy_kem_decaps_step cy_ntru_decaps;
cy_kem_derive_step cy_ntru_public_key, cy_ntru_prepare_public_key, cy_ntru_prepare_secret_key;

/* What keys.c and kem.c share. */

CY_INLINE cy_ntru_work *cy_ntru_begin(const cy_kem_set *set, void *memory)
{
    cy_ntru_work *work = memory;
    work->set = (const cy_ntru_set *)set;
    work->dirty = 0;
    return work;
}

CY_INLINE cyclotome_status cy_ntru_end(cy_ntru_work *work, cyclotome_status status)
{
    cyclotome_wipe(work->scratch, work->dirty);
    return status;
}

/* The bytes of a packed member of S3. */
CY_INLINE size_t cy_ntru_ternary_size(const cy_ntru_set *set)
{
    return (size_t)(set->kem.secret_key_size - set->kem.public_key_size - CY_KEM_SECRET_SIZE) / 2;
}

/* out = a b in Rq, right in its low `bits` bits at least. */
void cy_ntru_product(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b,
                     unsigned bits);
/* out = a b in S3. */
void cy_ntru_product3(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b);
/* Subtracts the last coefficient from all, which is reduction mod Phi. */
void cy_ntru_to_sq(const cy_ntru_set *set, cy_ntru_poly *a);
/* out = (x - 1) a, for another polynomial `a` whose last coefficient is zero. */
void cy_ntru_times_x_minus_1(const cy_ntru_set *set, cy_ntru_poly *out, const cy_ntru_poly *a);
/* out = (a - multiple Phi) / (x - 1) as a power series, to n terms. */
void cy_ntru_over_x_minus_1(const cy_ntru_set *set, cy_ntru_poly *out, const cy_ntru_poly *a,
                            int16_t multiple);
/* Zero exactly when a member of S3 has the set's weight, as many of each sign. */
unsigned cy_ntru_wrong_weight(const cy_ntru_set *set, const cy_ntru_poly *a);
/* Draws two members of S3, the second of fixed weight for HPS. */
cyclotome_status cy_ntru_sample(cy_ntru_work *work, cy_ntru_poly *first, cy_ntru_poly *second,
                                const cyclotome_rng *rng);
/* Decodes a public key or a ciphertext, which vanishes at 1. */
void cy_ntru_decode(const cy_ntru_set *set, cy_ntru_poly *out, const uint8_t *in);
void cy_ntru_decode_secret_key(const cy_ntru_set *set, cy_ntru_secret_key *key, const uint8_t *sk);
/* The bits of an encoding's last byte that belong to no coefficient. */
unsigned cy_ntru_padding(const cy_ntru_set *set, const uint8_t *in);

#endif

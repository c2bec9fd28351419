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

typedef struct {
    cy_ntru_poly f, f3, hq; /* f3 = 1 / f in S3, hq = 1 / h in Sq */
} cy_ntru_secret_key;

/* In the multiplier's form, but for f3. A prepared public key is h alone. */
typedef struct {
    int16_t f[CY_NTRU_PREPARED_ROOM], hq[CY_NTRU_PREPARED_ROOM];
    cy_ntru_poly f3;
    uint8_t rejection_key[CY_KEM_SECRET_SIZE];
} cy_ntru_prepared;

/* `key` is for checking a key, and key generation borrows its room. */
typedef struct {
    const cy_ntru_set *set;
    int16_t *rest; /* the scratch past its factor */
    size_t dirty;  /* bytes of `rest` to be wiped */
    bool secret_factor;
    cy_sponge sponge;
    uint8_t encoded[3 * CY_SHAKE256_RATE], rejected[3 * CY_SHAKE256_RATE];
    CY_ALIGNED cy_ntru_poly a, b, c;
    CY_ALIGNED cy_ntru_secret_key key;
    CY_ALIGNED int16_t scratch[CY_NTRU_SCRATCH];
} cy_ntru_work;

#define CY_NTRU_WORK(step, n) sizeof(cy_ntru_work)
#define CY_NTRU_SECRET(step, n) offsetof(cy_ntru_work, CY_NTRU_AFTER_##step)
#define CY_NTRU_AFTER_keygen scratch
#define CY_NTRU_AFTER_encaps key
#define CY_NTRU_AFTER_decaps key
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
    work->rest = work->scratch + cy_ntru_prepared_size(cy_ntru_choice(), work->set->ring);
    work->dirty = 0;
    work->secret_factor = false;
    return work;
}

CY_INLINE cyclotome_status cy_ntru_end(cy_ntru_work *work, cyclotome_status status)
{
    int16_t *const first = work->secret_factor ? work->scratch : work->rest;
    cyclotome_wipe(first, (size_t)(work->rest - first) * sizeof *first + work->dirty);
    return status;
}

#define cy_ntru_rejection_key(set, sk) ((sk) + (set)->kem.secret_key_size - CY_KEM_SECRET_SIZE)

/* The bytes of a packed member of S3. */
CY_INLINE size_t cy_ntru_ternary_size(const cy_ntru_set *set)
{
    return (size_t)(set->kem.secret_key_size - set->kem.public_key_size - CY_KEM_SECRET_SIZE) / 2;
}

/* Makes `a` the workspace's factor, for products that need only their low `bits` bits, and gives it. */
const int16_t *cy_ntru_factor(cy_ntru_work *work, const cy_ntru_poly *a, unsigned bits);
/* out = a b in Rq, for a factor with those bits, or a prepared key's operand with all. */
void cy_ntru_multiply(cy_ntru_work *work, cy_ntru_poly *out, const int16_t *a, const cy_ntru_poly *b,
                      unsigned bits);
/* out = a b in S3. */
void cy_ntru_multiply3(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b);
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
/* The bits of an encoding's last byte that belong to no coefficient. */
unsigned cy_ntru_padding(const cy_ntru_set *set, const uint8_t *in);

#endif

/* The workspace, and the storage seam: where the matrix, the noise and the operand vector come from. fast.c
 * hashes them ahead and keeps them; small.c makes each polynomial when it is used. */
#ifndef CY_SCHEME_MLKEM_STORE_H
#define CY_SCHEME_MLKEM_STORE_H

#include "hash/lanes.h"
#include "scheme/mlkem/mlkem.h"

/* Every step's memory has slots for secret polynomials, then a cy_mlkem_work, and then the matrix. The first
 * two slots are the scheme's: see cy_mlkem_sum and cy_mlkem_spare. */
#ifdef CY_SMALL_STACK
#define CY_MLKEM_SLOTS(k) (2U + (k))
#define CY_MLKEM_MATRIX_SLOTS(k) 0U
#else
#define CY_MLKEM_NOISE_SLOTS(k) ((k) < 4 ? 2U : 3U)
#define CY_MLKEM_SLOTS(k) (2U + 3U * (k) + CY_MLKEM_NOISE_SLOTS(k))
#define CY_MLKEM_MATRIX_SLOTS(k) ((size_t)(k) * (k))
#endif
#define CY_MLKEM_SECRET(step, k) (sizeof(cy_r3329_any) * CY_MLKEM_SLOTS(k) + offsetof(cy_mlkem_work, lanes))
#define CY_MLKEM_WORK(step, k) \
    (sizeof(cy_r3329_any) * (CY_MLKEM_SLOTS(k) + CY_MLKEM_MATRIX_SLOTS(k)) + sizeof(cy_mlkem_work))

/* What one operation has of its own, apart from polynomials. */
typedef struct {
    uint8_t input[2 * CY_MLKEM_SYMBOL];   /* d || z, or m || H(ek) */
    uint8_t derived[2 * CY_MLKEM_SYMBOL]; /* from G: rho || sigma, or K || r */
    uint8_t rejection[CY_MLKEM_SYMBOL];   /* J(z || c), or Kyber's H(c) */
    unsigned out_of_range;                /* not zero once a decoded coefficient has been q or more */
} cy_mlkem_values;

typedef struct {
    cy_fan matrix, secrets, errors;
} cy_mlkem_fans;

struct cy_mlkem_work {
    cy_mlkem_values own;
    const cy_mlkem_set *set;
    cy_r3329_any *slots;
#ifdef CY_SMALL_STACK
    const uint8_t *rho;
    bool encrypting;
#else
    cy_mlkem_fans own_fans, *fans; /* a group has others, queued ahead */
#endif
    cy_lanes lanes; /* last, since it wipes itself */
};

CY_INLINE cy_mlkem_work *cy_mlkem_begin(const cy_kem_set *kem, cy_r3329_any *memory)
{
    const cy_mlkem_set *set = (const cy_mlkem_set *)kem;
    cy_mlkem_work *work = (cy_mlkem_work *)(memory + CY_MLKEM_SLOTS(set->k));
    work->set = set;
    work->slots = memory;
    work->own.out_of_range = 0;
    cy_lanes_start(&work->lanes);
    return work;
}

/* Where cy_mlkem_row_product and cy_mlkem_inner_product put their result. */
CY_INLINE cy_r3329_any *cy_mlkem_sum(const cy_mlkem_work *work)
{
    return &work->slots[0];
}

/* Free between calls to the store; the two products overwrite it. */
CY_INLINE cy_r3329_any *cy_mlkem_spare(const cy_mlkem_work *work)
{
    return &work->slots[1];
}

/* Names the matrix, before the noise: A for key generation, or its transpose for encryption. */
void cy_mlkem_expand_matrix(cy_mlkem_work *work, const uint8_t *rho, bool encrypting);

/* Names the noise, from the second half of `derived`: s and e, or y, e1 and e2. */
void cy_mlkem_expand_noise(cy_mlkem_work *work, bool encrypting);
void cy_mlkem_noise(cy_mlkem_work *work, cy_r3329_poly *out, unsigned nonce);

/* Sets entry `i` of the vector that both products multiply by. */
void cy_mlkem_set_operand(cy_mlkem_work *work, unsigned i, const cy_r3329_ntt *entry);
void cy_mlkem_row_product(cy_mlkem_work *work, unsigned row);
void cy_mlkem_inner_product(cy_mlkem_work *work, cy_mlkem_vector vector);

/* streams.c: the random inputs. */

/* d || z, which Kyber draws apart. */
cyclotome_status cy_mlkem_draw_seed(const cy_mlkem_set *set, uint8_t *seed, const cyclotome_rng *rng);
/* SampleNTT(rho || j || i) for A or for its transpose, row by row. */
void cy_mlkem_matrix_fan(cy_fan *fan, cy_r3329_ntt *out, const cy_mlkem_set *set, const uint8_t *rho,
                         bool transposed);
/* PRF_eta(seed, N) for `count` values of N from `nonce`. */
void cy_mlkem_noise_fan(cy_fan *fan, uint8_t *out, const uint8_t *seed, unsigned eta, unsigned nonce,
                        unsigned count);
/* In fast.c: both fans of an operation's noise. */
void cy_mlkem_noise_fans(cy_mlkem_fans *fans, cy_r3329_any *out, const cy_mlkem_set *set, const uint8_t *seed,
                         bool encrypting);

#endif

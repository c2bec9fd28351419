/* The storage seam: where the matrix, the noise and the operand vector come from. fast.c hashes them ahead
 * and keeps them; small.c makes each polynomial when it is used. */
#ifndef CY_SCHEME_MLKEM_STORE_H
#define CY_SCHEME_MLKEM_STORE_H

#include "hash/lanes.h"
#include "scheme/mlkem/mlkem.h"

/* How many polynomials' room an operation needs, and how many of those, at the front, hold secrets. The first
 * two are the scheme's: see cy_mlkem_sum and cy_mlkem_spare. */
#ifdef CY_SMALL_STACK
#define CY_MLKEM_SECRET_SLOTS(k) (2 + (k))
#define CY_MLKEM_SLOTS(k) CY_MLKEM_SECRET_SLOTS(k)
#else
#define CY_MLKEM_NOISE_SLOTS(k) ((k) < 4 ? 2 : 3)
#define CY_MLKEM_SECRET_SLOTS(k) (2 + 3 * (k) + CY_MLKEM_NOISE_SLOTS(k))
#define CY_MLKEM_SLOTS(k) (CY_MLKEM_SECRET_SLOTS(k) + (k) * (k))
#endif

struct cy_mlkem_work {
    const cy_mlkem_set *set;
    cy_r3329_any *slots;
    const cy_r3329_ntt *prepared_matrix; /* or null */
    unsigned out_of_range;               /* not zero once a decoded coefficient has been q or more */

    uint8_t input[2 * CY_MLKEM_SYMBOL];   /* d || z, or m and then a hash of the key */
    uint8_t derived[2 * CY_MLKEM_SYMBOL]; /* from G: rho || sigma, or K || r */
    uint8_t rejection[CY_MLKEM_SYMBOL];

#ifdef CY_SMALL_STACK
    const uint8_t *rho;
    bool transposed;
    uint8_t error_eta;
#else
    cy_fan matrix, secrets, errors;
#endif
    cy_lanes lanes; /* last, since it wipes itself */
};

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

/* Names the matrix, before the noise: A for key generation, or its transpose for encryption.
 * `by_rows` says that a hash waits for each row's product. */
void cy_mlkem_expand_matrix(cy_mlkem_work *work, const uint8_t *rho, bool transposed, bool by_rows);

/* Names the noise, from the second half of `derived`: k polynomials with eta1, then `errors` with `eta`. */
void cy_mlkem_expand_noise(cy_mlkem_work *work, unsigned errors, unsigned eta);
void cy_mlkem_noise(cy_mlkem_work *work, cy_r3329_poly *out, unsigned nonce);

/* Sets entry `i` of the vector that both products multiply by. */
void cy_mlkem_set_operand(cy_mlkem_work *work, unsigned i, const cy_r3329_ntt *entry);
void cy_mlkem_row_product(cy_mlkem_work *work, unsigned row);
void cy_mlkem_inner_product(cy_mlkem_work *work, const cy_mlkem_vector *vector);

/* The streams that both strategies share. */

/* SampleNTT(rho || j || i) for `rows` rows of A or of its transpose, from row `first`. */
void cy_mlkem_matrix_fan(cy_fan *fan, cy_r3329_ntt *out, const uint8_t *rho, unsigned k, bool transposed,
                         unsigned first, unsigned rows);

/* PRF_eta(seed, N) for `count` values of N from `nonce`. */
void cy_mlkem_noise_fan(cy_fan *fan, uint8_t *out, const uint8_t *seed, unsigned eta, unsigned nonce,
                        unsigned count);

#endif

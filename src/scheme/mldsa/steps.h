/* The steps that the algorithms and both storage strategies share. */
#ifndef CY_SCHEME_MLDSA_STEPS_H
#define CY_SCHEME_MLDSA_STEPS_H

#include "scheme/mldsa/store.h"

/* streams.c */

/* RejNTTPoly for the rows of A, row by row; or for one column. */
void cy_mldsa_matrix_fan(cy_fan *fan, cy_r8380417_ntt *out, const cy_mldsa_work *work);
void cy_mldsa_column_fan(cy_fan *fan, cy_r8380417_ntt *out, const cy_mldsa_work *work, unsigned column);
/* RejBoundedPoly, and the bytes of masks, for `count` nonces from `nonce`. */
void cy_mldsa_secret_fan(cy_fan *fan, cy_r8380417_fields *out, const cy_mldsa_work *work, unsigned nonce,
                         unsigned count);
void cy_mldsa_mask_fan(cy_fan *fan, uint8_t *out, const cy_mldsa_work *work, unsigned nonce, unsigned count);
/* SampleInBall (Algorithm 29) of a public c~, into `challenge`. Overwrites the second polynomial. */
void cy_mldsa_sample_challenge(cy_mldsa_work *work, const uint8_t *commitment);

/* decode.c. A key that cannot be read, or is out of range, fails the workspace and reads as zeros. */

cyclotome_status cy_mldsa_copy_from_key(uint8_t *out, const cy_mldsa_key *key, size_t offset, size_t len);
void cy_mldsa_read(cy_mldsa_work *work, uint8_t *out, size_t offset, size_t len);
void cy_mldsa_read_secret(cy_mldsa_work *work, cy_r8380417_fields *s, unsigned i);
/* Entry `i` of s or of t0 as an operand for a challenge. Each overwrites the second polynomial. */
void cy_mldsa_read_small(cy_mldsa_work *work, cy_r8380417_small *out, unsigned i);
void cy_mldsa_read_large(cy_mldsa_work *work, cy_r8380417_large *out, unsigned i);
/* NTT(t1[i]), as an entry of a matrix. */
void cy_mldsa_read_t1(cy_mldsa_work *work, cy_r8380417_ntt *out, unsigned i);

/* message.c. Makes `mu`, given tr in it. */
void cy_mldsa_hash_message(cy_mldsa_work *work, const cy_mldsa_message *message);

/* hints.c, on the part h of a signature. */

/* HintBitPack (Algorithm 20), a row at a time from 0. False if that makes more than omega hints. */
bool cy_mldsa_put_hints(const cy_mldsa_set *set, uint8_t *h, unsigned row,
                        const uint8_t bits[CY_R8380417_N / 8]);
/* The checks of HintBitUnpack (Algorithm 21). */
bool cy_mldsa_hints_well_formed(const cy_mldsa_set *set, const uint8_t *h);
/* UseHint (Algorithm 40) on a row, for a well-formed h. */
void cy_mldsa_use_hints(const cy_mldsa_set *set, cy_r8380417_poly *w1, const cy_r8380417_poly *w,
                        const uint8_t *h, unsigned row);

/* Where the operands lie in a prepared secret key, from the start of its matrix. */
CY_INLINE size_t cy_mldsa_prepared_t0_at(const cy_mldsa_set *set, unsigned i)
{
    return sizeof(cy_r8380417_ntt) * set->k * set->l + sizeof(cy_r8380417_large) * i;
}

CY_INLINE size_t cy_mldsa_prepared_s_at(const cy_mldsa_set *set, unsigned i)
{
    return cy_mldsa_prepared_t0_at(set, set->k) + sizeof(cy_r8380417_small) * i;
}

CY_INLINE const void *cy_mldsa_in_prepared(const cy_mldsa_work *work, size_t offset)
{
    return work->key.prepared->rest + work->key.prepared->skipped + offset;
}

CY_INLINE const cy_r8380417_ntt *cy_mldsa_prepared_matrix(const cy_mldsa_work *work)
{
    return cy_mldsa_in_prepared(work, 0);
}

/* The columns of the matrix in this product. */
CY_INLINE unsigned cy_mldsa_columns(const cy_mldsa_work *work)
{
    return work->set->l + (work->purpose == CY_MLDSA_VERIFYING ? 1U : 0U);
}

#endif

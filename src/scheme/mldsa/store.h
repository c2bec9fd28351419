/* The workspace, and the storage seam: where the matrix, the secrets, the masks and the rows of a product
 * live. fast.c hashes ahead and keeps everything; small.c keeps only the rows, packed, and makes the rest
 * again whenever it is needed. */
#ifndef CY_SCHEME_MLDSA_STORE_H
#define CY_SCHEME_MLDSA_STORE_H

#include "hash/lanes.h"
#include "scheme/mldsa/mldsa.h"

/* The bytes that an operation needs: BASE, or KEYGEN or SIGNING for those two, and after that, unless the key
 * is prepared, the MATRIX, which alone holds no secret. They begin with the scheme's two polynomials. */
#define CY_MLDSA_POLY sizeof(cy_r8380417_any)
#ifdef CY_SMALL_STACK
#define CY_MLDSA_BASE_SPACE(k, l) (2 * CY_MLDSA_POLY + sizeof(cy_r8380417_packed) * (k))
#define CY_MLDSA_KEYGEN_SPACE(k, l) CY_MLDSA_BASE_SPACE((k) / 2, l)
#define CY_MLDSA_SIGNING_SPACE(k, l) CY_MLDSA_BASE_SPACE(k, l)
#define CY_MLDSA_MATRIX_SPACE(k, columns) 0
#else
#define CY_MLDSA_BASE_SPACE(k, l) \
    (CY_MLDSA_POLY * (3U + (l)) + sizeof(cy_r8380417_small) * ((size_t)(k) + (l)))
#define CY_MLDSA_KEYGEN_SPACE(k, l) CY_MLDSA_BASE_SPACE(k, l)
#define CY_MLDSA_SIGNING_SPACE(k, l) \
    (CY_MLDSA_BASE_SPACE(k, l) + CY_MLDSA_POLY * (k) + 2 * CY_MLDSA_PACKED(20) * (l))
#define CY_MLDSA_MATRIX_SPACE(k, columns) (CY_MLDSA_POLY * (k) * (columns))
#endif

/* The three products with the matrix: A s1, A y, and A z - c t1 2^d, which has t1 as one more column. */
typedef enum { CY_MLDSA_KEYING, CY_MLDSA_SIGNING, CY_MLDSA_VERIFYING } cy_mldsa_purpose;

struct cy_mldsa_work {
    const cy_mldsa_set *set;
    cy_r8380417_any *space;
    uint8_t *new_t0; /* in key generation, where t0 will go; or else null */
    cy_mldsa_key key;
    cy_mldsa_purpose purpose;
    cyclotome_status status; /* the first failure */
    uint16_t kappa;

    struct {
        uint8_t rho[CY_MLDSA_SYMBOL], seed[CY_MLDSA_WIDE], key[CY_MLDSA_SYMBOL];
    } seeds; /* in the order in which key generation derives them */
    uint8_t mu[CY_MLDSA_WIDE];
    cy_sparse challenge;

#ifndef CY_SMALL_STACK
    cy_fan own_matrix, secrets, masks[2];
    cy_fan *matrix, *next_matrix; /* null at first, unless a group has queued this item's and the next's */
    unsigned turn;                /* which of the masks this attempt has */
    bool foreseen;                /* whether the other masks are queued */
    bool grouped;                 /* whether a group makes tr, ahead into `mu` or later into a new key */
#endif
    cy_lanes lanes; /* wipes itself and the room */
#ifdef CY_SCHEDULED
    cy_keccak_room room;
#endif
};

#ifdef CY_SCHEDULED
#define CY_MLDSA_HASHES_KEY(work) (!(work)->grouped)
#else
#define CY_MLDSA_HASHES_KEY(work) true
#endif

/* The scheme's two polynomials. A call below that gives a polynomial may give one of these. */
CY_INLINE cy_r8380417_any *cy_mldsa_first(const cy_mldsa_work *work)
{
    return &work->space[0];
}

CY_INLINE cy_r8380417_any *cy_mldsa_second(const cy_mldsa_work *work)
{
    return &work->space[1];
}

CY_INLINE void cy_mldsa_fail(cy_mldsa_work *work, cyclotome_status status)
{
    if (work->status == CYCLOTOME_OK)
        work->status = status;
}

/* ExpandA (Algorithm 32): names the matrix, from `rho`, unless the key is prepared. */
void cy_mldsa_expand_matrix(cy_mldsa_work *work);

/* A product. For each column in turn, transform its entry of the vector into the place that `operand` gives,
 * which is not the first polynomial, and call `operand_ready`, which overwrites both. Then take the rows. */
cy_r8380417_any *cy_mldsa_operand(cy_mldsa_work *work, unsigned column);
void cy_mldsa_operand_ready(cy_mldsa_work *work, unsigned column);
cy_r8380417_any *cy_mldsa_row_product(cy_mldsa_work *work, unsigned row);

/* In signing, a row that has become 0 <= w < q can be kept and taken again. No row is the second polynomial.
 */
void cy_mldsa_keep_row(cy_mldsa_work *work, unsigned row);
cy_r8380417_poly *cy_mldsa_kept_row(cy_mldsa_work *work, unsigned row);

/* In verification, room for w1Encode of all the rows taken so far. */
uint8_t *cy_mldsa_commitment_space(cy_mldsa_work *work);

/* ExpandS (Algorithm 33), from `seed`. An entry of s comes in `room` or in the store. */
void cy_mldsa_expand_secrets(cy_mldsa_work *work);
const cy_r8380417_fields *cy_mldsa_sampled_secret(cy_mldsa_work *work, cy_r8380417_fields *room, unsigned i);

/* The key's s as operands for a challenge, unless it is prepared. Taking one overwrites both polynomials, and
 * it is not the second. */
void cy_mldsa_load_secrets(cy_mldsa_work *work);
const cy_r8380417_small *cy_mldsa_secret_operand(cy_mldsa_work *work, unsigned i);

/* ExpandMask (Algorithm 34), from `seed` and `kappa`: called at the start of each attempt. `foresee` must
 * follow once in each, when lanes are about to be idle. */
void cy_mldsa_expand_masks(cy_mldsa_work *work);
void cy_mldsa_foresee_masks(cy_mldsa_work *work);
void cy_mldsa_mask(cy_mldsa_work *work, cy_r8380417_any *y, unsigned j);

/* In a group, finishes what an item left queued, so that the next can have its memory. */
void cy_mldsa_settle(cy_mldsa_work *work);

#endif

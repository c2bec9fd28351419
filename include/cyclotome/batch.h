/* Many operations in one call, each with a key of its own. ML-KEM and ML-DSA then share Keccak's vector lanes
 * between items, and sntrup's keys share an inversion. All else takes the items one by one.
 *
 * An item's members are the arguments of the single call in kem.h or sig.h. Its outputs and `status` are
 * exactly what single calls would give in that order, with the same draws from `rng`, so one bad item spoils
 * no other. The result is CYCLOTOME_OK if every status is, or else the first that is not. No output may
 * overlap a buffer of another item; items may share inputs. `items` may be null if `count` is 0. */
#ifndef CYCLOTOME_BATCH_H
#define CYCLOTOME_BATCH_H

#include <cyclotome/kem.h>
#include <cyclotome/sig.h>

CYCLOTOME_BEGIN_DECLS

typedef struct {
    uint8_t *pk, *sk;
    cyclotome_status status;
} cyclotome_keygen_item;

typedef struct {
    uint8_t *ct, *ss;
    const uint8_t *pk;
    size_t pk_len;
    cyclotome_status status;
} cyclotome_encaps_item;

typedef struct {
    uint8_t *ss;
    const uint8_t *ct;
    size_t ct_len;
    const uint8_t *sk;
    size_t sk_len;
    cyclotome_status status;
} cyclotome_decaps_item;

typedef struct {
    uint8_t *sig;
    const uint8_t *msg;
    size_t msg_len;
    const uint8_t *context;
    size_t context_len;
    const uint8_t *sk;
    size_t sk_len;
    cyclotome_status status;
} cyclotome_sign_item;

typedef struct {
    const uint8_t *sig;
    size_t sig_len;
    const uint8_t *msg;
    size_t msg_len;
    const uint8_t *context;
    size_t context_len;
    const uint8_t *pk;
    size_t pk_len;
    cyclotome_status status;
} cyclotome_verify_item;

CYCLOTOME_CALL cyclotome_kem_keygen_batch(const cyclotome_kem *kem, cyclotome_keygen_item *items,
                                          size_t count, const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_kem_encaps_batch(const cyclotome_kem *kem, cyclotome_encaps_item *items,
                                          size_t count, const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_kem_decaps_batch(const cyclotome_kem *kem, cyclotome_decaps_item *items,
                                          size_t count);

CYCLOTOME_CALL cyclotome_sig_keygen_batch(const cyclotome_sig *scheme, cyclotome_keygen_item *items,
                                          size_t count, const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_sig_sign_batch(const cyclotome_sig *scheme, cyclotome_sign_item *items, size_t count,
                                        const cyclotome_rng *rng);
CYCLOTOME_CALL cyclotome_sig_verify_batch(const cyclotome_sig *scheme, cyclotome_verify_item *items,
                                          size_t count);

CYCLOTOME_END_DECLS

#endif

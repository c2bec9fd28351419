/* The batch calls. Well-formed items go to their scheme in groups, and any other to the single call, which
 * refuses it without drawing. */
#include "hash/fan.h"
#include "scheme/group.h"
#include "scheme/kem.h"
#include "scheme/sig.h"

typedef struct {
    size_t item_size, status_offset;
    bool (*well_formed)(const void *scheme, const void *item);
    cyclotome_status (*alone)(const void *scheme, const void *item, const cyclotome_rng *rng);
} operation;

/* `scheme` and `item` are in scope in the last two arguments, and `rng` in the last. */
#define OPERATION(name, scheme_type, item_type, is_well_formed, single_call)                                 \
    static bool name##_well_formed(const void *any_scheme, const void *any_item)                             \
    {                                                                                                        \
        const scheme_type *scheme = any_scheme;                                                              \
        const item_type *item = any_item;                                                                    \
        return scheme && (is_well_formed);                                                                   \
    }                                                                                                        \
    static cyclotome_status name##_alone(const void *scheme, const void *any_item, const cyclotome_rng *rng) \
    {                                                                                                        \
        const item_type *item = any_item;                                                                    \
        (void)rng;                                                                                           \
        return single_call;                                                                                  \
    }                                                                                                        \
    static const operation name = {sizeof(item_type), offsetof(item_type, status), name##_well_formed,       \
                                   name##_alone}

OPERATION(kem_keygen, cyclotome_kem, cyclotome_keygen_item, item->pk != NULL && item->sk != NULL,
          cyclotome_kem_keygen(scheme, item->pk, item->sk, rng));
OPERATION(encaps, cyclotome_kem, cyclotome_encaps_item,
          item->pk_len == scheme->public_key_size && item->pk && item->ct && item->ss,
          cyclotome_kem_encaps(scheme, item->ct, item->ss, item->pk, item->pk_len, rng));
OPERATION(decaps, cyclotome_kem, cyclotome_decaps_item,
          item->ct_len == scheme->ciphertext_size && item->sk_len == scheme->secret_key_size && item->ss &&
              item->ct && item->sk,
          cyclotome_kem_decaps(scheme, item->ss, item->ct, item->ct_len, item->sk, item->sk_len));
OPERATION(sig_keygen, cyclotome_sig, cyclotome_keygen_item, item->pk != NULL && item->sk != NULL,
          cyclotome_sig_keygen(scheme, item->pk, item->sk, rng));
OPERATION(sign, cyclotome_sig, cyclotome_sign_item,
          item->sk_len == scheme->secret_key_size && item->sig && item->sk,
          cyclotome_sig_sign(scheme, item->sig, item->msg, item->msg_len, item->context, item->context_len,
                             item->sk, item->sk_len, rng));
OPERATION(verify, cyclotome_sig, cyclotome_verify_item,
          item->sig_len == scheme->signature_size && item->pk_len == scheme->public_key_size && item->sig &&
              item->pk,
          cyclotome_sig_verify(scheme, item->sig, item->sig_len, item->msg, item->msg_len, item->context,
                               item->context_len, item->pk, item->pk_len));

static cyclotome_status *status_of(const operation *kind, void *items, size_t index)
{
    return (void *)((char *)items + index * kind->item_size + kind->status_offset);
}

static cyclotome_status first_failure(const operation *kind, void *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (*status_of(kind, items, i) != CYCLOTOME_OK)
            return *status_of(kind, items, i);
    return CYCLOTOME_OK;
}

static cyclotome_status run(const operation *kind, const void *scheme, cy_group_calls groups, unsigned which,
                            void *items, size_t count, const cyclotome_rng *rng)
{
    void *group[CY_GROUP_SIZE];
    unsigned gathered = 0;
    if (!items && count > 0)
        return CYCLOTOME_BAD_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        void *item = (char *)items + i * kind->item_size;
        if (groups.calls[which] && kind->well_formed(scheme, item))
            group[gathered++] = item;
        else
            *status_of(kind, items, i) = kind->alone(scheme, item, rng);
        if (gathered == CY_GROUP_SIZE || (gathered > 0 && i + 1 == count)) {
            groups.calls[which](groups.set, group, gathered, rng);
            gathered = 0;
        }
    }
    return scheme ? first_failure(kind, items, count) : CYCLOTOME_BAD_ARGUMENT;
}

#if !defined(CY_SCHEDULED) || defined(CY_WITHOUT_MLKEM)
#define cy_mlkem_group_calls(kem) ((cy_group_calls){NULL, {NULL}})
#endif
#if !defined(CY_SCHEDULED) || defined(CY_WITHOUT_MLDSA)
#define cy_mldsa_group_calls(scheme) ((cy_group_calls){NULL, {NULL}})
#endif

cyclotome_status cyclotome_kem_keygen_batch(const cyclotome_kem *kem, cyclotome_keygen_item *items,
                                            size_t count, const cyclotome_rng *rng)
{
    if (kem && kem->keygen_batch && items && count > 0) {
        kem->keygen_batch(items, count, rng);
        return first_failure(&kem_keygen, items, count);
    }
    return run(&kem_keygen, kem, cy_mlkem_group_calls(kem), 0, items, count, rng);
}

cyclotome_status cyclotome_kem_encaps_batch(const cyclotome_kem *kem, cyclotome_encaps_item *items,
                                            size_t count, const cyclotome_rng *rng)
{
    return run(&encaps, kem, cy_mlkem_group_calls(kem), 1, items, count, rng);
}

cyclotome_status cyclotome_kem_decaps_batch(const cyclotome_kem *kem, cyclotome_decaps_item *items,
                                            size_t count)
{
    return run(&decaps, kem, cy_mlkem_group_calls(kem), 2, items, count, NULL);
}

cyclotome_status cyclotome_sig_keygen_batch(const cyclotome_sig *scheme, cyclotome_keygen_item *items,
                                            size_t count, const cyclotome_rng *rng)
{
    return run(&sig_keygen, scheme, cy_mldsa_group_calls(scheme), 0, items, count, rng);
}

cyclotome_status cyclotome_sig_sign_batch(const cyclotome_sig *scheme, cyclotome_sign_item *items,
                                          size_t count, const cyclotome_rng *rng)
{
    return run(&sign, scheme, cy_mldsa_group_calls(scheme), 1, items, count, rng);
}

cyclotome_status cyclotome_sig_verify_batch(const cyclotome_sig *scheme, cyclotome_verify_item *items,
                                            size_t count)
{
    return run(&verify, scheme, cy_mldsa_group_calls(scheme), 2, items, count, NULL);
}

/* mu, a piece of the message at a time. */
#include "scheme/mldsa/entry.h"
#include "scheme/mldsa/steps.h"

/* A started stream; the caller's memory is copied in and out, since its declared type is bytes. */
typedef struct {
    cy_label label;
    cy_sponge sponge;
} started;

_Static_assert(sizeof(started) <= sizeof(cyclotome_sig_stream), "a stream holds a sponge");

#define STARTED cy_label_of('M', 0, false)

/* tr = H(pk), read through `tr` itself. */
static cyclotome_status hash_public_key(cy_sponge *sponge, uint8_t tr[CY_MLDSA_WIDE], const cy_mldsa_set *set,
                                        const cy_mldsa_key *key)
{
    const size_t size = cy_mldsa_t1_at(set->k);
    cyclotome_status status = CYCLOTOME_OK;
    cy_sponge_start(sponge, CY_SHAKE256);
    for (size_t offset = 0; offset < size && status == CYCLOTOME_OK; offset += CY_MLDSA_WIDE) {
        const size_t len = cy_min(CY_MLDSA_WIDE, size - offset);
        status = cy_mldsa_copy_from_key(tr, key, offset, len);
        cy_sponge_absorb(sponge, tr, len);
    }
    cy_sponge_pad(sponge);
    cy_sponge_squeeze(sponge, tr, cy_mldsa_tr_size(set));
    return status;
}

cyclotome_status cy_mldsa_enter_stream(const cy_mldsa_set *set, cyclotome_sig_stream *stream,
                                       const uint8_t *context, size_t context_len, const cy_mldsa_key *key,
                                       bool secret)
{
    const cy_mldsa_message message = {CY_MLDSA_PURE, CYCLOTOME_SHAKE256, NULL, 0, context, context_len};
    uint8_t tr[CY_MLDSA_WIDE];
    started state;

    cyclotome_wipe(stream, sizeof *stream);
    cyclotome_status status =
        stream && cy_mldsa_readable(key) ? cy_mldsa_check_message(set, &message) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status = secret ? cy_mldsa_copy_from_key(tr, key, CY_MLDSA_TR_AT, cy_mldsa_tr_size(set))
                        : hash_public_key(&state.sponge, tr, set, key);
    if (status != CYCLOTOME_OK)
        return status;

    memset(&state, 0, sizeof state);
    state.label = STARTED;
    cy_sponge_start(&state.sponge, CY_SHAKE256);
    cy_mldsa_absorb_prefix(&state.sponge, set, tr, &message);
    memcpy(stream, &state, sizeof state);
    return CYCLOTOME_OK;
}

static cyclotome_status resume(started *state, const cyclotome_sig_stream *stream)
{
    const cyclotome_status status = cy_check_label(stream, STARTED);
    if (status == CYCLOTOME_OK)
        memcpy(state, stream, sizeof *state);
    return status;
}

cyclotome_status cyclotome_sig_stream_update(cyclotome_sig_stream *stream, const uint8_t *piece,
                                             size_t piece_len)
{
    started state;
    const cyclotome_status status = piece || piece_len == 0 ? resume(&state, stream) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK) {
        cy_sponge_absorb(&state.sponge, piece, piece_len);
        memcpy(stream, &state, sizeof state);
    }
    return status;
}

cyclotome_status cyclotome_sig_stream_finish(cyclotome_sig_stream *stream, uint8_t mu[CYCLOTOME_MU_SIZE])
{
    started state;
    const cyclotome_status status = mu ? resume(&state, stream) : CYCLOTOME_BAD_ARGUMENT;
    if (status != CYCLOTOME_OK) {
        cyclotome_wipe(mu, CYCLOTOME_MU_SIZE);
        return status;
    }
    cy_sponge_pad(&state.sponge);
    cy_sponge_squeeze(&state.sponge, mu, CYCLOTOME_MU_SIZE);
    cyclotome_wipe(stream, sizeof *stream);
    return CYCLOTOME_OK;
}

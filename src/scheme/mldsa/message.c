/* mu = H(tr || M'), with M' as in Algorithms 2 to 5. For Dilithium, M' is the bare message. */
#include "scheme/mldsa/steps.h"

cyclotome_status cy_mldsa_check_message(const cy_mldsa_set *set, const cy_mldsa_message *message)
{
    if ((!message->bytes && message->len > 0) || (!message->context && message->context_len > 0))
        return CYCLOTOME_BAD_ARGUMENT;
    if (message->context_len > (set->dilithium ? 0U : 255U))
        return CYCLOTOME_BAD_CONTEXT;
    if (message->form != CY_MLDSA_PREHASHED)
        return CYCLOTOME_OK;
    if (set->dilithium)
        return CYCLOTOME_UNSUPPORTED;
    const size_t digest_size = cyclotome_hash_size(message->hash);
    if (digest_size == 0)
        return CYCLOTOME_BAD_ARGUMENT;
    return message->len == digest_size ? CYCLOTOME_OK : CYCLOTOME_BAD_LENGTH;
}

void cy_mldsa_absorb_prefix(cy_sponge *sponge, const cy_mldsa_set *set, const uint8_t *tr,
                            const cy_mldsa_message *message)
{
    cy_sponge_absorb(sponge, tr, cy_mldsa_tr_size(set));
    if (set->dilithium)
        return;
    const bool prehashed = message->form == CY_MLDSA_PREHASHED;
    const uint8_t domain[] = {prehashed, (uint8_t)message->context_len};
    cy_sponge_absorb(sponge, domain, sizeof domain);
    cy_sponge_absorb(sponge, message->context, message->context_len);
    if (prehashed) {
        const uint8_t oid[] = {
            0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, (uint8_t)message->hash};
        cy_sponge_absorb(sponge, oid, sizeof oid);
    }
}

void cy_mldsa_hash_message(cy_mldsa_work *work, const cy_mldsa_message *message)
{
    if (message->form == CY_MLDSA_MU) {
        memcpy(work->mu, message->bytes, sizeof work->mu);
        return;
    }
    cy_chain *chain = cy_lanes_open(&work->lanes, CY_SHAKE256);
    cy_mldsa_absorb_prefix(cy_chain_sponge(chain), work->set, work->mu, message);
    cy_lanes_absorb(&work->lanes, chain, message->bytes, message->len);
    cy_lanes_close(chain, work->mu, sizeof work->mu);
    cy_lanes_await(&work->lanes, chain);
}

/* Encryption (RFC 8017, section 7.1). A block is a zero byte, the masked seed and the masked data; the data
 * is the label's hash, zeros, a one and the message. */
#include "base/guard.h"
#include "hash/sha1.h"
#include "scheme/rsa/padding.h"

typedef struct {
    uint8_t block[CYCLOTOME_RSA_MAX_SIZE], label_hash[CYCLOTOME_HASH_MAX_SIZE];
    cyclotome_hash_id hash;
    size_t size, hash_size, data_len, limit;
    uint8_t *seed, *data;
} workspace;

static size_t hash_size_of(cyclotome_hash_id hash)
{
    return hash == CYCLOTOME_RSA_OAEP_SHA1 ? CY_SHA1_SIZE : cy_rsa_hash_size(hash);
}

size_t cyclotome_rsa_oaep_limit(cyclotome_hash_id hash, const cyclotome_rsa_public_key *pk)
{
    const size_t size = cyclotome_rsa_size(pk), hash_size = hash_size_of(hash);
    return size > 0 && hash_size > 0 ? size - 2 * hash_size - 2 : 0;
}

static bool start(workspace *work, cyclotome_hash_id hash, const uint8_t *label, size_t label_len,
                  const cyclotome_rsa_public_key *pk)
{
    *work = (workspace){.hash = hash,
                        .size = cyclotome_rsa_size(pk),
                        .hash_size = hash_size_of(hash),
                        .limit = cyclotome_rsa_oaep_limit(hash, pk)};
    if (work->limit == 0 || (!label && label_len > 0))
        return false;
    work->seed = work->block + 1;
    work->data = work->seed + work->hash_size;
    work->data_len = work->size - 1 - work->hash_size;
    cy_rsa_hash(work->label_hash, hash, label, label_len, NULL, 0);
    return true;
}

static void mask_data(const workspace *work)
{
    cy_rsa_mask(work->data, work->data_len, work->hash, work->hash_size, work->seed, work->hash_size);
}

static void mask_seed(const workspace *work)
{
    cy_rsa_mask(work->seed, work->hash_size, work->hash, work->hash_size, work->data, work->data_len);
}

static CY_NOINLINE cyclotome_status encrypt_message(workspace *work, uint8_t *ct, const uint8_t *msg,
                                                    size_t msg_len, const cy_rsa_public *pk,
                                                    const cyclotome_rng *rng)
{
    const cyclotome_status status = cyclotome_random(work->seed, work->hash_size, rng);
    if (status != CYCLOTOME_OK)
        return status;
    memcpy(work->data, work->label_hash, work->hash_size);
    work->block[work->size - msg_len - 1] = 1;
    if (msg_len > 0)
        memcpy(work->block + work->size - msg_len, msg, msg_len);
    mask_data(work);
    mask_seed(work);
    return cy_rsa_public_power(ct, work->block, pk, CY_SECRET);
}

cyclotome_status cyclotome_rsa_oaep_encrypt(uint8_t *ct, size_t ct_len, cyclotome_hash_id hash,
                                            const uint8_t *msg, size_t msg_len, const uint8_t *label,
                                            size_t label_len, const cyclotome_rsa_public_key *pk,
                                            const cyclotome_rng *rng)
{
    workspace work;
    const cy_guard guard = cy_guard_enter();
    cyclotome_status status = cy_check_label(pk, cy_rsa_label(false));
    if (status == CYCLOTOME_OK && !(ct && (msg || msg_len == 0) && start(&work, hash, label, label_len, pk)))
        status = CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK && (ct_len != work.size || msg_len > work.limit))
        status = CYCLOTOME_BAD_LENGTH;
    if (status == CYCLOTOME_OK)
        status = encrypt_message(&work, ct, msg, msg_len, (const cy_rsa_public *)pk, rng);
    if (status == CYCLOTOME_OK)
        cy_declassify(ct, ct_len);
    else
        cyclotome_wipe(ct, ct_len);
    cyclotome_wipe(&work, sizeof work);
    cy_guard_leave(guard);
    return status;
}

/* Looks at every byte in the same way, and reveals one verdict on them all: telling a wrong first byte from
 * any other fault is enough to decrypt (Manger's attack). */
static bool decode(const workspace *work, size_t *msg_len)
{
    mask_seed(work);
    mask_data(work);
    cy_limb wrong = work->block[0], searching = CY_ALL, len = 0;
    for (size_t i = 0; i < work->hash_size; i++)
        wrong |= (cy_limb)(work->data[i] ^ work->label_hash[i]);
    for (size_t i = work->hash_size; i < work->data_len; i++) {
        const cy_limb byte = work->data[i], first = searching & ~cy_limb_zero_mask(byte);
        len += ~searching & 1;
        wrong |= first & (byte ^ 1);
        searching ^= first;
    }
    if (cy_reveal_nonzero((unsigned)(wrong | searching)))
        return false;
    cy_declassify(&len, sizeof len); /* the caller learns it */
    *msg_len = (size_t)len;
    return true;
}

static CY_NOINLINE cyclotome_status decrypt_message(workspace *work, uint8_t *msg, size_t *msg_len,
                                                    const uint8_t *ct, size_t ct_len, const cy_rsa_secret *sk,
                                                    const cyclotome_rng *rng)
{
    if (ct_len != work->size)
        return CYCLOTOME_DECRYPTION_FAILED;
    const cyclotome_status status = cy_rsa_secret_power(work->block, ct, sk, rng);
    if (status != CYCLOTOME_OK)
        return status == CYCLOTOME_NOT_BELOW_MODULUS ? CYCLOTOME_DECRYPTION_FAILED : status;
    if (!decode(work, msg_len))
        return CYCLOTOME_DECRYPTION_FAILED;
    memcpy(msg, work->block + work->size - *msg_len, *msg_len);
    return CYCLOTOME_OK;
}

cyclotome_status cyclotome_rsa_oaep_decrypt(uint8_t *msg, size_t *msg_len, size_t capacity,
                                            cyclotome_hash_id hash, const uint8_t *ct, size_t ct_len,
                                            const uint8_t *label, size_t label_len,
                                            const cyclotome_rsa_secret_key *sk, const cyclotome_rng *rng)
{
    workspace work;
    const cy_guard guard = cy_guard_enter();
    cyclotome_wipe(msg, capacity);
    cyclotome_wipe(msg_len, sizeof *msg_len);
    cyclotome_status status = cy_check_label(sk, cy_rsa_label(true));
    if (status == CYCLOTOME_OK && !(msg && msg_len && (ct || ct_len == 0) &&
                                    start(&work, hash, label, label_len, cyclotome_rsa_public_key_of(sk))))
        status = CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK && capacity < work.limit)
        status = CYCLOTOME_SHORT_BUFFER;
    if (status == CYCLOTOME_OK)
        status = decrypt_message(&work, msg, msg_len, ct, ct_len, (const cy_rsa_secret *)sk, rng);
    cyclotome_wipe(&work, sizeof work);
    cy_guard_leave(guard);
    return status;
}

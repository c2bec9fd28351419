#include "scheme/rsa/padding.h"

#include "base/bytes.h"
#include "hash/sha1.h"

cyclotome_status cy_rsa_check_signing(const void *key, bool secret, cyclotome_hash_id hash,
                                      const uint8_t *digest, size_t digest_len)
{
    if (!digest || cy_rsa_hash_size(hash) == 0)
        return CYCLOTOME_BAD_ARGUMENT;
    return digest_len == cy_rsa_hash_size(hash) ? cy_check_label(key, cy_rsa_label(secret))
                                                : CYCLOTOME_BAD_LENGTH;
}

uint8_t cy_rsa_pkcs1_byte(size_t i, size_t size, cyclotome_hash_id hash, const uint8_t *digest,
                          size_t digest_len)
{
    const size_t digest_at = size - digest_len, info_size = 20;
    if (i >= digest_at)
        return digest[i - digest_at];
    if (i < digest_at - info_size)
        return (uint8_t)(i < 2 ? i : 0xFF);
    /* clang-format off */
    const uint8_t info[] = {
        0x00,                                                                   /* ends the padding */
        0x30, (uint8_t)(17 + digest_len), 0x30, 13,                             /* DigestInfo, its algorithm */
        0x06, 9, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, (uint8_t)hash, /* the OID */
        0x05, 0, 0x04, (uint8_t)digest_len};                                    /* NULL, OCTET STRING */
    /* clang-format on */
    return info[i - (digest_at - info_size)];
}

void cy_rsa_hash(uint8_t *digest, cyclotome_hash_id hash, const uint8_t *head, size_t head_len,
                 const uint8_t *tail, size_t tail_len)
{
    cyclotome_hash_stream stream;
    if (hash == CYCLOTOME_RSA_OAEP_SHA1)
        cy_sha1(digest, head, head_len, tail, tail_len);
    else if (cyclotome_hash_start(hash, &stream) || cyclotome_hash_stream_update(&stream, head, head_len) ||
             cyclotome_hash_stream_update(&stream, tail, tail_len) ||
             cyclotome_hash_stream_finish(&stream, digest))
        cyclotome_wipe(digest, cyclotome_hash_size(hash)); /* callers have ruled out every cause */
}

void cy_rsa_mask(uint8_t *data, size_t len, cyclotome_hash_id hash, size_t hash_size, const uint8_t *seed,
                 size_t seed_len)
{
    uint8_t mask[CYCLOTOME_HASH_MAX_SIZE], counter[4] = {0};
    for (size_t at = 0; at < len; at += hash_size, counter[3]++) {
        cy_rsa_hash(mask, hash, seed, seed_len, counter, sizeof counter);
        for (size_t i = 0; i < cy_min(hash_size, len - at); i++)
            data[at + i] ^= mask[i];
    }
    cyclotome_wipe(mask, sizeof mask);
}

void cy_pss_hash(uint8_t *salted, cyclotome_hash_id hash, const uint8_t *digest, size_t digest_len,
                 const uint8_t *salt, size_t salt_len)
{
    uint8_t head[8 + CYCLOTOME_HASH_MAX_SIZE] = {0};
    memcpy(head + 8, digest, digest_len);
    cy_rsa_hash(salted, hash, head, 8 + digest_len, salt, salt_len);
}

/* The encodings of RFC 8017 that signing, verification and encryption share. A "block" is an integer of
 * cy_rsa_size bytes. */
#ifndef CY_SCHEME_RSA_PADDING_H
#define CY_SCHEME_RSA_PADDING_H

#include "scheme/rsa/keys.h"

/* The bytes in a digest, or 0 for a function that signatures do not take. */
CY_INLINE size_t cy_rsa_hash_size(cyclotome_hash_id hash)
{
    return hash < CYCLOTOME_SHAKE128 ? cyclotome_hash_size(hash) : 0;
}

/* What signing and verifying both check first. `key` is secret or public. */
cyclotome_status cy_rsa_check_signing(const void *key, bool secret, cyclotome_hash_id hash,
                                      const uint8_t *digest, size_t digest_len);

/* Byte `i` of the PKCS#1 v1.5 block (section 9.2). */
uint8_t cy_rsa_pkcs1_byte(size_t i, size_t size, cyclotome_hash_id hash, const uint8_t *digest,
                          size_t digest_len);

/* The digest of two strings joined, by a function that signatures or OAEP take. */
void cy_rsa_hash(uint8_t *digest, cyclotome_hash_id hash, const uint8_t *head, size_t head_len,
                 const uint8_t *tail, size_t tail_len);

/* XORs MGF1 of the seed into `data` (appendix B.2.1). */
void cy_rsa_mask(uint8_t *data, size_t len, cyclotome_hash_id hash, size_t hash_size, const uint8_t *seed,
                 size_t seed_len);

/* A PSS block (section 9.1) is the masked data, the salted hash and this byte. Its top bit is that of n. */
#define CY_PSS_TRAILER 0xBC

typedef struct {
    uint8_t *data, *salted; /* the data is zeros, a one and the salt */
    size_t data_len;
    uint8_t first_bits; /* those of data[0] that count */
} cy_pss_layout;

CY_INLINE cy_pss_layout cy_pss_lay_out(uint8_t *block, const cy_rsa_public *pk, size_t digest_len)
{
    const size_t bits = pk->bits - 1U, len = (bits + 7) / 8, data_len = len - digest_len - 1;
    uint8_t *data = block + cy_rsa_size(pk) - len;
    return (cy_pss_layout){data, data + data_len, data_len, (uint8_t)(0xFF >> (8 * len - bits))};
}

void cy_pss_hash(uint8_t *salted, cyclotome_hash_id hash, const uint8_t *digest, size_t digest_len,
                 const uint8_t *salt, size_t salt_len);

#endif

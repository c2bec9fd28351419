/* Verification (RFC 8017, sections 8.1.2 and 8.2.2). Everything here is public. */
#include "scheme/rsa/padding.h"

static cyclotome_status check_arguments(const uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                        const uint8_t *digest, size_t digest_len,
                                        const cyclotome_rsa_public_key *pk)
{
    const cyclotome_status status = sig || sig_len == 0
                                        ? cy_rsa_check_signing(pk, false, hash, digest, digest_len)
                                        : CYCLOTOME_BAD_ARGUMENT;
    return status == CYCLOTOME_OK && sig_len != cyclotome_rsa_size(pk) ? CYCLOTOME_BAD_SIGNATURE : status;
}

/* It compares the whole block with the one expected, and parses nothing. */
cyclotome_status cyclotome_rsa_pkcs1_verify(const uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                            const uint8_t *digest, size_t digest_len,
                                            const cyclotome_rsa_public_key *pk)
{
    const cyclotome_status status = check_arguments(sig, sig_len, hash, digest, digest_len, pk);
    if (status != CYCLOTOME_OK)
        return status;
    uint8_t *block = CY_STACK_BYTES(sig_len);
    if (cy_rsa_public_power(block, sig, (const cy_rsa_public *)pk, CY_VARTIME) != CYCLOTOME_OK)
        return CYCLOTOME_BAD_SIGNATURE;
    for (size_t i = 0; i < sig_len; i++)
        if (block[i] != cy_rsa_pkcs1_byte(i, sig_len, hash, digest, digest_len))
            return CYCLOTOME_BAD_SIGNATURE;
    return CYCLOTOME_OK;
}

static bool is_pss_block(uint8_t *block, cyclotome_hash_id hash, const uint8_t *digest, size_t digest_len,
                         size_t salt_len, const cy_rsa_public *pk)
{
    const cy_pss_layout pss = cy_pss_lay_out(block, pk, digest_len);
    if (pss.salted[digest_len] != CY_PSS_TRAILER || pss.data[0] > pss.first_bits ||
        (pss.data > block && block[0] != 0))
        return false;
    cy_rsa_mask(pss.data, pss.data_len, hash, digest_len, pss.salted, digest_len);
    pss.data[0] &= pss.first_bits;
    const uint8_t *mark = pss.data;
    while (mark < pss.salted - 1 && *mark == 0)
        mark++;
    const size_t found_len = (size_t)(pss.salted - mark) - 1;
    if (*mark != 1 || (salt_len != found_len && salt_len != CYCLOTOME_RSA_ANY_SALT))
        return false;
    uint8_t salted[CYCLOTOME_HASH_MAX_SIZE];
    cy_pss_hash(salted, hash, digest, digest_len, mark + 1, found_len);
    return memcmp(salted, pss.salted, digest_len) == 0;
}

cyclotome_status cyclotome_rsa_pss_verify(const uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                          const uint8_t *digest, size_t digest_len, size_t salt_len,
                                          const cyclotome_rsa_public_key *pk)
{
    const cy_rsa_public *key = (const cy_rsa_public *)pk;
    const cyclotome_status status = check_arguments(sig, sig_len, hash, digest, digest_len, pk);
    if (status != CYCLOTOME_OK)
        return status;
    uint8_t *block = CY_STACK_BYTES(sig_len);
    const bool valid = cy_rsa_public_power(block, sig, key, CY_VARTIME) == CYCLOTOME_OK &&
                       is_pss_block(block, hash, digest, digest_len, salt_len, key);
    return valid ? CYCLOTOME_OK : CYCLOTOME_BAD_SIGNATURE;
}

/* Signing (RFC 8017, sections 8.1.1 and 8.2.1). The block is built in the signature's buffer. */
#include "base/guard.h"
#include "scheme/rsa/padding.h"

static cyclotome_status check_arguments(const uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                        const uint8_t *digest, size_t digest_len, const cy_rsa_secret *sk)
{
    const cyclotome_status status =
        sig ? cy_rsa_check_signing(sk, true, hash, digest, digest_len) : CYCLOTOME_BAD_ARGUMENT;
    return status == CYCLOTOME_OK && sig_len != cy_rsa_size(&sk->pk.inside) ? CYCLOTOME_BAD_LENGTH : status;
}

static cyclotome_status sign_block(cyclotome_status status, uint8_t *sig, size_t sig_len,
                                   const cy_rsa_secret *sk, const cyclotome_rng *rng)
{
    const cy_guard guard = cy_guard_enter();
    if (status == CYCLOTOME_OK)
        status = cy_rsa_secret_power(sig, sig, sk, rng);
    if (status == CYCLOTOME_OK)
        cy_declassify(sig, sig_len); /* it has passed its check, so it follows from the block and n */
    else
        cyclotome_wipe(sig, sig_len);
    cy_guard_leave(guard);
    return status;
}

cyclotome_status cyclotome_rsa_pkcs1_sign(uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                          const uint8_t *digest, size_t digest_len,
                                          const cyclotome_rsa_secret_key *sk, const cyclotome_rng *rng)
{
    const cy_rsa_secret *key = (const cy_rsa_secret *)sk;
    const cyclotome_status status = check_arguments(sig, sig_len, hash, digest, digest_len, key);
    for (size_t i = 0; status == CYCLOTOME_OK && i < sig_len; i++)
        sig[i] = cy_rsa_pkcs1_byte(i, sig_len, hash, digest, digest_len);
    return sign_block(status, sig, sig_len, key, rng);
}

static cyclotome_status encode_pss(uint8_t *block, cyclotome_hash_id hash, const uint8_t *digest,
                                   size_t digest_len, size_t salt_len, const cy_rsa_public *pk,
                                   const cyclotome_rng *rng)
{
    const cy_pss_layout pss = cy_pss_lay_out(block, pk, digest_len);
    if (salt_len >= pss.data_len)
        return CYCLOTOME_BAD_LENGTH;
    uint8_t *salt = pss.salted - salt_len;
    memset(block, 0, (size_t)(salt - block));
    salt[-1] = 1;
    const cyclotome_status status = salt_len > 0 ? cyclotome_random(salt, salt_len, rng) : CYCLOTOME_OK;
    cy_pss_hash(pss.salted, hash, digest, digest_len, salt, salt_len);
    cy_rsa_mask(pss.data, pss.data_len, hash, digest_len, pss.salted, digest_len);
    pss.data[0] &= pss.first_bits;
    pss.salted[digest_len] = CY_PSS_TRAILER;
    return status;
}

cyclotome_status cyclotome_rsa_pss_sign(uint8_t *sig, size_t sig_len, cyclotome_hash_id hash,
                                        const uint8_t *digest, size_t digest_len, size_t salt_len,
                                        const cyclotome_rsa_secret_key *sk, const cyclotome_rng *rng)
{
    const cy_rsa_secret *key = (const cy_rsa_secret *)sk;
    cyclotome_status status = check_arguments(sig, sig_len, hash, digest, digest_len, key);
    if (status == CYCLOTOME_OK)
        status = encode_pss(sig, hash, digest, digest_len, salt_len, &key->pk.inside, rng);
    return sign_block(status, sig, sig_len, key, rng);
}

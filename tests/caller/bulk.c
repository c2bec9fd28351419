#include "caller/bulk.h"

#include <string.h>

#include "hash/sponge.h"

enum { LARGEST = 5000, SEED_SIZE = 64, SECRET_SIZE = 32, DIGEST_SIZE = 32 };

#define TRY(call)                               \
    do {                                        \
        const cyclotome_status status = (call); \
        if (status != CYCLOTOME_OK)             \
            return status;                      \
    } while (0)

static int squeeze(void *sponge, uint8_t *out, size_t len)
{
    cy_sponge_squeeze(sponge, out, len);
    return 0;
}

static void start(cy_sponge *inputs, cy_sponge *outputs)
{
    cy_sponge_start(inputs, CY_SHAKE128);
    cy_sponge_pad(inputs);
    cy_sponge_start(outputs, CY_SHAKE128);
}

static cyclotome_status finish(uint8_t *digest, cy_sponge *outputs)
{
    cy_sponge_pad(outputs);
    cy_sponge_squeeze(outputs, digest, DIGEST_SIZE);
    return CYCLOTOME_OK;
}

cyclotome_status test_accumulate_kem(const cyclotome_kem *kem, uint8_t *digest, size_t rounds, size_t per_key)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem);
    const size_t ct_len = cyclotome_kem_ciphertext_size(kem);
    uint8_t seed[SEED_SIZE], pk[LARGEST], sk[LARGEST], ct[LARGEST], sent[SECRET_SIZE], got[SECRET_SIZE];
    cy_sponge inputs, outputs;
    const cyclotome_rng rng = {squeeze, &inputs};
    start(&inputs, &outputs);
    for (size_t round = 0; round < rounds; round++) {
        if (round % per_key == 0) {
            cy_sponge_squeeze(&inputs, seed, cyclotome_kem_seed_size(kem));
            TRY(cyclotome_kem_keygen_from_seed(kem, pk, sk, seed, cyclotome_kem_seed_size(kem)));
        }
        TRY(cyclotome_kem_encaps(kem, ct, sent, pk, pk_len, &rng));
        TRY(cyclotome_kem_decaps(kem, got, ct, ct_len, sk, sk_len));
        if (memcmp(sent, got, sizeof sent) != 0)
            return CYCLOTOME_KEY_INCONSISTENT;
        cy_sponge_absorb(&outputs, pk, pk_len);
        cy_sponge_absorb(&outputs, ct, ct_len);
        cy_sponge_absorb(&outputs, sent, sizeof sent);
        cy_sponge_squeeze(&inputs, ct, ct_len);
        TRY(cyclotome_kem_decaps(kem, got, ct, ct_len, sk, sk_len));
        cy_sponge_absorb(&outputs, got, sizeof got);
    }
    return finish(digest, &outputs);
}

cyclotome_status test_accumulate_sig(const cyclotome_sig *scheme, uint8_t *digest, size_t rounds)
{
    const size_t pk_len = cyclotome_sig_public_key_size(scheme),
                 sk_len = cyclotome_sig_secret_key_size(scheme);
    const size_t sig_len = cyclotome_sig_signature_size(scheme), seed_len = cyclotome_sig_seed_size(scheme);
    uint8_t seed[SEED_SIZE], pk[LARGEST], sk[LARGEST], sig[LARGEST];
    cy_sponge inputs, outputs;
    start(&inputs, &outputs);
    while (rounds-- > 0) {
        cy_sponge_squeeze(&inputs, seed, seed_len);
        TRY(cyclotome_sig_keygen_from_seed(scheme, pk, sk, seed, seed_len));
        TRY(cyclotome_sig_sign(scheme, sig, NULL, 0, NULL, 0, sk, sk_len, &cyclotome_deterministic));
        TRY(cyclotome_sig_verify(scheme, sig, sig_len, NULL, 0, NULL, 0, pk, pk_len));
        cy_sponge_absorb(&outputs, pk, pk_len);
        cy_sponge_absorb(&outputs, sig, sig_len);
    }
    return finish(digest, &outputs);
}

cyclotome_status test_decaps_each_flip(const cyclotome_kem *kem, uint8_t *digest, const uint8_t *ct,
                                       const uint8_t *sk, const cyclotome_kem_prepared_secret_key *prepared,
                                       size_t stride)
{
    const size_t ct_len = cyclotome_kem_ciphertext_size(kem), sk_len = cyclotome_kem_secret_key_size(kem);
    uint8_t flipped[LARGEST], ss[SECRET_SIZE];
    cy_sponge outputs;
    cy_sponge_start(&outputs, CY_SHAKE128);
    for (size_t bit = 0; bit < 8 * ct_len; bit += stride) {
        memcpy(flipped, ct, ct_len);
        flipped[bit / 8] ^= (uint8_t)(1 << bit % 8);
        TRY(prepared ? cyclotome_kem_decaps_prepared(kem, ss, flipped, ct_len, prepared)
                     : cyclotome_kem_decaps(kem, ss, flipped, ct_len, sk, sk_len));
        cy_sponge_absorb(&outputs, ss, sizeof ss);
    }
    return finish(digest, &outputs);
}

cyclotome_status test_stream_repeat(cyclotome_sig_stream *stream, const uint8_t *piece, size_t piece_len,
                                    size_t count)
{
    while (count-- > 0)
        TRY(cyclotome_sig_stream_update(stream, piece, piece_len));
    return CYCLOTOME_OK;
}

cyclotome_status test_sponge(unsigned kind, uint8_t *out, size_t out_len, const uint8_t *msg, size_t msg_len,
                             size_t step)
{
    cy_sponge sponge;
    cy_sponge_start(&sponge, (cy_sponge_kind)kind);
    for (size_t at = 0; at < msg_len; at += step)
        cy_sponge_absorb(&sponge, msg + at, cy_min(step, msg_len - at));
    cy_sponge_pad(&sponge);
    for (size_t at = 0; at < out_len; at += step)
        cy_sponge_squeeze(&sponge, out + at, cy_min(step, out_len - at));
    return CYCLOTOME_OK;
}

const cyclotome_rng *test_deterministic(void)
{
    return &cyclotome_deterministic;
}

cyclotome_status test_batch_kem_keygen(const cyclotome_kem *kem, uint8_t *pk, uint8_t *sk,
                                       const cyclotome_rng *rng)
{
    return cyclotome_kem_keygen_batch(kem, &(cyclotome_keygen_item){pk, sk, CYCLOTOME_OK}, 1, rng);
}

cyclotome_status test_many_keys(const cyclotome_kem *kem, uint8_t *pks, uint8_t *sks, size_t count,
                                const cyclotome_rng *rng)
{
    static cyclotome_keygen_item items[32];
    for (size_t i = 0; i < count; i++) {
        items[i].pk = pks + i * cyclotome_kem_public_key_size(kem);
        items[i].sk = sks + i * cyclotome_kem_secret_key_size(kem);
    }
    return cyclotome_kem_keygen_batch(kem, items, count, rng);
}

cyclotome_status test_batch_kem_encaps(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                       size_t pk_len, const cyclotome_rng *rng)
{
    return cyclotome_kem_encaps_batch(kem, &(cyclotome_encaps_item){ct, ss, pk, pk_len, CYCLOTOME_OK}, 1,
                                      rng);
}

cyclotome_status test_batch_kem_decaps(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct,
                                       size_t ct_len, const uint8_t *sk, size_t sk_len)
{
    return cyclotome_kem_decaps_batch(kem, &(cyclotome_decaps_item){ss, ct, ct_len, sk, sk_len, CYCLOTOME_OK},
                                      1);
}

cyclotome_status test_many_decaps(const cyclotome_kem *kem, const uint8_t *ct, size_t ct_len,
                                  const uint8_t *sk, size_t sk_len)
{
    enum { COUNT = 19 };
    static uint8_t secrets[COUNT][32];
    static cyclotome_decaps_item items[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        items[i] = (cyclotome_decaps_item){secrets[i], ct, ct_len, sk, sk_len, CYCLOTOME_OK};
    return cyclotome_kem_decaps_batch(kem, items, COUNT);
}

cyclotome_status test_batch_sig_keygen(const cyclotome_sig *scheme, uint8_t *pk, uint8_t *sk,
                                       const cyclotome_rng *rng)
{
    return cyclotome_sig_keygen_batch(scheme, &(cyclotome_keygen_item){pk, sk, CYCLOTOME_OK}, 1, rng);
}

cyclotome_status test_batch_sig_sign(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                     size_t msg_len, const uint8_t *context, size_t context_len,
                                     const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng)
{
    return cyclotome_sig_sign_batch(
        scheme, &(cyclotome_sign_item){sig, msg, msg_len, context, context_len, sk, sk_len, CYCLOTOME_OK}, 1,
        rng);
}

cyclotome_status test_batch_sig_verify(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                       const uint8_t *msg, size_t msg_len, const uint8_t *context,
                                       size_t context_len, const uint8_t *pk, size_t pk_len)
{
    return cyclotome_sig_verify_batch(
        scheme,
        &(cyclotome_verify_item){sig, sig_len, msg, msg_len, context, context_len, pk, pk_len, CYCLOTOME_OK},
        1);
}

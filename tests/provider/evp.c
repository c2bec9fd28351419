/* What the openssl command cannot reach: every KEM, reused and shared keys, streams, and wrong buffers. */
#include <cyclotome/cyclotome.h>
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <pthread.h>
#include <string.h>

#include "check.h"

#define ROOM 5000

static size_t stride(void)
{
    return getenv("CYCLOTOME_TEST_SLOW") ? 100 : 1;
}

static EVP_PKEY *generate(const char *name)
{
    EVP_PKEY *made = NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, name, "provider=cyclotome");
    if (context && EVP_PKEY_keygen_init(context) > 0)
        EVP_PKEY_generate(context, &made);
    EVP_PKEY_CTX_free(context);
    return made;
}

/* A key's later uses take its prepared form. */
static void exchange_thrice(void *pair)
{
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(NULL, pair, NULL);
    for (int use = 0; use < 3; use++) {
        uint8_t ct[ROOM], sent[80], received[80];
        size_t ct_len = sizeof ct, sent_len = sizeof sent, received_len = sizeof received, one = 1;
        CHECK(EVP_PKEY_encapsulate_init(context, NULL) > 0);
        CHECK(EVP_PKEY_encapsulate(context, ct, &one, sent, &sent_len) <= 0);
        CHECK(EVP_PKEY_encapsulate(context, ct, &ct_len, sent, &sent_len) > 0);
        CHECK(EVP_PKEY_decapsulate_init(context, NULL) > 0);
        CHECK(EVP_PKEY_decapsulate(context, received, &received_len, ct, ct_len - 1) <= 0);
        CHECK(EVP_PKEY_decapsulate(context, received, &received_len, ct, ct_len) > 0);
        CHECK(sent_len == received_len && sent_len >= 32 && memcmp(sent, received, sent_len) == 0);
    }
    EVP_PKEY_CTX_free(context);
}

static void *exchange_in_thread(void *pair)
{
    exchange_thrice(pair);
    return NULL;
}

TEST(every_kem_exchanges_a_secret_and_refuses_wrong_lengths)
{
    for (size_t i = 0; cyclotome_kem_at(i); i += stride()) {
        EVP_PKEY *pair = generate(cyclotome_kem_name(cyclotome_kem_at(i)));
        exchange_thrice(pair);
        EVP_PKEY_free(pair);
    }
}

TEST(threads_share_a_copy_of_a_hybrid_key)
{
    EVP_PKEY *pair = generate("X25519MLKEM768"), *copy = EVP_PKEY_dup(pair),
             *other = generate("X25519MLKEM768");
    CHECK(EVP_PKEY_eq(pair, copy) == 1 && EVP_PKEY_eq(pair, other) == 0);
    EVP_PKEY_free(pair);
    EVP_PKEY_free(other);
    pthread_t threads[4];
    for (size_t i = 0; i < 4; i++)
        CHECK(pthread_create(&threads[i], NULL, exchange_in_thread, copy) == 0);
    for (size_t i = 0; i < 4; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    EVP_PKEY_free(copy);
}

TEST(a_streamed_signature_is_one_of_the_whole_message)
{
    for (size_t i = 0; cyclotome_sig_at(i); i += stride()) {
        const cyclotome_sig *scheme = cyclotome_sig_at(i);
        const uint8_t msg[300] = {1};
        uint8_t pk[ROOM], sig[ROOM];
        size_t pk_len = sizeof pk;
        EVP_PKEY *pair = generate(cyclotome_sig_name(scheme));
        CHECK(EVP_PKEY_get_raw_public_key(pair, pk, &pk_len));
        EVP_PKEY *public = EVP_PKEY_new_raw_public_key_ex(NULL, cyclotome_sig_name(scheme), NULL, pk, pk_len);
        for (size_t len = 0; len <= sizeof msg; len += 100) {
            size_t sig_len = sizeof sig, too_short = 100;
            EVP_MD_CTX *signer = EVP_MD_CTX_new(), *verifier = EVP_MD_CTX_new();
            CHECK(EVP_DigestSignInit_ex(signer, NULL, NULL, NULL, NULL, pair, NULL));
            CHECK(EVP_DigestSignUpdate(signer, msg, len / 3) &&
                  EVP_DigestSignUpdate(signer, msg + len / 3, len - len / 3));
            CHECK(EVP_DigestSignFinal(signer, sig, &too_short) <= 0 &&
                  EVP_DigestSignFinal(signer, sig, &sig_len) > 0);
            CHECK(cyclotome_sig_verify(scheme, sig, sig_len, msg, len, NULL, 0, pk, pk_len) == CYCLOTOME_OK);

            CHECK(EVP_DigestVerifyInit_ex(verifier, NULL, NULL, NULL, NULL, public, NULL));
            CHECK(EVP_DigestVerifyUpdate(verifier, msg, len) &&
                  EVP_DigestVerifyFinal(verifier, sig, sig_len) == 1);
            CHECK(EVP_DigestVerifyUpdate(verifier, msg, 1) &&
                  EVP_DigestVerifyFinal(verifier, sig, sig_len) == 0);
            EVP_MD_CTX_free(signer);
            EVP_MD_CTX_free(verifier);
        }
        EVP_PKEY_free(pair);
        EVP_PKEY_free(public);
    }
}

TEST(a_public_key_neither_signs_nor_decapsulates_nor_changes)
{
    uint8_t zeros[ROOM] = {0}, sig[ROOM];
    size_t sig_len = sizeof sig;
    EVP_PKEY *kem = EVP_PKEY_new_raw_public_key_ex(NULL, "ML-KEM-512", NULL, zeros, 800);
    EVP_PKEY *dsa = EVP_PKEY_new_raw_public_key_ex(NULL, "ML-DSA-44", NULL, zeros, 1312);
    EVP_PKEY_CTX *receiver = EVP_PKEY_CTX_new_from_pkey(NULL, kem, NULL),
                 *signer = EVP_PKEY_CTX_new_from_pkey(NULL, dsa, NULL);
    CHECK(receiver && signer && EVP_PKEY_decapsulate_init(receiver, NULL) <= 0);
    CHECK(EVP_PKEY_sign_init(signer) <= 0 || EVP_PKEY_sign(signer, sig, &sig_len, zeros, 1) <= 0);
    CHECK(!EVP_PKEY_set1_encoded_public_key(kem, zeros, 800));
    CHECK(!EVP_PKEY_new_raw_public_key_ex(NULL, "ML-KEM-512", NULL, zeros, 801));
    EVP_PKEY_CTX_free(receiver);
    EVP_PKEY_CTX_free(signer);
    EVP_PKEY_free(kem);
    EVP_PKEY_free(dsa);
}

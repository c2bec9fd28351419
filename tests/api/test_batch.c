/* A batch gives what single calls give: outputs, statuses and draws, with bad items among the good. */
#include <cyclotome/cyclotome.h>
#include <stdbool.h>

#include "check.h"

enum { MOST = 69, ROOM = 5000 };

/* Counts its calls, and fails at one of them. */
typedef struct {
    uint8_t calls, fails_at;
} tape;

static int fill(void *state, uint8_t *out, size_t len)
{
    tape *self = state;
    for (size_t i = 0; i < len; i++)
        out[i] = (uint8_t)((i * i >> 3) + 37U * self->calls * (i + 1));
    return ++self->calls == self->fails_at;
}

static tape together, apart;
static const cyclotome_rng for_batch = {fill, &together}, for_singles = {fill, &apart};
static uint8_t pk[MOST][ROOM], sk[MOST][ROOM], token[MOST][ROOM], ss[MOST][32], first[ROOM], second[ROOM];
static cyclotome_status first_failure;

static void rewind_tapes(uint8_t fails_at)
{
    together = apart = (tape){0, fails_at};
    first_failure = CYCLOTOME_OK;
}

static bool same_status(cyclotome_status batched, cyclotome_status single)
{
    first_failure = first_failure == CYCLOTOME_OK ? single : first_failure;
    return batched == single;
}

/* Past two groups where that is quick. */
static size_t count_for(const char *name)
{
    return getenv("CYCLOTOME_TEST_SLOW") || !strstr(name, "ML-") ? 9 : MOST;
}

static void check_kem(const cyclotome_kem *kem, size_t count)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem),
                 ct_len = cyclotome_kem_ciphertext_size(kem);
    cyclotome_keygen_item pairs[MOST];
    cyclotome_encaps_item sent[MOST];
    cyclotome_decaps_item received[MOST];
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (cyclotome_keygen_item){pk[i], i == 1 ? NULL : sk[i], CYCLOTOME_NO_SEED};
        sent[i] = (cyclotome_encaps_item){token[i], ss[i], pk[i], pk_len - (i == 2), CYCLOTOME_NO_SEED};
        received[i] = (cyclotome_decaps_item){ss[i],  i == 3 ? NULL : token[i], ct_len, sk[i],
                                              sk_len, CYCLOTOME_NO_SEED};
    }

    rewind_tapes(4);
    cyclotome_status result = cyclotome_kem_keygen_batch(kem, pairs, count, &for_batch);
    for (size_t i = 0; i < count; i++) {
        CHECK(same_status(pairs[i].status,
                          cyclotome_kem_keygen(kem, first, i == 1 ? NULL : second, &for_singles)));
        CHECK(memcmp(first, pk[i], pk_len) == 0 && (i == 1 || memcmp(second, sk[i], sk_len) == 0));
    }
    CHECK(result == first_failure && together.calls == apart.calls && pairs[0].status == CYCLOTOME_OK);

    memset(pk[5], 0xFF, 3); /* out of range in ML-KEM */
    rewind_tapes(7);
    result = cyclotome_kem_encaps_batch(kem, sent, count, &for_batch);
    for (size_t i = 0; i < count; i++) {
        CHECK(same_status(sent[i].status,
                          cyclotome_kem_encaps(kem, first, second, pk[i], sent[i].pk_len, &for_singles)));
        CHECK(memcmp(first, token[i], ct_len) == 0 && memcmp(second, ss[i], 32) == 0);
    }
    CHECK(result == first_failure && together.calls == apart.calls && sent[0].status == CYCLOTOME_OK);

    token[6][0] ^= 1;
    memset(sk[5], 0xFF, 3);  /* out of range in ML-KEM */
    sk[7][sk_len - 40] ^= 1; /* ML-KEM's stored hash */
    rewind_tapes(0);
    result = cyclotome_kem_decaps_batch(kem, received, count);
    for (size_t i = 0; i < count; i++) {
        CHECK(same_status(received[i].status,
                          cyclotome_kem_decaps(kem, first, received[i].ct, ct_len, sk[i], sk_len)));
        CHECK(memcmp(first, ss[i], 32) == 0);
    }
    CHECK(result == first_failure && received[0].status == CYCLOTOME_OK);
}

TEST(a_batch_of_a_kem_equals_single_calls)
{
    static const char *const names[] = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024",
                                        "Kyber768",   "LightSaber", "sntrup653"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        check_kem(cyclotome_kem_find(names[i]), count_for(names[i]));
}

static void check_signatures(const cyclotome_sig *scheme, size_t count, size_t context_len)
{
    const size_t pk_len = cyclotome_sig_public_key_size(scheme),
                 sk_len = cyclotome_sig_secret_key_size(scheme),
                 sig_len = cyclotome_sig_signature_size(scheme);
    static uint8_t msg[17 * MOST];
    cyclotome_keygen_item pairs[MOST];
    cyclotome_sign_item signed_[MOST];
    cyclotome_verify_item checked[MOST];
    check_fill(msg, sizeof msg);
    for (size_t i = 0; i < count; i++) {
        const size_t own_context_len = i == 2 ? 256 : context_len;
        pairs[i] = (cyclotome_keygen_item){pk[i], sk[i], CYCLOTOME_NO_SEED};
        signed_[i] = (cyclotome_sign_item){
            token[i], msg, 17 * i, msg, own_context_len, sk[i], sk_len - (i == 3), CYCLOTOME_NO_SEED};
        checked[i] = (cyclotome_verify_item){token[i],        sig_len, msg,    17 * i,           msg,
                                             own_context_len, pk[i],   pk_len, CYCLOTOME_NO_SEED};
    }

    rewind_tapes(2);
    cyclotome_status result = cyclotome_sig_keygen_batch(scheme, pairs, count, &for_batch);
    for (size_t i = 0; i < count; i++) {
        CHECK(same_status(pairs[i].status, cyclotome_sig_keygen(scheme, first, second, &for_singles)));
        CHECK(memcmp(first, pk[i], pk_len) == 0 && memcmp(second, sk[i], sk_len) == 0);
    }
    CHECK(result == CYCLOTOME_RNG_FAILED && together.calls == apart.calls);

    sk[4][200] = 0xFF; /* out of range */
    rewind_tapes(5);
    result = cyclotome_sig_sign_batch(scheme, signed_, count, &for_batch);
    for (size_t i = 0; i < count; i++) {
        const cyclotome_sign_item *item = &signed_[i];
        CHECK(same_status(item->status,
                          cyclotome_sig_sign(scheme, first, msg, item->msg_len, msg, item->context_len, sk[i],
                                             item->sk_len, &for_singles)));
        CHECK(memcmp(first, token[i], sig_len) == 0);
    }
    CHECK(result == first_failure && together.calls == apart.calls &&
          signed_[4].status == CYCLOTOME_KEY_OUT_OF_RANGE);

    token[5][0] ^= 1;
    token[7][sig_len - 1] = 0xFF; /* refused before its matrix is needed */
    rewind_tapes(0);
    result = cyclotome_sig_verify_batch(scheme, checked, count);
    for (size_t i = 0; i < count; i++)
        CHECK(same_status(checked[i].status, cyclotome_sig_verify(scheme, token[i], sig_len, msg, 17 * i, msg,
                                                                  checked[i].context_len, pk[i], pk_len)));
    CHECK(result == first_failure && checked[0].status == CYCLOTOME_OK && checked[8].status == CYCLOTOME_OK);
}

TEST(a_batch_of_signatures_equals_single_calls)
{
    static const char *const names[] = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87", "Dilithium2"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        check_signatures(cyclotome_sig_find(names[i]), count_for(names[i]), i < 3 ? 5 : 0);
}

TEST(an_empty_batch_succeeds_and_a_missing_one_is_refused)
{
    const cyclotome_kem *kem = cyclotome_kem_find("ML-KEM-768");
    cyclotome_keygen_item item = {pk[0], sk[0], CYCLOTOME_OK};
    CHECK(cyclotome_kem_encaps_batch(kem, NULL, 0, NULL) == CYCLOTOME_OK);
    CHECK(cyclotome_kem_decaps_batch(kem, NULL, 1) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_sig_verify_batch(NULL, NULL, 0) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_kem_keygen_batch(NULL, &item, 1, NULL) == CYCLOTOME_BAD_ARGUMENT &&
          item.status == CYCLOTOME_BAD_ARGUMENT);
}

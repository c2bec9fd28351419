/* A generator fails at each call of a batch in turn, and the items must fare as single calls do. Every buffer
 * touches a page that faults. */
#define _DEFAULT_SOURCE
#include <cyclotome/cyclotome.h>

#include "check.h"
#include "pages.h"

enum { ITEMS = 5, ROOM = 5000 };

typedef struct {
    unsigned calls, fails_at;
} tape;

static int fill(void *state, uint8_t *out, size_t len)
{
    tape *self = state;
    check_state = ++self->calls;
    check_fill(out, len);
    return self->calls == self->fails_at;
}

static tape together, apart;
static const cyclotome_rng for_batch = {fill, &together}, for_singles = {fill, &apart};
static uint8_t first[ROOM], second[ROOM];

/* Rewinds the tapes to fail at that call. It says to stop once a run has ended before its failure. */
static bool fail_at(unsigned call)
{
    const bool reached = call == 1 || together.calls >= together.fails_at;
    if (reached)
        together = apart = (tape){0, call};
    return reached;
}

static cyclotome_status expected(void)
{
    return together.calls < together.fails_at ? CYCLOTOME_OK : CYCLOTOME_RNG_FAILED;
}

static void check_kem(const cyclotome_kem *kem)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem),
                 ct_len = cyclotome_kem_ciphertext_size(kem);
    cyclotome_keygen_item pairs[ITEMS];
    cyclotome_encaps_item sent[ITEMS];
    cyclotome_decaps_item received[ITEMS];
    for (size_t i = 0; i < ITEMS; i++) {
        pairs[i] = (cyclotome_keygen_item){.pk = fenced(pk_len), .sk = fenced(sk_len)};
        sent[i] = (cyclotome_encaps_item){
            .ct = fenced(ct_len), .ss = fenced(32), .pk = pairs[i].pk, .pk_len = pk_len};
        received[i] = (cyclotome_decaps_item){
            .ss = fenced(32), .ct = sent[i].ct, .ct_len = ct_len, .sk = pairs[i].sk, .sk_len = sk_len};
    }
    for (unsigned call = 1; fail_at(call); call++) {
        const cyclotome_status status = cyclotome_kem_keygen_batch(kem, pairs, ITEMS, &for_batch);
        CHECK(status == expected());
        for (size_t i = 0; i < ITEMS; i++) {
            CHECK(pairs[i].status == cyclotome_kem_keygen(kem, first, second, &for_singles));
            CHECK(memcmp(first, pairs[i].pk, pk_len) == 0 && memcmp(second, pairs[i].sk, sk_len) == 0);
        }
    }
    CHECK(together.fails_at > ITEMS);
    for (unsigned call = 1; fail_at(call); call++) {
        const cyclotome_status status = cyclotome_kem_encaps_batch(kem, sent, ITEMS, &for_batch);
        CHECK(status == expected());
        for (size_t i = 0; i < ITEMS; i++) {
            CHECK(sent[i].status ==
                  cyclotome_kem_encaps(kem, first, second, sent[i].pk, pk_len, &for_singles));
            CHECK(memcmp(first, sent[i].ct, ct_len) == 0 && memcmp(second, sent[i].ss, 32) == 0);
        }
    }
    CHECK(together.fails_at > ITEMS && cyclotome_kem_decaps_batch(kem, received, ITEMS) == CYCLOTOME_OK);
    for (size_t i = 0; i < ITEMS; i++)
        CHECK(memcmp(received[i].ss, sent[i].ss, 32) == 0);
}

TEST(each_failure_spoils_one_item_of_a_kem)
{
    check_kem(cyclotome_kem_find("ML-KEM-768"));
    if (!getenv("CYCLOTOME_TEST_SLOW"))
        check_kem(cyclotome_kem_find("sntrup653"));
}

TEST(each_failure_spoils_one_item_of_a_signature_scheme)
{
    const cyclotome_sig *scheme = cyclotome_sig_find("ML-DSA-44");
    const size_t pk_len = cyclotome_sig_public_key_size(scheme),
                 sk_len = cyclotome_sig_secret_key_size(scheme),
                 sig_len = cyclotome_sig_signature_size(scheme);
    cyclotome_keygen_item pairs[ITEMS];
    cyclotome_sign_item made[ITEMS];
    cyclotome_verify_item checked[ITEMS];
    for (size_t i = 0; i < ITEMS; i++) {
        pairs[i] = (cyclotome_keygen_item){.pk = fenced(pk_len), .sk = fenced(sk_len)};
        made[i] = (cyclotome_sign_item){.sig = fenced(sig_len), .sk = pairs[i].sk, .sk_len = sk_len};
        checked[i] = (cyclotome_verify_item){
            .sig = made[i].sig, .sig_len = sig_len, .pk = pairs[i].pk, .pk_len = pk_len};
    }
    for (unsigned call = 1; fail_at(call); call++) {
        const cyclotome_status status = cyclotome_sig_keygen_batch(scheme, pairs, ITEMS, &for_batch);
        CHECK(status == expected());
        for (size_t i = 0; i < ITEMS; i++) {
            CHECK(pairs[i].status == cyclotome_sig_keygen(scheme, first, second, &for_singles));
            CHECK(memcmp(first, pairs[i].pk, pk_len) == 0 && memcmp(second, pairs[i].sk, sk_len) == 0);
        }
    }
    for (unsigned call = 1; fail_at(call); call++) {
        const cyclotome_status status = cyclotome_sig_sign_batch(scheme, made, ITEMS, &for_batch);
        CHECK(status == expected());
        for (size_t i = 0; i < ITEMS; i++) {
            CHECK(made[i].status ==
                  cyclotome_sig_sign(scheme, first, NULL, 0, NULL, 0, made[i].sk, sk_len, &for_singles));
            CHECK(memcmp(first, made[i].sig, sig_len) == 0);
        }
    }
    CHECK(together.fails_at > ITEMS && cyclotome_sig_verify_batch(scheme, checked, ITEMS) == CYCLOTOME_OK);
}

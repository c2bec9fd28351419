/* Batches that fill the Keccak lanes, with their secrets marked. */
/* lint: aarch64 -DCY_CT_CHECK */
#include <cyclotome/cyclotome.h>

#include "base/ct.h"
#include "caller/taint.h"
#include "check.h"

enum { COUNT = 5, LARGEST = 5000, SYMBOL = 32 };

void cy_declassify(const void *value, size_t len)
{
    UNTAINT(value, len);
}

static int draw(void *state, uint8_t *out, size_t len)
{
    (void)state;
    check_fill(out, len);
    TAINT(out, len);
    return 0;
}

static const cyclotome_rng rng = {draw, NULL};
static uint8_t pk[COUNT][LARGEST], sk[COUNT][LARGEST], sent[COUNT][LARGEST], ss[2][COUNT][SYMBOL];

static cyclotome_keygen_item *keygen_items(void)
{
    static cyclotome_keygen_item items[COUNT];
    UNTAINT(sk, sizeof sk);
    for (size_t i = 0; i < COUNT; i++)
        items[i] = (cyclotome_keygen_item){.pk = pk[i], .sk = sk[i]};
    return items;
}

static void run_mlkem(const cyclotome_kem *kem)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem),
                 ct_len = cyclotome_kem_ciphertext_size(kem);
    cyclotome_encaps_item encaps[COUNT];
    cyclotome_decaps_item decaps[COUNT];
    CHECK(cyclotome_kem_keygen_batch(kem, keygen_items(), COUNT, &rng) == CYCLOTOME_OK);
    UNTAINT(pk, sizeof pk);
    UNTAINT(ss, sizeof ss);
    for (size_t i = 0; i < COUNT; i++) {
        UNTAINT(sk[i] + pk_len - SYMBOL, pk_len + SYMBOL); /* the public key and its hash */
        encaps[i] = (cyclotome_encaps_item){.ct = sent[i], .ss = ss[0][i], .pk = pk[i], .pk_len = pk_len};
        decaps[i] = (cyclotome_decaps_item){
            .ss = ss[1][i], .ct = sent[i], .ct_len = ct_len, .sk = sk[i], .sk_len = sk_len};
    }
    CHECK(cyclotome_kem_encaps_batch(kem, encaps, COUNT, &rng) == CYCLOTOME_OK);
    UNTAINT(sent, sizeof sent);
    CHECK(cyclotome_kem_decaps_batch(kem, decaps, COUNT) == CYCLOTOME_OK);
    for (size_t i = 0; i < COUNT; i++)
        CHECK(is_tainted(sk[i]) && is_tainted(ss[0][i]) && is_tainted(ss[1][i]));
}

TEST(mlkem_and_kyber_batches_keep_their_secrets)
{
    run_mlkem(cyclotome_kem_find("ML-KEM-768"));
    run_mlkem(cyclotome_kem_find("Kyber512"));
}

TEST(mldsa_batches_keep_their_secrets)
{
    const cyclotome_sig *scheme = cyclotome_sig_find("ML-DSA-44");
    cyclotome_sign_item items[COUNT];
    CHECK(cyclotome_sig_keygen_batch(scheme, keygen_items(), COUNT, &rng) == CYCLOTOME_OK);
    for (size_t i = 0; i < COUNT; i++) {
        CHECK(is_tainted(sk[i] + 32) && is_tainted(sk[i] + 128)); /* K and s1 */
        UNTAINT(sk[i], 32);                                       /* rho */
        UNTAINT(sk[i] + 64, 64);                                  /* tr */
        items[i] = (cyclotome_sign_item){
            .sig = sent[i], .sk = sk[i], .sk_len = cyclotome_sig_secret_key_size(scheme)};
    }
    CHECK(cyclotome_sig_sign_batch(scheme, items, COUNT, &rng) == CYCLOTOME_OK);
}

TEST(sntrup_batches_keep_their_secrets)
{
    const cyclotome_kem *kem = cyclotome_kem_find("sntrup653");
    CHECK(cyclotome_kem_keygen_batch(kem, keygen_items(), COUNT, &rng) == CYCLOTOME_OK);
    for (size_t i = 0; i < COUNT; i++)
        CHECK(is_tainted(sk[i]));
}

/* Batches of many items, which take paths that a batch of one does not. A build that follows secrets checks
 * that they stay marked; any other searches the stack for them. */
#include <cyclotome/cyclotome.h>

#include "base/ct.h"
#include "caller/taint.h"
#include "check.h"
#include "ct/stack_copy.h"

#ifdef CY_CT_CHECK
void cy_declassify(const void *value, size_t len)
{
    UNTAINT(value, len);
}
#endif

/* Enough to fill the widest vectors and leave a remainder. */
enum { ITEMS = 11, ROOM = 5000 };

static uint8_t pk[ITEMS][ROOM], sk[ITEMS][ROOM], token[ITEMS][ROOM], ss[ITEMS][32], drawn[ITEMS * 64];
static size_t used;

static int draw_secrets(void *state, uint8_t *out, size_t len)
{
    (void)state;
    check_fill(drawn + used, len);
    memcpy(out, drawn + used, len);
    TAINT(out, len);
    used += len;
    return 0;
}

static const cyclotome_rng rng = {draw_secrets, NULL};

#ifdef CY_CT_CHECK
#define IS_MARKED(byte) is_tainted(byte)
#define IS_CLEAN(offset) (used = 0, true)
#else
static stack_copy left;

/* Whether the stack has no draw, no shared secret and none of 64 secret bytes at `offset` in each key. */
static bool is_clean(size_t offset)
{
    bool found = stack_holds(&left, drawn, used) || stack_holds(&left, (const uint8_t *)ss, sizeof ss);
    for (size_t i = 0; i < ITEMS; i++)
        found |= stack_holds(&left, sk[i] + offset, 64);
    used = 0;
    return !found;
}

#define IS_MARKED(byte) true
#define IS_CLEAN(offset) (take_stack(&left), is_clean(offset))
#endif

static void run_kem(const cyclotome_kem *kem)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem),
                 ct_len = cyclotome_kem_ciphertext_size(kem);
    cyclotome_keygen_item pairs[ITEMS];
    cyclotome_encaps_item sent[ITEMS];
    cyclotome_decaps_item received[ITEMS];
    for (size_t i = 0; i < ITEMS; i++) {
        pairs[i] = (cyclotome_keygen_item){.pk = pk[i], .sk = sk[i]};
        sent[i] = (cyclotome_encaps_item){.ct = token[i], .ss = ss[i], .pk = pk[i], .pk_len = pk_len};
        received[i] = (cyclotome_decaps_item){
            .ss = ss[i], .ct = token[i], .ct_len = ct_len, .sk = sk[i], .sk_len = sk_len};
    }
    CHECK(cyclotome_kem_keygen_batch(kem, pairs, ITEMS, &rng) == CYCLOTOME_OK && IS_CLEAN(0));
    UNTAINT(pk, sizeof pk);
    for (size_t i = 0; i < ITEMS; i++) {
        CHECK(IS_MARKED(sk[i]) && IS_MARKED(sk[i] + sk_len - 1));
        UNTAINT(sk[i] + sk_len - 64 - pk_len, pk_len + 32);
    }
    CHECK(cyclotome_kem_encaps_batch(kem, sent, ITEMS, &rng) == CYCLOTOME_OK && IS_CLEAN(0));
    UNTAINT(token, sizeof token);
    for (size_t i = 0; i < ITEMS; i++) {
        CHECK(IS_MARKED(ss[i]));
        token[i][0] ^= (uint8_t)(i % 2);
    }
    CHECK(cyclotome_kem_decaps_batch(kem, received, ITEMS) == CYCLOTOME_OK && IS_CLEAN(0));
    for (size_t i = 0; i < ITEMS; i++)
        CHECK(IS_MARKED(ss[i]));
}

static void run_signatures(const cyclotome_sig *scheme, size_t count)
{
    cyclotome_keygen_item pairs[ITEMS];
    cyclotome_sign_item items[ITEMS];
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (cyclotome_keygen_item){.pk = pk[i], .sk = sk[i]};
        items[i] = (cyclotome_sign_item){
            .sig = token[i], .sk = sk[i], .sk_len = cyclotome_sig_secret_key_size(scheme)};
    }
    CHECK(cyclotome_sig_keygen_batch(scheme, pairs, count, &rng) == CYCLOTOME_OK && IS_CLEAN(128));
    for (size_t i = 0; i < count; i++)
        CHECK(IS_MARKED(sk[i] + 32) && IS_MARKED(sk[i] + 128));
    CHECK(cyclotome_sig_sign_batch(scheme, items, count, &rng) == CYCLOTOME_OK && IS_CLEAN(128));
}

TEST(a_batch_keeps_its_secrets)
{
    run_kem(cyclotome_kem_find("ML-KEM-512"));
    run_kem(cyclotome_kem_find("ML-KEM-1024"));
    run_signatures(cyclotome_sig_find("ML-DSA-44"), 3);
    run_signatures(cyclotome_sig_find("ML-DSA-65"), 3);
}

/* test_secrets.py says which build runs which test. */
#include "base/ct.h"
#include "caller/taint.h"
#include "keyfile/sample.h"

#ifdef CY_CT_CHECK
void cy_declassify(const void *value, size_t len)
{
    UNTAINT(value, len);
}
#endif

static cyclotome_key key;
static uint8_t saved[FILE_CAPACITY];

typedef struct {
    size_t start, end;
} range;

/* Where in the DER lies the public part of an expanded key, on which the schemes may branch: rho, or the
 * encapsulation key with its hash. */
static range public_range(cyclotome_key_form form)
{
    size_t pk_len, sk_len;
    cyclotome_key_bytes(&pk_len, &key, CYCLOTOME_FORM_PUBLIC);
    cyclotome_key_bytes(&sk_len, &key, CYCLOTOME_FORM_EXPANDED);
    if (form == CYCLOTOME_FORM_SEED || form == CYCLOTOME_FORM_BARE_SEED || form == CYCLOTOME_FORM_BOTH)
        return (range){0, 0};
    const size_t end =
        cyclotome_key_file_size(&key, form, CYCLOTOME_DER) - (form == CYCLOTOME_FORM_KEYPAIR ? pk_len : 0);
    return cyclotome_key_kem(&key) ? (range){end - 64 - pk_len, end - 32}
                                   : (range){end - sk_len, end - sk_len + 32};
}

/* Marks all the rest: each base64 letter, or each byte of DER from where a secret can start. */
static void mark_secret(uint8_t *file, size_t len, cyclotome_key_encoding encoding, range public)
{
    if (encoding == CYCLOTOME_DER) {
        TAINT(file + 20, len - 20);
        UNTAINT(file + public.start, public.end - public.start);
        return;
    }
    size_t bit = 0;
    for (uint8_t *c = (uint8_t *)memchr(file, '\n', len); *c != '-'; c++) {
        if (*c == '\n' || *c == '=')
            continue;
        if (bit + 6 <= 8 * public.start || bit >= 8 * public.end)
            TAINT(c, 1);
        bit += 6;
    }
}

static void load_and_save(uint8_t *file, size_t len, cyclotome_key_form form, cyclotome_key_encoding encoding)
{
    size_t sk_len, saved_len;
    if (form == CYCLOTOME_FORM_PUBLIC)
        return;
    CHECK(cyclotome_key_load(&key, NULL, file, len) == CYCLOTOME_OK);
    mark_secret(file, len, encoding, public_range(form));
    CHECK(cyclotome_key_load_private(&key, NULL, file, len) == CYCLOTOME_OK);
    const uint8_t *sk = cyclotome_key_bytes(&sk_len, &key, CYCLOTOME_FORM_EXPANDED);
    CHECK(sk && is_tainted(sk + 40) && is_tainted(sk + sk_len - 1));
    CHECK(cyclotome_key_save(saved, &saved_len, sizeof saved, &key, form, encoding) == CYCLOTOME_OK);
    UNTAINT(file, len);
    UNTAINT(saved, saved_len);
    CHECK(saved_len == len && memcmp(saved, file, len) == 0);
}

TEST(taint_reaches_no_branch_or_address_in_loading_and_saving)
{
    each_sample_file(load_and_save);
}

static CY_NOINLINE bool stack_holds(const uint8_t *secret)
{
    uint8_t below[1 << 17];
    __asm__ volatile("" : "=m"(below)); /* as the calls before left it */
    bool found = false;
    for (size_t at = 0; at + 16 <= sizeof below; at++)
        found |= below[at] == secret[0] && memcmp(below + at, secret, 16) == 0;
    memset(below, 0, sizeof below);
    __asm__ volatile("" : : "m"(below));
    return found;
}

/* A PEM file is given twice over, since a second block is read into a key on the stack. */
static void look_for_residue(uint8_t *file, size_t len, cyclotome_key_form form,
                             cyclotome_key_encoding encoding)
{
    static uint8_t doubled[2 * FILE_CAPACITY];
    size_t sk_len, saved_len;
    if (form == CYCLOTOME_FORM_PUBLIC)
        return;
    memcpy(doubled, file, len);
    memcpy(doubled + len, file, len);
    CHECK(cyclotome_key_load(&key, NULL, doubled, encoding == CYCLOTOME_PEM ? 2 * len : len) == CYCLOTOME_OK);
    CHECK(cyclotome_key_save(saved, &saved_len, sizeof saved, &key, form, encoding) == CYCLOTOME_OK);
    CHECK(!stack_holds(cyclotome_key_bytes(&sk_len, &key, CYCLOTOME_FORM_EXPANDED) + 40));
}

TEST(residue_of_the_secret_key_is_not_left_on_the_stack)
{
    each_sample_file(look_for_residue);
}

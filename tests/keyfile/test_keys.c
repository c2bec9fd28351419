/* The calls of keyfile.h, apart from what is in the files. */
#include "keyfile/sample.h"

static cyclotome_key key, other;
static uint8_t file[FILE_CAPACITY];

static bool same_part(cyclotome_key_form part)
{
    size_t len, other_len;
    const uint8_t *bytes = cyclotome_key_bytes(&len, &key, part);
    const uint8_t *other_bytes = cyclotome_key_bytes(&other_len, &other, part);
    return bytes && other_bytes && len == other_len && memcmp(bytes, other_bytes, len) == 0;
}

static void check_parts(const char *scheme)
{
    CHECK(cyclotome_key_generate(&key, scheme, &sample_rng) == CYCLOTOME_OK);
    CHECK(cyclotome_key_kem(&key) == cyclotome_kem_find(scheme));
    CHECK(cyclotome_key_sig(&key) == cyclotome_sig_find(scheme));
    CHECK(strcmp(cyclotome_key_scheme(&key), scheme) == 0 && cyclotome_key_source_encoding(&key) == 0);
    for (cyclotome_key_form part = CYCLOTOME_FORM_PUBLIC; part <= CYCLOTOME_FORM_EXPANDED; part++) {
        size_t len;
        const uint8_t *bytes = cyclotome_key_bytes(&len, &key, part);
        CHECK(cyclotome_key_from_bytes(&other, scheme, part, bytes, len) == CYCLOTOME_OK);
        CHECK(cyclotome_key_source_form(&other) == part && same_part(CYCLOTOME_FORM_PUBLIC));
        CHECK(same_part(CYCLOTOME_FORM_EXPANDED) == (part != CYCLOTOME_FORM_PUBLIC));
        CHECK(same_part(CYCLOTOME_FORM_SEED) == (part == CYCLOTOME_FORM_SEED));
        CHECK(cyclotome_key_from_bytes(&other, scheme, part, bytes, len - 1) == CYCLOTOME_BAD_LENGTH);
        CHECK(all_zero(&other, sizeof other));
    }
}

TEST(every_scheme_fits_in_a_key_and_each_part_gives_those_that_follow_from_it)
{
    for (size_t i = 0; cyclotome_kem_at(i); i++)
        check_parts(cyclotome_kem_name(cyclotome_kem_at(i)));
    for (size_t i = 0; cyclotome_sig_at(i); i++)
        check_parts(cyclotome_sig_name(cyclotome_sig_at(i)));
}

TEST(a_key_may_be_moved_and_two_new_ones_differ)
{
    CHECK(cyclotome_key_generate(&key, "ml-kem-768", NULL) == CYCLOTOME_OK);
    other = key;
    CHECK(same_part(CYCLOTOME_FORM_SEED));
    CHECK(cyclotome_key_generate(&key, "ml-kem-768", NULL) == CYCLOTOME_OK);
    CHECK(!same_part(CYCLOTOME_FORM_SEED) && !same_part(CYCLOTOME_FORM_PUBLIC));
}

TEST(a_failing_generator_leaves_no_key)
{
    memset(&key, 1, sizeof key);
    CHECK(cyclotome_key_generate(&key, "ML-DSA-44", &cyclotome_deterministic) == CYCLOTOME_RNG_FAILED);
    CHECK(all_zero(&key, sizeof key));
}

/* Counts up in bytes, and fails at its third call. */
static int stumbling_fill(void *state, uint8_t *out, size_t len)
{
    unsigned *calls = state;
    for (size_t i = 0; i < len; i++)
        out[i] = (uint8_t)(*calls + i);
    return ++*calls == 3;
}

TEST(a_batch_gives_the_keys_and_statuses_of_single_calls)
{
    enum { MOST = 19 };
    static const struct {
        const char *scheme;
        size_t count;
    } cases[] = {{"ml-kem-512", MOST}, {"ML-DSA-44", 4}, {"Kyber512", 4},
                 {"RSA-1", 2},         {"ML-KEM", 2},    {NULL, 2}};
    static cyclotome_key keys[MOST];
    for (size_t c = 0; c < sizeof cases / sizeof *cases; c++) {
        unsigned calls[2] = {0, 0};
        const cyclotome_rng together = {stumbling_fill, &calls[0]}, alone = {stumbling_fill, &calls[1]};
        cyclotome_key_item items[MOST];
        memset(keys, 1, sizeof keys);
        for (size_t i = 0; i < MOST; i++)
            items[i] = (cyclotome_key_item){i == 1 ? NULL : &keys[i], CYCLOTOME_FAULT};
        const cyclotome_status first =
            cyclotome_key_generate_batch(items, cases[c].count, cases[c].scheme, &together);
        CHECK(first == (items[0].status ? items[0].status : CYCLOTOME_BAD_ARGUMENT));
        for (size_t i = 0; i < cases[c].count; i++) {
            CHECK(items[i].status == cyclotome_key_generate(i == 1 ? NULL : &key, cases[c].scheme, &alone));
            CHECK(i == 1 || memcmp(key.opaque.bytes, keys[i].opaque.bytes, sizeof key) == 0);
        }
    }
    CHECK(cyclotome_key_generate_batch(NULL, 0, "ML-KEM-512", NULL) == CYCLOTOME_OK);
    CHECK(cyclotome_key_generate_batch(NULL, 1, "ML-KEM-512", NULL) == CYCLOTOME_BAD_ARGUMENT);
}

TEST(a_short_buffer_is_zeroed_and_not_overrun)
{
    CHECK(cyclotome_key_generate(&key, "ML-KEM-512", &sample_rng) == CYCLOTOME_OK);
    const size_t size = cyclotome_key_file_size(&key, CYCLOTOME_FORM_PRIVATE, CYCLOTOME_PEM);
    size_t len = 1;
    memset(file, 1, sizeof file);
    CHECK(cyclotome_key_save(file, &len, size - 1, &key, CYCLOTOME_FORM_PRIVATE, CYCLOTOME_PEM) ==
          CYCLOTOME_SHORT_BUFFER);
    CHECK(len == 0 && all_zero(file, size - 1) && file[size - 1] == 1);
    CHECK(cyclotome_key_save(file, &len, sizeof file, &key, CYCLOTOME_FORM_PRIVATE, CYCLOTOME_PEM) ==
          CYCLOTOME_OK);
    CHECK(len == size && file[size] == 1);
}

TEST(null_pointers_and_unknown_names_are_refused)
{
    const cyclotome_status bad = CYCLOTOME_BAD_ARGUMENT;
    const cyclotome_key_form public = CYCLOTOME_FORM_PUBLIC;
    size_t len;
    const char *reason = NULL;
    CHECK(cyclotome_key_generate(NULL, "ML-KEM-512", NULL) == bad);
    CHECK(cyclotome_key_generate(&key, NULL, NULL) == bad);
    CHECK(cyclotome_key_generate(&key, "ML-KEM", NULL) == bad);
    CHECK(cyclotome_key_from_bytes(&key, "ML-KEM-512", CYCLOTOME_FORM_SEED, NULL, 64) == bad);
    CHECK(cyclotome_key_from_bytes(&key, "ML-KEM-512", CYCLOTOME_FORM_BOTH, file, 64) == bad);
    CHECK(cyclotome_key_load(NULL, NULL, file, 1) == bad);
    CHECK(cyclotome_key_load(&key, &reason, NULL, 1) == bad && reason);
    CHECK(cyclotome_key_load_private(&key, NULL, NULL, 0) == CYCLOTOME_FILE_NO_KEY);

    CHECK(cyclotome_key_generate(&other, "ML-KEM-512", &sample_rng) == CYCLOTOME_OK);
    CHECK(cyclotome_key_save(NULL, &len, sizeof file, &other, public, CYCLOTOME_DER) == bad);
    CHECK(cyclotome_key_save(file, NULL, sizeof file, &other, public, CYCLOTOME_DER) == bad);
    CHECK(cyclotome_key_save(file, &len, sizeof file, &other, 0, CYCLOTOME_DER) == bad);
    CHECK(cyclotome_key_save(file, &len, sizeof file, &other, 12, CYCLOTOME_DER) == bad);
    CHECK(cyclotome_key_save(file, &len, sizeof file, &other, public, 0) == bad);
    CHECK(!cyclotome_key_bytes(&len, &other, CYCLOTOME_FORM_BOTH) && len == 0);

    const cyclotome_key *const unusable[] = {NULL, &key};
    for (size_t i = 0; i < 2; i++) {
        const cyclotome_key *none = unusable[i];
        CHECK(cyclotome_key_save(file, &len, sizeof file, none, public, CYCLOTOME_DER) == bad);
        CHECK(!cyclotome_key_scheme(none) && !cyclotome_key_kem(none) && !cyclotome_key_sig(none));
        CHECK(!cyclotome_key_bytes(NULL, none, public) &&
              !cyclotome_key_file_size(none, public, CYCLOTOME_PEM));
        CHECK(cyclotome_key_source_form(none) == 0 && cyclotome_key_source_encoding(none) == 0);
    }
}

/* Cut and mutated files. Each is in a heap block of its exact size, so a sanitizer sees any stray read. */
#include "keyfile/sample.h"

#define EDGE 72 /* bytes at either end, where the structure is */

static cyclotome_key key;

static cyclotome_status load_exactly(const uint8_t *file, size_t len)
{
    uint8_t *copy = malloc(len ? len : 1);
    if (!copy)
        abort();
    memcpy(copy, file, len);
    const cyclotome_status status = cyclotome_key_load(&key, NULL, copy, len);
    free(copy);
    return status;
}

static void cut(uint8_t *file, size_t len, cyclotome_key_form form, cyclotome_key_encoding encoding)
{
    CHECK(load_exactly(file, len) == CYCLOTOME_OK && cyclotome_key_source_form(&key) == form);
    const size_t needed = encoding == CYCLOTOME_PEM ? len - 1 : len;
    for (size_t kept = 0; kept < needed; kept += kept < EDGE || kept + 2 * EDGE > needed ? 1 : 61)
        CHECK(load_exactly(file, kept) != CYCLOTOME_OK && all_zero(&key, sizeof key));
}

TEST(no_file_that_is_cut_short_loads)
{
    each_sample_file(cut);
}

/* DER has one way to write a key, so whatever loads must be exactly what the writer gives for it. */
static void check_mutant(const uint8_t *file, size_t len, cyclotome_key_encoding encoding)
{
    static uint8_t saved[FILE_CAPACITY];
    size_t saved_len;
    if (load_exactly(file, len) != CYCLOTOME_OK) {
        CHECK(all_zero(&key, sizeof key));
        return;
    }
    const cyclotome_key_form form = cyclotome_key_source_form(&key);
    CHECK(cyclotome_key_save(saved, &saved_len, sizeof saved, &key, form, CYCLOTOME_DER) == CYCLOTOME_OK);
    if (encoding == CYCLOTOME_PEM)
        return;
    CHECK(saved_len <= len);
    /* But for PKCS#8's version 2, the letter case of a scheme's name, and line ends after it all. */
    for (size_t i = 0; i < len; i++)
        CHECK(i < saved_len ? file[i] == saved[i] || (i < 7 && file[i] == 1 && saved[i] == 0) ||
                                  (i < 30 && (file[i] ^ saved[i]) == 0x20)
                            : file[i] == '\n' || file[i] == '\r');
}

static size_t random_place(size_t len)
{
    const size_t from_edge = check_random() % (check_random() % 4 && len > EDGE ? EDGE : len);
    return check_random() % 4 ? from_edge : len - 1 - from_edge;
}

static void mutate(uint8_t *file, size_t len, cyclotome_key_form form, cyclotome_key_encoding encoding)
{
    static const uint8_t telling[] = {0,    1,    2,    4,   0x30, 0x7F, 0x80, 0x81,
                                      0x82, 0x84, 0xFF, '-', '=',  '\\', '\n'};
    static uint8_t mutant[FILE_CAPACITY];
    (void)form;
    for (unsigned round = 0; round < 250; round++) {
        size_t mutant_len = len;
        memcpy(mutant, file, len);
        for (unsigned edits = 1 + round % 3; edits > 0; edits--) {
            const size_t at = random_place(mutant_len);
            const uint32_t how = check_random() % 6;
            if (how == 0)
                memmove(mutant + at, mutant + at + 1, --mutant_len - at);
            else if (how == 1)
                memmove(mutant + at + 1, mutant + at, mutant_len++ - at);
            else if (how < 4)
                mutant[at] = telling[check_random() % sizeof telling];
            else
                mutant[at] ^= (uint8_t)(1U << check_random() % 8);
        }
        check_mutant(mutant, mutant_len, encoding);
    }
}

TEST(a_mutated_file_is_refused_whole_or_is_another_good_key)
{
    each_sample_file(mutate);
}

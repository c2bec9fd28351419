/* Keys and their files for the C tests. */
#ifndef TESTS_KEYFILE_SAMPLE_H
#define TESTS_KEYFILE_SAMPLE_H

#include <cyclotome/keyfile.h>

#include "check.h"

#define FILE_CAPACITY 12000

static inline int sample_fill(void *state, uint8_t *out, size_t len)
{
    (void)state;
    check_fill(out, len);
    return 0;
}

static const cyclotome_rng sample_rng = {sample_fill, NULL};

static inline bool all_zero(const void *memory, size_t len)
{
    for (size_t i = 0; i < len; i++)
        if (((const uint8_t *)memory)[i] != 0)
            return false;
    return true;
}

/* Calls `visit` with each file that a key of a few schemes can be saved as. */
static inline void each_sample_file(void (*visit)(uint8_t *file, size_t len, cyclotome_key_form form,
                                                  cyclotome_key_encoding encoding))
{
    static const char *const schemes[] = {"ML-KEM-512", "ML-DSA-44", "Kyber512"};
    static cyclotome_key key;
    static uint8_t file[FILE_CAPACITY];
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        CHECK(cyclotome_key_generate(&key, schemes[i], &sample_rng) == CYCLOTOME_OK);
        for (cyclotome_key_form form = CYCLOTOME_FORM_PUBLIC; form <= CYCLOTOME_FORM_KEYPAIR; form++) {
            for (cyclotome_key_encoding encoding = CYCLOTOME_PEM; encoding <= CYCLOTOME_DER; encoding++) {
                size_t len;
                if (form == CYCLOTOME_FORM_PRIVATE || cyclotome_key_file_size(&key, form, encoding) == 0)
                    continue;
                CHECK(cyclotome_key_save(file, &len, sizeof file, &key, form, encoding) == CYCLOTOME_OK);
                visit(file, len, form, encoding);
            }
        }
    }
}

#endif

/* Any file is either refused, with a reason and a wiped key, or is a key that survives being saved again. */
#include "fuzz.h"

static cyclotome_key key, again;

static size_t save(uint8_t **file, const cyclotome_key *which, cyclotome_key_form form,
                   cyclotome_key_encoding encoding)
{
    const size_t size = cyclotome_key_file_size(which, form, encoding);
    size_t len = 0;
    *file = malloc(size + (size == 0)); /* of the exact size, for the sanitizer */
    CLAIM((cyclotome_key_save(*file, &len, size, which, form, encoding) == CYCLOTOME_OK) == (size > 0) &&
          len == size);
    return len;
}

static void check_round_trip(cyclotome_key_form form, cyclotome_key_encoding encoding)
{
    uint8_t *first, *second;
    const size_t len = save(&first, &key, form, encoding);
    CLAIM(len > 0 || form != CYCLOTOME_FORM_PUBLIC);
    if (len > 0) {
        CLAIM(cyclotome_key_load(&again, NULL, first, len) == CYCLOTOME_OK);
        CLAIM(save(&second, &again, form, encoding) == len && memcmp(first, second, len) == 0);
        free(second);
    }
    free(first);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *reason = NULL;
    if (cyclotome_key_load(&key, &reason, data, size) != CYCLOTOME_OK) {
        CLAIM(reason && *reason && all_zero(&key, sizeof key));
        return 0;
    }
    check_round_trip(CYCLOTOME_FORM_PUBLIC, CYCLOTOME_PEM);
    check_round_trip(CYCLOTOME_FORM_PRIVATE, CYCLOTOME_DER);
    return 0;
}

/* One key file read and written where int may have 16 bits and RAM is short. Its seed counts from 192. */
#include <cyclotome/keyfile.h>
#include <string.h>

static const uint8_t file[] = "-----BEGIN PRIVATE KEY-----\n"
                              "MFQCAQAwCwYJYIZIAWUDBAQBBEKAQMDBwsPExcbHyMnKy8zNzs/Q0dLT1NXW19jZ\n"
                              "2tvc3d7f4OHi4+Tl5ufo6err7O3u7/Dx8vP09fb3+Pn6+/z9/v8=\n"
                              "-----END PRIVATE KEY-----\n";
static uint8_t saved[sizeof file];
static cyclotome_key key;

int main(void)
{
    size_t len;
    if (cyclotome_key_load_private(&key, NULL, file, sizeof file - 1) != CYCLOTOME_OK)
        return 1;
    const uint8_t *seed = cyclotome_key_bytes(&len, &key, CYCLOTOME_FORM_SEED);
    for (size_t i = 0; i < 64; i++)
        if (len != 64 || seed[i] != 192 + i)
            return 2;
    if (cyclotome_key_save(saved, &len, sizeof saved, &key, CYCLOTOME_FORM_PRIVATE, CYCLOTOME_PEM) !=
        CYCLOTOME_OK)
        return 3;
    return len == sizeof file - 1 && memcmp(saved, file, len) == 0 ? 0 : 4;
}

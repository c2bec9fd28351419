#include "base/backend.h"
#include "check.h"
#include "hash/aes/aes.h"

enum { LONGEST = 20 * CY_AES_CHUNK };

static uint8_t key[CY_AES_KEY_SIZE], stream[LONGEST];

static void print(const uint8_t *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++)
        printf("%02x", bytes[i]);
}

TEST(a_keystream_is_printed_for_the_oracle)
{
    check_fill(key, sizeof key);
    cy_aes256_ctr(stream, LONGEST, key);
    printf("key ");
    print(key, sizeof key);
    printf(" stream ");
    print(stream, LONGEST);
    printf("\n");
}

static bool agrees_with_sliced(size_t len)
{
    static uint8_t expected[LONGEST];
    check_fill(key, sizeof key);
    memset(stream, 0, LONGEST);
    memset(expected, 0, LONGEST);
    cy_aes256_ctr(stream, len, key);
    cy_aes256_ctr_sliced(expected, len, key);
    return memcmp(stream, expected, LONGEST) == 0 && cy_load64(stream + len - 8) && !cy_load64(stream + len);
}

TEST(every_implementation_gives_the_same_bytes_and_no_more)
{
    for (size_t len = CY_AES_CHUNK; len < LONGEST; len += 3 * CY_AES_CHUNK) {
        CHECK(agrees_with_sliced(len));
#ifdef CY_X86_64
        const unsigned traits = cy_x86_traits;
        cy_x86_traits &= ~(unsigned)CY_X86_VAES;
        CHECK(agrees_with_sliced(len));
        cy_x86_traits = traits;
#endif
    }
}

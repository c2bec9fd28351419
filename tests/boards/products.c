/* Every multiplier of a board on the cases that test_bignum.py writes. */
/* lint: cortex-m4 */
#include <cyclotome/base.h>
#include <stdio.h>
#include <string.h>

/* From tests/caller/bignum.c. */
const char *test_multiplier_name(size_t index);
cyclotome_status test_multiplier(size_t index, unsigned operation, uint8_t *out, const uint8_t *a,
                                 const uint8_t *b, const uint8_t *m, size_t len);

/* Each case is a length in two bytes, an operation, and then a, b, m and the result. A length of 0 ends them.
 */
extern const uint8_t cases[];

int main(void)
{
    int failed = 0;
    for (size_t index = 0; test_multiplier_name(index); index++) {
        unsigned count = 0;
        const uint8_t *at = cases;
        for (size_t len; (len = (size_t)at[0] << 8 | at[1]) > 0; at += 3 + 4 * len, count++) {
            uint8_t out[512];
            const uint8_t *a = at + 3;
            if (test_multiplier(index, at[2], out, a, a + len, a + 2 * len, len) != CYCLOTOME_OK ||
                memcmp(out, a + 3 * len, len) != 0) {
                printf("wrong: case %u of %u bytes\n", count, (unsigned)len);
                failed = 1;
            }
        }
        printf("%s: %u cases\n", test_multiplier_name(index), count);
    }
    return failed;
}

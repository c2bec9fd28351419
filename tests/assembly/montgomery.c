/* Each Montgomery multiplier with the largest operands that it takes, where every carry runs furthest. */
#include "assembly/watch.h"
#include "caller/bulk.h"
#include "check.h"

enum { MULTIPLY, SQUARE, POWER };
enum { LARGEST = 512 };

static uint8_t a[LARGEST], b[LARGEST], m[LARGEST];

static void set(uint8_t *number, size_t len, uint8_t first, uint8_t middle, uint8_t last)
{
    memset(number, middle, len);
    number[0] = first;
    number[len - 1] = last;
}

static bool gives(uint8_t expected, size_t multiplier, unsigned operation, size_t len)
{
    uint8_t got[LARGEST], want[LARGEST];
    set(want, len, 0, 0, expected);
    return test_multiplier(multiplier, operation, got, a, b, m, len) == CYCLOTOME_OK &&
           memcmp(got, want, len) == 0;
}

TEST(products_of_the_largest_operands_are_exact)
{
    at_bound = true;
    for (size_t multiplier = 1; test_multiplier_name(multiplier); multiplier++) {
        for (size_t len = 64; len <= LARGEST; len += 64) {
            set(m, len, 0xFF, 0xFF, 0xFF);
            set(a, len, 0xFF, 0xFF, 0xFE);
            set(b, len, 0xFF, 0xFF, 0xFD);
            CHECK(gives(2, multiplier, MULTIPLY, len) && gives(1, multiplier, SQUARE, len));
            set(b, len, 0, 0, 30);
            CHECK(gives(1, multiplier, POWER, len));

            /* A stripe's operand need only be below R. Here R - 1 = -3 mod m. */
            set(m, len, 0x80, 0, 1);
            set(a, len, 0xFF, 0xFF, 0xFF);
            memcpy(b, a, len);
            if (strcmp(test_multiplier_name(multiplier), "stripes") == 0)
                CHECK(gives(9, multiplier, MULTIPLY, len) && gives(9, multiplier, SQUARE, len));
        }
    }
}

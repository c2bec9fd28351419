#include "check.h"
#include "hash/sha2.h"

TEST(two_hashes_side_by_side_equal_each_alone_at_any_offsets_and_lengths)
{
    static uint8_t in[2][1024];
    for (unsigned round = 0; round < 200; round++) {
        cy_sha512 alone, together[2];
        cy_sha512_input rest[2];
        uint8_t expected[2][64], found[64];
        check_fill(in, sizeof in);
        for (size_t i = 0; i < 2; i++) {
            const size_t start = check_random() % 130, len = check_random() % 800;
            cy_sha512_start(&together[i], CYCLOTOME_SHA512);
            cy_sha512_absorb(&together[i], in[i], start);
            rest[i] = (cy_sha512_input){&together[i], in[i] + start, len};
            cy_sha512_start(&alone, CYCLOTOME_SHA512);
            cy_sha512_absorb(&alone, in[i], start + len);
            cy_sha512_finish(&alone, expected[i], sizeof found);
        }
        cy_sha512_absorb_two(rest[0], rest[1]);
        for (size_t i = 0; i < 2; i++) {
            cy_sha512_finish(&together[i], found, sizeof found);
            CHECK(memcmp(found, expected[i], sizeof found) == 0);
        }
    }
}

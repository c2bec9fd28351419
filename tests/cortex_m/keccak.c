/* The assembly Keccak against the portable one. */
#include "assembly/watch.h"
#include "check.h"
#include "hash/keccak.h"

static void import_state(cy_keccak *own, const cy_keccak *plain)
{
    cy_keccak_clear(own);
    cy_keccak_xor(own, 0, plain->bytes, CY_KECCAK_BYTES);
}

static bool same_state(const cy_keccak *own, const cy_keccak *plain)
{
    cy_keccak exported;
    cy_keccak_extract(exported.bytes, own, 0, CY_KECCAK_BYTES);
    return memcmp(exported.bytes, plain->bytes, CY_KECCAK_BYTES) == 0;
}

TEST(keccak_permute_matches_its_portable_twin)
{
    for (unsigned round = 0; round < 50; round++) {
        cy_keccak own, plain;
        check_fill(&plain, sizeof plain);
        at_bound = round < 2;
        if (at_bound)
            memset(&plain, round ? 0xFF : 0, sizeof plain);
        import_state(&own, &plain);
        for (unsigned i = 0; i < 2; i++) {
            cy_keccak_permute(&own);
            cy_keccak_permute_portable(&plain);
            CHECK(same_state(&own, &plain));
        }
    }
}

TEST(keccak_xor_and_extract_take_any_range_at_any_address)
{
    cy_keccak own, plain;
    CY_ALIGNED uint8_t buffer[CY_KECCAK_BYTES + 16], expected[sizeof buffer];
    check_fill(&plain, sizeof plain);
    import_state(&own, &plain);
    for (size_t offset = 0; offset <= 168; offset += offset < 9 ? 1 : 53) {
        for (size_t len = 0; offset + len <= CY_KECCAK_BYTES; len++) {
            for (size_t start = 4; start < 8; start++) {
                check_fill(buffer, sizeof buffer);
                cy_keccak_xor(&own, offset, buffer + start, len);
                for (size_t i = 0; i < len; i++)
                    plain.bytes[offset + i] ^= buffer[start + i];
                CHECK(same_state(&own, &plain));

                memcpy(expected, buffer, sizeof buffer);
                memcpy(expected + start, plain.bytes + offset, len);
                cy_keccak_extract(buffer + start, &own, offset, len);
                CHECK(memcmp(buffer, expected, sizeof buffer) == 0);
            }
        }
    }
}

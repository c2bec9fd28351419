#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "hash/sponge.h"
#include "kernels/inputs.h"
#include "kernels/plain_keccak.h"

TEST(the_plain_sponge_gives_the_known_shake128_of_nothing)
{
    const uint8_t known[] = {0x7F, 0x9C, 0x2B, 0xA4, 0xE8, 0x8F, 0x82, 0x7D};
    uint8_t out[sizeof known];
    plain_hash(CY_SHAKE128, out, sizeof out, known, 0);
    CHECK(memcmp(out, known, sizeof known) == 0);
}

TEST(the_permutation_and_its_twin_are_the_standards)
{
    EACH_ROUND(round)
    {
        FENCED(cy_keccak, state, 1);
        for (int i = 0; i < CY_KECCAK_BYTES; i++)
            state->bytes[i] = (uint8_t)pattern(round, i, 0, 255);
        cy_keccak expected = *state, twin = *state;
        plain_permute(expected.words);
        cy_keccak_permute(state);
        cy_keccak_permute_portable(&twin);
        CHECK(memcmp(state->bytes, expected.bytes, CY_KECCAK_BYTES) == 0);
        CHECK(memcmp(twin.bytes, expected.bytes, CY_KECCAK_BYTES) == 0);
    }
}

#ifdef CY_DISPATCH
TEST(every_number_of_states_is_permuted_and_no_other_pointer_is_read)
{
    const cy_keccak_kernels *keccak = cy_keccak_backends[cy_backend()];
    CHECK(1 <= keccak->narrow && keccak->narrow <= keccak->wide && keccak->wide <= CY_KECCAK_MAX_LANES);
    for (unsigned count = 1; count <= (keccak->permute_crowd ? CY_KECCAK_CROWD : keccak->wide); count++) {
        EACH_ROUND(round)
        {
            cy_keccak **states = (cy_keccak **)fenced(count * sizeof(cy_keccak *));
            cy_keccak expected[CY_KECCAK_CROWD];
            FENCED(cy_keccak_room, room, 1);
            for (unsigned lane = 0; lane < count; lane++) {
                states[lane] = (cy_keccak *)fenced_random(sizeof(cy_keccak));
                expected[lane] = *states[lane];
                plain_permute(expected[lane].words);
            }
            cy_keccak_permute_many(keccak, states, count, room);
            for (unsigned lane = 0; lane < count; lane++)
                CHECK(memcmp(states[lane]->bytes, expected[lane].bytes, CY_KECCAK_BYTES) == 0);
        }
    }
}
#endif

TEST(a_sponge_hashes_every_length_however_it_is_cut)
{
    EACH_OF(kind, CY_SHA3_224, CY_SHA3_256, CY_SHA3_384, CY_SHA3_512, CY_SHAKE128, CY_SHAKE256)
    {
        for (unsigned len = 0; len < 350 && start_round(len); len++) {
            const uint8_t *in = fenced_random(len);
            uint8_t *out = fenced(len), expected[350];
            const size_t cut = check_random() % (len + 1);
            cy_sponge sponge;
            cy_sponge_start(&sponge, (cy_sponge_kind)kind);
            cy_sponge_absorb(&sponge, in, cut);
            cy_sponge_absorb(&sponge, in + cut, len - cut);
            cy_sponge_pad(&sponge);
            cy_sponge_squeeze(&sponge, out, cut);
            cy_sponge_squeeze(&sponge, out + cut, len - cut);
            plain_hash(kind, expected, len, in, len);
            CHECK(memcmp(out, expected, len) == 0);
        }
    }
}

/* The ring's samplers and packers. Its table holds those of algo/bits.h, so they are tested at every width.
 */
#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "kernels/inputs.h"
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q
#define SHORT_WIDTHS 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13

TEST(sample_uniform_keeps_the_candidates_below_q_from_every_fill)
{
    for (unsigned round = 0; round < 8 * N && start_round(round); round++) {
        const unsigned filled = round / 8;
        const uint8_t *block = candidate_block(round / 2, 168, 24, Q);
        FENCED(cy_r8380417_ntt, a, 1);
        int32_t expected[N];
        EACH(i)
            expected[i] = a->c[i] = random_between(0, Q - 1);
        const unsigned count = select_plainly(expected, filled, block, 168, 24, Q);
        CHECK(CY_R8380417.sample_uniform(a, filled, block) == count);
        CHECK(memcmp(a->c, expected, count * sizeof *expected) == 0);
    }
}

/* Until a polynomial is full its fields are the sampler's own, so each fill is reached by sampling. */
TEST(sample_secret_keeps_the_half_bytes_in_range_from_every_fill)
{
    EACH_OF(eta, 2, 4)
    {
        const int32_t bound = eta == 2 ? 15 : 9;
        for (unsigned round = 0; round < 8 * N && start_round(round); round++) {
            FENCED(cy_r8380417_fields, s, 1);
            uint8_t *block = fenced(136 + BLOCK_SLACK);
            for (int i = 0; i < 2 * 136; i++)
                set_field(block, i, 4, i < (int)round / 8 ? random_between(0, bound - 1) : 15);

            int32_t expected[N];
            for (unsigned filled = 0, style = round / 2; filled < N; style++) {
                const unsigned count = select_plainly(expected, filled, block, 136, 4, bound);
                filled = CY_R8380417.sample_secret(s, filled, block, eta);
                CHECK(filled == count);
                block = candidate_block(style, 136, 4, bound);
            }
            EACH(i)
                CHECK(s->c[i] == expected[i] % (int32_t)(2 * eta + 1));
        }
    }
}

TEST(check_secret_reports_every_field_above_two_eta_in_every_place)
{
    EACH_OF(eta, 2, 4)
    {
        for (unsigned round = 0; round < 16 * N && start_round(round); round++) {
            FENCED(cy_r8380417_fields, s, 1);
            EACH(i)
                s->c[i] = (int16_t)random_between(0, (int32_t)(2 * eta));
            s->c[round / 16] = (int16_t)(round % 16);
            CHECK((CY_R8380417.check_secret(s, eta) != 0) == (round % 16 > 2 * eta));
        }
    }
}

/* The packed bytes as the last ones of `out`, which unpacking must allow. */
static const uint8_t *at_end_of(void *out, size_t size, const uint8_t *packed, unsigned bits)
{
    return memcpy((uint8_t *)out + size - 32 * bits, packed, 32 * bits);
}

/* The packed bytes at an odd address. */
static const uint8_t *misaligned(const uint8_t *packed, unsigned bits)
{
    return memcpy((uint8_t *)fenced(32 * bits + 2) + 1, packed, 32 * bits);
}

TEST(coefficients_pack_and_unpack_at_every_width_and_in_place)
{
    EACH_OF(bits, SHORT_WIDTHS, 18, 20, 24)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_poly, f, 1);
            FENCED(cy_r8380417_poly, back, 1);
            uint8_t *packed = fenced(32 * bits);
            EACH(i)
                f->c[i] = pattern(round, i, 0, (1 << bits) - 1);
            CY_R8380417.pack(packed, f->c, bits);
            EACH(i)
                CHECK(field_at(packed, i, bits) == f->c[i]);

            const uint8_t *in = round / 2 % 3 ? packed : misaligned(packed, bits);
            CY_R8380417.unpack(back->c, in, bits);
            CHECK(memcmp(back, f, sizeof *f) == 0);
            memset(back, 0xA5, sizeof *back);
            CY_R8380417.unpack(back->c, at_end_of(back, sizeof *back, packed, bits), bits);
            CHECK(memcmp(back, f, sizeof *f) == 0);
        }
    }
}

TEST(fields_pack_and_unpack_at_every_width_and_in_place)
{
    EACH_OF(bits, SHORT_WIDTHS)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_fields, s, 1);
            FENCED(cy_r8380417_fields, back, 1);
            uint8_t *packed = fenced(32 * bits);
            EACH(i)
                s->c[i] = (int16_t)pattern(round, i, 0, (1 << bits) - 1);
            CY_R8380417.pack_fields(packed, s->c, bits);
            EACH(i)
                CHECK(field_at(packed, i, bits) == s->c[i]);

            const uint8_t *in = round / 2 % 3 ? packed : misaligned(packed, bits);
            CY_R8380417.unpack_fields(back->c, in, bits);
            CHECK(memcmp(back, s, sizeof *s) == 0);
            memset(back, 0xA5, sizeof *back);
            CY_R8380417.unpack_fields(back->c, at_end_of(back, sizeof *back, packed, bits), bits);
            CHECK(memcmp(back, s, sizeof *s) == 0);
        }
    }
}

TEST(every_mask_coefficient_packs_as_gamma1_less_itself_and_comes_back)
{
    EACH_OF(bits, 18, 20)
    {
        const int32_t gamma1 = 1 << (bits - 1);
        SWEEP(first, 1 - gamma1, gamma1)
        {
            FENCED(cy_r8380417_poly, z, 1);
            uint8_t *packed = fenced(32 * bits);
            EACH(i)
                z->c[i] = first + i;
            CY_R8380417.pack_mask(packed, z, bits);
            const bool in_place = check_random() & 1;
            CY_R8380417.unpack_mask(z, in_place ? at_end_of(z, sizeof *z, packed, bits) : packed, bits);
            EACH(i)
                CHECK(field_at(packed, i, bits) == gamma1 - (first + i) && z->c[i] == first + i);
        }
    }
}

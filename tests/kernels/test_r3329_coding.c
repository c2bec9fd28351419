#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "ring/r3329/ring.h"

#define Q CY_R3329_Q
#include "kernels/reference.h"

#define BLOCK 168

TEST(sample_uniform_keeps_the_candidates_below_q_from_every_fill)
{
    for (unsigned round = 0; round < 8 * N && start_round(round); round++) {
        const unsigned filled = round / 8;
        const uint8_t *block = candidate_block(round / 2, BLOCK, 12, Q);
        FENCED(cy_r3329_ntt, a, 1);
        int32_t expected[N];
        EACH(i)
            expected[i] = a->c[i] = (int16_t)random_between(0, Q - 1);
        const unsigned count = select_plainly(expected, filled, block, BLOCK, 12, Q);
        CHECK(CY_R3329.sample_uniform(a, filled, block) == count);
        for (unsigned i = 0; i < count; i++)
            CHECK(a->c[i] == expected[i]);
    }
}

TEST(sample_noise_counts_the_bits_of_every_field_in_every_place)
{
    EACH_OF(eta, 2, 3)
    {
        for (unsigned round = 0; round < 128 && start_round(round); round++) {
            uint8_t *bytes = fenced_random(64 * eta);
            if (round < 64)
                EACH(i)
                    set_field(bytes, i, 2 * eta, i + (int)round);
            FENCED(cy_r3329_poly, f, 1);
            CY_R3329.sample_noise(f, bytes, eta);
            EACH(i)
                CHECK(f->c[i] == __builtin_popcount((unsigned)field_at(bytes, 2 * i, eta)) -
                                     __builtin_popcount((unsigned)field_at(bytes, 2 * i + 1, eta)));
        }
    }
}

TEST(add_and_subtract_do_not_reduce)
{
    EACH_ROUND(round)
    {
        FENCED(cy_r3329_poly, f, 1);
        FENCED(cy_r3329_poly, g, 1);
        EACH(i) {
            f->c[i] = (int16_t)pattern(round, i, -16383, 16383);
            g->c[i] = (int16_t)pattern(round / 2, i, -16383, 16383);
        }
        cy_r3329_poly *sum = fenced_copy(f, sizeof *f), *difference = fenced_copy(f, sizeof *f);
        CY_R3329.add(sum, g);
        CY_R3329.subtract(difference, g);
        EACH(i)
            CHECK(sum->c[i] == f->c[i] + g->c[i] && difference->c[i] == f->c[i] - g->c[i]);
    }
}

TEST(encode_gives_the_residue_of_every_representative)
{
    SWEEP(first, INT16_MIN, INT16_MAX)
    {
        FENCED(cy_r3329_ntt, a, 1);
        uint8_t *out = fenced(CY_R3329_BYTES);
        EACH(i)
            a->c[i] = (int16_t)(first + i);
        CY_R3329.encode(out, a);
        EACH(i)
            CHECK(field_at(out, i, 12) == residue(first + i));
    }
}

TEST(decode_gives_every_field_and_reports_each_of_q_or_more_in_every_place)
{
    for (int32_t value = 0; value < 4096 && start_round((unsigned)value); value++) {
        uint8_t *in = fenced(CY_R3329_BYTES);
        FENCED(cy_r3329_ntt, a, 1);
        int32_t fields[N];
        EACH(i) {
            fields[i] = i == value % N ? value : random_between(value % 3 ? 0 : Q - 1, Q - 1);
            set_field(in, i, 12, fields[i]);
        }
        CHECK((CY_R3329.decode(a, in) != 0) == (value >= Q));
        EACH(i)
            CHECK(a->c[i] == fields[i]);
    }
}

TEST(compress_rounds_every_representative_as_a_division_does)
{
    EACH_OF(d, 1, 4, 5, 10, 11)
    {
        SWEEP(first, INT16_MIN, INT16_MAX)
        {
            FENCED(cy_r3329_poly, f, 1);
            uint8_t *out = fenced(32 * d);
            EACH(i)
                f->c[i] = (int16_t)(first + i);
            CY_R3329.compress(out, f, d);
            EACH(i)
                CHECK(field_at(out, i, d) == ((residue(first + i) << (d + 1)) + Q) / (2 * Q) % (1 << d));
        }
    }
}

TEST(decompress_rounds_every_field_as_a_division_does)
{
    EACH_OF(d, 1, 4, 5, 10, 11)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r3329_poly, f, 1);
            uint8_t *in = fenced_random(32 * d);
            if (round < 8)
                EACH(i)
                    set_field(in, i, d, (int)round * N + i);
            CY_R3329.decompress(f, in, d);
            EACH(i)
                CHECK(f->c[i] == (2 * Q * field_at(in, i, d) + (1 << d)) / (2 << d));
        }
    }
}

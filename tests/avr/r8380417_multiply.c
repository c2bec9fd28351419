#include "avr/inputs.h"
#include "avr/probe.h"
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q
#define NTT_HIGHEST (Q + Q / 10)

static cy_r8380417_any a, b, out, twin;

static bool congruent_below(int32_t bound)
{
    for (unsigned i = 0; i < 256; i++)
        if ((out.poly.c[i] - twin.poly.c[i]) % Q != 0 || out.poly.c[i] < 0 || out.poly.c[i] >= bound)
            return false;
    return true;
}

/* The twin's sums are divided by 2^32, and these by 2^24. As q = 1 mod 256, dividing by 256 is easy. */
static void to_twin_form(cy_r8380417_sum *sum)
{
    for (unsigned i = 0; i < 256; i++)
        sum->c[i] = (sum->c[i] - (sum->c[i] & 255) * Q) / 256;
}

TEST(transform_matches_its_twin_at_the_input_bound)
{
    EACH_SHAPE(shape) {
        input32(a.poly.c, shape, 1 - Q, Q - 1);
        cy_r8380417_transform_portable(&twin.ntt, &a.poly);
        CHECK(PROBE(cy_r8380417_transform_avr, &out, &a));
        CHECK(congruent_below(NTT_HIGHEST));
        cy_r8380417_transform_avr(&a.ntt, &a.poly);
        CHECK(SAME(a, out));
    }
}

TEST(normalize_gives_the_least_residue_of_anything_below_256_q)
{
    EACH_SHAPE(shape) {
        input32(out.ntt.c, shape, 0, 256 * Q - 1);
        for (unsigned i = 0; shape < SHAPE_RUNS && i < 256; i++)
            out.ntt.c[i] = (int32_t)i * Q + (shape ? Q - 1 : 0);
        twin = out;
        CHECK(PROBE(cy_r8380417_normalize_avr, &out));
        CHECK(congruent_below(Q));
    }
}

TEST(finish_matches_its_twin_at_the_bound_of_a_sum)
{
    EACH_SHAPE(shape) {
        input32(a.sum.c, shape, 0, 2 * Q - 1);
        twin = a;
        to_twin_form(&twin.sum);
        cy_r8380417_finish_portable(&twin.poly, &twin.sum);
        CHECK(PROBE(cy_r8380417_inverse_avr, &out, &a));
        CHECK(congruent_below(2 * Q + Q / 2));
        cy_r8380417_finish_avr(&a.poly, &a.sum);
        CHECK(SAME(a, twin));
    }
}

TEST(accumulate_matches_its_twin_from_any_sum)
{
    static cy_r8380417_packed sum, twin_sum;
    EACH_SHAPE(shape) {
        input32(a.ntt.c, shape, 0, Q - 1);
        input32(b.ntt.c, shape < SHAPE_RUNS ? SHAPE_RANDOM : shape, 0, NTT_HIGHEST);
        input32(out.sum.c, shape == SHAPES - 1 ? shape : SHAPE_CORNERS, 0, 2 * Q - 1);
        cy_pack32_avr(sum.bytes, out.sum.c, 24);
        to_twin_form(&out.sum);
        cy_r8380417_normalize_portable(&out.ntt);
        cy_pack32_avr(twin_sum.bytes, out.sum.c, 24);

        cy_r8380417_accumulate_portable(&twin_sum, &a.ntt, &b.ntt);
        CHECK(PROBE(cy_r8380417_accumulate_avr, &sum, &a, &b));
        cy_unpack32_avr(twin.sum.c, twin_sum.bytes, 24);
        cy_unpack32_avr(out.sum.c, sum.bytes, 24);
        for (unsigned i = 0; i < 256; i++)
            CHECK(out.sum.c[i] < 2 * Q);
        to_twin_form(&out.sum);
        cy_r8380417_normalize_portable(&out.ntt);
        CHECK(SAME(out, twin));
    }
}

TEST(dot_matches_its_twin)
{
    static cy_r8380417_ntt row[2], vector[2];
    for (unsigned i = 0; i < 2; i++) {
        input32(row[i].c, SHAPE_RANDOM, 0, Q - 1);
        input32(vector[i].c, SHAPE_RANDOM, 0, NTT_HIGHEST);
    }
    cy_r8380417_dot_portable(&twin.sum, row, vector, 2);
    cy_r8380417_finish_portable(&twin.poly, &twin.sum);
    cy_r8380417_dot_avr(&out.sum, row, vector, 2);
    cy_r8380417_finish_avr(&out.poly, &out.sum);
    CHECK(SAME(out, twin));
}

/* A bound of 2 or 4 means s1 or s2, and the other one t0. */
static void check_challenge_product(const cy_sparse *c, unsigned bound)
{
    static const uint8_t shapes[] = {0, 1, SHAPE_RANDOM};
    probe_forget();
    for (unsigned i = 0; i < sizeof shapes; i++) {
        input16(a.fields.c, shapes[i], 0, (int16_t)(bound > 4 ? 2 * bound - 1 : 2 * bound));
        if (bound > 4) {
            cy_r8380417_prepare_large_portable(&b.large, &a.fields);
            cy_r8380417_multiply_large_portable(&twin.poly, c, &b.large);
            cy_r8380417_prepare_large_avr(&b.large, &a.fields);
            CHECK(PROBE(cy_r8380417_multiply_large_avr, &out, c, &b));
        } else {
            cy_r8380417_prepare_small_portable(&b.small, &a.fields, bound);
            cy_r8380417_multiply_small_portable(&twin.poly, c, &b.small, bound);
            cy_r8380417_prepare_small_avr(&b.small, &a.fields, bound);
            CHECK(PROBE(cy_r8380417_multiply_small_avr, &out, c, &b, bound));
        }
        CHECK(SAME(out, twin));
    }
}

TEST(challenge_products_match_their_twins_when_all_terms_agree_and_when_they_differ)
{
    static const uint8_t counts[][2] = {{60, 60}, {60, 0}, {39, 17}};
    for (unsigned i = 0; i < 3; i++) {
        cy_sparse c = {.terms = counts[i][0], .positives = counts[i][1]};
        for (unsigned term = 0; term < c.terms; term++)
            c.exponents[term] = (uint8_t)(255 + 129 * term); /* 255, 128, 1, 130, ... */
        c.exponents[1] = 0;
        check_challenge_product(&c, 2);
        check_challenge_product(&c, 4);
        check_challenge_product(&c, 4096);
    }
}

TEST(preparing_a_secret_takes_constant_time)
{
    EACH_SHAPE(shape) {
        input16(a.fields.c, shape, 0, 8);
        CHECK(PROBE(cy_r8380417_prepare_small_avr, &b, &a, 4));
    }
    EACH_SHAPE(shape) {
        input16(a.fields.c, shape, 0, 8191);
        CHECK(PROBE(cy_r8380417_prepare_large_avr, &b, &a));
    }
}

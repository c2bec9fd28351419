#include "avr/inputs.h"
#include "avr/probe.h"
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q

static cy_r8380417_any a, b, out, twin;

#define EACH_ETA(eta) for (unsigned eta = 2; probe_forget(), (eta) <= 4; (eta) += 2)
#define EACH_M(m) for (unsigned m = 16; probe_forget(), (m) <= 44; (m) += 28)

TEST(sample_uniform_matches_its_twin_and_stops_when_full)
{
    static const uint8_t boundary[] = {0x00, 0xE0, 0xFF, 0x01, 0xE0, 0x7F}; /* q - 1 and q */
    static cy_r8380417_ntt guarded[2];
    for (unsigned filled = 0; filled <= 256; filled += filled < 196 ? 49 : 1) {
        input_bytes(a.bytes, 168, filled == 49 ? 1 : SHAPE_RANDOM);
        memcpy(a.bytes + 3, boundary, sizeof boundary);
        twin.ntt = guarded[0];
        const unsigned count = cy_r8380417_sample_uniform_portable(&twin.ntt, filled, a.bytes);
        probe_forget();
        CHECK(PROBE(cy_r8380417_sample_uniform_avr, guarded, filled, &a));
        CHECK(probe_result == count && memcmp(guarded, &twin, 4 * count) == 0 && guarded[1].c[0] == 0);
    }
}

TEST(sample_secret_matches_its_twin_and_stops_when_full)
{
    EACH_ETA(eta) {
        EACH_SHAPE(shape) {
            memset(&out, 0x55, sizeof out);
            twin = out;
            for (unsigned filled = 0, block = 0; filled < 256; block++) {
                input_bytes(a.bytes, 136, block == 0 ? shape : SHAPE_RANDOM);
                const unsigned count = cy_r8380417_sample_secret_avr(&out.fields, filled, a.bytes, eta);
                filled = cy_r8380417_sample_secret_portable(&twin.fields, filled, a.bytes, eta);
                CHECK(count == filled);
            }
            CHECK(SAME(out, twin));
        }
    }
}

TEST(sample_secret_takes_the_same_time_whichever_values_it_keeps)
{
    EACH_ETA(eta) {
        for (unsigned kept = 0; kept < (eta == 2 ? 15U : 9U); kept++) {
            memset(a.bytes, (int)(0x11 * kept), 136);
            CHECK(PROBE(cy_r8380417_sample_secret_avr, &out, 0, &a, eta));
        }
    }
}

TEST(check_secret_notices_one_field_out_of_range)
{
    EACH_ETA(eta) {
        for (unsigned field = 0; field < 16; field++) {
            input16(a.fields.c, SHAPE_RANDOM, 0, (int16_t)(2 * eta));
            a.fields.c[field & 1 ? 255 : 0] = (int16_t)field;
            CHECK(PROBE(cy_r8380417_check_secret_avr, &a, eta));
            CHECK((probe_result != 0) == (field > 2 * eta));
        }
    }
}

TEST(masks_pack_and_unpack_like_their_twins)
{
    for (unsigned bits = 18; bits <= 20; bits += 2) {
        const int32_t gamma1 = INT32_C(1) << (bits - 1);
        for (unsigned shape = SHAPE_CORNERS; shape < SHAPES; shape++) {
            input32(a.poly.c, shape, 1 - gamma1, gamma1);
            b = a;
            cy_r8380417_pack_mask_portable(twin.bytes, &b.poly, bits);
            CHECK(PROBE(cy_r8380417_pack_mask_avr, &out, &a, bits));
            CHECK(memcmp(&out, &twin, 32 * bits) == 0);
        }
        for (unsigned shape = 0; shape <= SHAPE_RUNS; shape++) {
            input_bytes(out.bytes, sizeof out, shape);
            const uint8_t *last = out.bytes + sizeof out - 32 * bits;
            cy_r8380417_unpack_mask_portable(&twin.poly, last, bits);
            CHECK(PROBE(cy_r8380417_unpack_mask_avr, &out, last, bits));
            CHECK(SAME(out, twin));
        }
    }
}

TEST(sums_match_their_twins)
{
    EACH_SHAPE(shape) {
        input32(out.poly.c, shape, -Q, Q);
        input32(a.poly.c, shape, -Q, Q);
        twin = out;
        cy_r8380417_add_portable(&twin.poly, &a.poly);
        CHECK(PROBE(cy_r8380417_add_avr, &out, &a));
        CHECK(SAME(out, twin));
    }
    EACH_ETA(eta) {
        EACH_SHAPE(shape) {
            input32(out.poly.c, shape, -1, eta == 2 ? 0 : Q - 1);
            input16(a.fields.c, shape < SHAPE_RUNS ? 1 - shape : shape, 0, 15);
            twin = out;
            cy_r8380417_add_secret_portable(&twin.poly, &a.fields, eta);
            CHECK(PROBE(cy_r8380417_add_secret_avr, &out, &a, eta));
            CHECK(SAME(out, twin));
        }
    }
}

TEST(exceeds_notices_one_coefficient_at_the_bound)
{
    static const int32_t bounds[] = {1, 95232, 130994, 524092, (INT32_C(1) << 30) - 1};
    for (unsigned i = 0; i < sizeof bounds / sizeof *bounds; i++) {
        for (int sign = -1; sign <= 1; sign++) {
            input32(a.poly.c, SHAPE_CORNERS, 1 - bounds[i], bounds[i] - 1);
            a.poly.c[i & 1 ? 255 : 0] = sign * bounds[i];
            CHECK(PROBE(cy_r8380417_exceeds_avr, &a, PROBE_WIDE(bounds[i])));
            CHECK(!probe_result == !sign);
        }
    }
    CHECK(cy_r8380417_exceeds_avr(&a.poly, 0));
}

TEST(power2round_matches_its_twin)
{
    static cy_r8380417_poly low, twin_low;
    EACH_SHAPE(shape) {
        input32(out.poly.c, shape, -Q, 2 * Q - 1);
        for (unsigned i = 0; shape == SHAPE_RANDOM && i < 128; i++) /* about 0, q and the ties */
            out.poly.c[i] = (int32_t)(i & 3) - 2 + (i & 4 ? Q : 0) + INT32_C(4096) * (i >> 3);
        twin = out;
        cy_r8380417_power2round_portable(&twin.poly, &twin_low);
        CHECK(PROBE(cy_r8380417_power2round_avr, &out, &low));
        CHECK(SAME(out, twin) && SAME(low, twin_low));
    }
}

/* 0 <= w < q: random, or either side of every tie and of the ends. */
static void input_residues(cy_r8380417_poly *w, unsigned shape, unsigned m)
{
    const int32_t gamma2 = (Q - 1) / (int32_t)(2 * m);
    input32(w->c, shape, 0, Q - 1);
    for (unsigned i = 0; shape == SHAPE_RANDOM && i < 4 * m; i++)
        w->c[i] = gamma2 * (int32_t)(2 * (i / 4) + 1) + (int32_t)(i % 4) - 1;
}

/* The quotient changes only where the two high bytes of w + gamma2 - 1 do, so this tries all of those. */
TEST(high_bits_is_exact_for_every_residue)
{
    EACH_M(m) {
        const int32_t gamma2 = (Q - 1) / (int32_t)(2 * m);
        int32_t w = -((gamma2 - 1) % 256), tie = gamma2, expected = 0;
        at_bound = true;
        while (w < Q) {
            for (unsigned i = 0; i < 256; i++, w += 256)
                a.poly.c[i] = w < 0 ? 0 : w < Q ? w : Q - 1;
            CHECK(PROBE(cy_r8380417_high_bits_avr, &out, &a, m));
            for (unsigned i = 0; i < 256; i++) {
                if (a.poly.c[i] > tie)
                    tie += 2 * gamma2, expected = (expected + 1) % (int32_t)m;
                CHECK(out.poly.c[i] == expected);
            }
        }
        input_residues(&a.poly, SHAPE_RANDOM, m);
        cy_r8380417_high_bits_portable(&twin.poly, &a.poly, m);
        cy_r8380417_high_bits_avr(&a.poly, &a.poly, m);
        CHECK(SAME(a, twin));
    }
}

TEST(make_hints_matches_its_twin)
{
    EACH_M(m) {
        for (unsigned shape = SHAPE_CORNERS; shape < SHAPES; shape++) {
            const int32_t most = shape == SHAPE_RANDOM ? 2 : shape == SHAPES - 1 ? 200000 : Q - 1;
            input_residues(&a.poly, shape, m);
            input32(b.poly.c, shape, -most, most);
            CHECK(PROBE(cy_r8380417_make_hints_avr, &out, &a, &b, m));
            cy_r8380417_make_hints_portable(twin.bytes, &a.poly, &b.poly, m);
            CHECK(memcmp(&out, &twin, 32) == 0);
        }
    }
}

static void check_subtract_low(unsigned m, int32_t bound)
{
    twin = out;
    const unsigned evidence = cy_r8380417_subtract_low_portable(&twin.poly, &b.poly, m, bound);
    CHECK(PROBE(cy_r8380417_subtract_low_avr, &out, &b, m, PROBE_WIDE(bound)));
    CHECK(SAME(out, twin) && !probe_result == !evidence);
}

TEST(subtract_low_matches_its_twin_and_notices_one_coefficient_at_the_bound)
{
    EACH_M(m) {
        const int32_t gamma2 = (Q - 1) / (int32_t)(2 * m), bound = gamma2 - 78;
        const int32_t edges[] = {bound - 1, 2 * gamma2 - bound, 6 * gamma2 + bound - 1, Q - bound};
        for (unsigned shape = SHAPE_CORNERS; shape <= SHAPE_RANDOM; shape++) {
            input_residues(&out.poly, shape, m);
            input32(b.poly.c, shape, 1 - Q, Q - 1);
            check_subtract_low(m, bound);
        }
        for (unsigned i = 0; i < 8; i++) { /* each edge, and the residue after it */
            memset(&b, 0, sizeof b);
            input32(out.poly.c, SHAPE_CORNERS, 0, Q - 1);
            out.poly.c[i & 2 ? 255 : 0] = edges[i / 2] + (int32_t)(i & 1);
            check_subtract_low(m, bound);
        }
    }
}

#include "algo/bits.h"
#include "avr/inputs.h"
#include "avr/probe.h"
#include "ring/r3329/ring.h"

#define Q CY_R3329_Q
#define BOUND CY_R3329_NTT_BOUND

static cy_r3329_any a, b, out, twin;
static uint8_t bytes[CY_R3329_BYTES], twin_bytes[CY_R3329_BYTES];

static bool congruent_within(int16_t bound)
{
    for (unsigned i = 0; i < 256; i++)
        if (((int32_t)out.poly.c[i] - twin.poly.c[i]) % Q != 0 || labs(out.poly.c[i]) > bound)
            return false;
    return true;
}

/* The twin's sums are divided by 2^16, and these by 2^24. */
static void to_twin_form(cy_r3329_sum *sum)
{
    for (unsigned i = 0; i < 256; i++)
        sum->c[i] = (int16_t)(sum->c[i] * INT32_C(256) % Q);
}

TEST(transform_matches_its_twin_at_the_input_bound)
{
    EACH_SHAPE(shape) {
        input16(a.poly.c, shape, -Q, Q);
        cy_r3329_transform_portable(&twin.ntt, &a.poly);
        CHECK(PROBE(cy_r3329_transform_avr, &out, &a));
        CHECK(congruent_within(BOUND));
        cy_r3329_transform_avr(&a.ntt, &a.poly);
        CHECK(SAME(a, out));
    }
}

TEST(finish_matches_its_twin_at_the_bound_of_a_sum)
{
    EACH_SHAPE(shape) {
        input16(out.sum.c, shape, -CY_R3329_SUM_BOUND, CY_R3329_SUM_BOUND);
        twin = out;
        to_twin_form(&twin.sum);
        cy_r3329_finish_portable(&twin.poly, &twin.sum);
        CHECK(PROBE(cy_r3329_finish_avr, &out, &out));
        CHECK(congruent_within(Q));
    }
}

TEST(finish_ntt_matches_its_twin_at_the_bounds)
{
    EACH_SHAPE(shape) {
        input16(a.sum.c, shape, -CY_R3329_SUM_BOUND, CY_R3329_SUM_BOUND);
        input16(b.ntt.c, SHAPE_CORNERS, -BOUND, BOUND);
        CHECK(PROBE(cy_r3329_finish_ntt_avr, &out, &a, &b));
        to_twin_form(&a.sum);
        cy_r3329_finish_ntt_portable(&twin.ntt, &a.sum, &b.ntt);
        CHECK(congruent_within(INT16_MAX));
    }
}

TEST(the_most_products_match_their_twins_and_stay_within_the_bound_of_a_sum)
{
    static cy_r3329_ntt row[CY_R3329_MAX_TERMS];
    static cy_r3329_heavy heavy[CY_R3329_MAX_TERMS];
    EACH_SHAPE(shape) {
        input16(a.ntt.c, shape, -BOUND, BOUND);
        input16(b.ntt.c, shape < SHAPE_RANDOM ? SHAPE_CORNERS : shape, -BOUND, BOUND);
        memset(&out, 0, sizeof out);
        twin = out;
        for (unsigned term = 0; term < CY_R3329_MAX_TERMS; term++) {
            row[term] = a.ntt;
            cy_r3329_prepare_avr(&heavy[term], &b.ntt);
            cy_r3329_accumulate_portable(&twin.sum, &a.ntt, &b.ntt);
            CHECK(PROBE(cy_r3329_accumulate_avr, &out, &a, &b));
        }
        cy_r3329_dot_avr(&a.sum, row, heavy, CY_R3329_MAX_TERMS);
        CHECK(SAME(a, out));
        for (unsigned i = 0; i < 256; i++)
            CHECK(labs(out.sum.c[i]) <= CY_R3329_SUM_BOUND);
        to_twin_form(&out.sum);
        CHECK(congruent_within(Q));
    }
}

TEST(sample_uniform_matches_its_twin_and_stops_when_full)
{
    static const uint8_t boundary[] = {0x00, 0x1D, 0xD0, 0x01, 0x0D, 0xD0}; /* q - 1, q, q, q - 1 */
    static cy_r3329_ntt guarded[2];
    for (unsigned filled = 0; filled <= 256; filled += filled < 140 ? 35 : 1) {
        input_bytes(bytes, 168, filled == 35 ? 1 : SHAPE_RANDOM);
        memcpy(bytes + 3, boundary, sizeof boundary);
        twin.ntt = guarded[0];
        const unsigned count = cy_r3329_sample_uniform_portable(&twin.ntt, filled, bytes);
        probe_forget();
        CHECK(PROBE(cy_r3329_sample_uniform_avr, guarded, filled, bytes));
        CHECK(probe_result == count && memcmp(guarded, &twin, 2 * count) == 0 && guarded[1].c[0] == 0);
    }
}

TEST(sample_noise_matches_its_twin)
{
    for (unsigned eta = 2; eta <= 3; eta++) {
        probe_forget();
        EACH_SHAPE(shape) {
            input_bytes(bytes, 64 * eta, shape);
            cy_r3329_sample_noise_portable(&twin.poly, bytes, eta);
            CHECK(PROBE(cy_r3329_sample_noise_avr, &out, bytes, eta));
            CHECK(SAME(out, twin));
        }
    }
}

static void check_combine(cy_r3329_combine *kernel, cy_r3329_combine *portable)
{
    EACH_SHAPE(shape) {
        input16(out.poly.c, shape, -16384, 16383);
        input16(b.poly.c, shape < SHAPE_RUNS ? shape : SHAPES + 1 - shape, -16383, 16383);
        twin = out;
        portable(&twin.poly, &b.poly);
        CHECK(PROBE(kernel, &out, &b));
        CHECK(SAME(out, twin));
    }
}

TEST(add_and_subtract_match_their_twins)
{
    check_combine(cy_r3329_add_avr, cy_r3329_add_portable);
    check_combine(cy_r3329_subtract_avr, cy_r3329_subtract_portable);
}

TEST(decode_matches_its_twin_and_notices_one_field_of_q)
{
    EACH_SHAPE(shape) {
        input16(a.ntt.c, shape, 0, Q - 1);
        cy_r3329_encode_portable(bytes, &a.ntt);
        if (shape == SHAPE_RANDOM)
            bytes[0] = Q & 0xFF, bytes[1] = Q >> 8;
        if (shape == SHAPE_RANDOM + 1)
            bytes[CY_R3329_BYTES - 1] = 0xFF;
        const unsigned evidence = cy_r3329_decode_portable(&twin.ntt, bytes);
        CHECK(PROBE(cy_r3329_decode_avr, &out, bytes));
        CHECK(SAME(out, twin) && !probe_result == !evidence);
    }
}

static const uint8_t widths[] = {1, 4, 5, 10, 11};

TEST(decompress_matches_its_twin_on_every_field)
{
    at_bound = true;
    for (unsigned i = 0; i < sizeof widths; i++) {
        const unsigned d = widths[i];
        probe_forget();
        for (unsigned first = 0; first < 1U << d; first += 256) {
            for (unsigned j = 0; j < 256; j++)
                a.poly.c[j] = (int16_t)((first + j) % (1U << d));
            cy_pack16_avr(bytes, a.poly.c, d);
            cy_r3329_decompress_portable(&twin.poly, bytes, d);
            CHECK(PROBE(cy_r3329_decompress_avr, &out, bytes, d));
            CHECK(SAME(out, twin));
        }
    }
}

TEST(encode_and_compress_match_their_twins)
{
    for (unsigned i = 0; i <= sizeof widths; i++) {
        probe_forget();
        for (unsigned shape = SHAPE_CORNERS; shape < SHAPES; shape++) {
            input16(a.poly.c, shape, INT16_MIN, INT16_MAX);
            b = a;
            if (i < sizeof widths) {
                cy_r3329_compress_portable(twin_bytes, &b.poly, widths[i]);
                CHECK(PROBE(cy_r3329_compress_avr, bytes, &a, widths[i]));
            } else {
                cy_r3329_encode_portable(twin_bytes, &b.ntt);
                CHECK(PROBE(cy_r3329_encode_avr, bytes, &a));
            }
            CHECK(memcmp(bytes, twin_bytes, 32U * (i < sizeof widths ? widths[i] : 12)) == 0);
        }
    }
}

/* Steps x through all 16-bit values, keeping `step` x + `offset` as a quotient and a remainder by q. Both
 * kernels leave in their input what they pack. */
static void check_every_value(unsigned d)
{
    const unsigned step = d == 12 ? 1 : 1U << d, offset = d == 12 ? 0 : Q / 2;
    const int32_t start = (int32_t)step * (INT16_MIN + INT32_C(10) * Q) + (int32_t)offset;
    unsigned quotient = (unsigned)(start / Q), remainder = (unsigned)(start % Q);
    for (int32_t first = INT16_MIN; first <= INT16_MAX; first += 256) {
        for (unsigned j = 0; j < 256; j++)
            a.poly.c[j] = (int16_t)((unsigned)first + j);
        if (d == 12)
            cy_r3329_encode_avr(bytes, &a.ntt);
        else
            cy_r3329_compress_avr(bytes, &a.poly, d);
        for (unsigned j = 0; j < 256; j++) {
            CHECK((unsigned)a.poly.c[j] == (d == 12 ? remainder : quotient & (step - 1)));
            remainder += step;
            if (remainder >= Q)
                remainder -= Q, quotient++;
        }
    }
}

TEST(encode_and_compress_are_exact_for_every_16_bit_value)
{
    check_every_value(12);
    for (unsigned i = 0; i < sizeof widths; i++)
        check_every_value(widths[i]);
}

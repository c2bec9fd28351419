/* NTRU's multipliers against schoolbook, and its other kernels against their definitions. */
#include "check.h"
#include "ring/ntru/coefficients.h"

static const cy_ntru_ring rings[] = {{509, 11}, {677, 11}, {821, 12}, {701, 13}, {701, 11}};

static int centred3(int value)
{
    return (value % 3 + 4) % 3 - 1;
}

/* Random lanes, the extremes of a lane and of a coefficient, and a monomial that wraps every product. */
static void fill(cy_ntru_poly *a, cy_ntru_ring ring, unsigned shape)
{
    const int top = (1 << ring.log_q) - 1;
    check_fill(a, sizeof *a);
    for (size_t i = 0; shape > 0 && i < ring.n; i++) {
        const int values[] = {top, i % 2 ? INT16_MIN : INT16_MAX, -1, i == ring.n - 1U};
        a->c[i] = (int16_t)values[shape - 1];
    }
}

static void check_product(const cy_ntru_multiplier *multiplier, cy_ntru_ring ring, const cy_ntru_poly *a,
                          const cy_ntru_poly *b, const uint16_t *expected, bool over_a)
{
    static CY_ALIGNED int16_t scratch[CY_NTRU_SCRATCH];
    cy_ntru_poly out = over_a ? *a : *b;
    memset(scratch, 0x5A, sizeof scratch);
    const size_t used =
        cy_ntru_product(multiplier, &out, over_a ? &out : a, over_a ? b : &out, ring, scratch);
    for (size_t i = 0; i < ring.n; i++)
        CHECK(((uint16_t)out.c[i] ^ expected[i]) % (1U << ring.log_q) == 0);
    CHECK(used <= sizeof scratch);
    for (size_t i = used / 2; i < CY_COUNT(scratch); i++)
        CHECK(scratch[i] == 0x5A5A);
}

TEST(every_multiplier_equals_schoolbook_and_owns_up_to_its_scratch)
{
    static const uint8_t shapes[][2] = {{0, 0}, {1, 1}, {2, 2}, {1, 3}, {0, 4}, {4, 0}};
    for (size_t r = 0; r < CY_COUNT(rings); r++)
        for (size_t s = 0; s < CY_COUNT(shapes); s++) {
            const size_t n = rings[r].n;
            cy_ntru_poly a, b;
            uint16_t expected[2 * CY_NTRU_ROOM] = {0};
            fill(&a, rings[r], shapes[s][0]);
            fill(&b, rings[r], shapes[s][1]);
            for (size_t i = 0; i < n; i++)
                for (size_t j = 0; j < n; j++)
                    expected[i + j] = (uint16_t)(expected[i + j] + a.c[i] * b.c[j]);
            for (size_t i = 0; i < n; i++)
                expected[i] = (uint16_t)(expected[i] + expected[n + i]);
#define CHECK_MULTIPLIER(name) check_product(cy_ntru_##name(), rings[r], &a, &b, expected, s % 2);
            CY_NTRU_MULTIPLIERS(CHECK_MULTIPLIER)
        }
}

/* gcc 12 has vectorised one form of this loop wrongly. */
TEST(sums_and_dot_products_are_right_at_every_length_mod_a_vector)
{
    cy_ntru_poly a, b;
    uint16_t sum = 0, dot = 0;
    check_fill(&a, sizeof a);
    check_fill(&b, sizeof b);
    for (size_t i = 0; i < 200; i++) {
        CHECK((uint16_t)CY_NTRU.dot(a.c, NULL, i) == sum && (uint16_t)CY_NTRU.dot(a.c, b.c, i) == dot);
        sum = (uint16_t)(sum + a.c[i]);
        dot = (uint16_t)(dot + a.c[i] * b.c[i]);
    }
}

TEST(to_s3_is_exact_for_every_coefficient_and_the_extremes_of_the_last)
{
    const cy_ntru_ring ring = {701, 13};
    static const int16_t lasts[] = {0, 4095, 4096};
    for (size_t l = 0; l < CY_COUNT(lasts); l++)
        for (int start = 0; start < 8192; start += 700) {
            cy_ntru_poly a;
            check_fill(&a, sizeof a);
            for (int i = 0; i < 700; i++)
                a.c[i] = (int16_t)((a.c[i] & ~8191) | ((start + i) & 8191));
            a.c[700] = lasts[l];
            CHECK(CY_NTRU.to_s3(&a, &a, ring) != 0);
            for (int i = 0; i < 700; i++)
                CHECK(a.c[i] == centred3((start + i + 4096) % 8192 - (lasts[l] + 4096) % 8192));
            CHECK(a.c[700] == 0);
        }
}

TEST(to_s3_notices_one_coefficient_that_is_not_ternary_and_ignores_what_lies_past_them)
{
    const cy_ntru_ring ring = rings[0];
    cy_ntru_poly a, out;
    check_fill(&a, sizeof a);
    for (size_t i = 0; i < ring.n; i++)
        a.c[i] = (int16_t)(i == ring.n - 1U ? 0 : centred3(a.c[i]) + 2048);
    CHECK(CY_NTRU.to_s3(&out, &a, ring) == 0);
    for (size_t i = 0; i < ring.n - 1U; i += i < 32 || i > 470 ? 1 : 17) {
        const int16_t kept = a.c[i];
        a.c[i] = i % 2 ? 2 : -2;
        CHECK(CY_NTRU.to_s3(&out, &a, ring) != 0);
        a.c[i] = kept;
    }
}

TEST(every_byte_unpacks_to_its_lowest_five_digits_and_packs_back_mod_243)
{
    for (unsigned start = 0; start < 256; start += 128) {
        uint8_t bytes[140], again[141] = {0};
        cy_ntru_poly a, spare;
        check_fill(&a, sizeof a);
        for (unsigned i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)(start + i);
        CY_NTRU.unpack3(&a, bytes, 701);
        for (size_t i = 0; i < sizeof bytes; i++)
            for (size_t k = 0, rest = bytes[i]; k < 5; k++, rest /= 3)
                CHECK(a.c[5 * i + k] == centred3((int)rest));
        CY_NTRU.pack3(again, &a, 701, &spare);
        for (size_t i = 0; i < sizeof again; i++)
            CHECK(again[i] == (i < sizeof bytes ? bytes[i] % 243 : 0));
    }
}

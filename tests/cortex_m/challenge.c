/* Every product with a challenge, against the schoolbook one. */
#include "inputs.h"
#include "../../bench/cortex_m/nussbaumer/multiply.h"
#include "ring/r8380417/cortex_m/small_ntt.h"

static cy_r8380417_any fields, operand, got, want;
static cy_sparse c;

/* Exponents are neighbours, or all in one residue class, or at random; signs are alike or mixed. */
static void choose(unsigned round, unsigned terms, int32_t bound, int32_t largest_field)
{
    static const uint8_t strides[] = {1, 4, 255, 2, 252};
    const unsigned start = round % 7 < 4 ? round % 7 : check_random();
    bool used[N] = {false};
    c.terms = (uint8_t)terms;
    c.positives = (uint8_t)(round % 3 == 0 ? terms : round % 3 == 1 ? 0 : check_random() % terms);
    for (unsigned term = 0; term < terms; term++) {
        uint8_t exponent = (uint8_t)(start + term * strides[round % 5]);
        while (round >= ROUNDS && used[exponent = (uint8_t)check_random()])
            continue;
        used[exponent] = true;
        c.exponents[term] = exponent;
    }

    EACH(i)
        fields.fields.c[i] = (int16_t)input(round % 4 ? round % ROUNDS : round / 4 % 2, i, 0, largest_field);
    memset(&want, 0, sizeof want);
    for (unsigned term = 0; term < terms; term++) {
        EACH(i) {
            const unsigned at = i + c.exponents[term];
            const int32_t value = bound - fields.fields.c[i];
            want.poly.c[at % N] += (at < N) == (term < c.positives) ? value : -value;
        }
    }
}

static bool right(void)
{
    const bool ok = equal(&got, &want, sizeof got);
    memset(&got, 0xA5, sizeof got);
    return ok;
}

static const struct {
    unsigned terms, eta;
} sets[] = {{39, 2}, {49, 4}, {60, 2}, {60, 4}};

TEST(products_with_a_short_secret_are_exact_by_sparse_sum_and_by_ntt)
{
    static CY_ALIGNED int16_t heavy[2 * N];
    for (unsigned round = 0; round < 8 * ROUNDS; round++) {
        const unsigned eta = sets[round % 4].eta;
        choose(round / 4, sets[round % 4].terms, (int32_t)eta, 2 * (int32_t)eta);
        cy_r8380417_prepare_small_cortex_m(&operand.small, &fields.fields, eta);
        cy_r8380417_multiply_small_cortex_m(&got.poly, &c, &operand.small, eta);
        CHECK(right());

        cy_r8380417_prepare_challenge_ntt(heavy, &c, eta);
        cy_r8380417_prepare_small_ntt(&operand.small, &fields.fields, eta);
        cy_r8380417_multiply_small_ntt(&got.poly, heavy, &operand.small, eta);
        CHECK(right());

        if (CY_R8380417.prepare_challenge)
            CY_R8380417.prepare_challenge(&c, eta);
        CY_R8380417.prepare_small(&operand.small, &fields.fields, eta);
        CY_R8380417.multiply_small(&got.poly, &c, &operand.small, eta);
        CHECK(right());
    }
}

TEST(products_with_t0_are_exact_by_sparse_sum_and_by_nussbaumer)
{
    static cy_r8380417_challenge_nussbaumer transformed;
    static cy_nussbaumer scratch;
    for (unsigned round = 0; round < 6 * ROUNDS; round++) {
        choose(round / 3, sets[round % 3].terms, 1 << 12, (1 << 13) - 1);
        cy_r8380417_prepare_large_cortex_m(&operand.large, &fields.fields);
        cy_r8380417_multiply_large_cortex_m(&got.poly, &c, &operand.large);
        CHECK(right());

        cy_r8380417_prepare_challenge_nussbaumer(&transformed, &c, &scratch);
        cy_r8380417_multiply_large_nussbaumer(&got.poly, &transformed, &fields.fields, &scratch);
        CHECK(right());
    }
}

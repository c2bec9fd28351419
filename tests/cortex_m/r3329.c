/* ML-KEM's ring on Cortex-M against the portable one. Sums differ by a factor, so products are compared after
 * finish. */
#include "algo/bits.h"
#include "arch/cortex_m/ntt16.h"
#include "inputs.h"
#include "ring/r3329/ring.h"

#define Q CY_R3329_Q
#define RING (&cy_ring16_3329)

static cy_r3329_any a[CY_R3329_MAX_TERMS], b[CY_R3329_MAX_TERMS], got, want, sum, twin_sum;

static void fill(cy_r3329_any *f, unsigned round, int32_t bound)
{
    EACH(i)
        f->poly.c[i] = (int16_t)input(round, i, -bound, bound);
}

static bool congruent_within(int32_t bound)
{
    bool ok = true;
    EACH(i)
        ok &= (got.poly.c[i] - want.poly.c[i]) % Q == 0 && abs(got.poly.c[i]) <= bound;
    return ok;
}

TEST(r3329_transform_matches_its_twin_in_place_or_not)
{
    for (unsigned round = 0; round < ROUNDS; round++) {
        fill(a, round, Q);
        cy_r3329_transform_portable(&want.ntt, &a->poly);
        cy_ntt16_forward(got.ntt.c, a->poly.c, RING);
        CHECK(congruent_within(Q + 7 * Q / 2));
        cy_r3329_transform_cortex_m(&a->ntt, &a->poly);
        CHECK(equal(a, &got, sizeof got));
    }
}

/* The twin's sums carry 1 / 2^16, and these -1 / 2^32. */
TEST(r3329_finish_matches_its_twin_at_the_bound_of_a_sum)
{
    for (unsigned round = 0; round < ROUNDS; round++) {
        fill(&sum, round, CY_R3329_SUM_BOUND);
        EACH(i)
            twin_sum.sum.c[i] = (int16_t)(sum.sum.c[i] * -65536 % Q);
        cy_r3329_finish_portable(&want.poly, &twin_sum.sum);
        cy_ntt16_inverse(got.poly.c, sum.sum.c, RING);
        CHECK(congruent_within(Q / 2));

        fill(a, round, CY_R3329_NTT_BOUND);
        cy_r3329_finish_ntt_portable(&want.ntt, &twin_sum.sum, &a->ntt);
        cy_pairs16_finish(got.ntt.c, sum.sum.c, a->ntt.c, RING);
        CHECK(congruent_within(CY_R3329_NTT_BOUND + Q / 2));
    }
}

TEST(r3329_products_match_their_twins_at_the_bound_of_a_transform)
{
    static CY_ALIGNED cy_r3329_heavy heavy[CY_R3329_MAX_TERMS];
    for (unsigned round = 0; round < ROUNDS; round++) {
        memset(&twin_sum, 0, sizeof twin_sum);
        memset(&sum, 0, sizeof sum);
        for (unsigned term = 0; term < CY_R3329_MAX_TERMS; term++) {
            fill(&a[term], round, CY_R3329_NTT_BOUND);
            fill(&b[term], round, CY_R3329_NTT_BOUND);
            cy_r3329_accumulate_portable(&twin_sum.sum, &a[term].ntt, &b[term].ntt);
            cy_r3329_finish_portable(&want.poly, &twin_sum.sum);

            cy_pairs16_accumulate(sum.sum.c, a[term].ntt.c, b[term].ntt.c, RING);
            cy_r3329_finish_cortex_m(&got.poly, &sum.sum);
            CHECK(congruent_within(Q / 2));

            cy_pairs16_prepare(heavy[term].c, b[term].ntt.c, RING);
            cy_pairs16_dot(got.sum.c, a->ntt.c, heavy->c, term + 1, RING);
            cy_r3329_finish_cortex_m(&got.poly, &got.sum);
            CHECK(congruent_within(Q / 2));
        }
    }
}

#ifdef CY_HELIUM
TEST(r3329_helium_transforms_match_their_twins_in_place_or_not)
{
    for (unsigned round = 0; round < ROUNDS; round++) {
        fill(a, round, Q);
        cy_r3329_transform_portable(&want.ntt, &a->poly);
        cy_r3329_transform_helium(&sum.ntt, &a->poly);
        CY_R3329.transform(&got.ntt, &a->poly);
        CY_R3329.transform(&a->ntt, &a->poly);
        CHECK(congruent_within(CY_R3329_NTT_BOUND) && equal(a, &got, sizeof got) &&
              equal(a, &sum, sizeof sum));

        fill(&sum, round, CY_R3329_SUM_BOUND);
        fill(a, round, CY_R3329_NTT_BOUND);
        cy_r3329_finish_portable(&want.poly, &sum.sum);
        CY_R3329.finish(&got.poly, &sum.sum);
        CHECK(congruent_within(Q));
        cy_r3329_finish_ntt_portable(&want.ntt, &sum.sum, &a->ntt);
        CY_R3329.finish_ntt(&got.ntt, &sum.sum, &a->ntt);
        CHECK(congruent_within(CY_R3329_NTT_BOUND + Q));
    }
}

TEST(r3329_helium_products_match_their_twins_at_the_bound_of_a_transform)
{
    static CY_ALIGNED cy_r3329_heavy heavy[CY_R3329_MAX_TERMS];
    for (unsigned round = 0; round < ROUNDS; round++) {
        memset(&want, 0, sizeof want);
        memset(&sum, 0, sizeof sum);
        for (unsigned term = 0; term < CY_R3329_MAX_TERMS; term++) {
            fill(&a[term], round, CY_R3329_NTT_BOUND);
            fill(&b[term], round, CY_R3329_NTT_BOUND);
            cy_r3329_accumulate_portable(&want.sum, &a[term].ntt, &b[term].ntt);
            CY_R3329.accumulate(&sum.sum, &a[term].ntt, &b[term].ntt);
            got = sum;
            CHECK(congruent_within(CY_R3329_SUM_BOUND));
            CY_R3329.prepare(&heavy[term], &b[term].ntt);
            CY_R3329.dot(&got.sum, &a->ntt, heavy, term + 1);
            CHECK(congruent_within(CY_R3329_SUM_BOUND));
        }
    }
}
#endif

TEST(r3329_sample_uniform_matches_its_twin_from_any_fill_at_any_address)
{
    CY_ALIGNED uint8_t bytes[172];
    at_bound = true;
    for (unsigned filled = 0; filled <= N; filled++) {
        for (unsigned start = 0; start < 4; start++) {
            uint8_t *block = bytes + start;
            check_fill(bytes, sizeof bytes);
            memcpy(block, (const uint8_t[]){0x00, 0x1D, 0xD0}, 3); /* q - 1 and q */
            memset(a, 0, 2 * sizeof *a);
            memset(b, 0, 2 * sizeof *b);
            const unsigned count = cy_r3329_sample_uniform_portable(&b->ntt, filled, block);
            CHECK(cy_r3329_sample_uniform_cortex_m(&a->ntt, filled, block) == count);
            CHECK(equal(a, b, count * sizeof(int16_t)) && equal(a + 1, b + 1, sizeof *a));
        }
    }
}

TEST(r3329_compress_and_encode_match_their_twins_on_every_value)
{
    static const unsigned widths[] = {1, 4, 5, 10, 11, 12};
    for (int32_t first = INT16_MIN; first <= INT16_MAX; first += N) {
        for (unsigned variant = 0; variant < 12; variant++) {
            const unsigned w = variant / 2, start = variant % 2;
            EACH(i)
                a->poly.c[i] = b->poly.c[i] = (int16_t)(first + (int32_t)i);
            memset(&got, 0xA5, sizeof got);
            memset(&want, 0xA5, sizeof want);
            if (widths[w] == 12) {
                CY_R3329.encode(got.bytes + start, &a->ntt);
                cy_r3329_encode_portable(want.bytes + start, &b->ntt);
            } else {
                CY_R3329.compress(got.bytes + start, &a->poly, widths[w]);
                cy_r3329_compress_portable(want.bytes + start, &b->poly, widths[w]);
            }
            CHECK(equal(&got, &want, sizeof got));
        }
    }
}

TEST(r3329_decoders_noise_and_sums_match_their_twins)
{
    static const unsigned widths[] = {1, 4, 5, 10, 11};
    for (unsigned round = 0; round < 5 * ROUNDS; round++) {
        const uint8_t *in = a->bytes + round % 4;
        check_fill(a, sizeof *a);
        CY_R3329.decompress(&got.poly, in, widths[round % 5]);
        cy_r3329_decompress_portable(&want.poly, in, widths[round % 5]);
        CHECK(equal(&got, &want, sizeof got));
        CY_R3329.sample_noise(&got.poly, in, 2 + round % 2);
        cy_r3329_sample_noise_portable(&want.poly, in, 2 + round % 2);
        CHECK(equal(&got, &want, sizeof got));
        CHECK(CY_R3329.decode(&got.ntt, in) && cy_r3329_decode_portable(&want.ntt, in));
        CHECK(equal(&got, &want, sizeof got));

        fill(b, round, 4 * Q);
        (round % 2 ? CY_R3329.add : CY_R3329.subtract)(&got.poly, &b->poly);
        (round % 2 ? cy_r3329_add_portable : cy_r3329_subtract_portable)(&want.poly, &b->poly);
        CHECK(equal(&got, &want, sizeof got));
    }
}

TEST(r3329_decode_reports_q_in_any_place_and_accepts_less)
{
    for (unsigned place = 0; place <= N; place++) {
        EACH(i)
            a->poly.c[i] = i == place ? Q : Q - 1;
        cy_pack16_portable(b->bytes, a->poly.c, 12);
        CHECK((CY_R3329.decode(&got.ntt, b->bytes) != 0) == (place < N));
        CHECK((CY_R3329.decode(&got.ntt, memmove(b->bytes + 1, b->bytes, CY_R3329_BYTES)) != 0) ==
              (place < N));
    }
}

#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "ring/r3329/ring.h"

#define Q CY_R3329_Q
#define ROOT 17
#define LAYERS 7
#include "kernels/reference.h"

#define TERMS CY_R3329_MAX_TERMS

static void fill(int16_t *c, plain *copy, unsigned round, int32_t bound)
{
    EACH(i)
        copy->c[i] = c[i] = (int16_t)pattern(round, i, -bound, bound);
}

/* What a sum stands for in the NTT domain, whatever the multiplier's form. */
static plain value_of(const cy_r3329_sum *sum)
{
    const cy_r3329_any zero = {.ntt = {{0}}};
    cy_r3329_any out;
    plain value;
    CY_R3329.finish_ntt(&out.ntt, sum, &zero.ntt);
    WIDEN(value, out.ntt);
    return value;
}

TEST(transform_gives_the_remainders_within_its_bound_like_its_twin_and_in_place)
{
    EACH_ROUND(round)
    {
        FENCED(cy_r3329_any, f, 1);
        FENCED(cy_r3329_ntt, out, 1);
        plain in, got, twin;
        fill(f->poly.c, &in, round, Q);
        const plain expected = remainders(&in);

        cy_r3329_transform_portable(out, &f->poly);
        WIDEN(twin, *out);
        CY_R3329.transform(out, &f->poly);
        WIDEN(got, *out);
        CHECK(congruent(&got, &expected) && congruent(&got, &twin));
        CHECK(within(&got, -CY_R3329_NTT_BOUND, CY_R3329_NTT_BOUND));
        CY_R3329.transform(&f->ntt, &f->poly);
        CHECK(memcmp(&f->ntt, out, sizeof *out) == 0);
    }
}

TEST(dot_and_accumulate_give_the_sum_of_products_at_the_ntt_bound)
{
    EACH_ROUND(round)
    {
        const unsigned terms = round < WAVE_ROUNDS ? TERMS : 1 + round / 4 % TERMS;
        FENCED(cy_r3329_ntt, a, terms);
        FENCED(cy_r3329_ntt, b, 1);
        FENCED(cy_r3329_heavy, heavy, terms);
        FENCED(cy_r3329_sum, whole, 1);
        FENCED(cy_r3329_sum, running, 1);
        memset(running, 0, sizeof *running);
        plain expected = {{0}}, x, y;
        for (unsigned t = 0; t < terms; t++) {
            fill(a[t].c, &x, round, CY_R3329_NTT_BOUND);
            fill(b->c, &y, round / 2, CY_R3329_NTT_BOUND);
            add_ntt_product(&expected, &x, &y);
            CY_R3329.prepare(&heavy[t], b);
            CY_R3329.accumulate(running, &a[t], b);
        }
        CY_R3329.dot(whole, a, heavy, terms);

        const cy_r3329_sum *const sums[] = {whole, running};
        for (size_t way = 0; way < COUNT(sums); way++) {
            const plain got = value_of(sums[way]);
            CHECK(congruent(&got, &expected));
            WIDEN(x, *sums[way]);
            CHECK(within(&x, -CY_R3329_SUM_BOUND, CY_R3329_SUM_BOUND));
        }
    }
}

TEST(finish_inverts_the_transform_at_the_sum_bound_and_in_place)
{
    EACH_ROUND(round)
    {
        FENCED(cy_r3329_any, sum, 1);
        FENCED(cy_r3329_poly, f, 1);
        plain got;
        fill(sum->sum.c, &got, round, CY_R3329_SUM_BOUND);
        const plain expected = value_of(&sum->sum);

        CY_R3329.finish(f, &sum->sum);
        WIDEN(got, *f);
        CHECK(within(&got, -Q, Q));
        got = remainders(&got);
        CHECK(congruent(&got, &expected));
        CY_R3329.finish(&sum->poly, &sum->sum);
        CHECK(memcmp(&sum->poly, f, sizeof *f) == 0);
    }
}

TEST(finish_ntt_adds_at_both_bounds_into_either_input)
{
    EACH_ROUND(round)
    {
        FENCED(cy_r3329_any, sum, 1);
        FENCED(cy_r3329_ntt, addend, 1);
        FENCED(cy_r3329_ntt, apart, 1);
        plain got, expected;
        fill(sum->sum.c, &got, round, CY_R3329_SUM_BOUND);
        fill(addend->c, &expected, round, CY_R3329_NTT_BOUND);
        got = value_of(&sum->sum);
        EACH(i)
            expected.c[i] += got.c[i];

        cy_r3329_ntt *const outs[] = {apart, addend, &sum->ntt}, *out = outs[round % 3];
        CY_R3329.finish_ntt(out, &sum->sum, addend);
        WIDEN(got, *out);
        CHECK(congruent(&got, &expected));
    }
}

TEST(a_row_through_the_whole_multiplier_equals_schoolbook)
{
    EACH_ROUND(round)
    {
        cy_r3329_any a[TERMS], b, out;
        CY_ALIGNED cy_r3329_heavy heavy[TERMS];
        plain expected = {{0}}, x, y;
        for (unsigned t = 0; t < TERMS; t++) {
            fill(a[t].poly.c, &x, round, Q);
            fill(b.poly.c, &y, round + t, Q);
            add_schoolbook_product(&expected, &x, &y);
            CY_R3329.transform(&a[t].ntt, &a[t].poly);
            CY_R3329.transform(&b.ntt, &b.poly);
            CY_R3329.prepare(&heavy[t], &b.ntt);
        }
        CY_R3329.dot(&out.sum, &a->ntt, heavy, TERMS);
        CY_R3329.finish(&out.poly, &out.sum);
        WIDEN(x, out.poly);
        CHECK(congruent(&x, &expected));
    }
}

#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q
#define ROOT 1753
#define LAYERS 8
#include "kernels/reference.h"

#define TERMS CY_R8380417_MAX_TERMS

typedef struct {
    cy_r8380417_transform *transform;
    cy_r8380417_dot *dot;
    cy_r8380417_accumulate *accumulate;
    cy_r8380417_finish *finish;
} multiplier;

/* Goes through the constant-time group and the `_vartime` one. */
#define EACH_MULTIPLIER(m)                                                                         \
    const cy_r8380417_kernels *all = &CY_R8380417;                                                 \
    const multiplier groups[] = {                                                                  \
        {all->transform, all->dot, all->accumulate, all->finish},                                  \
        {all->transform_vartime, all->dot_vartime, all->accumulate_vartime, all->finish_vartime}}; \
    const size_t distinct = memcmp(&groups[0], &groups[1], sizeof *groups) == 0 ? 1 : 2;           \
    for (const multiplier *m = groups; (m) < groups + distinct; (m)++)

static void fill(int32_t *c, plain *copy, unsigned round, int32_t lowest, int32_t highest)
{
    EACH(i)
        copy->c[i] = c[i] = pattern(round, i, lowest, highest);
}

/* What a sum stands for in the NTT domain, whatever the multiplier's form. */
static plain value_of(const multiplier *m, const cy_r8380417_sum *sum)
{
    cy_r8380417_any f;
    plain value;
    m->finish(&f.poly, sum);
    WIDEN(value, f.poly);
    return remainders(&value);
}

TEST(transform_gives_the_remainders_within_its_bound_like_its_twin_and_in_place)
{
    EACH_MULTIPLIER(m)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_any, f, 1);
            FENCED(cy_r8380417_ntt, out, 1);
            plain in, got, twin;
            fill(f->poly.c, &in, round, 1 - Q, Q - 1);
            const plain expected = remainders(&in);

            cy_r8380417_transform_portable(out, &f->poly);
            WIDEN(twin, *out);
            m->transform(out, &f->poly);
            WIDEN(got, *out);
            CHECK(congruent(&got, &expected) && congruent(&got, &twin));
            CHECK(within(&got, -CY_R8380417_NTT_BOUND, CY_R8380417_NTT_BOUND));
            m->transform(&f->ntt, &f->poly);
            CHECK(memcmp(&f->ntt, out, sizeof *out) == 0);
        }
    }
}

TEST(normalize_gives_the_residue_of_everything_within_the_ntt_bound)
{
    start_round(0);
    FENCED(cy_r8380417_any, a, 1);
    SWEEP(first, -CY_R8380417_NTT_BOUND, CY_R8380417_NTT_BOUND)
    {
        EACH(i)
            a->ntt.c[i] = first + i;
        CY_R8380417.normalize(&a->ntt);
        const int32_t start = (int32_t)residue(first);
        int32_t wrong = 0;
        EACH(i)
            wrong |= a->ntt.c[i] ^ (start + i < Q ? start + i : start + i - Q);
        CHECK(!wrong);
    }
}

TEST(dot_and_accumulate_give_the_sum_of_products_at_the_ntt_bound)
{
    EACH_MULTIPLIER(m)
    {
        EACH_ROUND(round)
        {
            const unsigned terms = round < WAVE_ROUNDS ? TERMS : 1 + round % TERMS;
            FENCED(cy_r8380417_ntt, a, terms);
            FENCED(cy_r8380417_ntt, b, terms);
            FENCED(cy_r8380417_sum, sum, 1);
            FENCED(cy_r8380417_packed, running, 1);
            memset(running, 0, sizeof *running);
            plain expected = {{0}}, x, y;
            for (unsigned t = 0; t < terms; t++) {
                fill(a[t].c, &x, round / 4 * 2, 0, Q - 1);
                fill(b[t].c, &y, round, -CY_R8380417_NTT_BOUND, CY_R8380417_NTT_BOUND);
                add_ntt_product(&expected, &x, &y);
                m->accumulate(running, &a[t], &b[t]);
            }
            for (int packed = 0; packed < 2; packed++) {
                if (packed)
                    CY_R8380417.unpack(sum->c, running->bytes, 24);
                else
                    m->dot(sum, a, b, terms);
                WIDEN(x, *sum);
                CHECK(within(&x, -CY_R8380417_SUM_BOUND, CY_R8380417_SUM_BOUND));
                x = value_of(m, sum);
                CHECK(congruent(&x, &expected));
            }
        }
    }
}

TEST(finish_inverts_the_transform_at_the_sum_bound_and_in_place)
{
    EACH_MULTIPLIER(m)
    {
        /* A sum is its value times a constant of the multiplier's, which the product 1 * 1 shows. */
        cy_r8380417_any ones, form;
        EACH(i)
            ones.ntt.c[i] = 1;
        m->dot(&form.sum, &ones.ntt, &ones.ntt, 1);

        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_any, sum, 1);
            FENCED(cy_r8380417_poly, f, 1);
            plain expected, got;
            fill(sum->sum.c, &expected, round, -CY_R8380417_SUM_BOUND, CY_R8380417_SUM_BOUND);
            m->finish(f, &sum->sum);
            WIDEN(got, *f);
            CHECK(within(&got, 0, Q - 1));
            got = remainders(&got);
            EACH(i)
                got.c[i] *= form.sum.c[i];
            CHECK(congruent(&got, &expected));
            m->finish(&sum->poly, &sum->sum);
            CHECK(memcmp(&sum->poly, f, sizeof *f) == 0);
        }
    }
}

TEST(a_row_through_the_whole_multiplier_equals_schoolbook)
{
    EACH_MULTIPLIER(m)
    {
        EACH_ROUND(round)
        {
            cy_r8380417_any a[TERMS], b[TERMS], out;
            const unsigned terms = is_slow_target() ? 2 : TERMS;
            plain expected = {{0}}, x, y;
            for (unsigned t = 0; t < terms; t++) {
                fill(a[t].poly.c, &x, round, 1 - Q, Q - 1);
                fill(b[t].poly.c, &y, round + t, 1 - Q, Q - 1);
                add_schoolbook_product(&expected, &x, &y);
                CY_R8380417.transform(&a[t].ntt, &a[t].poly);
                CY_R8380417.normalize(&a[t].ntt);
                m->transform(&b[t].ntt, &b[t].poly);
            }
            m->dot(&out.sum, &a->ntt, &b->ntt, terms);
            m->finish(&out.poly, &out.sum);
            WIDEN(x, out.poly);
            CHECK(congruent(&x, &expected));
        }
    }
}

/* A challenge with distinct exponents. Packed at either end with one sign, they make the largest sums. */
static cy_sparse *challenge(plain *dense, unsigned terms, unsigned style)
{
    FENCED(cy_sparse, c, 1);
    const int32_t positives[] = {(int32_t)terms, 0, random_between(0, (int32_t)terms)};
    c->terms = (uint8_t)terms;
    c->positives = (uint8_t)positives[style % 3];
    *dense = (plain){{0}};
    for (unsigned t = 0; t < terms; t++) {
        unsigned exponent = style / 3 == 0 ? t : N - 1 - t;
        while (style / 3 == 2 && dense->c[exponent = check_random() % N] != 0)
            continue;
        c->exponents[t] = (uint8_t)exponent;
        dense->c[exponent] = t < c->positives ? 1 : -1;
    }
    return c;
}

TEST(challenge_products_equal_schoolbook_exactly)
{
    const unsigned t0_bound = 1U << (CY_R8380417_DROPPED - 1);
    EACH_OF(bound, 2, 4, t0_bound)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_fields, fields, 1);
            FENCED(cy_r8380417_small, small, 1);
            FENCED(cy_r8380417_large, large, 1);
            FENCED(cy_r8380417_poly, out, 1);
            plain s, dense;
            EACH(i) {
                fields->c[i] = (int16_t)pattern(round, i, 0, (int32_t)(2 * bound - (bound == t0_bound)));
                s.c[i] = (int64_t)bound - fields->c[i];
            }
            if (bound == t0_bound)
                CY_R8380417.prepare_large(large, fields);
            else
                CY_R8380417.prepare_small(small, fields, bound);

            /* The constant operands meet every style; the others one each. */
            for (unsigned style = round < 2 ? 0 : 8; style < 9; style++) {
                const unsigned taus[] = {CY_SPARSE_MAX_TERMS, 49, 39};
                const cy_sparse *c = challenge(&dense, taus[round / 2 % 3], style);
                plain expected = {{0}};
                add_schoolbook_product(&expected, &dense, &s);
                if (bound == t0_bound)
                    CY_R8380417.multiply_large(out, c, large);
                else
                    CY_R8380417.multiply_small(out, c, small, bound);
                EACH(i)
                    CHECK(out->c[i] == expected.c[i]);
            }
        }
    }
}

#define _DEFAULT_SOURCE /* for anonymous mappings */
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q
#include "kernels/reference.h"

typedef struct {
    int32_t high, low;
} parts;

/* r = high * step + low, with -step/2 < low <= step/2. */
static parts divide(int32_t r, int32_t step)
{
    const int32_t high = (r + step / 2 - 1) / step;
    return (parts){high, r - high * step};
}

/* Decompose (FIPS 204, Algorithm 36). */
static parts decompose(int64_t r, unsigned m)
{
    const int32_t reduced = (int32_t)residue(r);
    const parts plain_parts = m == 16 ? divide(reduced, (Q - 1) / 16) : divide(reduced, (Q - 1) / 44);
    return plain_parts.high == (int32_t)m ? (parts){0, plain_parts.low - 1} : plain_parts;
}

static int32_t gamma2(unsigned m)
{
    return (Q - 1) / (2 * (int32_t)m);
}

TEST(add_and_add_secret_do_not_reduce)
{
    EACH_OF(eta, 2, 4)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_poly, f, 1);
            FENCED(cy_r8380417_poly, g, 1);
            FENCED(cy_r8380417_fields, s, 1);
            EACH(i) {
                f->c[i] = pattern(round, i, -100 * Q, 100 * Q);
                g->c[i] = pattern(round / 2, i, -100 * Q, 100 * Q);
                s->c[i] = (int16_t)pattern(round / 2, i, 0, (int32_t)(2 * eta));
            }
            cy_r8380417_poly *sum = fenced_copy(f, sizeof *f), *noisy = fenced_copy(f, sizeof *f);
            CY_R8380417.add(sum, g);
            CY_R8380417.add_secret(noisy, s, eta);
            EACH(i)
                CHECK(sum->c[i] == f->c[i] + g->c[i] && noisy->c[i] == f->c[i] + (int32_t)eta - s->c[i]);
        }
    }
}

TEST(exceeds_reports_one_coefficient_at_the_bound_in_every_place_and_none_below)
{
    const int32_t largest = (1 << 30) - 1;
    EACH_OF(limit, 1, (1 << 17) - 78, (1 << 19) - 196, (Q - 1) / 88, (1 << 30) - 1)
    {
        const int32_t bound = (int32_t)limit, culprits[] = {bound, -bound, largest, -largest};
        for (unsigned round = 0; round < N && start_round(round); round++) {
            FENCED(cy_r8380417_poly, f, 1);
            EACH(i)
                f->c[i] = pattern(round % 32, i, 1 - bound, bound - 1);
            CHECK(CY_R8380417.exceeds(f, bound) == 0);
            for (size_t i = 0; i < COUNT(culprits); i++) {
                f->c[round] = culprits[i];
                CHECK(CY_R8380417.exceeds(f, bound) != 0);
            }
        }
    }
}

TEST(power2round_splits_everything_from_minus_q_to_two_q)
{
    SWEEP(first, -Q, 2 * Q - 1)
    {
        FENCED(cy_r8380417_poly, t, 1);
        FENCED(cy_r8380417_poly, low, 1);
        EACH(i)
            t->c[i] = first + i;
        CY_R8380417.power2round(t, low);
        EACH(i) {
            const parts expected = divide((first + i + Q) % Q, 1 << CY_R8380417_DROPPED);
            CHECK(t->c[i] == expected.high && low->c[i] == (1 << (CY_R8380417_DROPPED - 1)) - expected.low);
        }
    }
}

TEST(high_bits_of_every_residue_are_those_of_decompose)
{
    EACH_OF(m, 16, 44)
    {
        SWEEP(first, 0, Q - 1)
        {
            FENCED(cy_r8380417_poly, w, 1);
            cy_r8380417_poly *w1 = check_random() & 1 ? w : fenced(sizeof *w1);
            EACH(i)
                w->c[i] = first + i;
            CY_R8380417.high_bits(w1, w, m);
            EACH(i)
                CHECK(w1->c[i] == decompose(first + i, m).high);
        }
    }
}

/* Operands 0 <= w < q and |g| < q with w + g = `target` mod q. */
static void split(int32_t *w, int32_t *g, int64_t target)
{
    const int32_t choices[] = {0, Q - 1, (int32_t)residue(target), random_between(0, Q - 1)};
    *w = choices[check_random() % COUNT(choices)];
    *g = (int32_t)residue(target - *w);
    *g -= *g != 0 && check_random() & 1 ? Q : 0;
}

TEST(subtract_low_reduces_and_finds_the_largest_low_part_of_every_run_of_residues)
{
    EACH_OF(m, 16, 44)
    {
        SWEEP(first, 0, Q - 1)
        {
            FENCED(cy_r8380417_poly, w, 1);
            FENCED(cy_r8380417_poly, g, 1);
            const int32_t shift = random_between(1 - Q, Q - 1);
            int32_t largest = 0;
            EACH(i) {
                w->c[i] = (first + i + shift + Q) % Q;
                g->c[i] = shift;
                const int32_t size = abs(decompose(first + i, m).low);
                largest = size > largest ? size : largest;
            }
            CHECK(CY_R8380417.subtract_low(fenced_copy(w, sizeof *w), g, m, largest) != 0);
            CHECK(CY_R8380417.subtract_low(w, g, m, largest + 1) == 0);
            EACH(i)
                CHECK(w->c[i] == first + i);
        }
    }
}

/* Signing's bounds are gamma2 - beta. One coefficient walks over each of their edges in each step. */
TEST(subtract_low_reports_one_coefficient_at_each_edge_of_signings_bounds)
{
    EACH_OF(beta, 78, 120, 196)
    {
        const unsigned m = beta == 78 ? 44 : 16;
        const int32_t bound = gamma2(m) - (int32_t)beta;
        for (unsigned round = 0; round < 10 * m && start_round(round); round++) {
            FENCED(cy_r8380417_poly, w, 1);
            FENCED(cy_r8380417_poly, g, 1);
            const int32_t offset = (round % 2 ? bound : -bound) + (int32_t)(round / 2 % 5) - 2;
            const int64_t target = (int32_t)(round / 10) * 2 * gamma2(m) + offset;
            EACH(i) {
                split(&w->c[i], &g->c[i], i == (int)(round * 7 % N) ? target : 0);
                g->c[i] = -g->c[i];
            }
            CHECK((CY_R8380417.subtract_low(w, g, m, bound) != 0) ==
                  (abs(decompose(target, m).low) >= bound));
        }
    }
}

TEST(make_hints_marks_each_change_of_high_bits_at_and_between_the_edges)
{
    EACH_OF(m, 16, 44)
    {
        EACH_ROUND(round)
        {
            FENCED(cy_r8380417_poly, w, 1);
            FENCED(cy_r8380417_poly, g, 1);
            uint8_t *hints = fenced(N / 8);
            bool expected[N];
            EACH(i) {
                const int32_t edge = random_between(0, 2 * (int32_t)m) * gamma2(m);
                const int32_t target = edge + random_between(-2, 2);
                split(&w->c[i], &g->c[i], target);
                if (round % 4 < 2) { /* as in signing, a short step over or up to the edge */
                    g->c[i] = round % 8 < 4 ? random_between(-3, 3) : random_between(-gamma2(m), gamma2(m));
                    w->c[i] = (int32_t)residue(target - g->c[i]);
                }
                expected[i] = decompose(target, m).high != decompose(w->c[i], m).high;
            }
            CY_R8380417.make_hints(hints, w, g, m);
            EACH(i)
                CHECK(field_at(hints, i, 1) == expected[i]);
        }
    }
}

/* ML-DSA's ring on Cortex-M against the portable one. */
#include "algo/bits.h"
#include "inputs.h"
#include "ring/r8380417/ring.h"

#define Q CY_R8380417_Q
#define TERMS CY_R8380417_MAX_TERMS

static cy_r8380417_any a[TERMS], b[TERMS], got, want, twin_sum;

typedef struct {
    cy_r8380417_transform *transform;
    cy_r8380417_dot *dot;
    cy_r8380417_accumulate *accumulate;
    cy_r8380417_finish *finish;
    int32_t transform_low, transform_high, sum_bound;
    int64_t twin_per_sum; /* the twin's sum is this many times ours */
} multiplier;

#define KERNELS(kind) kind(transform), kind(dot), kind(accumulate), kind(finish)

#ifdef CY_HELIUM /* which leaves these to the M4, but assembles them */
#define M4(name) cy_r8380417_##name##_m4
cy_r8380417_transform M4(transform);
cy_r8380417_dot M4(dot);
cy_r8380417_finish M4(finish);
#endif

static const multiplier multipliers[] = {
    {KERNELS(CY_R8380417_PUBLIC), -CY_R8380417_NTT_BOUND, CY_R8380417_NTT_BOUND, (1 << 23) - 1, 1},
#ifdef CY_CORTEX_M3
    {KERNELS(CY_R8380417_SECRET), -(1 << 17), (1 << 23) + (1 << 17), 16 * Q, -114592 /* 1 / 2^32 */},
#elif defined(CY_HELIUM)
    {KERNELS(M4), -CY_R8380417_NTT_BOUND, CY_R8380417_NTT_BOUND, (1 << 23) - 1, 1},
#endif
};

#define EACH_MULTIPLIER_AND_ROUND(m, round)                                                               \
    for (const multiplier *m = multipliers; (m) != multipliers + sizeof multipliers / sizeof *(m); (m)++) \
        for (unsigned round = 0; (round) < ROUNDS; (round)++)

static void fill(cy_r8380417_any *f, unsigned round, int32_t low, int32_t high)
{
    EACH(i)
        f->poly.c[i] = input(round, i, low, high);
}

static bool same(void)
{
    return equal(&got, &want, sizeof got);
}

TEST(r8380417_transforms_match_their_twin_in_place_or_not)
{
    EACH_MULTIPLIER_AND_ROUND(m, round)
    {
        fill(a, round, 1 - Q, Q - 1);
        cy_r8380417_transform_portable(&want.ntt, &a->poly);
        m->transform(&got.ntt, &a->poly);
        EACH(i)
            CHECK(m->transform_low <= got.ntt.c[i] && got.ntt.c[i] <= m->transform_high);
        m->transform(&a->ntt, &a->poly);
        CHECK(equal(a, &got, sizeof got));
        CY_R8380417.normalize(&got.ntt);
        cy_r8380417_normalize_portable(&want.ntt);
        CHECK(same());
    }
}

TEST(r8380417_finishes_match_their_twin_at_the_bound_of_a_sum)
{
    EACH_MULTIPLIER_AND_ROUND(m, round)
    {
        fill(a, round, -m->sum_bound, m->sum_bound);
        EACH(i)
            twin_sum.sum.c[i] = modulo(a->sum.c[i] * m->twin_per_sum, Q);
        cy_r8380417_finish_portable(&want.poly, &twin_sum.sum);
        m->finish(&got.poly, &a->sum);
        CHECK(same());
    }
}

static bool is_twin_sum(const multiplier *m)
{
    bool ok = true;
    EACH(i)
        ok &= abs(got.sum.c[i]) <= m->sum_bound &&
              (got.sum.c[i] * m->twin_per_sum - twin_sum.sum.c[i]) % Q == 0;
    return ok;
}

TEST(r8380417_products_match_their_twins_at_the_bound_of_a_transform)
{
    EACH_MULTIPLIER_AND_ROUND(m, round)
    {
        CY_ALIGNED cy_r8380417_packed packed = {{0}};
        for (unsigned term = 0; term < TERMS; term++) {
            fill(&a[term], round < 18 ? round ^ (round >> 1 & 1) : round, 0, Q - 1);
            fill(&b[term], round, m->transform_low, m->transform_high);
            if (round == 2) { /* the largest error of an estimate */
                EACH(i) {
                    a[term].ntt.c[i] = (int32_t)(i / 2 % 127) << 16 | 0xFFFF;
                    b[term].ntt.c[i] = (b[term].ntt.c[i] + (i & 1 ? -512 : 0)) | 511;
                }
            }
            cy_r8380417_dot_portable(&twin_sum.sum, &a->ntt, &b->ntt, term + 1);
            m->dot(&got.sum, &a->ntt, &b->ntt, term + 1);
            CHECK(is_twin_sum(m));
            m->accumulate(&packed, &a[term].ntt, &b[term].ntt);
            CY_R8380417.unpack(got.sum.c, packed.bytes, 24);
            CHECK(is_twin_sum(m));
        }
    }
}

TEST(r8380417_samplers_match_their_twins_from_any_fill_at_any_address)
{
    CY_ALIGNED uint8_t bytes[172];
    at_bound = true;
    for (unsigned filled = 0; filled <= N; filled++) {
        for (unsigned start = 0; start < 4; start++) {
            uint8_t *block = bytes + start;
            check_fill(bytes, sizeof bytes);
            memcpy(block + 3 * (filled % 55), (const uint8_t[]){0x00, 0xE0, 0xFF, 0x01, 0xE0, 0x7F},
                   6); /* q - 1, q */
            memset(a, 0, 2 * sizeof *a);
            memset(b, 0, 2 * sizeof *b);
            const unsigned count = cy_r8380417_sample_uniform_portable(&b->ntt, filled, block);
            CHECK(cy_r8380417_sample_uniform_cortex_m(&a->ntt, filled, block) == count);
            CHECK(equal(a, b, count * sizeof(int32_t)) && equal(a + 1, b + 1, sizeof *a));

            const unsigned eta = start < 2 ? 2 : 4;
            unsigned ours = filled % N, twins = ours;
            memset(&got, 0, sizeof got);
            memset(&want, 0, sizeof want);
            while (ours < N) {
                check_fill(bytes, sizeof bytes);
                ours = CY_R8380417.sample_secret(&got.fields, ours, block, eta);
                twins = cy_r8380417_sample_secret_portable(&want.fields, twins, block, eta);
                CHECK(ours == twins);
            }
            CHECK(same());
        }
    }
}

TEST(r8380417_coders_match_their_twins_and_unpack_in_place)
{
    static const unsigned widths[] = {3, 4, 6, 10, 13, 18, 20, 24};
    for (unsigned round = 0; round < 8 * ROUNDS; round++) {
        const unsigned bits = widths[round % 8], size = N / 8 * bits;
        const unsigned start = round / 16 % 4;
        uint8_t *const packed = got.bytes + start;
        fill(a, round / 8, 0, (1 << bits) - 1);
        memset(&want, 0xA5, sizeof want);
        got = want;
        cy_pack32_portable(want.bytes + start, a->poly.c, bits);

        if (bits == 3 || bits == 4 || bits == 13) {
            EACH(i)
                b->fields.c[i] = (int16_t)a->poly.c[i];
            CY_R8380417.pack_fields(packed, b->fields.c, bits);
            CHECK(same());
            CY_R8380417.unpack_fields(b[1].fields.c,
                                      memcpy(b[1].bytes + sizeof b->fields - size, packed, size), bits);
            CHECK(equal(b, b + 1, sizeof b->fields));
        }
        if (bits == 18 || bits == 20) {
            EACH(i)
                a->poly.c[i] = b->poly.c[i] = (1 << (bits - 1)) - a->poly.c[i];
            CY_R8380417.pack_mask(packed, &b->poly, bits);
            CY_R8380417.unpack_mask(&b[1].poly, packed, bits);
            CHECK(equal(a, b + 1, sizeof *a));
            CY_R8380417.unpack_mask(&b->poly, memcpy(b->bytes + sizeof *b - size, packed, size), bits);
            CHECK(same() && equal(a, b, sizeof *a));
        } else if (bits != 3) {
            CY_R8380417.pack(packed, a->poly.c, bits);
            CY_R8380417.unpack(b[1].poly.c, packed, bits);
            CHECK(equal(a, b + 1, sizeof *a));
            CY_R8380417.unpack(b->poly.c, memcpy(b->bytes + sizeof *b - size, packed, size), bits);
            CHECK(same() && equal(a, b, sizeof *a));
        }
    }
}

TEST(r8380417_check_secret_reports_a_large_field_in_any_place)
{
    for (unsigned eta = 2; eta <= 4; eta += 2) {
        for (unsigned place = 0; place <= N; place++) {
            EACH(i)
                a->fields.c[i] = (int16_t)(2 * eta + (i == place));
            CHECK((CY_R8380417.check_secret(&a->fields, eta) != 0) == (place < N));
        }
    }
}

/* These come from one template, so this checks only what the back end puts under it. */
TEST(r8380417_add_secret_and_make_hints_match_their_twins)
{
    for (unsigned round = 0; round < ROUNDS; round++) {
        const unsigned eta = round % 2 ? 2 : 4, m = round % 2 ? 44 : 16;
        fill(a, round, 0, Q - 1);
        EACH(i)
            b->fields.c[i] = (int16_t)input(round, i, 0, 2 * (int32_t)eta);
        got = want = *a;
        CY_R8380417.add_secret(&got.poly, &b->fields, eta);
        cy_r8380417_add_secret_portable(&want.poly, &b->fields, eta);
        CHECK(same());

        fill(b, round, -Q / 32, Q / 32);
        b[1] = b[0];
        CY_R8380417.make_hints(got.bytes + 1, &a->poly, &b[0].poly, m);
        cy_r8380417_make_hints_portable(want.bytes + 1, &a->poly, &b[1].poly, m);
        CHECK(same());
    }
}

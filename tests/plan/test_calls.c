/* The planner's calls on bad and unusual input. Products themselves are checked by test_rings.py. */
#include <cyclotome/plan.h>

#include "check.h"
#include "plan/story.h"

#define N 64

static int64_t modulus[CYCLOTOME_RING_MAX_DEGREE + 1], a[4 * N], b[4 * N], c[4 * N];
static uint8_t workspaces[2][1 << 17], scratch[1 << 17];
static uint64_t prepared[2048];
static const cyclotome_operands left = {a, CYCLOTOME_FORMAT_INT64, N * 8},
                                right = {b, CYCLOTOME_FORMAT_INT64, N * 8};
static const cyclotome_results out = {c, CYCLOTOME_FORMAT_INT64, N * 8};

static cyclotome_ring ring_of(uint64_t q, const char *text)
{
    cyclotome_ring ring = {.q = q, .modulus = modulus};
    if (cyclotome_ring_parse(modulus, &ring.degree, sizeof modulus / sizeof *modulus, text, q))
        abort();
    return ring;
}

static const cyclotome_plan *plan_of(cyclotome_ring ring, size_t workspace)
{
    const cyclotome_plan *plan;
    if (cyclotome_plan_init(&plan, workspaces[workspace], sizeof *workspaces, &ring))
        abort();
    for (size_t i = 0; i < 4 * N; i++)
        a[i] = b[i] = i % N == 0, c[i] = -1;
    return plan;
}

static cyclotome_status planning(cyclotome_ring ring)
{
    size_t size = 1, count = 1;
    const cyclotome_plan *plan;
    const cyclotome_status status = cyclotome_plan_size(&size, &ring);
    const bool alike = cyclotome_ring_candidates(NULL, &count, 0, &ring) == status &&
                       cyclotome_plan_init(&plan, workspaces[0], sizeof *workspaces, &ring) == status;
    return alike && (!status || (!plan && size == 0 && count == 0)) ? status : CYCLOTOME_UNSUPPORTED;
}

TEST(text_is_read_as_people_type_it)
{
    static const char *const texts[] = {"x^3-2x+5", " X ** 3 - 2 * X + 5\n", "5 + t^{3} + 95t",
                                        "+x^3 \xE2\x88\x92 x - x + 5x^0",
                                        "1*x^3 - 2x^1 + 97000000000000000000000000000005"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const int64_t expected[] = {5, 95, 0, 1};
        CHECK(ring_of(97, texts[i]).degree == 3 && memcmp(modulus, expected, sizeof expected) == 0);
    }
    CHECK(ring_of(2, "x^131072 + 13").degree == CYCLOTOME_RING_MAX_DEGREE && modulus[0] == 1);
}

TEST(bad_text_is_refused_at_its_fault)
{
    static const struct {
        const char *text;
        size_t fault;
    } cases[] = {{"", 0},   {"x^", 2},  {"x^-1", 2}, {"x + y", 4}, {"x^2 +", 5}, {"x^2 3", 4}, {"x^2+1.5", 5},
                 {"2*", 2}, {"x*2", 1}, {"x--1", 2}, {"x^{2", 4},  {"(x+1)", 0}, {"2**x", 2},  {"x\xFF", 1}};
    size_t degree;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        CHECK(cyclotome_ring_parse(modulus, &degree, 9, cases[i].text, 97) == CYCLOTOME_RING_BAD_TEXT &&
              degree == cases[i].fault);
    CHECK(cyclotome_ring_parse(modulus, &degree, 9, "7", 97) == CYCLOTOME_RING_BAD_DEGREE);
    CHECK(cyclotome_ring_parse(NULL, &degree, 0, "x^131073", 97) == CYCLOTOME_RING_BAD_DEGREE);
    CHECK(cyclotome_ring_parse(NULL, &degree, 0, "x^18446744073709551617", 97) == CYCLOTOME_RING_BAD_DEGREE);
    CHECK(cyclotome_ring_parse(modulus, &degree, 9, "x^9", 97) == CYCLOTOME_SHORT_BUFFER && degree == 9);
    CHECK(cyclotome_ring_parse(modulus, &degree, 9, "x", 1) == CYCLOTOME_RING_BAD_Q);
    CHECK(cyclotome_ring_parse(modulus, &degree, 9, NULL, 97) == CYCLOTOME_BAD_ARGUMENT);
}

TEST(a_bad_ring_gives_its_status)
{
    CHECK(planning(ring_of(97, "2x^4 + 1")) == CYCLOTOME_RING_NOT_MONIC);
    CHECK(planning(ring_of(97, "97x^4 + x")) == CYCLOTOME_RING_NOT_MONIC);
    CHECK(planning(ring_of(97, "98x^4 + 1")) == CYCLOTOME_OK);
    CHECK(planning((cyclotome_ring){.q = 1, .degree = 4, .modulus = modulus}) == CYCLOTOME_RING_BAD_Q);
    CHECK(planning((cyclotome_ring){.q = CYCLOTOME_RING_MAX_Q + 1, .degree = 4, .modulus = modulus}) ==
          CYCLOTOME_RING_BAD_Q);
    CHECK(planning((cyclotome_ring){.q = 97, .modulus = modulus}) == CYCLOTOME_RING_BAD_DEGREE);
    CHECK(planning((cyclotome_ring){.q = 97, .degree = 131073, .modulus = modulus}) ==
          CYCLOTOME_RING_BAD_DEGREE);
    CHECK(planning((cyclotome_ring){.q = 97, .degree = 4}) == CYCLOTOME_BAD_ARGUMENT);
    static const char *const unfit[] = {"", "cr", "crt/", "toom-cook", "tuned"};
    for (size_t i = 0; i < sizeof unfit / sizeof *unfit; i++)
        CHECK(planning((cyclotome_ring){97, 4, modulus, 0, 0, unfit[i], {0}}) == CYCLOTOME_RING_NO_STRATEGY);
    CHECK(planning((cyclotome_ring){97, 4, modulus, UINT64_MAX, SIZE_MAX, "crt", {0}}) == CYCLOTOME_OK);
    CHECK(planning((cyclotome_ring){97, 4, modulus, 0, 0, NULL, {0, 0, 0, 1}}) == CYCLOTOME_BAD_ARGUMENT);
}

TEST(sabers_multiplier_needs_a_small_operand)
{
    cyclotome_ring ring = ring_of(8192, "x^256 + 1");
    ring.strategy = "tuned";
    for (ring.small_bound = 0; ring.small_bound <= 13; ring.small_bound++)
        CHECK(planning(ring) == (ring.small_bound % 13 ? CYCLOTOME_OK : CYCLOTOME_RING_NO_STRATEGY));
}

TEST(short_memory_is_refused_and_left_alone)
{
    const cyclotome_ring ring = ring_of(257, "x^64 + 1");
    const cyclotome_plan *plan;
    size_t size;
    memset(workspaces[0], 1, sizeof *workspaces);
    CHECK(!cyclotome_plan_size(&size, &ring));
    CHECK(cyclotome_plan_init(&plan, workspaces[0], size - 1, &ring) == CYCLOTOME_SHORT_BUFFER && !plan);
    CHECK(memcmp(workspaces[0], workspaces[0] + 1, sizeof *workspaces - 1) == 0);
    plan = plan_of(ring, 0);
    const cyclotome_results ready = {prepared, CYCLOTOME_FORMAT_PREPARED_LEFT, 0};
    CHECK(cyclotome_plan_mul(plan, &out, &left, &right, 1, scratch,
                             cyclotome_plan_scratch_size(plan, 1) - 1) == CYCLOTOME_SHORT_BUFFER);
    CHECK(cyclotome_plan_matvec(plan, &out, &left, &right, 1, 2, scratch,
                                cyclotome_plan_scratch_size(plan, 2) - 1) == CYCLOTOME_SHORT_BUFFER);
    CHECK(cyclotome_plan_matvec(plan, &out, &left, &right, 1, SIZE_MAX / 2, scratch, SIZE_MAX) ==
          CYCLOTOME_SHORT_BUFFER);
    CHECK(cyclotome_plan_invert(plan, &out, &left, 1, scratch,
                                cyclotome_plan_invert_scratch_size(plan) - 1) == CYCLOTOME_SHORT_BUFFER);
    CHECK(cyclotome_plan_ntt(plan, &out, &left, 1, scratch, N) == CYCLOTOME_SHORT_BUFFER);
    CHECK(cyclotome_plan_prepare(plan, &ready, &left, 1, scratch, N) == CYCLOTOME_SHORT_BUFFER);
    CHECK(c[0] == -1);
}

TEST(bad_arrays_are_refused)
{
    const cyclotome_plan *plan = plan_of(ring_of(257, "x^64 + 1"), 0);
    const cyclotome_operands bad[] = {{NULL, CYCLOTOME_FORMAT_INT64, 0},
                                      {a, 0, 0},
                                      {a, 11, 0},
                                      {a, CYCLOTOME_FORMAT_INT32, 2},
                                      {(uint8_t *)a + 1, CYCLOTOME_FORMAT_INT16, 0}};
    for (size_t i = 0; i <= sizeof bad / sizeof *bad; i++) {
        const cyclotome_operands *in = i < sizeof bad / sizeof *bad ? &bad[i] : NULL;
        const cyclotome_results *to = (const void *)in;
        CHECK(cyclotome_plan_mul(plan, &out, in, &right, 1, scratch, sizeof scratch) ==
              CYCLOTOME_BAD_ARGUMENT);
        CHECK(cyclotome_plan_mul(plan, &out, &left, in, 1, scratch, sizeof scratch) ==
              CYCLOTOME_BAD_ARGUMENT);
        CHECK(cyclotome_plan_mul(plan, to, &left, &right, 1, scratch, sizeof scratch) ==
              CYCLOTOME_BAD_ARGUMENT);
        CHECK(cyclotome_plan_prepare(plan, to, &left, 1, scratch, sizeof scratch) == CYCLOTOME_BAD_ARGUMENT);
        CHECK(cyclotome_plan_ntt(plan, &out, in, 1, scratch, sizeof scratch) == CYCLOTOME_BAD_ARGUMENT);
        CHECK(cyclotome_plan_invert(plan, to, &left, 1, scratch, sizeof scratch) == CYCLOTOME_BAD_ARGUMENT);
    }
    CHECK(cyclotome_plan_mul(NULL, &out, &left, &right, 1, scratch, sizeof scratch) ==
          CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_plan_mul(plan, &out, &left, &right, 1, NULL, sizeof scratch) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_plan_matvec(plan, &out, &left, &right, 1, 0, scratch, sizeof scratch) ==
          CYCLOTOME_BAD_ARGUMENT);
    const cyclotome_results bytes = {c, CYCLOTOME_FORMAT_UINT8, N};
    CHECK(cyclotome_plan_mul(plan, &bytes, &left, &right, 1, scratch, sizeof scratch) ==
          CYCLOTOME_RING_NARROW_FORMAT);
    CHECK(!cyclotome_plan_mul(plan, &out, &left, &right, 0, scratch, sizeof scratch) && c[0] == -1);
    CHECK(!cyclotome_plan_strategy(NULL) && !cyclotome_plan_step(NULL, 0) &&
          !cyclotome_plan_scratch_size(NULL, 1));
}

/* One stray at a time, with each single bit set or clear, which finds a check that looks at too few. */
TEST(any_integer_is_taken_mod_q)
{
    static const uint64_t moduli[] = {3, 12289, 1073479681, CYCLOTOME_RING_MAX_Q - 1};
    for (size_t k = 0; k < sizeof moduli / sizeof *moduli; k++) {
        const uint64_t q = moduli[k];
        const cyclotome_plan *plan = plan_of(ring_of(q, "x^64 + 1"), 0);
        for (unsigned format = CYCLOTOME_FORMAT_INT8; format <= CYCLOTOME_FORMAT_UINT64; format++) {
            const unsigned bits = 8U << (format - 1) / 2;
            for (unsigned bit = 0; bit < 2 * bits;
                 bit += bit % bits < bits - 2 && getenv("CYCLOTOME_TEST_SLOW") ? 7 : 1) {
                const uint64_t all = UINT64_MAX >> (64 - bits),
                               raw = UINT64_C(1) << bit % bits ^ (bit < bits ? 0 : all);
                const bool negative = format % 2 && raw >> (bits - 1);
                const size_t at = check_random() % N;
                memset(a, 0, sizeof a);
                memcpy((uint8_t *)a + at * bits / 8, &raw, bits / 8);
                const cyclotome_operands in = {a, (cyclotome_format)format, 0};
                CHECK(!cyclotome_plan_mul(plan, &out, &in, &right, 1, scratch, sizeof scratch));
                CHECK((uint64_t)c[at] == (negative ? (q - ((raw ^ all) + 1) % q) % q : raw % q));
            }
        }
    }
}

TEST(an_operand_past_its_stated_bound_is_refused)
{
    cyclotome_ring ring = ring_of(8192, "x^64 + 1");
    ring.small_bound = 4;
    const cyclotome_plan *plan = plan_of(ring, 0);
    const cyclotome_results ready = {prepared, CYCLOTOME_FORMAT_PREPARED_RIGHT, 0};
    static const int64_t values[] = {4, -4, 8188, 8196, 5, -5, 8187, 4096};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        const cyclotome_status expected = i < 4 ? CYCLOTOME_OK : CYCLOTOME_RING_NOT_SMALL;
        b[N - 1] = values[i];
        CHECK(cyclotome_plan_mul(plan, &out, &left, &right, 1, scratch, sizeof scratch) == expected);
        CHECK(cyclotome_plan_prepare(plan, &ready, &right, 1, scratch, sizeof scratch) == expected);
        CHECK(!cyclotome_plan_mul(plan, &out, &right, &left, 1, scratch, sizeof scratch));
    }
}

TEST(a_prepared_operand_serves_only_its_side_of_a_like_plan)
{
    const cyclotome_plan *plan = plan_of(ring_of(257, "x^64 + 1"), 0);
    const cyclotome_operands as_left = {prepared, CYCLOTOME_FORMAT_PREPARED_LEFT, 0},
                             as_right = {prepared, CYCLOTOME_FORMAT_PREPARED_RIGHT, 0};
    CHECK(!cyclotome_plan_prepare(plan, &(cyclotome_results){prepared, CYCLOTOME_FORMAT_PREPARED_LEFT, 0},
                                  &left, 1, scratch, sizeof scratch));
    CHECK(cyclotome_plan_mul(plan, &out, &left, &as_left, 1, scratch, sizeof scratch) ==
          CYCLOTOME_NOT_PREPARED);
    CHECK(cyclotome_plan_mul(plan, &out, &left, &as_right, 1, scratch, sizeof scratch) ==
          CYCLOTOME_NOT_PREPARED);
    CHECK(cyclotome_plan_ntt(plan, &out, &as_left, 1, scratch, sizeof scratch) == CYCLOTOME_BAD_ARGUMENT);
    plan = plan_of(ring_of(257, "x^64 - 1"), 1);
    CHECK(cyclotome_plan_mul(plan, &out, &as_left, &right, 1, scratch, sizeof scratch) ==
          CYCLOTOME_NOT_PREPARED);
    plan = plan_of(ring_of(257, "x^64 + 1"), 1);
    CHECK(!cyclotome_plan_mul(plan, &out, &as_left, &right, 1, scratch, sizeof scratch) && c[0] == 1 &&
          c[1] == 0);
}

TEST(a_matrix_is_read_by_rows_and_the_plan_is_only_read)
{
    const cyclotome_plan *plan = plan_of(ring_of(1000, "x^64 + 3x^63 + 7"), 0);
    memcpy(workspaces[1], workspaces[0], sizeof *workspaces);
    a[0] = 1, a[N] = 2, a[2 * N] = 3, a[3 * N] = 4, b[0] = 10, b[N] = 100;
    CHECK(!cyclotome_plan_matvec(plan, &out, &left, &right, 2, 2, scratch, sizeof scratch));
    CHECK(c[0] == 210 && c[N] == 430 && c[2 * N] == -1);
    CHECK(memcmp(workspaces[1], workspaces[0], sizeof *workspaces) == 0);
}

TEST(scratch_is_left_with_no_trace)
{
    const cyclotome_plan *plan = plan_of(ring_of(97, "x^64 + 1"), 0);
    memset(scratch, 0, sizeof scratch);
    a[1] = 3;
    for (unsigned call = 0; call < 4; call++) {
        const cyclotome_results ready = {prepared, CYCLOTOME_FORMAT_PREPARED_RIGHT, 0};
        CHECK(!(call == 0   ? cyclotome_plan_matvec(plan, &out, &left, &right, 2, 2, scratch, sizeof scratch)
                : call == 1 ? cyclotome_plan_prepare(plan, &ready, &left, 1, scratch, sizeof scratch)
                : call == 2 ? cyclotome_plan_ntt(plan, &out, &left, 1, scratch, sizeof scratch)
                            : cyclotome_plan_invert(plan, &out, &left, 1, scratch, sizeof scratch)));
        CHECK(scratch[0] == 0 && memcmp(scratch, scratch + 1, sizeof scratch - 1) == 0);
    }
}

TEST(inversion_needs_a_prime_and_a_unit)
{
    CHECK(cyclotome_plan_invert(plan_of(ring_of(91, "x^64 + 1"), 0), &out, &left, 1, scratch,
                                sizeof scratch) == CYCLOTOME_RING_NOT_PRIME);
    static const uint64_t primes[] = {2, 5, 257};
    for (size_t i = 0; i < sizeof primes / sizeof *primes; i++) {
        const cyclotome_plan *plan = plan_of(ring_of(primes[i], "x^64 - 1"), 0);
        a[N + 1] = -1;
        CHECK(cyclotome_plan_invert(plan, &out, &left, 2, scratch, sizeof scratch) ==
              CYCLOTOME_RING_NOT_INVERTIBLE);
        CHECK(c[0] == 1 && c[1] == 0 && c[N] == -1);
    }
}

TEST(the_factors_are_those_of_the_standards)
{
    const cyclotome_plan *plan = plan_of(ring_of(3329, "x^256 + 1"), 0);
    CHECK(cyclotome_plan_factor_count(plan) == 128 && cyclotome_plan_factor_root(plan, 128) == 0);
    CHECK(cyclotome_plan_factor_root(plan, 0) == 17 && cyclotome_plan_factor_root(plan, 2) == 2761);
    plan = plan_of(ring_of(8380417, "x^256 + 1"), 0);
    CHECK(cyclotome_plan_factor_count(plan) == 256 && cyclotome_plan_factor_root(plan, 0) == 1753);
    CHECK(cyclotome_plan_factor_count(plan_of(ring_of(8192, "x^256 + 1"), 0)) == 0);
}

TEST(the_tree_has_a_line_for_each_step_and_may_be_cut_short)
{
    const cyclotome_plan *plan = plan_of(ring_of(CYCLOTOME_RING_MAX_Q, "x^100 - 3x - 1"), 0);
    char text[8192], cut[10];
    const size_t length = cyclotome_plan_describe(plan, text, sizeof text);
    CHECK(length == strlen(text) && cyclotome_plan_describe(plan, NULL, 0) == length);
    CHECK(cyclotome_plan_describe(plan, cut, sizeof cut) == length && strcmp(cut, "ring: Z_4") == 0);
    const char *line = text;
    for (size_t i = 0; cyclotome_plan_step(plan, i); i++, line = strchr(line, '\n') + 1) {
        const cyclotome_step *step = cyclotome_plan_step(plan, i);
        CHECK(strncmp(line + 3 * step->depth, step->name, strlen(step->name)) == 0);
        CHECK(strlen(step->detail) + 1 < CY_STEP_DETAIL);
    }
    CHECK(*line == 0 && strstr(text, "sparse reduction"));
}

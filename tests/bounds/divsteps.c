/* The bounds of algo/divsteps/lanes.inc, by induction over its steps, for every prime that it takes. Its sums
 * wrap on purpose, so intervals cannot follow them. SOURCE is a back end's file, whose own functions run
 * here. */
/* lint: host -DSOURCE="algo/divsteps/portable.c" */
#include SOURCE

#include "check.h"

#ifdef REGION
REGION
#endif

enum { LEAF_BOUND = 13200, SLACK = 10, TAPS = CY_DIVSTEPS_TAPS, STEPS = TAPS - TAPS / LEAF_TAPS };

static pair splits[CY_DIVSTEPS_SCRATCH(TAPS)];

static field field_of(int32_t q)
{
    cy_modulus modulus = {q, 1, (32768 + q / 2) / q};
    while ((uint16_t)(modulus.inverse * q) != 1)
        modulus.inverse += 2;
    return (field){{cy_vec_modulus_of(modulus), cy_vec_splat(q), cy_vec_splat(modulus.inverse),
                    cy_vec_splat(((1 << 26) + q / 2) / q), cy_vec_splat(32)},
                   cy_vec_splat(1),
                   splits};
}

/* centre takes any lane. The test for zero takes those of a leaf, and must leave no other multiple of q. */
static void check_reductions(int32_t q)
{
    const field k = field_of(q);
    for (int32_t first = INT16_MIN; first <= INT16_MAX; first += CY_VEC_LANES) {
        cy_lane in[CY_VEC_LANES], centred[CY_VEC_LANES], reduced[CY_VEC_LANES];
        for (int32_t i = 0; i < CY_VEC_LANES; i++)
            in[i] = (cy_lane)(first + i);
        cy_vec_store(centred, centre(cy_vec_load(in), &k.c));
        cy_vec_store(reduced, cy_vec_reduce(cy_vec_load(in), k.c.modulus));
        for (size_t i = 0; i < CY_VEC_LANES; i++) {
            CHECK(abs(centred[i]) <= q / 2 + SLACK && (centred[i] - in[i]) % q == 0);
            CHECK(abs(in[i]) > LEAF_BOUND || (abs(reduced[i]) < q && (reduced[i] - in[i]) % q == 0));
        }
    }
}

/* A step is a difference of two Montgomery products, each within |a b| / R + q/2. */
static void check_step(int32_t q)
{
    const field k = field_of(q);
    const int32_t product = (LEAF_BOUND * LEAF_BOUND + (q << 15)) >> 16;
    CHECK(q / 2 + SLACK <= LEAF_BOUND && 2 * product <= LEAF_BOUND);
    for (int32_t a = -LEAF_BOUND; a <= LEAF_BOUND; a += 1 + (abs(a) < LEAF_BOUND - 200) * 100) {
        cy_lane out[CY_VEC_LANES];
        cy_vec_store(out, montgomery(cy_vec_splat(a), cy_vec_splat(LEAF_BOUND), &k.c));
        CHECK(abs(out[0]) <= product && (out[0] * 65536 - a * LEAF_BOUND) % q == 0);
    }
}

/* A product is linear in each operand, so it is largest where all terms have their bound and one sign. Signs
 * that alternate in runs of LEAF_TAPS make the differences of the split products largest. */
static void check_products(int32_t q)
{
    field k = field_of(q);
    const int32_t bound = q / 2 + SLACK;
    CHECK(4 * bound <= INT16_MAX && 2 * (int64_t)STEPS * bound * bound + (q << 15) <= INT32_MAX);
    for (unsigned pattern = 0; pattern < 4; pattern++) {
        pair matrix[2 * TAPS] = {{0}}, before[4 * TAPS], series[4 * TAPS];
        for (size_t i = 0; i < 4 * TAPS; i++) {
            const cy_lane value = (cy_lane)(__builtin_parityl(i / LEAF_TAPS & pattern) ? -bound : bound);
            const cy_lane minus = (cy_lane)-value;
            series[i] = before[i] = (pair){value, value};
            if (i < STEPS)
                matrix[TAPS - 1 - i] = series[i], matrix[2 * TAPS - 1 - i] = (pair){minus, minus};
        }
        apply(&k, series, TAPS, matrix, TAPS);
        for (size_t i = 0; i < TAPS; i++) {
            int64_t sum = 0;
            for (size_t j = 0; j < TAPS; j++)
                sum += 2 * (int64_t)matrix[TAPS - 1 - j].f * before[i + j].f;
            CHECK(abs(series[i].f) <= bound && (series[i].f * INT64_C(65536) - sum) % q == 0);
            CHECK(abs(series[i].g) <= bound && (series[i].g * INT64_C(65536) + sum) % q == 0);
        }
    }
}

/* A step divides the second row by x and moves no other term. So the first row has the powers 0 to STEPS - 1
 * of 1 / x, and the second 1 to STEPS. Leading zeros in g move the terms through those ranges. */
static void check_terms(int32_t q, size_t zeros)
{
    static pair scratch[CY_JUMP_SCRATCH(0, TAPS)];
    field k = field_of(q);
    pair series[TAPS], matrix[2 * TAPS];
    for (size_t i = 0; i < TAPS; i++)
        series[i] = (pair){(cy_lane)(1 + check_random() % 1000),
                           (cy_lane)(i < zeros ? 0 : 1 + check_random() % 1000)};
    jump(&k, matrix, TAPS, series, STEPS, scratch);
    for (size_t row = 0; row < 2; row++) {
        for (size_t power = 0; power < TAPS; power++) {
            const pair term = matrix[(row + 1) * TAPS - 1 - power];
            const int32_t bound = row <= power && power < row + STEPS ? q / 2 + SLACK : 0;
            CHECK(abs(term.f) <= bound && abs(term.g) <= bound);
        }
    }
}

#ifdef REGION
CY_TARGET_END
#endif

static bool is_prime(int32_t q)
{
    for (int32_t factor = 2; factor * factor <= q; factor++)
        if (q % factor == 0)
            return false;
    return true;
}

TEST(every_step_keeps_the_bounds_that_the_next_needs)
{
    for (int32_t q = 2049; q <= 7879 && !check_failures; q += 2) {
        const bool in_use = q == 4591 || q == 4621 || q == 5167 || q == 6343 || q == 7177 || q == 7879;
        if (!is_prime(q) || (getenv("CYCLOTOME_TEST_SLOW") && !in_use))
            continue;
        check_reductions(q);
        check_step(q);
        check_products(q);
        check_terms(q, check_random() % TAPS);
        if (check_failures)
            printf("  with q = %d\n", (int)q);
    }
}

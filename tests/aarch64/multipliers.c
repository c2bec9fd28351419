/* The assembly of the ring with LANE_BITS gives the same bits as the templates over Neon's vector header. So
 * the bounds that tests/bounds proves of the templates hold for it too. */
/* lint: aarch64 -DLANE_BITS=16 */
#include "assembly/watch.h"
#include "check.h"

#define KERNEL(name) template_##name
#if LANE_BITS == 16
#include "arch/neon/v16.h"
#include "ring/r3329/ring.h"
#include "ring/r3329/tables_neon.h"

#include "ring/r3329/multiply.inc"
#define RING CY_R3329
#define LARGEST_COEFFICIENT CY_R3329_Q
#define SUM_BOUND CY_R3329_SUM_BOUND
typedef cy_r3329_any any;
#else
#include "arch/neon/v32.h"
#include "ring/r8380417/ring.h"
#include "ring/r8380417/tables_neon.h"

#define CY_TWIDDLE_Q CY_R8380417_Q
#include "ring/r8380417/multiply.inc"
#define RING CY_R8380417
#define LARGEST_COEFFICIENT (CY_R8380417_Q - 1)
#define SUM_BOUND CY_R8380417_SUM_BOUND
typedef cy_r8380417_any any;
#endif

enum { N = 256, TRIALS = 600 };

/* In turn: random; random ends; ends whose signs follow one of the 256 patterns that layers add up. */
static void fill(cy_lane *lanes, size_t count, int32_t bound, unsigned trial)
{
    at_bound = trial % 4 != 0;
    for (unsigned i = 0; i < count; i++) {
        const unsigned sign =
            trial % 2 ? (unsigned)__builtin_parity(i & trial / 2) ^ trial / 512 : check_random();
        const int32_t anywhere = (int32_t)(check_random() % (2 * (uint32_t)bound + 1)) - bound;
        lanes[i] = (cy_lane)(!at_bound ? anywhere : sign % 2 ? -bound : bound);
    }
}

/* out[0] and out[2] stand on either side of the result, and must stay zero. */
static any in, out[3], expected[3];

/* Of a result that is apart from its input, and of one that has replaced it. */
static bool as_expected(void)
{
    return memcmp(out->bytes, expected->bytes, sizeof out) == 0 &&
           memcmp(in.bytes, expected[1].bytes, sizeof in) == 0;
}

TEST(the_transform_is_the_templates_to_the_bit)
{
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        fill(in.poly.c, N, LARGEST_COEFFICIENT, trial);
        template_transform(&expected[1].ntt, &in.poly);
        RING.transform(&out[1].ntt, &in.poly);
        RING.transform(&in.ntt, &in.poly);
        CHECK(as_expected());
    }
}

TEST(the_inverse_is_the_templates_to_the_bit)
{
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        fill(in.sum.c, N, SUM_BOUND, trial);
        template_finish(&expected[1].poly, &in.sum);
        RING.finish(&out[1].poly, &in.sum);
        RING.finish(&in.poly, &in.sum);
        CHECK(as_expected());
    }
}

#if LANE_BITS == 16
TEST(the_row_product_is_the_templates_to_the_bit)
{
    static cy_r3329_ntt row[CY_R3329_MAX_TERMS];
    static cy_r3329_heavy heavy[CY_R3329_MAX_TERMS];
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        const unsigned terms = 1 + trial / 4 % CY_R3329_MAX_TERMS;
        for (unsigned t = 0; t < CY_R3329_MAX_TERMS; t++) {
            fill(row[t].c, N, CY_R3329_NTT_BOUND, trial);
            fill(heavy[t].c, (size_t)2 * N, CY_R3329_Q, trial);
        }
        template_dot(&expected[1].sum, row, heavy, terms);
        RING.dot(&out[1].sum, row, heavy, terms);
        CHECK(memcmp(out->bytes, expected->bytes, sizeof out) == 0);
    }
}
#endif

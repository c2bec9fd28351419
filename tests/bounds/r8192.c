/* Proves for every input that no lane of an NTT multiplier of ring/r8192 overflows, and that it ends in least
 * residues, whose low bits are then exact. LANE_BITS chooses the multiplier. */
/* lint: host -DLANE_BITS=16 */
#include "ring/r8192/ring.h"

#if LANE_BITS == 16
#define MULTIPLIER cy_r8192_ntt16()
#define Q 7681
#define LAST_MODULUS 3329 /* of the quotient by Q */
#define LIFTED_BOUND (2 * ((CY_R8192_SUM_BOUND + 32768) / Q + 1))
#else
#define MULTIPLIER cy_r8192_ntt32()
#define Q 25570817
#define LAST_MODULUS Q
#define LIFTED_BOUND (2 * CY_R8192_SUM_BOUND)
#endif
#include "bounds/proof.h"

_Static_assert(LIFTED_BOUND < LAST_MODULUS, "a least residue tells sums apart");

interval least_residues;

static struct {
    cy_r8192_big big;
    cy_r8192_small small;
    cy_r8192_sum sum;
} forms;

/* Starts the machine afresh, since it has too few handles for a whole product, but keeps the forms' ranges.
 */
static bool next_stage(void)
{
    enum { COUNT = sizeof forms / sizeof(lane) };
    static interval ranges[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        ranges[i] = machine_range(((lane *)&forms)[i]);
    if (machine_fault() || machine_products() == 0) {
        printf("  %s\n", machine_fault() ? machine_fault() : "no product ran on the machine");
        return false;
    }
    machine_start(Q, LANE_BITS);
    for (size_t i = 0; i < COUNT; i++)
        ((lane *)&forms)[i] = machine_value(ranges[i]);
    return true;
}

TEST(every_sum_of_products_ends_in_least_residues)
{
    cy_r8192_poly any = {{0}};
    machine_start(Q, LANE_BITS);
    MULTIPLIER->prepare_big(&forms.big, &any);
    CHECK(next_stage());
    MULTIPLIER->prepare_small(&forms.small, &any);
    CHECK(next_stage());
    for (unsigned terms = 1; terms <= CY_R8192_MAX_TERMS; terms++) {
        const cy_r8192_big big[] = {forms.big, forms.big, forms.big, forms.big};
        const cy_r8192_small small[] = {forms.small, forms.small, forms.small, forms.small};
        MULTIPLIER->accumulate(&forms.sum, big, small, terms);
        CHECK(next_stage());
        least_residues = (interval){INT64_MAX, INT64_MIN};
        MULTIPLIER->finish(&any, &forms.sum);
        CHECK(next_stage());
        CHECK(least_residues.lowest == 0 && least_residues.highest == LAST_MODULUS - 1);
    }
}

#include "bounds/primitives.h"

/* One whole product in each of NTRU Prime's rings: two operands prepared, multiplied and finished. */
#include "ring/rprime/ring.h"
#include "subject.h"

typedef struct {
    const cy_rprime *ring;
    const cy_rprime_multiplier *multiplier;
} pairing;

static void product(const void *argument)
{
    static CY_ALIGNED int16_t a[CY_RPRIME_PADDED(1277)], b[CY_RPRIME_PADDED(1277)], f[CY_RPRIME_PADDED(1277)],
        scratch[CY_RPRIME_SCRATCH(761)];
    const pairing *chosen = argument;
    cy_rprime_product(chosen->ring, chosen->multiplier, f, a, b, scratch);
}

#define ENTER(p, name)                                                                                    \
    static pairing name##p;                                                                               \
    name##p = (pairing){&cy_rprime##p, cy_rprime_##name()};                                               \
    subject("NTRU Prime " #p " product", #name, cy_rprime_##name() == cy_rprime_for_small(&cy_rprime##p), \
            product, &name##p);
#define ENTER_761(name) ENTER(761, name)

SUBJECTS
{
    ENTER(653, vandermonde)
    CY_RPRIME_MULTIPLIERS(ENTER_761)
    ENTER(857, vandermonde)
    ENTER(953, vandermonde)
    ENTER(1013, vandermonde)
    ENTER(1277, vandermonde)
}

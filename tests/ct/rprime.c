/* Runs each of NTRU Prime's multipliers on marked operands. The marks must reach the product. */
#include <string.h>

#include "caller/taint.h"
#include "ring/rprime/ring.h"

static int16_t a[CY_RPRIME_PADDED(1277)], b[CY_RPRIME_PADDED(1277)], f[CY_RPRIME_PADDED(1277)],
    scratch[CY_RPRIME_SCRATCH(761)];

static int loses_marks(const cy_rprime *ring, const cy_rprime_multiplier *multiplier)
{
    memset(f, 0, sizeof f);
    TAINT(a, ring->p * sizeof *a);
    TAINT(b, ring->p * sizeof *b);
    cy_rprime_product(ring, multiplier, f, a, b, scratch);
    int lost = 0;
    for (size_t i = 0; i < ring->p; i++)
        lost |= !is_tainted((const unsigned char *)&f[i]);
    return lost;
}

int main(void)
{
    int faults = 0;
#define RUN(name) faults += loses_marks(&cy_rprime761, cy_rprime_##name());
    CY_RPRIME_MULTIPLIERS(RUN)
    /* These take the other loops of algo/matrix.inc. */
    faults += loses_marks(&cy_rprime953, cy_rprime_vandermonde());
    return faults + loses_marks(&cy_rprime1277, cy_rprime_vandermonde());
}

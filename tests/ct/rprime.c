/* Runs each of NTRU Prime's multipliers on marked operands. The marks must reach the product. */
#include <string.h>

#include "ring/rprime/ring.h"

#if defined(TAINT_VALGRIND) || !defined(__aarch64__)
#include "caller/taint.h"
#define mark_secret TAINT
#else
#include "aarch64/markers.h"
#endif

static int16_t a[CY_RPRIME_PADDED(1277)], b[CY_RPRIME_PADDED(1277)], f[CY_RPRIME_PADDED(1277)],
    scratch[CY_RPRIME_SCRATCH(761)];

static int loses_marks(const cy_rprime *ring, const cy_rprime_multiplier *multiplier)
{
    memset(f, 0, sizeof f);
    mark_secret(a, ring->p * sizeof *a);
    mark_secret(b, ring->p * sizeof *b);
    cy_rprime_product(ring, multiplier, f, a, b, scratch);
#ifdef TESTS_AARCH64_MARKERS_H
    expect_secret(f, ring->p * sizeof *f);
    return 0;
#else
    int lost = 0;
    for (size_t i = 0; i < ring->p; i++)
        lost |= !is_tainted((const unsigned char *)&f[i]);
    return lost;
#endif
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

#include "ring/rprime/ring.h"

#ifdef CY_LARGE_OBJECTS
const cy_rprime_multiplier *cy_rprime_for_small(const cy_rprime *ring)
{
    return ring->p == 761 ? cy_rprime_choice() : cy_rprime_vandermonde();
}

const cy_rprime_multiplier *cy_rprime_for_big(const cy_rprime *ring)
{
    const cy_rprime_multiplier *chosen = cy_rprime_for_small(ring);
    return chosen->needs_small ? cy_rprime_truncated_rader() : chosen;
}

void cy_rprime_product(const cy_rprime *ring, const cy_rprime_multiplier *multiplier, int16_t *f,
                       const int16_t *a, const int16_t *b, int16_t *scratch)
{
    int16_t *other = scratch + ring->prepared;
    multiplier->prepare(ring, scratch, a);
    multiplier->prepare(ring, other, b);
    multiplier->multiply(ring, scratch, scratch, other);
    multiplier->finish(ring, f, scratch);
}
#endif

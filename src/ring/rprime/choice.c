#include "ring/rprime/ring.h"

#ifdef CY_LARGE_OBJECTS
const cy_rprime_multiplier *cy_rprime_choice(void)
{
#ifdef CY_DISPATCH
    return CY_CHOOSE_MULTIPLIER(rprime, good_thomas, truncated_rader, vandermonde, truncated_rader);
#else /* Good-Thomas has 64-bit products, whose time may vary on a small core. */
    return CY_CHOOSE_MULTIPLIER(rprime, truncated_rader, , , );
#endif
}
#endif

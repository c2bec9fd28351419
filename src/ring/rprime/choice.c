#include "ring/rprime/ring.h"

#ifdef CY_LARGE_OBJECTS
const cy_rprime_multiplier *cy_rprime_choice(void)
{
    return CY_CHOOSE_MULTIPLIER(rprime, truncated_rader, truncated_rader, vandermonde, truncated_rader);
}
#endif

#include "ring/ntru/ring.h"

#ifdef CY_LARGE_OBJECTS
const cy_ntru_multiplier *cy_ntru_choice(void)
{
    return CY_CHOOSE_MULTIPLIER(ntru, toeplitz, toeplitz, toeplitz, toeplitz);
}
#endif

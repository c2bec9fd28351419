/* Whole rows of products on AVR. With no room to cache anything, a heavy operand is a plain one. */
#include "ring/r3329/ring.h"

#include <string.h>

#ifdef CY_AVR
void cy_r3329_prepare_avr(cy_r3329_heavy *out, const cy_r3329_ntt *b)
{
    memcpy(out, b, sizeof *b);
}

void cy_r3329_dot_avr(cy_r3329_sum *out, const cy_r3329_ntt *a, const cy_r3329_heavy *b, unsigned terms)
{
    memset(out, 0, sizeof *out);
    for (unsigned i = 0; i < terms; i++)
        cy_r3329_accumulate_avr(out, &a[i], (const void *)&b[i]);
}
#endif

/* The ring's table on Cortex-M. Sums carry the factor -1 / 2^32, and polynomials are at multiples of 4. */
#ifndef CY_RING_R3329_CORTEX_M_H
#define CY_RING_R3329_CORTEX_M_H

CY_R3329_KERNELS(CY_R3329_DECLARE, cortex_m)

static const cy_r3329_kernels cy_r3329_cortex_m = {CY_R3329_KERNELS(CY_R3329_ENTRY, cortex_m)};
#define CY_R3329 cy_r3329_cortex_m

#endif

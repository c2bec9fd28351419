/* The ring's table on Cortex-M. Sums carry the factor -1 / 2^32, and polynomials are at multiples of 4. */
#ifndef CY_RING_R3329_CORTEX_M_KERNELS_H
#define CY_RING_R3329_CORTEX_M_KERNELS_H

#include "arch/cortex_m/core.h"

CY_R3329_KERNELS(CY_R3329_DECLARE, cortex_m)

#ifdef CY_HELIUM /* the templates, whose sums carry 1 / 2^16, with the transform in assembly */
CY_R3329_KERNELS(CY_R3329_DECLARE, helium)
cy_r3329_transform cy_r3329_transform_scheduled;
#define CY_R3329_MULTIPLIER(name) cy_r3329_##name##_helium
#define CY_R3329_TRANSFORM cy_r3329_transform_scheduled
#else
#define CY_R3329_MULTIPLIER(name) cy_r3329_##name##_cortex_m
#define CY_R3329_TRANSFORM cy_r3329_transform_cortex_m
#endif

static const cy_r3329_kernels cy_r3329_cortex_m = {.transform = CY_R3329_TRANSFORM,
                                                   .prepare = CY_R3329_MULTIPLIER(prepare),
                                                   .dot = CY_R3329_MULTIPLIER(dot),
                                                   .accumulate = CY_R3329_MULTIPLIER(accumulate),
                                                   .finish = CY_R3329_MULTIPLIER(finish),
                                                   .finish_ntt = CY_R3329_MULTIPLIER(finish_ntt),
                                                   CY_R3329_CODING(CY_R3329_ENTRY, cortex_m)};
#define CY_R3329 cy_r3329_cortex_m

#endif

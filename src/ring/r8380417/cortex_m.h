/* The ring's table on Cortex-M. Polynomials and packed sums are at multiples of 4.
 *
 * The M3 has two multipliers, whose sums do not mix: that for secrets has no factor, and takes only its own
 * transforms; the `_vartime` one, like the M4's, leaves the factor 1 / 2^32. */
#ifndef CY_RING_R8380417_CORTEX_M_H
#define CY_RING_R8380417_CORTEX_M_H

#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M4
#define CY_R8380417_SECRET(name) cy_r8380417_##name##_m4
#define CY_R8380417_PUBLIC(name) cy_r8380417_##name##_m4
#else
#define CY_R8380417_SECRET(name) cy_r8380417_##name##_m3
#define CY_R8380417_PUBLIC(name) cy_r8380417_##name##_m3_vartime
cy_r8380417_transform CY_R8380417_PUBLIC(transform);
cy_r8380417_dot CY_R8380417_PUBLIC(dot);
cy_r8380417_accumulate CY_R8380417_PUBLIC(accumulate);
cy_r8380417_finish CY_R8380417_PUBLIC(finish);
#endif
cy_r8380417_transform CY_R8380417_SECRET(transform);
cy_r8380417_dot CY_R8380417_SECRET(dot);
cy_r8380417_accumulate CY_R8380417_SECRET(accumulate);
cy_r8380417_finish CY_R8380417_SECRET(finish);

/* clang-format off */
#define CY_R8380417_ON_EVERY_CORE(X)                                                                      \
    X(cortex_m, normalize) X(cortex_m, prepare_small) X(portable, prepare_large)                          \
    X(cortex_m, multiply_small) X(cortex_m, multiply_large) X(cortex_m, sample_uniform)                   \
    X(cortex_m, sample_secret) X(cortex_m, pack) X(cortex_m, unpack) X(cortex_m, pack_fields)             \
    X(cortex_m, unpack_fields) X(portable, check_secret) X(cortex_m, pack_mask) X(cortex_m, unpack_mask)  \
    X(portable, add) X(portable, add_secret) X(portable, exceeds) X(portable, power2round)                \
    X(portable, high_bits) X(portable, subtract_low) X(portable, make_hints)
/* clang-format on */

CY_R8380417_ON_EVERY_CORE(CY_R8380417_DECLARE)

static const cy_r8380417_kernels cy_r8380417_cortex_m = {.transform = CY_R8380417_SECRET(transform),
                                                         .dot = CY_R8380417_SECRET(dot),
                                                         .accumulate = CY_R8380417_SECRET(accumulate),
                                                         .finish = CY_R8380417_SECRET(finish),
                                                         .transform_vartime = CY_R8380417_PUBLIC(transform),
                                                         .dot_vartime = CY_R8380417_PUBLIC(dot),
                                                         .accumulate_vartime = CY_R8380417_PUBLIC(accumulate),
                                                         .finish_vartime = CY_R8380417_PUBLIC(finish),
                                                         CY_R8380417_ON_EVERY_CORE(CY_R8380417_ENTRY)};
#define CY_R8380417 cy_r8380417_cortex_m

#endif

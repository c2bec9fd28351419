/* The ring's table on Cortex-M. Polynomials and packed sums are at multiples of 4.
 *
 * The M3 has two multipliers, whose sums do not mix: that for secrets has no factor, and takes only its own
 * transforms; the `_vartime` one, like the M4's, leaves the factor 1 / 2^32. */
#ifndef CY_RING_R8380417_CORTEX_M_KERNELS_H
#define CY_RING_R8380417_CORTEX_M_KERNELS_H

#include "arch/cortex_m/core.h"

#if defined(CY_HELIUM) /* the templates, with the transform in assembly, and the M4's `accumulate` */
#define CY_R8380417_SECRET(name) CY_R8380417_HELIUM_##name
#define CY_R8380417_PUBLIC(name) CY_R8380417_HELIUM_##name
#define CY_R8380417_HELIUM_transform cy_r8380417_transform_scheduled
#define CY_R8380417_HELIUM_dot cy_r8380417_dot_helium
#define CY_R8380417_HELIUM_accumulate cy_r8380417_accumulate_m4
#define CY_R8380417_HELIUM_finish cy_r8380417_finish_helium
cy_r8380417_transform cy_r8380417_transform_helium;
#elif defined(CY_CORTEX_M4)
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

/* Products with s1 and s2 are sparse sums, or NTTs (challenge.h) where a challenge has room. */
cy_r8380417_prepare_small cy_r8380417_prepare_small_cortex_m, cy_r8380417_prepare_small_ntt;
cy_r8380417_multiply_small cy_r8380417_multiply_small_cortex_m;

#ifdef CY_SPARSE_ROOM
cy_r8380417_prepare_challenge cy_r8380417_prepare_challenge_m4;
cy_r8380417_multiply_small cy_r8380417_multiply_small_m4;
#endif

/* clang-format off */
#define CY_R8380417_ON_EVERY_CORE(X, isa)                                                               \
    X(isa, normalize) X(isa, prepare_large) X(isa, multiply_large) X(isa, sample_uniform)               \
    X(isa, sample_secret) X(isa, unpack) X(isa, pack_fields) X(isa, unpack_fields) X(isa, check_secret) \
    X(isa, pack_mask) X(isa, unpack_mask) X(isa, add) X(isa, add_secret) X(isa, exceeds)                \
    X(isa, power2round) X(isa, high_bits) X(isa, subtract_low) X(isa, make_hints)
/* clang-format on */

CY_R8380417_ON_EVERY_CORE(CY_R8380417_DECLARE, cortex_m)

cy_r8380417_pack cy_r8380417_pack_w1_cortex_m, cy_r8380417_pack_others_cortex_m;

/* Inline, so that a verifier links the widths of w1 alone. */
static inline void cy_r8380417_pack_cortex_m(uint8_t *out, const int32_t *coefficients, unsigned bits)
{
    if (bits == 4 || bits == 6)
        cy_r8380417_pack_w1_cortex_m(out, coefficients, bits);
    else
        cy_r8380417_pack_others_cortex_m(out, coefficients, bits);
}

static const cy_r8380417_kernels cy_r8380417_cortex_m = {
#ifdef CY_SPARSE_ROOM
    .prepare_challenge = cy_r8380417_prepare_challenge_m4,
    .prepare_small = cy_r8380417_prepare_small_ntt,
    .multiply_small = cy_r8380417_multiply_small_m4,
#else
    .prepare_small = cy_r8380417_prepare_small_cortex_m,
    .multiply_small = cy_r8380417_multiply_small_cortex_m,
#endif
    .pack = cy_r8380417_pack_cortex_m,
    .transform = CY_R8380417_SECRET(transform),
    .dot = CY_R8380417_SECRET(dot),
    .accumulate = CY_R8380417_SECRET(accumulate),
    .finish = CY_R8380417_SECRET(finish),
    .transform_vartime = CY_R8380417_PUBLIC(transform),
    .dot_vartime = CY_R8380417_PUBLIC(dot),
    .accumulate_vartime = CY_R8380417_PUBLIC(accumulate),
    .finish_vartime = CY_R8380417_PUBLIC(finish),
    CY_R8380417_ON_EVERY_CORE(CY_R8380417_ENTRY, cortex_m)};
#define CY_R8380417 cy_r8380417_cortex_m

#endif

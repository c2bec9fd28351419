#include "ring/r3329/ring.h"

#ifdef CY_AARCH64
#include "algo/bits.h"
#include "arch/neon/v16.h"
#include "ring/r3329/tables_neon.h"

CY_R3329_KERNELS(CY_R3329_DECLARE, neon)

/* The templates of the kernels that are written below get other names, and are never compiled. */
#ifndef CY_NO_ASM
#define cy_r3329_transform_neon template_transform
#define cy_r3329_dot_neon template_dot
#define cy_r3329_finish_neon template_finish
CY_NEON_REPLACED cy_r3329_transform template_transform;
CY_NEON_REPLACED cy_r3329_dot template_dot;
CY_NEON_REPLACED cy_r3329_finish template_finish;
#endif

#define KERNEL(name) cy_r3329_##name##_neon
#include "ring/r3329/multiply.inc"

#include "ring/r3329/coding.inc"

#ifndef CY_NO_ASM
#undef cy_r3329_transform_neon
#undef cy_r3329_dot_neon
#undef cy_r3329_finish_neon

cy_neon_transform cy_r3329_forward_neon, cy_r3329_inverse_neon; /* cy_r3329_dot_neon is in assembly too */

void cy_r3329_transform_neon(cy_r3329_ntt *out, const cy_r3329_poly *f)
{
    cy_r3329_forward_neon(out->c, f->c, forward_twiddles, forward_lane_twiddles, cy_neon_modulus(MODULUS));
}

void cy_r3329_finish_neon(cy_r3329_poly *f, const cy_r3329_sum *sum)
{
    cy_r3329_inverse_neon(f->c, sum->c, inverse_twiddles, inverse_lane_twiddles, cy_neon_modulus(MODULUS));
}
#endif

const cy_r3329_kernels cy_r3329_neon = {CY_R3329_KERNELS(CY_R3329_ENTRY, neon)};
#endif

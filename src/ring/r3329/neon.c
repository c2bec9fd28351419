#include "ring/r3329/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"
#include "ring/r3329/tables_neon.h"

CY_R3329_KERNELS(CY_R3329_DECLARE, neon)

/* For eta = 2 a byte makes two coefficients, and they are counted before it is widened. */
#define sample_noise2 sample_noise2
CY_INLINE void sample_noise2(cy_r3329_poly *f, const uint8_t *bytes)
{
    uint8x16_t in[CY_R3329_N / 32];
    CY_UNROLL
    for (size_t i = 0; i < CY_R3329_N / 32; i++)
        in[i] = vld1q_u8(bytes + 16 * i);
    const uint8x16_t two = vdupq_n_u8(2);
    CY_UNROLL
    for (size_t i = 0; i < CY_R3329_N / 32; i++) {
        /* With two bits of each half byte inverted, its ones number 2 more than its coefficient. */
        const uint8x16_t inverted = in[i] ^ 0xCC;
        const uint8x16x2_t ones = vzipq_u8(vcntq_u8(inverted & 15), vcntq_u8(inverted >> 4));
        CY_UNROLL
        for (size_t j = 0; j < 2; j++) {
            int16_t *out = f->c + 32 * i + 16 * j;
            vst1q_s16(out, (int16x8_t)vsubl_u8(vget_low_u8(ones.val[j]), vget_low_u8(two)));
            vst1q_s16(out + 8, (int16x8_t)vsubl_high_u8(ones.val[j], two));
        }
    }
}

#ifndef CY_NO_ASM
#define OWN_TRANSFORMS
#define OWN_DOT
#endif

#define KERNEL(name) cy_r3329_##name##_neon
#include "ring/r3329/multiply.inc"

#include "ring/r3329/coding.inc"

#ifndef CY_NO_ASM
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

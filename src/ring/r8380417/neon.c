#include "ring/r8380417/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v32.h"
#include "ring/r8380417/tables_neon.h"

#define CY_TWIDDLE_Q CY_R8380417_Q

CY_R8380417_KERNELS(CY_R8380417_DECLARE, neon)

#ifndef CY_NO_ASM
#define OWN_TRANSFORMS
#endif

#define KERNEL(name) cy_r8380417_##name##_neon
#include "ring/r8380417/kernels.inc"

#ifndef CY_NO_ASM
cy_neon_transform cy_r8380417_forward_neon, cy_r8380417_inverse_neon;

void cy_r8380417_transform_neon(cy_r8380417_ntt *out, const cy_r8380417_poly *f)
{
    cy_r8380417_forward_neon(out->c, f->c, forward_twiddles, forward_lane_twiddles, cy_neon_modulus(MODULUS));
}

void cy_r8380417_finish_neon(cy_r8380417_poly *f, const cy_r8380417_sum *sum)
{
    cy_r8380417_inverse_neon(f->c, sum->c, inverse_twiddles, inverse_lane_twiddles, cy_neon_modulus(MODULUS));
}
#endif

const cy_r8380417_kernels cy_r8380417_neon = CY_R8380417_TABLE(neon);
#endif

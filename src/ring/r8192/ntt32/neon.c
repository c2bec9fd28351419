#include "ring/r8192/ring.h"

#ifdef CY_AARCH64
#include "arch/neon/v32.h"
#include "ring/r8192/ntt32/tables_neon.h"

#ifndef CY_NO_ASM
#define OWN_INNER_LAYERS
cy_neon_transform cy_r8192_inner_layers_neon;

CY_INLINE void inner_layers(cy_lane *strands)
{
    cy_r8192_inner_layers_neon(strands, strands, repeated, forward_lanes, cy_neon_modulus(MODULUS));
}
#endif

#include "ring/r8192/ntt32/kernels.inc"

const cy_r8192_multiplier cy_r8192_ntt32_neon = KERNELS;
#endif

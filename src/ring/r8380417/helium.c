/* The ring's multiplier on Helium. */
#include "ring/r8380417/ring.h"

#include "arch/cortex_m/core.h"

#ifdef CY_HELIUM
#include "arch/helium/ntt.h"
#include "arch/helium/v32.h"
#include "ring/r8380417/tables_helium.h"

cy_r8380417_normalize cy_r8380417_normalize_helium;

#define CY_TWIDDLE_Q CY_R8380417_Q
#define KERNEL(name) cy_r8380417_##name##_helium
#include "ring/r8380417/multiply.inc"

void cy_r8380417_transform_scheduled(cy_r8380417_ntt *out, const cy_r8380417_poly *f)
{
    cy_helium_forward32(out, f, forward_twiddles, forward_quads);
}
#endif

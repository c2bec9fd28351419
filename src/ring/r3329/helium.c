/* The ring's multiplier on Helium. */
#include "ring/r3329/ring.h"

#include "arch/cortex_m/core.h"

#ifdef CY_HELIUM
#include "arch/helium/ntt.h"
#include "arch/helium/v16.h"
#include "ring/r3329/tables_helium.h"

#define KERNEL(name) cy_r3329_##name##_helium
#include "ring/r3329/multiply.inc"

void cy_r3329_transform_scheduled(cy_r3329_ntt *out, const cy_r3329_poly *f)
{
    cy_helium_forward16(out, f, forward_twiddles, forward_quads);
}
#endif

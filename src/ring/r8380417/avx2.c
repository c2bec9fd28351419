#include "ring/r8380417/ring.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"
#include "ring/r8380417/tables_avx2.h"

#include "arch/x86/in_order.h"

CY_R8380417_KERNELS(CY_R8380417_DECLARE, avx2)
#define KERNEL(name) cy_r8380417_##name##_avx2
#include "ring/r8380417/kernels.inc"
CY_TARGET_END

const cy_r8380417_kernels cy_r8380417_avx2 = CY_R8380417_TABLE(avx2);
#endif

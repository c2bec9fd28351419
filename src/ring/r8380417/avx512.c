#include "ring/r8380417/ring.h"

#ifdef CY_X86_64
#include "arch/avx512/v32.h"
#include "ring/r8380417/tables_avx512.h"

CY_R8380417_KERNELS(CY_R8380417_DECLARE, avx512)
#define KERNEL(name) cy_r8380417_##name##_avx512
#include "ring/r8380417/kernels.inc"
CY_TARGET_END

const cy_r8380417_kernels cy_r8380417_avx512 = CY_R8380417_TABLE(avx512);
#endif

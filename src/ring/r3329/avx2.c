#include "ring/r3329/ring.h"

#ifdef CY_X86_64
#include "arch/avx2/v16.h"
#include "ring/r3329/tables_avx2.h"

#include "arch/x86/in_order.h"

CY_R3329_KERNELS(CY_R3329_DECLARE, avx2)
#define KERNEL(name) cy_r3329_##name##_avx2
#include "ring/r3329/multiply.inc"

#include "ring/r3329/coding.inc"
CY_TARGET_END

const cy_r3329_kernels cy_r3329_avx2 = {CY_R3329_KERNELS(CY_R3329_ENTRY, avx2)};
#endif

#include "ring/r3329/ring.h"

#ifdef CY_DISPATCH
static const cy_r3329_kernels portable = {CY_R3329_KERNELS(CY_R3329_ENTRY, portable)};

#ifdef CY_X86_64
extern const cy_r3329_kernels cy_r3329_avx2, cy_r3329_avx512;
const cy_r3329_kernels *const cy_r3329_backends[] = {&portable, &cy_r3329_avx2, &cy_r3329_avx512};
#else
extern const cy_r3329_kernels cy_r3329_neon;
const cy_r3329_kernels *const cy_r3329_backends[] = {&portable, &cy_r3329_neon, &cy_r3329_neon};
#endif
#endif

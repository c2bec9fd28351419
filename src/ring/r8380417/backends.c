#include "ring/r8380417/ring.h"

#ifdef CY_DISPATCH
#include "algo/bits.h"

static const cy_r8380417_kernels portable = CY_R8380417_TABLE(portable);

#ifdef CY_X86_64
extern const cy_r8380417_kernels cy_r8380417_avx2, cy_r8380417_avx512;
const cy_r8380417_kernels *const cy_r8380417_backends[] = {&portable, &cy_r8380417_avx2, &cy_r8380417_avx512};
#else
extern const cy_r8380417_kernels cy_r8380417_neon;
const cy_r8380417_kernels *const cy_r8380417_backends[] = {&portable, &cy_r8380417_neon, &cy_r8380417_neon};
#endif
#endif

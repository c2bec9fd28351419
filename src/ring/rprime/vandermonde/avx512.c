#include "ring/rprime/ring.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"
CY_AVX512_BEGIN
#include "arch/avx512/vector.h"
#include "arch/x86/v16.h"

#define KERNELS(name) cy_rprime_##name##_avx512
#include "ring/rprime/vandermonde/kernels.inc"
CY_TARGET_END
#endif

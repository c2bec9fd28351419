#include "bignum/ntt/ntt.h"

#ifdef CY_X86_64
#include <string.h>

#include "arch/vector.h"
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#include "arch/avx2/vector.h"
#include "arch/x86/v32.h"

#define MULTIPLIER cy_ntt_avx2
#include "bignum/ntt/kernels.inc"
CY_TARGET_END
#endif

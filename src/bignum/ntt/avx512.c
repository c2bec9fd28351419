#include "bignum/ntt/ntt.h"

#ifdef CY_X86_64
#include <string.h>

#include "arch/vector.h"
#include "arch/x86/target.h"
CY_AVX512_BEGIN
#include "arch/avx512/vector.h"
#include "arch/x86/v32.h"

#define MULTIPLIER cy_ntt_avx512
#include "bignum/ntt/kernels.inc"
CY_TARGET_END
#endif

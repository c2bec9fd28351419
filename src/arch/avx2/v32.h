/* arch/vector.h in the 32-bit lanes of AVX2. What follows is compiled for it, up to CY_TARGET_END. */
#ifndef CY_ARCH_AVX2_V32_H
#define CY_ARCH_AVX2_V32_H

#include "arch/x86/target.h"
CY_AVX2_BEGIN
#include "arch/avx2/vector.h"
#include "arch/x86/v32.h"

#endif

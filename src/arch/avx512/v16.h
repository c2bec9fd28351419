/* arch/vector.h in the 16-bit lanes of AVX-512. What follows is compiled for it, up to CY_TARGET_END. */
#ifndef CY_ARCH_AVX512_V16_H
#define CY_ARCH_AVX512_V16_H

#include "arch/x86/target.h"
CY_AVX512_BEGIN
#include "arch/avx512/vector.h"
#include "arch/x86/v16.h"

#endif

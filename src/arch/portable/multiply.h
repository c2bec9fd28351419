/* The long products of portable C. They are constant-time only where the CPU's own are, so the Cortex-M3 and
 * AVR back ends replace the kernels that would feed them secrets. */
#ifndef CY_ARCH_PORTABLE_MULTIPLY_H
#define CY_ARCH_PORTABLE_MULTIPLY_H

#include <stdint.h>

#include "base/config.h"

CY_INLINE int32_t cy_multiply16(int16_t a, int16_t b)
{
    return (int32_t)a * b;
}

CY_INLINE int64_t cy_multiply32(int32_t a, int32_t b)
{
    return (int64_t)a * b;
}

CY_INLINE uint64_t cy_multiply_high64(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    return (uint64_t)(__extension__((unsigned __int128)a * b) >> 64);
#else
    const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    const uint64_t middle = a1 * b0 + (a0 * b0 >> 32);
    return a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
#endif
}

#endif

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

#endif

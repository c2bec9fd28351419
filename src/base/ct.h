/* Constant-time primitives: no branch or address here depends on the bytes. */
#ifndef CY_BASE_CT_H
#define CY_BASE_CT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

/* Says that a value derived from secrets may be known, which each use must justify. A build that checks
 * constant time defines CY_CT_CHECK and supplies the function; elsewhere it costs nothing. */
#ifdef CY_CT_CHECK
void cy_declassify(const void *value, size_t len);
#else
CY_INLINE void cy_declassify(const void *value, size_t len)
{
    (void)value;
    (void)len;
}
#endif

/* Hides a value's range from the optimiser, which would otherwise turn masks back into branches. */
CY_INLINE unsigned cy_barrier(unsigned value)
{
#if defined(__GNUC__) && !defined(CY_SHADOWED)
    __asm__("" : "+r"(value));
    return value;
#else
    const volatile unsigned hidden = value;
    return hidden;
#endif
}

/* All ones if the top bit is set. */
CY_INLINE uint64_t cy_sign_mask64(uint64_t value)
{
#if defined(__GNUC__) && !defined(CY_SHADOWED) && SIZE_MAX > 0xFFFFFFFF
    uint64_t mask = 0 - (value >> 63);
    __asm__("" : "+r"(mask));
    return mask;
#else
    return 0 - (uint64_t)cy_barrier((unsigned)(value >> 63));
#endif
}

/* Declassifies whether `evidence` is zero, and nothing else about it. */
CY_INLINE bool cy_reveal_nonzero(unsigned evidence)
{
    unsigned bit = cy_barrier(evidence | (0U - evidence)) >> (8 * sizeof evidence - 1);
    cy_declassify(&bit, sizeof bit);
    return bit != 0;
}

/* Zero exactly when the strings are equal. */
unsigned cy_difference(const uint8_t *a, const uint8_t *b, size_t len);

/* Copies `in` over `out` if `condition` is not zero. */
void cy_copy_if(uint8_t *out, const uint8_t *in, size_t len, unsigned condition);

#endif

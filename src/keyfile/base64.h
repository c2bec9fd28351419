/* The base64 alphabet without tables or branches, since its letters may spell a secret. */
#ifndef CY_KEYFILE_BASE64_H
#define CY_KEYFILE_BASE64_H

#include "base/ct.h"

/* 0xFF if low <= c <= high, otherwise 0. All three are bytes. */
CY_INLINE unsigned cy_byte_within(unsigned c, unsigned low, unsigned high)
{
    return cy_barrier((low - 1 - c) & (c - high - 1)) >> 8 & 0xFF;
}

CY_INLINE uint8_t cy_base64_letter(unsigned sextet)
{
    return (uint8_t)((cy_byte_within(sextet, 0, 25) & (sextet + 'A')) |
                     (cy_byte_within(sextet, 26, 51) & (sextet - 26 + 'a')) |
                     (cy_byte_within(sextet, 52, 61) & (sextet - 52 + '0')) |
                     (cy_byte_within(sextet, 62, 62) & '+') | (cy_byte_within(sextet, 63, 63) & '/'));
}

/* Whether `c` is in the alphabet, which is revealed: it is the layout of the text, the same for every key. */
CY_INLINE bool cy_base64_value(unsigned *sextet, unsigned c)
{
    const unsigned upper = cy_byte_within(c, 'A', 'Z'), lower = cy_byte_within(c, 'a', 'z');
    const unsigned digit = cy_byte_within(c, '0', '9');
    const unsigned plus = cy_byte_within(c, '+', '+'), slash = cy_byte_within(c, '/', '/');
    *sextet = (upper & (c - 'A')) | (lower & (c - 'a' + 26)) | (digit & (c - '0' + 52)) | (plus & 62) |
              (slash & 63);
    return cy_reveal_nonzero(upper | lower | digit | plus | slash);
}

#endif

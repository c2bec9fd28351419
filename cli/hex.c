#include "posix.h"

#include "hex.h"

#include <string.h>

#include "report.h"

/* 0xFF if value < limit, for two bytes. The volatile keeps a compiler from making a branch of the mask. */
static unsigned below(unsigned value, unsigned limit)
{
    const volatile unsigned difference = (value & 0xFF) - limit;
    return difference >> 8 & 0xFF;
}

char *to_hex(const uint8_t *bytes, size_t len)
{
    char *text = allocate(2 * len + 1);
    for (size_t i = 0; i < 2 * len; i++) {
        const unsigned nibble = (unsigned)bytes[i / 2] >> (i % 2 ? 0 : 4) & 15;
        text[i] = (char)(nibble + '0' + (~below(nibble, 10) & ('a' - '0' - 10)));
    }
    return text;
}

uint8_t *from_hex(size_t *len, const char *text, const char *option)
{
    const size_t digits = strlen(text);
    uint8_t *bytes = allocate(digits / 2 + 1);
    unsigned valid = 0xFF;
    for (size_t i = 0; i < digits; i++) {
        const unsigned c = (unsigned char)text[i], decimal = c - '0', letter = (c | 0x20) - 'a';
        const unsigned is_decimal = below(decimal, 10), is_letter = below(letter, 6);
        valid &= is_decimal | is_letter;
        bytes[i / 2] =
            (uint8_t)((unsigned)bytes[i / 2] << 4 | (is_decimal & decimal) | (is_letter & (letter + 10)));
    }
    if (!valid || digits % 2)
        die("%s: expected pairs of hexadecimal digits and nothing else", option);
    *len = digits / 2;
    return bytes;
}

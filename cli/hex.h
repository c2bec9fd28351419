/* Hexadecimal without tables or branches on the digits, which may be secret. */
#ifndef CLI_HEX_H
#define CLI_HEX_H

#include <stddef.h>
#include <stdint.h>

/* Both give memory from `allocate`. */
char *to_hex(const uint8_t *bytes, size_t len);

/* Dies, naming `option`, unless the text is pairs of digits in either case. */
uint8_t *from_hex(size_t *len, const char *text, const char *option);

#endif

/* The parts of newlib that would fault with the alignment trap on, or that newlib-nano does a byte at a time.
 */
#include <stdarg.h>
#include <stdio.h>
#include <stdint.h>
#include <string.h>

#include "board.h"
#include "cortex_m.h"

/* The compiler would turn the loops below into calls to the functions that they are in. */
#ifndef __clang__
#pragma GCC optimize("no-tree-loop-distribute-patterns")
#endif

typedef uint32_t __attribute__((may_alias)) word;

typedef struct __attribute__((may_alias)) {
    uint32_t words[4];
} block;

void *memcpy(void *restrict out, const void *restrict in, size_t len)
{
    uint8_t *to = out;
    const uint8_t *from = in;
    if (((uintptr_t)to | (uintptr_t)from) % 4 == 0) {
        for (; len >= sizeof(block); len -= sizeof(block), to += sizeof(block), from += sizeof(block))
            *(block *)to = *(const block *)from;
        for (; len >= sizeof(word); len -= sizeof(word), to += sizeof(word), from += sizeof(word))
            *(word *)to = *(const word *)from;
    }
    while (len-- > 0)
        *to++ = *from++;
    return out;
}

void *memset(void *out, int value, size_t len)
{
    uint8_t *to = out;
    const uint32_t fill = (uint8_t)value * 0x01010101U;
    for (; len > 0 && (uintptr_t)to % 4 != 0; len--)
        *to++ = (uint8_t)value;
    for (; len >= sizeof(block); len -= sizeof(block), to += sizeof(block))
        *(block *)to = (block){{fill, fill, fill, fill}};
    while (len-- > 0)
        *to++ = (uint8_t)value;
    return out;
}

int printf(const char *restrict format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    board_trap_unaligned(false);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    board_trap_unaligned(true);
    va_end(arguments);
    board_print(line);
    return length;
}

/* The compiler calls these two for a simple printf. */
int puts(const char *text)
{
    board_print(text);
    board_print("\n");
    return 0;
}

int(putchar)(int byte)
{
    board_print((const char[]){(char)byte, 0});
    return byte;
}

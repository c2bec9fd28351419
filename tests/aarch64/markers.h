/* What a program needs for taint.py to follow it. One of its files includes this. */
#ifndef TESTS_AARCH64_MARKERS_H
#define TESTS_AARCH64_MARKERS_H

#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

/* The tracker acts when it sees these called. The numbers keep a compiler from folding them into one. */
#define MARKER(name, number)                                                             \
    CY_NOINLINE void name(const void *memory, size_t len);                               \
    CY_NOINLINE void name(const void *memory, size_t len)                                \
    {                                                                                    \
        __asm__ volatile("mov w9, " #number : : "r"(memory), "r"(len) : "x9", "memory"); \
    }
MARKER(mark_secret, 1)
MARKER(cy_declassify, 2)
MARKER(expect_secret, 3)

/* The C library's clears whole cache lines, which the emulator does not report as stores. */
void *plain_memset(void *memory, int value, size_t len) __asm__("memset");
void *plain_memset(void *memory, int value, size_t len)
{
    volatile uint8_t *byte = memory;
    for (; len >= 8; len -= 8, byte += 8)
        __asm__ volatile("str %1, [%0]"
                         :
                         : "r"(byte), "r"((uint8_t)value * UINT64_C(0x0101010101010101))
                         : "memory");
    while (len-- > 0)
        *byte++ = (uint8_t)value;
    return memory;
}

#endif

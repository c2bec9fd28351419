/* What calls leave on the stack below their caller. */
#ifndef TESTS_CT_STACK_COPY_H
#define TESTS_CT_STACK_COPY_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint8_t bytes[1 << 18];
} stack_copy;

/* Copies the stack as the calls before left it, and zeroes it for the next. It calls nothing itself. */
static __attribute__((noinline)) void take_stack(stack_copy *copy)
{
    volatile uint64_t below[sizeof *copy / 8];
    __asm__ volatile("" : "=m"(below));
    for (size_t i = 0; i < sizeof *copy / 8; i++) {
        const uint64_t word = below[i];
        __builtin_memcpy(copy->bytes + 8 * i, &word, 8);
        below[i] = 0;
    }
}

/* Whether any aligned eight bytes of a secret, whose bytes look random, lie anywhere in the copy. */
static inline bool stack_holds(const stack_copy *copy, const uint8_t *secret, size_t len)
{
    for (size_t at = 0; at + 8 <= sizeof *copy; at++) {
        if (copy->bytes[at] == 0)
            continue;
        for (size_t i = 0; i + 8 <= len; i += 8)
            if (copy->bytes[at] == secret[i] && memcmp(copy->bytes + at, secret + i, 8) == 0)
                return true;
    }
    return false;
}

#endif

/* Calls an assembly kernel under watch: it must keep the caller's registers, and take as many cycles as it
 * took the last time. */
#ifndef TESTS_AVR_PROBE_H
#define TESTS_AVR_PROBE_H

#include <avr/io.h>

#include "assembly/watch.h"
#include "base/config.h"
#include "check.h"

typedef void (*probe_function)(void);

probe_function probe_kernel;
uint16_t probe_cycles; /* modulo 2^16 */
uint8_t probe_damage;
bool at_bound;

unsigned probe_call(uintptr_t first, uintptr_t second, uintptr_t third, uintptr_t fourth, uintptr_t fifth);

/* What the last kernel returned in r25:r24. */
static unsigned probe_result;

/* Starts a new series of calls, whose time may differ because a public argument does. */
static inline void probe_forget(void)
{
    probe_kernel = NULL;
}

static inline bool probe(probe_function kernel, const uintptr_t arguments[5])
{
    const bool repeated = kernel == probe_kernel;
    const uint16_t expected = probe_cycles;
    TCCR1B = 1 << CS10; /* the timer counts every cycle */
    probe_kernel = kernel;
    probe_result = probe_call(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4]);
    const bool behaved = probe_damage == 0 && (!repeated || probe_cycles == expected);
    static probe_function reported;
    if (behaved && at_bound && kernel != reported)
        printf("at its bound: %u\n", (unsigned)(uintptr_t)(reported = kernel));
    return behaved;
}

#define PROBE_WITH(kernel, a, b, c, d, e, ...)                                                          \
    probe((probe_function)(kernel), (const uintptr_t[]){(uintptr_t)(a), (uintptr_t)(b), (uintptr_t)(c), \
                                                        (uintptr_t)(d), (uintptr_t)(e)})

/* PROBE(kernel, one to five arguments of at most 16 bits) is true if the kernel behaved. */
#define PROBE(...) PROBE_WITH(__VA_ARGS__, 0x5A3C, 0x5A3C, 0x5A3C, 0x5A3C, 0x5A3C)

/* A 32-bit argument takes the place of two. */
#define PROBE_WIDE(value) (uint32_t)(value) >> 16, (value)

#endif

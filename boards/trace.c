/* lint: cortex-m4 avr */
/* The emulator acts when one of the empty functions here is entered. */
#include "trace.h"

#include <stddef.h>

#define MARKER __attribute__((noinline, used))

void trace_record(void);
void trace_compare(void);
void trace_stop(void);
void cy_declassify(const void *value, size_t len);

/* The comments differ so that the compiler does not merge the functions. */
MARKER void trace_record(void)
{
    __asm__ volatile("/* record */" : : : "memory");
}

MARKER void trace_compare(void)
{
    __asm__ volatile("/* compare */" : : : "memory");
}

MARKER void trace_stop(void)
{
    __asm__ volatile("/* stop */" : : : "memory");
}

MARKER void cy_declassify(const void *value, size_t len)
{
    __asm__ volatile("/* declassify */" : : "r"(value), "r"(len) : "memory");
}

/* In memory, since a register that held the variant would be saved on the stack and look like a secret. */
static volatile unsigned variant;
static void (*volatile traced)(void);

static MARKER void trace_once(void)
{
    traced();
    trace_stop();
    __asm__ volatile(""); /* not a tail call: the stack is judged from this frame down */
}

void trace_variants(void (*set_secrets)(unsigned variant), void (*operation)(void), unsigned variants)
{
    traced = operation;
    for (variant = 0; variant < variants; variant++) {
        set_secrets(variant);
        if (variant == 0)
            trace_record();
        else
            trace_compare();
        trace_once();
    }
}

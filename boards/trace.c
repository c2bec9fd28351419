/* lint: cortex-m4 cortex-m55 avr */
/* The emulator acts when one of the empty functions here is entered. */
#include "trace.h"

#include <stddef.h>
#include <stdint.h>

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

#ifdef __ARM_FEATURE_MVE /* tools/meters/cortex_m/m55.c says why its tracer needs these */
MARKER __attribute__((naked)) void cy_declassify(const void *value __attribute__((unused)),
                                                 size_t len __attribute__((unused)))
{
    __asm__ volatile("ldrb r2, [r0]\n\tldrb r2, [r0, r1]\n\tmovs r2, #0\n\tbx lr");
}

static void show_ram(void)
{
    volatile uint16_t bx_lr = 0x4770;
    __asm__ volatile("dsb\n\tisb\n\tblx %0" : : "r"((uintptr_t)&bx_lr + 1) : "lr", "memory");
}
#else
MARKER void cy_declassify(const void *value, size_t len)
{
    __asm__ volatile("/* declassify */" : : "r"(value), "r"(len) : "memory");
}

#define show_ram() ((void)0)
#endif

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
    show_ram();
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

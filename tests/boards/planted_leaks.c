/* Leaks that the tracer must find, one to a trace, in the order of test_tracer.py. */
/* lint: cortex-m4 avr -Iboards */
#include <stdint.h>

#include "base/bytes.h"
#include "trace.h"

void cy_declassify(const void *value, size_t len);

static volatile uint8_t secret, sink, table[256];
static volatile uint32_t wide_sink;
static volatile uint64_t product;

static void set_secret(unsigned variant)
{
    secret = variant ? 0x91 : 0x02;
}

static CY_NOINLINE void touch(void)
{
    sink = 1;
    sink = 2;
}

static void masks(void)
{
    sink = (uint8_t)(sink ^ (secret & 0x0F));
}

static void branches(void)
{
    if (secret & 1)
        touch();
    sink = 0;
}

static void looks_up(void)
{
    sink = table[secret];
}

static void divides(void)
{
    wide_sink = UINT32_C(1000003) / secret;
}

static void multiplies_long(void)
{
    const uint32_t factor = secret * UINT32_C(0x01010101);
    product = (uint64_t)factor * factor;
}

static void leaves_a_copy(void)
{
    volatile uint8_t copy[40];
    copy[0] = secret;
    sink = copy[0];
}

static void branches_on_a_declassified_bit(void)
{
    uint8_t bit = secret & 1;
    cy_declassify(&bit, 1);
    if (bit)
        touch();
    sink = 0;
}

static void declassifies_the_wrong_bit(void)
{
    uint8_t bit = secret & 2;
    cy_declassify(&bit, 1);
    branches();
}

int main(void)
{
    static void (*const operations[])(void) = {masks,
                                               branches,
                                               looks_up,
                                               divides,
                                               multiplies_long,
                                               leaves_a_copy,
                                               branches_on_a_declassified_bit,
                                               declassifies_the_wrong_bit};
    for (unsigned i = 0; i < CY_COUNT(operations); i++)
        trace_variants(set_secret, operations[i], 2);
    return 0;
}

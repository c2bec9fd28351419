#include "base/ct.h"

#include <cyclotome/base.h>

#include "base/bytes.h"

unsigned cy_difference(const uint8_t *a, const uint8_t *b, size_t len)
{
    unsigned tail = 0;
    for (; len % 8 != 0; len--)
        tail |= (unsigned)(a[len - 1] ^ b[len - 1]);
#ifdef CY_DISPATCH
    uint64_t differing = tail;
    for (size_t i = 0; i < len; i += 8)
        differing |= cy_load64(a + i) ^ cy_load64(b + i);
    return cy_barrier((unsigned)(differing | differing >> 32));
#else /* where a word at an odd address costs a call */
    unsigned differing = tail;
    for (const uint8_t *end = a + len; a < end; a += 8, b += 8) {
        CY_UNROLL
        for (size_t i = 0; i < 8; i++)
            differing |= (unsigned)(a[i] ^ b[i]);
    }
    return cy_barrier(differing);
#endif
}

void cy_copy_if(uint8_t *out, const uint8_t *in, size_t len, unsigned condition)
{
    const unsigned bit = cy_barrier(condition | (0U - condition)) >> (8 * sizeof condition - 1);
    const uint8_t mask = (uint8_t)cy_barrier(0U - bit);
    for (size_t i = 0; i < len; i++)
        out[i] ^= mask & (out[i] ^ in[i]);
}

void cyclotome_wipe(void *memory, size_t len)
{
    if (!memory)
        return;
#ifdef __GNUC__
    memset(memory, 0, cy_unbounded(len));
    __asm__ volatile("" : : "r"(memory) : "memory");
#else
    for (volatile uint8_t *byte = memory; len > 0; len--)
        *byte++ = 0;
#endif
}

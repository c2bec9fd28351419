/* The ring's kernels on AVR that need no assembly: those that only call others, and those on single bytes. */
#include "ring/r8380417/ring.h"

#include <string.h>

#include "base/ct.h"

#ifdef CY_AVR
#define SECRET_BLOCK_BYTES 136

void cy_r8380417_dot_avr(cy_r8380417_sum *out, const cy_r8380417_ntt *a, const cy_r8380417_ntt *b,
                         unsigned terms)
{
    cy_r8380417_packed *sum = (cy_r8380417_packed *)(out + 1) - 1;
    memset(sum, 0, sizeof *sum);
    for (unsigned i = 0; i < terms; i++)
        cy_r8380417_accumulate_avr(sum, &a[i], &b[i]);
    cy_unpack32_avr(out->c, sum->bytes, 24);
}

void cy_r8380417_finish_avr(cy_r8380417_poly *f, const cy_r8380417_sum *sum)
{
    cy_r8380417_inverse_avr(f, sum);
    cy_r8380417_normalize_avr((void *)f);
}

/* Appends x mod `modulus` if x is below `limit`, which is at most three times the modulus. */
CY_INLINE int16_t *offer(int16_t *next, uint8_t x, uint8_t limit, uint8_t modulus)
{
    /* Rejected fields are thrown away, so where they stood says nothing about those that are kept. */
    uint8_t rejected = (uint8_t)(x + 16 - limit) & 16;
    cy_declassify(&rejected, sizeof rejected);
    if (rejected)
        return next;
    if (limit > modulus) { /* 52 x / 256 is x / 5 */
        const uint8_t fifth = (uint8_t)(cy_barrier(x * 52U) >> 8);
        x = (uint8_t)(x - modulus * fifth);
    }
    *next = x;
    return next + 1;
}

CY_INLINE int16_t *offer_block(int16_t *next, const int16_t *end, const uint8_t *block, uint8_t limit,
                               uint8_t modulus)
{
    for (uint8_t left = SECRET_BLOCK_BYTES; left > 0 && next != end; left--) {
        const uint8_t byte = *block++;
        next = offer(next, byte & 15, limit, modulus);
        if (next != end)
            next = offer(next, byte >> 4, limit, modulus);
    }
    return next;
}

unsigned cy_r8380417_sample_secret_avr(cy_r8380417_fields *s, unsigned filled, const uint8_t *block,
                                       unsigned eta)
{
    int16_t *next = s->c + filled, *end = s->c + CY_R8380417_N;
    next = eta == 2 ? offer_block(next, end, block, 15, 5) : offer_block(next, end, block, 9, 9);
    return (unsigned)(next - s->c);
}

unsigned cy_r8380417_check_secret_avr(const cy_r8380417_fields *s, unsigned eta)
{
    uint8_t margins = 0;
    for (unsigned i = 0; i < CY_R8380417_N; i++)
        margins |= (uint8_t)(2 * eta - (uint8_t)s->c[i]);
    return margins & 0x80;
}
#endif

/* FIPS 202 step by step, with its constants computed as it defines them. */
#ifndef TESTS_KERNELS_PLAIN_KECCAK_H
#define TESTS_KERNELS_PLAIN_KECCAK_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t rotated(uint64_t word, unsigned bits)
{
    return word << bits % 64 | word >> (64 - bits % 64) % 64;
}

static inline void plain_permute(uint64_t a[25])
{
    unsigned lfsr = 1;
    for (int round = 0; round < 24; round++) {
        uint64_t parity[5] = {0}, b[25];
        for (int i = 0; i < 25; i++)
            parity[i % 5] ^= a[i];
        for (int i = 0; i < 25; i++)
            a[i] ^= parity[(i + 4) % 5] ^ rotated(parity[(i + 1) % 5], 1);
        b[0] = a[0];
        for (unsigned t = 1, x = 1, y = 0; t <= 24; t++) {
            const unsigned next_y = (2 * x + 3 * y) % 5;
            b[y + 5 * next_y] = rotated(a[x + 5 * y], t * (t + 1) / 2);
            x = y;
            y = next_y;
        }
        for (int i = 0; i < 25; i++)
            a[i] = b[i] ^ (~b[i - i % 5 + (i + 1) % 5] & b[i - i % 5 + (i + 2) % 5]);
        for (int j = 0; j < 7; j++) {
            a[0] ^= (uint64_t)(lfsr & 1) << ((1 << j) - 1);
            lfsr = lfsr << 1 ^ (lfsr >> 7) * 0x171;
        }
    }
}

/* `kind` is a cy_sponge_kind. */
static inline void plain_hash(unsigned kind, uint8_t *out, size_t out_len, const uint8_t *in, size_t len)
{
    const size_t rate = kind & 0xFF;
    uint64_t a[25] = {0};
    for (size_t i = 0; i <= len; i++) {
        if (i > 0 && i % rate == 0)
            plain_permute(a);
        a[i % rate / 8] ^= (uint64_t)(i < len ? in[i] : kind >> 8) << i % 8 * 8;
    }
    a[rate / 8 - 1] ^= (uint64_t)1 << 63;
    for (size_t i = 0; i < out_len; i++) {
        if (i % rate == 0)
            plain_permute(a);
        out[i] = (uint8_t)(a[i % rate / 8] >> i % 8 * 8);
    }
}

#endif

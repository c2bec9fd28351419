/* AES-256 (FIPS 197) in counter mode, by the CPU's instructions or else bitsliced, and never by table. */
#ifndef CY_HASH_AES_AES_H
#define CY_HASH_AES_AES_H

#include "base/bytes.h"

#define CY_AES_KEY_SIZE 32
#define CY_AES_CHUNK 256

/* The keystream from a big-endian counter of 0. `len` is a multiple of CY_AES_CHUNK, up to 32 KiB. Leaves
 * round keys on the stack, within reach of the guard. */
typedef void cy_aes_stream(uint8_t *out, size_t len, const uint8_t key[CY_AES_KEY_SIZE]);

cy_aes_stream cy_aes256_ctr;
cy_aes_stream cy_aes256_ctr_sliced, cy_aes256_ctr_aesni, cy_aes256_ctr_vaes, cy_aes256_ctr_armv8;

enum { CY_AES_ROUNDS = 14, CY_AES_KEY_WORDS = 4 * (CY_AES_ROUNDS + 1) };

/* The key schedule, in little-endian words, given the S-box on each byte of a word. */
CY_INLINE void cy_aes256_expand(uint32_t w[CY_AES_KEY_WORDS], const uint8_t key[CY_AES_KEY_SIZE],
                                uint32_t (*substitute)(uint32_t))
{
    for (size_t i = 0; i < 8; i++)
        w[i] = (uint32_t)(cy_load64(key + i / 2 * 8) >> i % 2 * 32);
    uint32_t word = w[7];
    for (size_t i = 8; i < CY_AES_KEY_WORDS; i += 4) {
        word = substitute(word);
        if (i % 8 == 0)
            word = (word >> 8 | word << 24) ^ (uint32_t)1 << (i / 8 - 1);
        for (size_t j = i; j < i + 4; j++)
            w[j] = word ^= w[j - 8];
    }
}

#endif

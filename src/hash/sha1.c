#include "hash/sha1.h"

typedef struct {
    uint32_t state[5], block[16];
    uint64_t length;
} sha1;

static uint32_t rotate(uint32_t word, unsigned left)
{
    return word << left | word >> (32 - left);
}

static void compress(uint32_t state[5], uint32_t w[16])
{
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
    for (unsigned t = 0; t < 80; t++) {
        if (t >= 16)
            w[t & 15] = rotate(w[(t - 3) & 15] ^ w[(t - 8) & 15] ^ w[(t - 14) & 15] ^ w[t & 15], 1);
        const uint32_t mixed = t < 20   ? ((b & c) | (~b & d)) + 0x5A827999
                               : t < 40 ? (b ^ c ^ d) + 0x6ED9EBA1
                               : t < 60 ? ((b & c) | (d & (b | c))) + 0x8F1BBCDC
                                        : (b ^ c ^ d) + 0xCA62C1D6;
        const uint32_t next = rotate(a, 5) + mixed + e + w[t & 15];
        e = d;
        d = c;
        c = rotate(b, 30);
        b = a;
        a = next;
    }
    const uint32_t working[5] = {a, b, c, d, e};
    for (unsigned i = 0; i < 5; i++)
        state[i] += working[i];
}

static void absorb(sha1 *sha, uint8_t byte)
{
    uint32_t *word = &sha->block[sha->length >> 2 & 15];
    *word = *word << 8 | byte;
    if (++sha->length % 64 == 0)
        compress(sha->state, sha->block);
}

void cy_sha1(uint8_t digest[CY_SHA1_SIZE], const uint8_t *head, size_t head_len, const uint8_t *tail,
             size_t tail_len)
{
    sha1 sha = {.state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0}};
    for (size_t i = 0; i < head_len + tail_len; i++)
        absorb(&sha, i < head_len ? head[i] : tail[i - head_len]);
    uint64_t bits = 8 * sha.length;
    absorb(&sha, 0x80);
    while (sha.length % 64 != 56)
        absorb(&sha, 0);
    for (unsigned i = 0; i < 8; i++, bits <<= 8)
        absorb(&sha, (uint8_t)(bits >> 56));
    for (unsigned i = 0; i < CY_SHA1_SIZE; i++)
        digest[i] = (uint8_t)(sha.state[i / 4] >> (24 - 8 * (i % 4)));
}

/* Two RSA-2048 keys, and what the model gives for each when every random byte is 0x5A; see test_rsa_calls.py.
 */
#ifndef TESTS_BOARDS_RSA_KNOWN_H
#define TESTS_BOARDS_RSA_KNOWN_H

#include <cyclotome/rsa.h>

#include "secrets.h"

enum { SIZE = 256, DIGEST_SIZE = 32, MESSAGE_SIZE = 41 };

extern const CY_FLASH uint8_t known_n[], known_d[], known_p[], known_q[], known_pkcs1[], known_pss[],
    known_ct[];
extern const CY_FLASH uint8_t known_seed[]; /* one that leads to primes early */

static const uint8_t e[] = {1, 0, 1};
static uint8_t n[SIZE], d[SIZE], p[SIZE], q[SIZE], block[SIZE], digest[DIGEST_SIZE], out[SIZE];
static cyclotome_rsa_secret_key sk;
static size_t out_len;

static inline void fetch(uint8_t *to, const CY_FLASH uint8_t *in, unsigned key)
{
    for (size_t i = 0; i < SIZE; i++)
        to[i] = in[key * SIZE + i];
}

/* The second key draws other bytes. */
static inline void choose_numbers(unsigned key)
{
    static const CY_FLASH uint8_t bytes[] = {0x5A, 0x5A, 0x5A, 0x5A, 0x5A, 0x5A, 0x5A, 0x5A};
    vary_randomness(key, bytes, sizeof bytes);
    fetch(n, known_n, key);
    fetch(d, known_d, key);
    fetch(p, known_p, key);
    fetch(q, known_q, key);
    fetch(block, known_ct, key);
}

static inline void import(void)
{
    expect_success(cyclotome_rsa_import_secret_key(&sk, n, SIZE, e, sizeof e, d, SIZE, p, SIZE, q, SIZE));
}

static inline void choose_key(unsigned key)
{
    choose_numbers(key);
    import();
}

static inline void decrypt(void)
{
    expect_success(
        cyclotome_rsa_oaep_decrypt(out, &out_len, SIZE, CYCLOTOME_SHA256, block, SIZE, NULL, 0, &sk, &rng));
}

static inline void sign(void)
{
    expect_success(
        cyclotome_rsa_pss_sign(out, SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE, DIGEST_SIZE, &sk, &rng));
}

#endif

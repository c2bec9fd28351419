/* RSA-2048 as firmware calls it. VERIFY_ONLY leaves the secret key out, and TRACE varies it. */
/* lint: cortex-m4 avr -Iboards */
#include <cyclotome/rsa.h>
#include <stdbool.h>
#include <string.h>

#include "base/config.h"
#include "trace.h"

enum { SIZE = 256, DIGEST_SIZE = 32, MESSAGE_SIZE = 41 };

/* Two keys, and what the model gives for each when every random byte is 0x5A. */
extern const CY_FLASH uint8_t known_n[], known_d[], known_p[], known_q[], known_pkcs1[], known_pss[],
    known_ct[];

static const uint8_t e[] = {1, 0, 1};
static uint8_t n[SIZE], block[SIZE], digest[DIGEST_SIZE];

static void fetch(uint8_t *out, const CY_FLASH uint8_t *in, unsigned key)
{
    for (size_t i = 0; i < SIZE; i++)
        out[i] = in[key * SIZE + i];
}

/* With the key on the stack, so that the meter counts it. */
CY_NOINLINE cyclotome_status verify(bool pss);
cyclotome_status verify(bool pss)
{
    cyclotome_rsa_public_key pk;
    const cyclotome_status status = cyclotome_rsa_import_public_key(&pk, n, SIZE, e, sizeof e);
    if (status != CYCLOTOME_OK)
        return status;
    return pss ? cyclotome_rsa_pss_verify(block, SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE, DIGEST_SIZE,
                                          &pk)
               : cyclotome_rsa_pkcs1_verify(block, SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE, &pk);
}

#ifdef VERIFY_ONLY
int main(void)
{
    bool good = true;
    fetch(n, known_n, 0);
    for (unsigned pss = 0; pss < 2; pss++) {
        fetch(block, pss ? known_pss : known_pkcs1, 0);
        good &= verify(pss) == CYCLOTOME_OK;
        block[SIZE - 1] ^= 1;
        good &= verify(pss) == CYCLOTOME_BAD_SIGNATURE;
    }
    return !good;
}
#else
static cyclotome_rsa_secret_key sk;
static uint8_t out[SIZE], random_byte;
static size_t out_len;
static unsigned failures;

static int draw(void *state, uint8_t *bytes, size_t len)
{
    (void)state;
    memset(bytes, random_byte, len);
    return 0;
}

static const cyclotome_rng rng = {draw, NULL};

static void choose_key(unsigned key)
{
    uint8_t p[SIZE], q[SIZE];
    fetch(n, known_n, key);
    fetch(block, known_d, key);
    fetch(p, known_p, key);
    fetch(q, known_q, key);
    failures |= cyclotome_rsa_import_secret_key(&sk, n, SIZE, e, sizeof e, block, SIZE, p, SIZE, q, SIZE);
    fetch(block, known_ct, key);
    random_byte = (uint8_t)(0x5A + key);
}

static void decrypt(void)
{
    failures |=
        cyclotome_rsa_oaep_decrypt(out, &out_len, SIZE, CYCLOTOME_SHA256, block, SIZE, NULL, 0, &sk, &rng);
}

int main(void)
{
#ifdef TRACE
    trace_variants(choose_key, decrypt, 2);
#else
    choose_key(0);
    decrypt();
    failures |= out_len != MESSAGE_SIZE || out[MESSAGE_SIZE - 1] != 'm';
    failures |=
        cyclotome_rsa_pss_sign(out, SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE, DIGEST_SIZE, &sk, &rng);
    fetch(block, known_pss, 0);
    failures |= memcmp(out, block, SIZE) != 0;
#endif
    return failures != 0;
}
#endif

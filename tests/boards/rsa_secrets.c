/* Traces one operation of RSA-2048 with two sets of secrets. TRACED says which. */
/* lint: cortex-m4 avr -Iboards -DTRACED=SIGN */
#include <cyclotome/bignum.h>

#include "rsa_known.h"

enum { ENCRYPT, MODEXP, IMPORT, DECRYPT, SIGN, KEYGEN };

static cyclotome_rsa_public_key pk;

static void choose_message(unsigned variant)
{
    choose_numbers(variant);
    fetch(n, known_n, 0);
    expect_success(cyclotome_rsa_import_public_key(&pk, n, SIZE, e, sizeof e));
}

static void encrypt(void)
{
    expect_success(
        cyclotome_rsa_oaep_encrypt(out, SIZE, CYCLOTOME_SHA256, d, MESSAGE_SIZE, NULL, 0, &pk, &rng));
}

/* The modulus is a prime of the key. A short exponent keeps this quick. */
static void modexp(void)
{
    expect_success(cyclotome_modexp(out, d + 1, SIZE / 2 - 1, d + SIZE - 2, 2, p + SIZE / 2, SIZE / 2));
}

static void choose_seed(unsigned variant)
{
    vary_randomness(variant, known_seed, 64);
}

/* The second seed's numbers are no primes, and only replayed verdicts say otherwise. */
static void keygen(void)
{
    expect_success(cyclotome_rsa_keygen(&sk, 2048, &rng));
}

int main(void)
{
    switch (TRACED) {
    case ENCRYPT:
        TRACE(choose_message, encrypt);
        break;
    case MODEXP:
        TRACE(choose_numbers, modexp);
        break;
    case IMPORT:
        TRACE(choose_numbers, import);
        break;
    case DECRYPT:
        TRACE(choose_key, decrypt);
        break;
    case SIGN:
        TRACE(choose_key, sign);
        break;
    default:
        TRACE(choose_seed, keygen);
    }
    return failures != 0;
}

/* Races OpenSSL at PKCS#1 v1.5 signatures of a SHA-256 digest, on one key, and exits with 1 if the target is
 * missed. Contenders take turns in short batches, and each figure is the tenth percentile of their CPU times.
 */
#define _POSIX_C_SOURCE 200809L
#include <cyclotome/cyclotome.h>
#include <openssl/evp.h>
#include <openssl/x509.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bignum/mont.h"

#define TARGET 1.5
enum { BATCHES = 101 };

static cyclotome_key key;
static EVP_PKEY_CTX *signer, *verifier;
static uint8_t digest[32], sig[CYCLOTOME_RSA_MAX_SIZE];
static size_t size;
static cy_mont mont;
static cy_limb *element;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "%s failed\n", what);
        exit(2);
    }
}

static bool we_sign(void)
{
    return !cyclotome_rsa_pkcs1_sign(sig, size, CYCLOTOME_SHA256, digest, sizeof digest,
                                     cyclotome_key_rsa_secret(&key), NULL);
}

static bool we_verify(void)
{
    return !cyclotome_rsa_pkcs1_verify(sig, size, CYCLOTOME_SHA256, digest, sizeof digest,
                                       cyclotome_key_rsa_public(&key));
}

static bool they_sign(void)
{
    return EVP_PKEY_sign(signer, sig, &size, digest, sizeof digest) == 1;
}

static bool they_verify(void)
{
    return EVP_PKEY_verify(verifier, sig, size, digest, sizeof digest) == 1;
}

static bool multiply(void)
{
    cy_mont_multiply(&mont, element, element, mont.r_squared);
    return true;
}

static bool square(void)
{
    cy_mont_square(&mont, element, element);
    return true;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e6 * (double)time.tv_sec + 1e-3 * (double)time.tv_nsec;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void race(double microseconds[2], bool (*first)(void), bool (*second)(void), unsigned calls)
{
    double times[2][BATCHES];
    for (unsigned turn = 0; turn < 2 * BATCHES; turn++) {
        const double start = now();
        for (unsigned i = 0; i < calls; i++)
            require((turn % 2 ? second : first)(), "an operation");
        times[turn % 2][turn / 2] = (now() - start) / calls;
    }
    for (unsigned side = 0; side < 2; side++) {
        qsort(times[side], BATCHES, sizeof(double), by_value);
        microseconds[side] = times[side][BATCHES / 10];
    }
}

static void share_key(const char *name)
{
    size_t len;
    require(cyclotome_key_generate(&key, name, NULL) == CYCLOTOME_OK, "key generation");
    const uint8_t *der = cyclotome_key_bytes(&len, &key, CYCLOTOME_FORM_EXPANDED);
    EVP_PKEY *theirs = d2i_PrivateKey(EVP_PKEY_RSA, NULL, &der, (long)len);
    require(theirs, "loading the key into OpenSSL");
    signer = EVP_PKEY_CTX_new(theirs, NULL);
    verifier = EVP_PKEY_CTX_new(theirs, NULL);
    require(EVP_PKEY_sign_init(signer) == 1 && EVP_PKEY_CTX_set_signature_md(signer, EVP_sha256()) == 1 &&
                EVP_PKEY_verify_init(verifier) == 1 &&
                EVP_PKEY_CTX_set_signature_md(verifier, EVP_sha256()) == 1,
            "setting OpenSSL up");
    size = cyclotome_rsa_size(cyclotome_key_rsa_public(&key));
    require(we_sign() && they_verify() && they_sign() && we_verify(), "the exchange of signatures");
}

static bool print_row(const char *name, const char *operation, const double times[2])
{
    const double ratio = times[0] / times[1];
    printf("| %s %s | %.1f | %.1f | %.2f%s |\n", name, operation, times[0], times[1], ratio,
           ratio > TARGET ? ", a miss" : "");
    return ratio <= TARGET;
}

static void time_multiplier(const cy_multiplier *multiplier, size_t bits)
{
    cy_limb modulus[CY_LIMBS(CY_MODULUS_MAX_BITS)];
    double times[2];
    memset(modulus, 0xC5, sizeof modulus);
    const size_t limbs = cy_mont_plan(&mont, multiplier, modulus, bits);
    cy_mont_setup(&mont, CY_ROOM(limbs), NULL);
    element = CY_ROOM(mont.element_limbs);
    memcpy(element, mont.r_squared, mont.element_limbs * sizeof *element);
    race(times, multiply, square, 100);
    printf(" %.2f / %.2f |", times[0], times[1]);
}

int main(void)
{
    static const char *const names[] = {"RSA-2048", "RSA-3072", "RSA-4096"};
    bool met = true;
    printf("| Microseconds | cyclotome (%s) | OpenSSL %s | Ratio |\n|---|--:|--:|--:|\n", cyclotome_backend(),
           OpenSSL_version(OPENSSL_VERSION_STRING));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        double times[2];
        share_key(names[i]);
        race(times, we_sign, they_sign, 1);
        met &= print_row(names[i], "sign", times);
        race(times, we_verify, they_verify, 10);
        met &= print_row(names[i], "verify", times);
    }

    printf("\n| Product / square, microseconds | 1024 | 2048 | 4096 |\n|---|--:|--:|--:|\n");
    const char *name;
    for (size_t i = 0; cy_multiplier_at(i, &name); i++) {
        printf("| %s |", name);
        for (size_t bits = 1024; bits <= CY_MODULUS_MAX_BITS; bits *= 2)
            time_multiplier(cy_multiplier_at(i, &name), bits);
        putchar('\n');
    }
    return !met;
}

/* The provider beside the built-in code of OpenSSL 3.5 or later, through the same EVP calls in one process.
 * As in `openssl speed`, a context is set up once; "fresh" rows import the peer's key anew, as TLS does. */
#define _POSIX_C_SOURCE 199309L
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KEYS 16
#define ROUNDS 60
#define ROOM 5000

typedef struct {
    const char *name, *properties;
    EVP_PKEY_CTX *generator, *sender[KEYS], *receiver[KEYS];
    EVP_PKEY *pairs[KEYS];
    EVP_MD_CTX *signer;
    unsigned char pk[KEYS][ROOM], token[KEYS][ROOM];
    size_t pk_len, token_len;
} side;

static void require(bool condition)
{
    if (!condition) {
        ERR_print_errors_fp(stderr);
        exit(1);
    }
}

static void keygen(side *self, size_t i)
{
    EVP_PKEY *made = NULL;
    (void)i;
    require(EVP_PKEY_keygen(self->generator, &made) > 0);
    EVP_PKEY_free(made);
}

static void send_with(side *self, size_t i, EVP_PKEY_CTX *context)
{
    unsigned char ss[32];
    size_t len = sizeof ss;
    self->token_len = ROOM;
    require(EVP_PKEY_encapsulate(context, self->token[i], &self->token_len, ss, &len) > 0);
}

static void encaps(side *self, size_t i)
{
    send_with(self, i, self->sender[i]);
}

static EVP_PKEY *import(const side *self, size_t i)
{
    return EVP_PKEY_new_raw_public_key_ex(NULL, self->name, self->properties, self->pk[i], self->pk_len);
}

static void encaps_fresh(side *self, size_t i)
{
    EVP_PKEY *peer = import(self, i);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(NULL, peer, self->properties);
    require(context && EVP_PKEY_encapsulate_init(context, NULL) > 0);
    send_with(self, i, context);
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(peer);
}

static void decaps(side *self, size_t i)
{
    unsigned char ss[32];
    size_t len = sizeof ss;
    require(EVP_PKEY_decapsulate(self->receiver[i], ss, &len, self->token[i], self->token_len) > 0);
}

static void sign(side *self, size_t i)
{
    self->token_len = ROOM;
    require(EVP_DigestSignInit_ex(self->signer, NULL, NULL, NULL, self->properties, self->pairs[i], NULL) &&
            EVP_DigestSign(self->signer, self->token[i], &self->token_len, self->pk[i], 32) > 0);
    EVP_MD_CTX_reset(self->signer);
}

static void verify_with(side *self, size_t i, EVP_PKEY *key)
{
    require(EVP_DigestVerifyInit_ex(self->signer, NULL, NULL, NULL, self->properties, key, NULL) &&
            EVP_DigestVerify(self->signer, self->token[i], self->token_len, self->pk[i], 32) == 1);
    EVP_MD_CTX_reset(self->signer);
}

static void verify(side *self, size_t i)
{
    verify_with(self, i, self->pairs[i]);
}

static void verify_fresh(side *self, size_t i)
{
    EVP_PKEY *peer = import(self, i);
    verify_with(self, i, peer);
    EVP_PKEY_free(peer);
}

static void set_up(side *self, const char *name, const char *properties, bool kem)
{
    *self = (side){name, properties, EVP_PKEY_CTX_new_from_name(NULL, name, properties),
                   .signer = EVP_MD_CTX_new()};
    require(self->generator && EVP_PKEY_keygen_init(self->generator) > 0);
    for (size_t i = 0; i < KEYS; i++) {
        self->pk_len = ROOM;
        require(EVP_PKEY_keygen(self->generator, &self->pairs[i]) > 0 &&
                EVP_PKEY_get_raw_public_key(self->pairs[i], self->pk[i], &self->pk_len));
        self->sender[i] = EVP_PKEY_CTX_new_from_pkey(NULL, self->pairs[i], properties);
        self->receiver[i] = EVP_PKEY_CTX_new_from_pkey(NULL, self->pairs[i], properties);
        require(!kem || (EVP_PKEY_encapsulate_init(self->sender[i], NULL) > 0 &&
                         EVP_PKEY_decapsulate_init(self->receiver[i], NULL) > 0));
    }
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

/* The median of interleaved batches. A low percentile would reward lucky signatures. */
static void race(side sides[2], const char *title, void (*operation)(side *, size_t))
{
    double times[2][ROUNDS];
    for (size_t turn = 0; turn < 2 * ROUNDS; turn++) {
        const double start = microseconds();
        for (size_t i = 0; i < KEYS; i++)
            operation(&sides[turn % 2], i);
        times[turn % 2][turn / 2] = (microseconds() - start) / KEYS;
    }
    for (size_t who = 0; who < 2; who++)
        qsort(times[who], ROUNDS, sizeof(double), ascending);
    const double ours = times[0][ROUNDS / 2], theirs = times[1][ROUNDS / 2];
    printf("| %s | %s | %.1f | %.1f | %.2fx |\n", sides->name, title, ours, theirs, theirs / ours);
}

int main(void)
{
    static const char *const names[] = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024",
                                        "ML-DSA-44",  "ML-DSA-65",  "ML-DSA-87"};
    static side sides[2];
    require(OSSL_PROVIDER_load(NULL, "default") && OSSL_PROVIDER_load(NULL, "cyclotome"));
    printf("%s. Microseconds. The targets are 2.5x for ML-KEM and 6x for ML-DSA.\n\n",
           OpenSSL_version(OPENSSL_VERSION));
    puts("| Set | Operation | Provider | Built in | Ratio |\n|---|---|--:|--:|--:|");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const bool kem = strstr(names[i], "KEM");
        set_up(&sides[0], names[i], "provider=cyclotome", kem);
        set_up(&sides[1], names[i], "provider=default", kem);
        race(sides, "keygen", keygen);
        race(sides, kem ? "encaps" : "sign", kem ? encaps : sign);
        race(sides, kem ? "decaps" : "verify", kem ? decaps : verify);
        race(sides, kem ? "encaps, fresh key" : "verify, fresh key", kem ? encaps_fresh : verify_fresh);
    }
    return 0;
}

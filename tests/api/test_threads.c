#define _DEFAULT_SOURCE
#include <cyclotome/cyclotome.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "pages.h"

/* Not on check.h, whose first line of output would choose the back end before the threads race to. What the
 * threads share is read-only, so a write faults even in code that the sanitizer does not see. */
enum { THREADS = 3, ROOM = 5000, DEGREE = 256 };

static const char *const kem_names[] = {"ML-KEM-768", "Saber", "ntruhps2048509", "sntrup653", "ntrulpr653"};
static const uint64_t moduli[] = {3329, 7681, UINT64_C(1) << 32};
enum { KEMS = sizeof kem_names / sizeof *kem_names, RINGS = sizeof moduli / sizeof *moduli };

static pthread_barrier_t barrier;
static const char *rsa_file;
static struct {
    void *public, *secret;
} kems[KEMS], dsa;
static cyclotome_key *rsa;
static const cyclotome_plan *plans[RINGS];

static void require(bool condition, int line)
{
    if (!condition) {
        printf("line %d failed\n", line);
        exit(1);
    }
}
#define MUST(call) require((call) == CYCLOTOME_OK, __LINE__)
#define SHARE(memory, size, call) ((memory) = fenced(size), MUST(call), make_read_only(memory, size))

static void share_keys(void)
{
    uint8_t pk[ROOM], sk[ROOM];
    for (size_t i = 0; i < KEMS; i++) {
        const cyclotome_kem *kem = cyclotome_kem_find(kem_names[i]);
        MUST(cyclotome_kem_keygen(kem, pk, sk, NULL));
        SHARE(kems[i].public, cyclotome_kem_prepared_public_key_size(kem),
              cyclotome_kem_prepare_public_key(kem, kems[i].public, pk, cyclotome_kem_public_key_size(kem)));
        SHARE(kems[i].secret, cyclotome_kem_prepared_secret_key_size(kem),
              cyclotome_kem_prepare_secret_key(kem, kems[i].secret, sk, cyclotome_kem_secret_key_size(kem)));
    }
    const cyclotome_sig *sig = cyclotome_sig_find("ML-DSA-44");
    MUST(cyclotome_sig_keygen(sig, pk, sk, NULL));
    SHARE(dsa.public, cyclotome_sig_prepared_public_key_size(sig),
          cyclotome_sig_prepare_public_key(sig, dsa.public, pk, cyclotome_sig_public_key_size(sig)));
    SHARE(dsa.secret, cyclotome_sig_prepared_secret_key_size(sig),
          cyclotome_sig_prepare_secret_key(sig, dsa.secret, sk, cyclotome_sig_secret_key_size(sig)));

    FILE *file = fopen(rsa_file, "rb");
    require(file != NULL, __LINE__);
    const size_t len = fread(sk, 1, sizeof sk, file);
    fclose(file);
    SHARE(rsa, sizeof *rsa, cyclotome_key_load(rsa, NULL, sk, len));
}

static void share_plans(void)
{
    const int64_t modulus[DEGREE + 1] = {[0] = 1, [DEGREE] = 1};
    for (size_t i = 0; i < RINGS; i++) {
        const cyclotome_ring ring = {.q = moduli[i], .degree = DEGREE, .modulus = modulus};
        size_t size;
        void *workspace;
        MUST(cyclotome_plan_size(&size, &ring));
        SHARE(workspace, size, cyclotome_plan_init(&plans[i], workspace, size, &ring));
    }
}

static void use_keys(void)
{
    uint8_t token[ROOM], sent[32], got[32];
    for (size_t i = 0; i < KEMS; i++) {
        const cyclotome_kem *kem = cyclotome_kem_find(kem_names[i]);
        MUST(cyclotome_kem_encaps_prepared(kem, token, sent, kems[i].public, NULL));
        MUST(cyclotome_kem_decaps_prepared(kem, got, token, cyclotome_kem_ciphertext_size(kem),
                                           kems[i].secret));
        require(memcmp(sent, got, sizeof got) == 0, __LINE__);
    }
    const cyclotome_sig *sig = cyclotome_sig_find("ML-DSA-44");
    MUST(cyclotome_sig_sign_prepared(sig, token, sent, sizeof sent, NULL, 0, dsa.secret, NULL));
    MUST(cyclotome_sig_verify_prepared(sig, token, cyclotome_sig_signature_size(sig), sent, sizeof sent, NULL,
                                       0, dsa.public));

    const cyclotome_hash_id hash = cyclotome_hash_find("SHA-256");
    MUST(cyclotome_rsa_pkcs1_sign(token, 256, hash, sent, sizeof sent, cyclotome_key_rsa_secret(rsa), NULL));
    MUST(cyclotome_rsa_pkcs1_verify(token, 256, hash, sent, sizeof sent, cyclotome_key_rsa_public(rsa)));
}

static void use_plans(void)
{
    for (size_t i = 0; i < RINGS; i++) {
        int64_t x[DEGREE] = {[DEGREE / 2] = 1};
        const cyclotome_operands in = {x, CYCLOTOME_FORMAT_INT64, 0};
        const cyclotome_results out = {x, CYCLOTOME_FORMAT_INT64, 0};
        const size_t size = cyclotome_plan_scratch_size(plans[i], 1);
        MUST(cyclotome_plan_mul(plans[i], &out, &in, &in, 1, fenced(size), size));
        require((uint64_t)x[0] == moduli[i] - 1, __LINE__);
    }
}

static void *work(void *shares)
{
    uint8_t pk[CYCLOTOME_MLKEM768_PUBLIC_KEY_SIZE], sk[CYCLOTOME_MLKEM768_SECRET_KEY_SIZE];
    pthread_barrier_wait(&barrier);
    MUST(cyclotome_mlkem768_keygen(pk, sk, NULL));
    if (shares) {
        share_keys();
        share_plans();
    }
    pthread_barrier_wait(&barrier);
    use_keys();
    use_plans();
    return NULL;
}

/* The argument is the file of a private RSA-2048 key. */
int main(int argc, char **argv)
{
    pthread_t threads[THREADS];
    rsa_file = argv[argc - 1];
    pthread_barrier_init(&barrier, NULL, THREADS);
    for (int i = 0; i < THREADS; i++)
        require(pthread_create(&threads[i], NULL, work, i == 0 ? &barrier : NULL) == 0, __LINE__);
    for (int i = 0; i < THREADS; i++)
        require(pthread_join(threads[i], NULL) == 0, __LINE__);
    printf("back end %s, %d threads\n", cyclotome_backend(), THREADS);
    return 0;
}

#define _POSIX_C_SOURCE 200809L
#include <cyclotome/cyclotome.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Not on check.h, whose first line of output would choose the back end before the threads race to. */
enum { THREADS = 4, ROUNDS = 3 };

static pthread_barrier_t barrier;
static cyclotome_mlkem768_prepared_public_key kem_public;
static cyclotome_mlkem768_prepared_secret_key kem_secret;
static cyclotome_mldsa44_prepared_public_key sig_public;
static cyclotome_mldsa44_prepared_secret_key sig_secret;

static bool make_keys(bool share)
{
    uint8_t pk[CYCLOTOME_MLDSA44_PUBLIC_KEY_SIZE], sk[CYCLOTOME_MLDSA44_SECRET_KEY_SIZE];
    bool failed = cyclotome_mlkem768_keygen(pk, sk, NULL);
    if (share)
        failed |= cyclotome_mlkem768_prepare_public_key(&kem_public, pk) ||
                  cyclotome_mlkem768_prepare_secret_key(&kem_secret, sk);
    failed |= cyclotome_mldsa44_keygen(pk, sk, NULL) != CYCLOTOME_OK;
    if (share)
        failed |= cyclotome_mldsa44_prepare_public_key(&sig_public, pk) ||
                  cyclotome_mldsa44_prepare_secret_key(&sig_secret, sk);
    return !failed;
}

static bool use_shared_keys(void)
{
    uint8_t ct[CYCLOTOME_MLKEM768_CIPHERTEXT_SIZE], sent[32], got[32], sig[CYCLOTOME_MLDSA44_SIGNATURE_SIZE];
    return !cyclotome_mlkem768_encaps_prepared(ct, sent, &kem_public, NULL) &&
           !cyclotome_mlkem768_decaps_prepared(got, ct, &kem_secret) && memcmp(sent, got, sizeof got) == 0 &&
           !cyclotome_mldsa44_sign_prepared(sig, ct, sizeof ct, NULL, 0, &sig_secret, NULL) &&
           !cyclotome_mldsa44_verify_prepared(sig, ct, sizeof ct, NULL, 0, &sig_public);
}

/* Comes in saying whether this thread prepares the keys, and goes out saying whether all went well. */
static void *work(void *flag)
{
    pthread_barrier_wait(&barrier);
    bool worked = make_keys(*(bool *)flag);
    pthread_barrier_wait(&barrier);
    for (int round = 0; round < ROUNDS; round++)
        worked &= use_shared_keys();
    *(bool *)flag = worked;
    return NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    bool flags[THREADS] = {true}, worked = true;
    pthread_barrier_init(&barrier, NULL, THREADS);
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, work, &flags[i]) != 0)
            return 2;
    for (int i = 0; i < THREADS; i++)
        worked &= pthread_join(threads[i], NULL) == 0 && flags[i];
    printf("back end %s, %d threads\n", cyclotome_backend(), THREADS);
    return !worked;
}

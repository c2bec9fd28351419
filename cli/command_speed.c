#include "posix.h"

#include <stdio.h>
#include <stdlib.h>

#include "clock.h"
#include "commands.h"
#include "report.h"
#include "schemes.h"

#define BATCH 16

/* Each operation leaves what the next one needs. */
typedef struct {
    const scheme *of;
    uint8_t *pk, *sk, *output, *ss;
    void *prepared_pk, *prepared_sk;
    uint32_t msg[8]; /* changes with every signature, since their cost varies */
} workload;

typedef cyclotome_status operation(workload *work, bool prepared);

static cyclotome_status keygen(workload *work, bool prepared)
{
    (void)prepared;
    return work->of->kem ? cyclotome_kem_keygen(work->of->kem, work->pk, work->sk, NULL)
                         : cyclotome_sig_keygen(work->of->sig, work->pk, work->sk, NULL);
}

static cyclotome_status encaps(workload *work, bool prepared)
{
    const scheme *of = work->of;
    return prepared ? cyclotome_kem_encaps_prepared(of->kem, work->output, work->ss, work->prepared_pk, NULL)
                    : cyclotome_kem_encaps(of->kem, work->output, work->ss, work->pk, of->pk_size, NULL);
}

static cyclotome_status decaps(workload *work, bool prepared)
{
    const scheme *of = work->of;
    if (prepared)
        return cyclotome_kem_decaps_prepared(of->kem, work->ss, work->output, of->output_size,
                                             work->prepared_sk);
    return cyclotome_kem_decaps(of->kem, work->ss, work->output, of->output_size, work->sk, of->sk_size);
}

static cyclotome_status sign(workload *work, bool prepared)
{
    const scheme *of = work->of;
    const uint8_t *msg = (const uint8_t *)work->msg;
    work->msg[0]++;
    if (prepared)
        return cyclotome_sig_sign_prepared(of->sig, work->output, msg, sizeof work->msg, NULL, 0,
                                           work->prepared_sk, NULL);
    return cyclotome_sig_sign(of->sig, work->output, msg, sizeof work->msg, NULL, 0, work->sk, of->sk_size,
                              NULL);
}

static cyclotome_status verify(workload *work, bool prepared)
{
    const scheme *of = work->of;
    const uint8_t *msg = (const uint8_t *)work->msg;
    if (prepared)
        return cyclotome_sig_verify_prepared(of->sig, work->output, of->output_size, msg, sizeof work->msg,
                                             NULL, 0, work->prepared_pk);
    return cyclotome_sig_verify(of->sig, work->output, of->output_size, msg, sizeof work->msg, NULL, 0,
                                work->pk, of->pk_size);
}

/* RSA's keys are the prepared ones, and `pk` is room for a decrypted message. */
static cyclotome_status rsa_keygen(workload *work, bool prepared)
{
    (void)prepared;
    return cyclotome_rsa_keygen(work->prepared_sk, work->of->rsa_bits, NULL);
}

static cyclotome_status rsa_sign(workload *work, bool prepared)
{
    (void)prepared;
    return cyclotome_rsa_pkcs1_sign(work->output, work->of->output_size, CYCLOTOME_SHA256,
                                    (const uint8_t *)work->msg, sizeof work->msg, work->prepared_sk, NULL);
}

static cyclotome_status rsa_verify(workload *work, bool prepared)
{
    (void)prepared;
    return cyclotome_rsa_pkcs1_verify(work->output, work->of->output_size, CYCLOTOME_SHA256,
                                      (const uint8_t *)work->msg, sizeof work->msg,
                                      cyclotome_rsa_public_key_of(work->prepared_sk));
}

static cyclotome_status rsa_encrypt(workload *work, bool prepared)
{
    (void)prepared;
    return cyclotome_rsa_oaep_encrypt(work->output, work->of->output_size, CYCLOTOME_SHA256,
                                      (const uint8_t *)work->msg, sizeof work->msg, NULL, 0,
                                      cyclotome_rsa_public_key_of(work->prepared_sk), NULL);
}

static cyclotome_status rsa_decrypt(workload *work, bool prepared)
{
    (void)prepared;
    size_t len;
    return cyclotome_rsa_oaep_decrypt(work->pk, &len, work->of->pk_size, CYCLOTOME_SHA256, work->output,
                                      work->of->output_size, NULL, 0, work->prepared_sk, NULL);
}

/* False if the scheme has no prepared keys. */
static bool prepare(workload *work)
{
    const scheme *of = work->of;
    if (of->kem) {
        work->prepared_pk = allocate(cyclotome_kem_prepared_public_key_size(of->kem));
        work->prepared_sk = allocate(cyclotome_kem_prepared_secret_key_size(of->kem));
        return cyclotome_kem_prepare_public_key(of->kem, work->prepared_pk, work->pk, of->pk_size) ==
                   CYCLOTOME_OK &&
               cyclotome_kem_prepare_secret_key(of->kem, work->prepared_sk, work->sk, of->sk_size) ==
                   CYCLOTOME_OK;
    }
    work->prepared_pk = allocate(cyclotome_sig_prepared_public_key_size(of->sig));
    work->prepared_sk = allocate(cyclotome_sig_prepared_secret_key_size(of->sig));
    return cyclotome_sig_prepare_public_key(of->sig, work->prepared_pk, work->pk, of->pk_size) ==
               CYCLOTOME_OK &&
           cyclotome_sig_prepare_secret_key(of->sig, work->prepared_sk, work->sk, of->sk_size) ==
               CYCLOTOME_OK;
}

static double microseconds(operation *run, workload *work, bool prepared, double budget)
{
    const bool slow = HAS_RSA && run == rsa_keygen;
    if (!slow)
        must(run(work, prepared), work->of->name); /* warms the caches */
    const double start = cpu_seconds();
    double spent;
    unsigned long calls = 0;
    do {
        for (unsigned i = 0; i < (slow ? 1 : BATCH); i++, calls++)
            must(run(work, prepared), work->of->name);
        spent = cpu_seconds() - start;
    } while (spent < budget);
    return 1e6 * spent / (double)calls;
}

static void print_row(const char *name, operation *run, workload *work, bool also_prepared, double budget)
{
    const double cost = microseconds(run, work, false, budget);
    printf("%-16s %-9s %12.1f %11.0f", work->of->name, name, cost, 1e6 / cost);
    if (also_prepared)
        printf(" %20.1f", microseconds(run, work, true, budget));
    putchar('\n');
    fflush(stdout);
}

static void print_rsa_rows(workload *work, double budget)
{
    work->prepared_sk = allocate(sizeof(cyclotome_rsa_secret_key));
    print_row("keygen", rsa_keygen, work, false, budget);
    print_row("sign", rsa_sign, work, false, budget);
    print_row("verify", rsa_verify, work, false, budget);
    print_row("encrypt", rsa_encrypt, work, false, budget);
    print_row("decrypt", rsa_decrypt, work, false, budget);
}

static double chosen_budget(const char *text)
{
    if (!text)
        return 0.1;
    char *end;
    const double seconds = strtod(text, &end);
    if (*end != '\0' || !(seconds > 0 && seconds <= 3600))
        die("--seconds: %s is not a number above 0 and up to 3600", text);
    return seconds;
}

static int speed(const arguments *given)
{
    const scheme *chosen = chosen_schemes(given);
    const double budget = chosen_budget(given->options[OPTION_SECONDS]);
    printf("Back end: %s\n", cyclotome_backend());
    printf("%-16s %-9s %12s %11s %20s\n", "Scheme", "Operation", "Microseconds", "Per second",
           "With a prepared key");
    for (const scheme *each = chosen; each->name && !ferror(stdout); each++) {
        workload work = {.of = each,
                         .pk = allocate(each->pk_size),
                         .sk = allocate(each->sk_size),
                         .output = allocate(each->output_size),
                         .ss = allocate(cyclotome_kem_shared_secret_size(each->kem))};
        if (HAS_RSA && each->rsa_bits) {
            print_rsa_rows(&work, budget);
            continue;
        }
        print_row("keygen", keygen, &work, false, budget);
        const bool prepared = prepare(&work);
        print_row(each->kem ? "encaps" : "sign", each->kem ? encaps : sign, &work, prepared, budget);
        print_row(each->kem ? "decaps" : "verify", each->kem ? decaps : verify, &work, prepared, budget);
    }
    return EXIT_OK;
}

const command speed_command = {
    .name = "speed",
    .takes_schemes = true,
    .options = TAKES(SECONDS),
    .summary = "time the schemes on this machine",
    .details = "Gives the mean CPU time of each operation on one core, the system's random generator\n"
               "included. A prepared key is one that a program has expanded once for many uses.\n"
               "RSA's keys always are, and the time to make one varies severalfold with luck.\n",
    .examples = "  cyclotome speed ML-KEM-768 ML-DSA-65\n"
                "  CYCLOTOME_BACKEND=portable cyclotome speed ML-KEM-768 --seconds 0.05\n",
    .run = speed,
};

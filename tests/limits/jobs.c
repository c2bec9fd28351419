/* Does the jobs that its arguments name, each followed by a size or a file. For each it prints the status,
 * and the bytes of stack and of the caller's memory that the library needed. `measured` holds the calls
 * alone. */
#define _DEFAULT_SOURCE
#include <cyclotome/cyclotome.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ct/stack_copy.h"
#include "pages.h"

/* A length past this is only claimed: a read of the rest would fault. */
enum { BACKED = 2 << 20, ROOM = 5000 };

static uint8_t *input, pk[ROOM], sk[ROOM], out[ROOM];
static size_t size, memory;
static cyclotome_key key, rsa;
static const cyclotome_sig *dsa;

static void *counted(size_t bytes)
{
    memory += bytes;
    return fenced(bytes);
}

static cyclotome_status load(void)
{
    return cyclotome_key_load(&key, NULL, input, size);
}

static cyclotome_status load_private(void)
{
    return cyclotome_key_load_private(&key, NULL, input, size);
}

static cyclotome_status parse(void)
{
    size_t degree;
    return cyclotome_ring_parse(NULL, &degree, 0, (const char *)input, 12289);
}

static cyclotome_status sign(size_t msg_len, size_t context_len)
{
    return cyclotome_sig_sign(dsa, out, input, msg_len, input, context_len, sk,
                              cyclotome_sig_secret_key_size(dsa), &cyclotome_deterministic);
}

static cyclotome_status context(void)
{
    return sign(0, size);
}

/* The time of signing varies with the message, and that of verifying does not. */
static cyclotome_status message(void)
{
    return cyclotome_sig_verify(dsa, out, cyclotome_sig_signature_size(dsa), input, size, NULL, 0, pk,
                                cyclotome_sig_public_key_size(dsa));
}

static cyclotome_status hash(void)
{
    return cyclotome_hash(cyclotome_hash_find("SHA-256"), (uint8_t[32]){0}, input, size);
}

static cyclotome_status batch(void)
{
    static uint8_t ss[1000][32];
    static cyclotome_decaps_item items[1000];
    const cyclotome_kem *kem = cyclotome_kem_find("Kyber512");
    for (size_t i = 0; i < size; i++)
        items[i] = (cyclotome_decaps_item){.ss = ss[i],
                                           .ct = input,
                                           .ct_len = cyclotome_kem_ciphertext_size(kem),
                                           .sk = input,
                                           .sk_len = cyclotome_kem_secret_key_size(kem)};
    return cyclotome_kem_decaps_batch(kem, items, size);
}

static cyclotome_status encrypt(size_t msg_len, size_t label_len)
{
    static uint8_t ct[256];
    return cyclotome_rsa_oaep_encrypt(ct, sizeof ct, cyclotome_hash_find("SHA-256"), input, msg_len, input,
                                      label_len, cyclotome_key_rsa_public(&rsa), NULL);
}

static cyclotome_status plaintext(void)
{
    return encrypt(size, 0);
}

static cyclotome_status label(void)
{
    return encrypt(0, size);
}

static cyclotome_status rsa_bits(void)
{
    static cyclotome_rsa_secret_key made;
    return cyclotome_rsa_keygen(&made, size, NULL);
}

static cyclotome_status rsa_modulus(void)
{
    static cyclotome_rsa_public_key made;
    return cyclotome_rsa_import_public_key(&made, input, size, (const uint8_t[]){3}, 1);
}

static cyclotome_status exponent(void)
{
    static uint8_t power[1];
    return cyclotome_modexp(power, (const uint8_t[]){2}, 1, input, size, (const uint8_t[]){7}, 1);
}

/* Plans and then multiplies or inverts 3 + x, in a ring whose modulus has `terms` low terms. */
static cyclotome_status in_ring(uint64_t q, size_t terms, bool inverts)
{
    int64_t *modulus = (int64_t *)input;
    for (size_t i = 0; i < terms && size < BACKED / 8; i++)
        modulus[i] = 2 + (int64_t)i, modulus[size] = 1;
    const cyclotome_ring ring = {.q = q, .degree = size, .modulus = modulus};
    const cyclotome_plan *plan;
    size_t bytes;
    cyclotome_status status = cyclotome_plan_size(&bytes, &ring);
    if (status == CYCLOTOME_OK)
        status = cyclotome_plan_init(&plan, counted(bytes), bytes, &ring);
    if (status != CYCLOTOME_OK)
        return status;
    int64_t *element = counted(size * sizeof *element);
    element[0] = 3, element[1] = 1;
    const cyclotome_operands in = {element, CYCLOTOME_FORMAT_INT64, 0};
    const cyclotome_results result = {element, CYCLOTOME_FORMAT_INT64, 0};
    bytes = inverts ? cyclotome_plan_invert_scratch_size(plan) : cyclotome_plan_scratch_size(plan, 1);
    return inverts ? cyclotome_plan_invert(plan, &result, &in, 1, counted(bytes), bytes)
                   : cyclotome_plan_mul(plan, &result, &in, &in, 1, counted(bytes), bytes);
}

static cyclotome_status sparse_ring(void)
{
    return in_ring(12289, 2, false);
}

static cyclotome_status dense_ring(void)
{
    return in_ring(UINT64_C(1) << 62, size, false);
}

static cyclotome_status inversion(void)
{
    return in_ring(12289, 2, true);
}

#define JOB(function) {#function, function}
static const struct {
    const char *name;
    cyclotome_status (*run)(void);
} jobs[] = {JOB(load),     JOB(load_private), JOB(parse),     JOB(context),     JOB(message),
            JOB(hash),     JOB(batch),        JOB(plaintext), JOB(label),       JOB(rsa_bits),
            JOB(exponent), JOB(rsa_modulus),  JOB(inversion), JOB(sparse_ring), JOB(dense_ring)};

cyclotome_status measured(size_t job);

__attribute__((noinline)) cyclotome_status measured(size_t job)
{
    const volatile cyclotome_status status = jobs[job].run();
    return status;
}

static void take_input(const char *argument)
{
    char *rest;
    input = fenced(BACKED);
    size = (size_t)strtoull(argument, &rest, 10);
    FILE *file = *rest ? fopen(argument, "rb") : NULL;
    if (file) {
        size = fread(input, 1, BACKED - 1, file);
        fclose(file);
    }
}

/* The first argument is the file of an RSA-2048 key. */
int main(int argc, char **argv)
{
    static stack_copy stack;
    dsa = cyclotome_sig_find("ML-DSA-44");
    take_input(argv[1]);
    if (cyclotome_key_load(&rsa, NULL, input, size) || cyclotome_sig_keygen(dsa, pk, sk, NULL))
        return 1;
    for (int i = 2; i + 1 < argc; i += 2) {
        size_t job = 0, untouched = 0;
        while (strcmp(jobs[job].name, argv[i]) != 0)
            job++;
        munmap(input, BACKED);
        take_input(argv[i + 1]);
        memory = 0;
        if (jobs[job].run == message && sign(0, 0))
            return 1;
        take_stack(&stack);
        const cyclotome_status status = measured(job);
        take_stack(&stack);
        while (untouched < sizeof stack && stack.bytes[untouched] == 0)
            untouched++;
        printf("%d %zu\n", status, memory + sizeof stack - untouched);
    }
    return 0;
}

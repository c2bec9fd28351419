/* encaps and decaps. */
#include "posix.h"

#include <string.h>

#include "commands.h"
#include "hex.h"
#include "keys.h"
#include "report.h"

#define KEM_OPTIONS (TAKES(SECRET) | TAKES(RAW) | TAKES(SCHEME) | TAKES(FORCE))

/* As bytes where --secret says, otherwise as a line of hexadecimal on standard output. */
static void write_secret(const uint8_t *ss, size_t len, const arguments *given)
{
    const char *path = given->options[OPTION_SECRET];
    output *out = plan_output(path, OUTPUT_SECRET | replace_flag(given) | (path ? OUTPUT_BINARY : 0));
    if (path)
        fill_output(out, ss, len);
    else
        fill_output(out, joined(to_hex(ss, len), 2 * len, "\n"), 2 * len + 1);
}

static int encaps(const arguments *given)
{
    const char *path = given->options[OPTION_OUTPUT];
    if (strcmp(path, "-") == 0 && !given->options[OPTION_SECRET])
        die("encaps: with the ciphertext on standard output, the shared secret needs --secret FILE");
    const input *from = open_input(given->operands[0]);
    const cyclotome_key *key = read_key(from, given, NEED_KEM);
    const cyclotome_kem *kem = cyclotome_key_kem(key);
    const size_t ct_len = cyclotome_kem_ciphertext_size(kem), ss_len = cyclotome_kem_shared_secret_size(kem);

    size_t pk_len;
    const uint8_t *pk = cyclotome_key_bytes(&pk_len, key, CYCLOTOME_FORM_PUBLIC);
    uint8_t *ct = allocate(ct_len), *ss = allocate(ss_len);
    must(cyclotome_kem_encaps(kem, ct, ss, pk, pk_len, NULL), from->name);

    fill_output(plan_output(path, OUTPUT_BINARY | replace_flag(given)), ct, ct_len);
    write_secret(ss, ss_len, given);
    commit_outputs();
    return EXIT_OK;
}

const command encaps_command = {
    .name = "encaps",
    .operands = {"PUB"},
    .output = "CIPHERTEXT",
    .options = KEM_OPTIONS | TAKES(OUTPUT),
    .summary = "make a shared secret for the owner of a public key",
    .details = "Makes a new shared secret and prints it in hexadecimal. Send CIPHERTEXT to the owner\n"
               "of PUB, who gets the same secret from `cyclotome decaps`.\n",
    .examples = "  cyclotome encaps kem.pub -o ciphertext\n"
                "  cyclotome encaps kem.pub -o - --secret secret.bin > ciphertext2\n",
    .run = encaps,
};

static int decaps(const arguments *given)
{
    const input *from = open_input(given->operands[0]), *ciphertext = open_input(given->operands[1]);
    const cyclotome_key *key = read_key(from, given, NEED_KEM | NEED_PRIVATE);
    const cyclotome_kem *kem = cyclotome_key_kem(key);
    const size_t ct_size = cyclotome_kem_ciphertext_size(kem), ss_len = cyclotome_kem_shared_secret_size(kem);

    size_t ct_len, sk_len;
    const uint8_t *ct = read_whole(&ct_len, ciphertext, ct_size);
    if (!ct || ct_len != ct_size)
        die("%s: wrong length: %s ciphertexts have %zu bytes, and this has %s", ciphertext->name,
            cyclotome_kem_name(kem), ct_size, ct ? "fewer" : "more");
    const uint8_t *sk = cyclotome_key_bytes(&sk_len, key, CYCLOTOME_FORM_EXPANDED);
    uint8_t *ss = allocate(ss_len);
    must(cyclotome_kem_decaps(kem, ss, ct, ct_len, sk, sk_len), from->name);

    write_secret(ss, ss_len, given);
    commit_outputs();
    return EXIT_OK;
}

const command decaps_command = {
    .name = "decaps",
    .operands = {"KEY", "CIPHERTEXT"},
    .options = KEM_OPTIONS,
    .summary = "recover a shared secret with the private key",
    .details = "Recovers the shared secret and prints it in hexadecimal. By design, a ciphertext that\n"
               "was altered or made for another key is no error: it gives an unrelated secret.\n",
    .examples = "  cyclotome decaps kem.key ciphertext\n"
                "  cyclotome decaps kem.key - --secret same-secret.bin < ciphertext2\n",
    .run = decaps,
};

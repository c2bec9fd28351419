/* keygen, pubkey, convert and inspect. */
#include "posix.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "hex.h"
#include "keys.h"
#include "report.h"
#include "schemes.h"

#define KEY_OUTPUT_OPTIONS (TAKES(OUTPUT) | TAKES(DER) | TAKES(RAW) | TAKES(FORCE))

static void derive_key(cyclotome_key *key, const scheme *named, char *seed_text)
{
    size_t len;
    const uint8_t *seed = from_hex(&len, seed_text, "--seed");
    cyclotome_wipe(seed_text, strlen(seed_text));
    if (named->seed_size == 0)
        die("--seed: %s keys have no seed", named->name);
    if (len != named->seed_size)
        die("--seed: %s takes %zu bytes (%zu digits), not %zu", named->name, named->seed_size,
            2 * named->seed_size, len);
    must(cyclotome_key_from_bytes(key, named->name, CYCLOTOME_FORM_SEED, seed, len), named->name);
}

static int keygen(const arguments *given)
{
    const scheme named = find_scheme(given->operands[0]);
    const cyclotome_key_form form = chosen_form(given, CYCLOTOME_FORM_PRIVATE);
    if (is_public_form(form))
        die("--form %s would throw the new private key away; --pub FILE writes the public key beside it",
            form_name(form));
    cyclotome_key *key = allocate(sizeof *key);
    if (given->options[OPTION_SEED])
        derive_key(key, &named, given->options[OPTION_SEED]);
    else
        must(cyclotome_key_generate(key, named.name, NULL), named.name);
    write_key(given->options[OPTION_OUTPUT], key, form, given, named.name);
    if (given->options[OPTION_PUB])
        write_key(given->options[OPTION_PUB], key, CYCLOTOME_FORM_PUBLIC, given, named.name);
    commit_outputs();
    return EXIT_OK;
}

const command keygen_command = {
    .name = "keygen",
    .operands = {"SCHEME"},
    .output = "KEY",
    .options = KEY_OUTPUT_OPTIONS | TAKES(PUB) | TAKES(SEED) | TAKES(FORM),
    .summary = "make a private key",
    .details = "Makes a private key, in a file that only you can read. `cyclotome list` names\n"
               "the schemes. If in doubt, take ML-KEM-768 to agree on secrets and ML-DSA-65 to sign.\n",
    .examples = "  cyclotome keygen ML-KEM-768 -o kem.key\n"
                "  cyclotome keygen ML-DSA-65 -o dsa.key --pub dsa.pub\n"
                "  cyclotome keygen RSA-3072 -o rsa.key --pub rsa.pub\n",
    .run = keygen,
};

static int pubkey(const arguments *given)
{
    const input *from = open_input(given->operands[0]);
    write_key(given->options[OPTION_OUTPUT], read_key(from, given, 0), CYCLOTOME_FORM_PUBLIC, given,
              from->name);
    commit_outputs();
    return EXIT_OK;
}

const command pubkey_command = {
    .name = "pubkey",
    .operands = {"KEY"},
    .options = KEY_OUTPUT_OPTIONS | TAKES(SCHEME),
    .summary = "write the public key of a private one",
    .details = "Writes the public key of KEY, which is the file to hand to others.\n",
    .examples = "  cyclotome pubkey kem.key -o kem.pub\n"
                "  cyclotome pubkey dsa.key --raw -o firmware-key.bin\n",
    .run = pubkey,
};

static int convert(const arguments *given)
{
    const input *from = open_input(given->operands[0]);
    const cyclotome_key *key = read_key(from, given, 0);
    cyclotome_key_form form =
        chosen_form(given, is_private(key) ? CYCLOTOME_FORM_PRIVATE : CYCLOTOME_FORM_PUBLIC);
    if (form == CYCLOTOME_FORM_PKCS1_PRIVATE && !is_private(key) && cyclotome_key_rsa_public(key))
        form = CYCLOTOME_FORM_PKCS1_PUBLIC;
    write_key(given->options[OPTION_OUTPUT], key, form, given, from->name);
    commit_outputs();
    return EXIT_OK;
}

const command convert_command = {
    .name = "convert",
    .operands = {"KEY"},
    .output = "FILE",
    .options = KEY_OUTPUT_OPTIONS | TAKES(FORM) | TAKES(SCHEME),
    .summary = "write a key in another form or encoding",
    .details = "Checks a private or public key and writes it anew. The forms of a private key:\n"
               "  seed       the seed alone: the default, and all that some libraries read\n"
               "  expanded   the specification's secret key, which cannot give its seed back;\n"
               "             the default with --raw, and for a key that has no seed\n"
               "  both       the two together, as OpenSSL writes them\n"
               "  public     the public key alone\n"
               "  bare-seed, bare-expanded, keypair   for software from before the standards\n"
               "Those of an RSA key are pkcs8 (the default), public, pkcs1 and pkcs1-public.\n",
    .examples = "  cyclotome convert kem.key --form both --der -o kem.der\n"
                "  cyclotome convert kem.key --raw -o kem.bin\n"
                "  cyclotome convert kem.bin --scheme ML-KEM-768 -o expanded.key\n"
                "  cyclotome convert rsa.key --form pkcs1 -o traditional.key\n",
    .run = convert,
};

static const char *fingerprint(const cyclotome_key *key, const char *origin)
{
    size_t len;
    const uint8_t *der = encode_key(&len, key, CYCLOTOME_FORM_PUBLIC, CYCLOTOME_DER, origin);
    uint8_t digest[32];
    must(cyclotome_hash(CYCLOTOME_SHA256, digest, der, len), origin);
    return to_hex(digest, sizeof digest);
}

static void print_exponent(const cyclotome_rsa_public_key *pk, const char *origin)
{
    uint8_t e[32];
    must(cyclotome_rsa_export_public_number(e, sizeof e, CYCLOTOME_RSA_E, pk), origin);
    const char *digits = to_hex(e, sizeof e);
    digits += strspn(digits, "0");
    if (strlen(digits) <= 16)
        printf("exponent:    %llu\n", strtoull(digits, NULL, 16));
    else
        printf("exponent:    0x%s\n", digits);
}

static int inspect(const arguments *given)
{
    static const char *const encodings[] = {"raw", [CYCLOTOME_PEM] = "PEM", [CYCLOTOME_DER] = "DER"};
    const input *from = open_input(given->operands[0]);
    const cyclotome_key *key = read_key(from, given, 0);
    const scheme its = find_scheme(cyclotome_key_scheme(key));
    cyclotome_key_form form = cyclotome_key_source_form(key);
    if (its.rsa_bits && form == CYCLOTOME_FORM_EXPANDED)
        form = CYCLOTOME_FORM_PRIVATE;
    printf("scheme:      %s\n", its.name);
    printf("defined in:  %s\n", its.specification);
    printf("key:         %s\n", is_private(key) ? "private" : "public");
    printf("used for:    %s\n", its.kem   ? "encaps, decaps"
                                : its.sig ? "sign, verify"
                                          : "sign, verify, encrypt, decrypt");
    if (HAS_RSA && its.rsa_bits)
        print_exponent(cyclotome_key_rsa_public(key), from->name);
    printf("form:        %s%s\n", form_name(form),
           form == CYCLOTOME_FORM_CERTIFICATE ? " (not validated)" : "");
    printf("encoding:    %s\n", encodings[cyclotome_key_source_encoding(key)]);
    printf("fingerprint: %s\n", fingerprint(key, from->name));
    return EXIT_OK;
}

const command inspect_command = {
    .name = "inspect",
    .operands = {"KEY"},
    .options = TAKES(RAW) | TAKES(SCHEME),
    .summary = "check a key and say what it is",
    .details = "Checks a private or public key and describes it, showing nothing secret. The two\n"
               "keys of a pair have the same fingerprint: the SHA-256 of the public key in DER.\n",
    .examples = "  cyclotome inspect kem.key\n",
    .run = inspect,
};

/* encrypt and decrypt, by RSA-OAEP. */
#include "posix.h"

#include <string.h>
#include <strings.h>

#include "commands.h"
#include "hex.h"
#include "keys.h"
#include "padding.h"
#include "report.h"

#define OAEP_OPTIONS                                                                               \
    (TAKES(OUTPUT) | TAKES(PADDING) | TAKES(HASH) | TAKES(LABEL) | TAKES(LABEL_HEX) | TAKES(RAW) | \
     TAKES(SCHEME) | TAKES(FORCE))

typedef struct {
    const input *from, *file;
    const cyclotome_key *key;
    cyclotome_hash_id hash;
    const uint8_t *label;
    size_t label_len, size, limit;
} job;

static job start(const arguments *given, unsigned needs)
{
    const char *padding = given->options[OPTION_PADDING], *label = given->options[OPTION_LABEL];
    if (padding && strcasecmp(padding, "oaep") != 0)
        die("--padding: encryption is by oaep alone, since decrypting PKCS#1 v1.5 cannot be made safe");
    forbid_together(given, OPTION_LABEL, OPTION_LABEL_HEX);
    job it = {.hash = rsa_hash(given, true),
              .label = (const uint8_t *)label,
              .label_len = label ? strlen(label) : 0};
    if (given->options[OPTION_LABEL_HEX])
        it.label = from_hex(&it.label_len, given->options[OPTION_LABEL_HEX], "--label-hex");
    it.from = open_input(given->operands[0]);
    it.file = open_input(given->operands[1]);
    it.key = read_key(it.from, given, needs | NEED_RSA);
    it.size = cyclotome_rsa_size(cyclotome_key_rsa_public(it.key));
    it.limit = cyclotome_rsa_oaep_limit(it.hash, cyclotome_key_rsa_public(it.key));
    return it;
}

static int encrypt_file(const arguments *given)
{
    const job it = start(given, 0);
    size_t len;
    const uint8_t *msg = read_whole(&len, it.file, it.limit);
    if (!msg)
        die("%s: too long: %s encrypts at most %zu bytes with this hash; encrypt a key for a cipher instead",
            it.file->name, cyclotome_key_scheme(it.key), it.limit);
    uint8_t *ct = allocate(it.size);
    must(cyclotome_rsa_oaep_encrypt(ct, it.size, it.hash, msg, len, it.label, it.label_len,
                                    cyclotome_key_rsa_public(it.key), NULL),
         it.from->name);
    fill_output(plan_output(given->options[OPTION_OUTPUT], OUTPUT_BINARY | replace_flag(given)), ct, it.size);
    commit_outputs();
    return EXIT_OK;
}

const command encrypt_command = {
    .name = "encrypt",
    .operands = {"PUB", "FILE"},
    .options = OAEP_OPTIONS,
    .summary = "encrypt a short secret for the owner of an RSA key",
    .details = "Encrypts FILE by RSA-OAEP, with SHA-256 unless --hash names another or SHA-1. It may\n"
               "have up to 190 bytes with RSA-2048, and up to 446 with RSA-4096.\n",
    .examples = "  cyclotome encrypt rsa.pub message.txt -o message.enc\n",
    .run = encrypt_file,
};

/* Looks at every byte in the same way. */
static bool is_plain_text(const uint8_t *bytes, size_t len)
{
    unsigned binary = 0;
    for (size_t i = 0; i < len; i++)
        binary |= (unsigned)(bytes[i] - 0x20U >= 0x5FU) & (unsigned)(bytes[i] - (unsigned)'\t' >= 2U);
    return !binary;
}

static int decrypt_file(const arguments *given)
{
    const job it = start(given, NEED_PRIVATE);
    size_t ct_len, len;
    const uint8_t *ct = read_whole(&ct_len, it.file, it.size);
    uint8_t *msg = allocate(it.limit);
    const cyclotome_status status =
        cyclotome_rsa_oaep_decrypt(msg, &len, it.limit, it.hash, ct, ct ? ct_len : 0, it.label, it.label_len,
                                   cyclotome_key_rsa_secret(it.key), NULL);
    if (status == CYCLOTOME_DECRYPTION_FAILED) {
        complain("%s: decryption failed: it is damaged, or not for this key, hash and label", it.file->name);
        return EXIT_REJECTED;
    }
    must(status, it.from->name);
    const unsigned flags =
        OUTPUT_SECRET | replace_flag(given) | (is_plain_text(msg, len) ? 0 : OUTPUT_BINARY);
    fill_output(plan_output(given->options[OPTION_OUTPUT], flags), msg, len);
    commit_outputs();
    return EXIT_OK;
}

const command decrypt_command = {
    .name = "decrypt",
    .operands = {"KEY", "CIPHERTEXT"},
    .options = OAEP_OPTIONS,
    .summary = "decrypt it with the private key",
    .details = "Decrypts RSA-OAEP, given the sender's hash and label. Any ciphertext that does not\n"
               "fit gets the same message and exit status 1. OpenSSL's default is --hash SHA-1.\n",
    .examples = "  cyclotome decrypt rsa.key message.enc\n",
    .run = decrypt_file,
};

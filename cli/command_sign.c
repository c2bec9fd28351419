/* sign, verify and mu. A message passes through in pieces and ends as mu, or with --prehash or RSA as a
 * digest. */
#include "posix.h"

#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "hex.h"
#include "keys.h"
#include "padding.h"
#include "progress.h"
#include "report.h"
#include "schemes.h"

#define CONTEXT_OPTIONS (TAKES(CONTEXT) | TAKES(CONTEXT_HEX))
#define LATTICE_OPTIONS (CONTEXT_OPTIONS | TAKES(PREHASH) | TAKES(MU))
#define RSA_OPTIONS (TAKES(PADDING) | TAKES(HASH) | TAKES(SALT_LENGTH))
#define MESSAGE_OPTIONS (LATTICE_OPTIONS | RSA_OPTIONS | TAKES(RAW) | TAKES(SCHEME))
#define PIECE_SIZE 65536
#define LONGEST_CONTEXT 255

typedef struct {
    const cyclotome_sig *scheme; /* one of these two */
    const cyclotome_rsa_public_key *rsa;
    rsa_padding padding;
    const uint8_t *pk, *context;
    size_t pk_len, context_len, sig_size;
    cyclotome_hash_id prehash; /* or 0 */
    bool is_mu;                /* whether the input is mu already */
    cyclotome_sig_stream plain;
    cyclotome_hash_stream hashed;
    uint8_t digest[CYCLOTOME_HASH_MAX_SIZE], mu[CYCLOTOME_MU_SIZE];
} message;

static cyclotome_status make_signature(uint8_t *sig, const message *msg, const cyclotome_key *key,
                                       bool deterministic)
{
    const size_t digest_len = cyclotome_hash_size(msg->prehash), salt_len = msg->padding.salt_len;
    if (HAS_RSA && msg->padding.pss)
        return cyclotome_rsa_pss_sign(sig, msg->sig_size, msg->prehash, msg->digest, digest_len,
                                      salt_len == CYCLOTOME_RSA_ANY_SALT ? digest_len : salt_len,
                                      cyclotome_key_rsa_secret(key), NULL);
    if (HAS_RSA && msg->rsa)
        return cyclotome_rsa_pkcs1_sign(sig, msg->sig_size, msg->prehash, msg->digest, digest_len,
                                        cyclotome_key_rsa_secret(key), NULL);
    const cyclotome_rng *rng = HAS_MLDSA && deterministic ? &cyclotome_deterministic : NULL;
    size_t sk_len;
    const uint8_t *sk = cyclotome_key_bytes(&sk_len, key, CYCLOTOME_FORM_EXPANDED);
    if (!msg->prehash)
        return cyclotome_sig_sign_mu(msg->scheme, sig, msg->mu, sk, sk_len, rng);
    return cyclotome_sig_sign_prehashed(msg->scheme, sig, msg->prehash, msg->digest, digest_len, msg->context,
                                        msg->context_len, sk, sk_len, rng);
}

static cyclotome_status check_signature(const message *msg, const uint8_t *sig, size_t sig_len)
{
    const size_t digest_len = cyclotome_hash_size(msg->prehash);
    if (HAS_RSA && msg->padding.pss)
        return cyclotome_rsa_pss_verify(sig, sig_len, msg->prehash, msg->digest, digest_len,
                                        msg->padding.salt_len, msg->rsa);
    if (HAS_RSA && msg->rsa)
        return cyclotome_rsa_pkcs1_verify(sig, sig_len, msg->prehash, msg->digest, digest_len, msg->rsa);
    if (!msg->prehash)
        return cyclotome_sig_verify_mu(msg->scheme, sig, sig_len, msg->mu, msg->pk, msg->pk_len);
    return cyclotome_sig_verify_prehashed(msg->scheme, sig, sig_len, msg->prehash, msg->digest, digest_len,
                                          msg->context, msg->context_len, msg->pk, msg->pk_len);
}

static message *start_rsa_message(const cyclotome_key *key, const arguments *given)
{
    forbid_for(given, LATTICE_OPTIONS, "RSA");
    message *msg = allocate(sizeof *msg);
    msg->rsa = cyclotome_key_rsa_public(key);
    msg->sig_size = cyclotome_rsa_size(msg->rsa);
    msg->prehash = rsa_hash(given, false);
    msg->padding = signature_padding(given, msg->prehash, msg->rsa);
    must(cyclotome_hash_start(msg->prehash, &msg->hashed), "--hash");
    return msg;
}

/* Refuses what the scheme cannot do now, and not after an hour of reading. */
static message *start_message(const cyclotome_key *key, const arguments *given)
{
    if (HAS_RSA && cyclotome_key_rsa_public(key))
        return start_rsa_message(key, given);
    forbid_for(given, RSA_OPTIONS, cyclotome_key_scheme(key));
    forbid_together(given, OPTION_CONTEXT, OPTION_CONTEXT_HEX);
    forbid_together(given, OPTION_MU, OPTION_PREHASH);
    if (given->options[OPTION_MU] && (given->options[OPTION_CONTEXT] || given->options[OPTION_CONTEXT_HEX]))
        die("--mu: the context is a part of mu; give it to `cyclotome mu`");
    const char *name = cyclotome_key_scheme(key), *text = given->options[OPTION_CONTEXT];
    message *msg = allocate(sizeof *msg);
    msg->scheme = cyclotome_key_sig(key);
    msg->is_mu = given->options[OPTION_MU];
    msg->sig_size = cyclotome_sig_signature_size(msg->scheme);
    msg->pk = cyclotome_key_bytes(&msg->pk_len, key, CYCLOTOME_FORM_PUBLIC);
    msg->context = (const uint8_t *)text;
    msg->context_len = text ? strlen(text) : 0;
    if (given->options[OPTION_CONTEXT_HEX])
        msg->context = from_hex(&msg->context_len, given->options[OPTION_CONTEXT_HEX], "--context-hex");

    const cyclotome_status status = cyclotome_sig_start_verifying(msg->scheme, &msg->plain, msg->context,
                                                                  msg->context_len, msg->pk, msg->pk_len);
    if (status == CYCLOTOME_BAD_CONTEXT && msg->context_len > LONGEST_CONTEXT)
        die("the context has %zu bytes, and the limit is %d", msg->context_len, LONGEST_CONTEXT);
    if (status == CYCLOTOME_BAD_CONTEXT)
        die("%s signatures take no context", name);
    must(status, name);

    if (given->options[OPTION_PREHASH]) {
        msg->prehash = find_hash(given->options[OPTION_PREHASH], "--prehash");
        must(cyclotome_hash_start(msg->prehash, &msg->hashed), "--prehash");
        if (check_signature(msg, allocate(msg->sig_size), msg->sig_size) == CYCLOTOME_UNSUPPORTED)
            die("--prehash: %s has no pre-hashed signatures", name);
    }
    return msg;
}

static void read_mu(message *msg, const input *from)
{
    size_t len;
    const uint8_t *mu = read_whole(&len, from, sizeof msg->mu);
    if (!mu || len != sizeof msg->mu)
        die("%s: wrong length: mu has %zu bytes, and this has %s", from->name, sizeof msg->mu,
            mu ? "fewer" : "more");
    memcpy(msg->mu, mu, len);
}

static void hash_message(message *msg, const input *from)
{
    uint8_t *piece = allocate(PIECE_SIZE);
    size_t len;
    progress_start(from);
    do {
        len = read_input(piece, PIECE_SIZE, from);
        must(!HAS_MLDSA || msg->prehash ? cyclotome_hash_stream_update(&msg->hashed, piece, len)
                                        : cyclotome_sig_stream_update(&msg->plain, piece, len),
             from->name);
        if (len == PIECE_SIZE)
            progress_advance(len);
    } while (len == PIECE_SIZE);
    progress_erase();
    must(!HAS_MLDSA || msg->prehash ? cyclotome_hash_stream_finish(&msg->hashed, msg->digest)
                                    : cyclotome_sig_stream_finish(&msg->plain, msg->mu),
         from->name);
}

static void read_message(message *msg, const input *from)
{
    if (msg->is_mu)
        read_mu(msg, from);
    else
        hash_message(msg, from);
}

static int sign(const arguments *given)
{
    const input *from = open_input(given->operands[0]), *file = open_input(given->operands[1]);
    const cyclotome_key *key = read_key(from, given, NEED_SIGNATURE | NEED_PRIVATE);
    message *msg = start_message(key, given);
    output *out = plan_output(given->options[OPTION_OUTPUT], OUTPUT_BINARY | replace_flag(given));
    read_message(msg, file);

    uint8_t *sig = allocate(msg->sig_size);
    must(make_signature(sig, msg, key, given->options[OPTION_DETERMINISTIC]), from->name);
    fill_output(out, sig, msg->sig_size);
    commit_outputs();
    return EXIT_OK;
}

const command sign_command = {
    .name = "sign",
    .operands = {"KEY", "FILE"},
    .options = MESSAGE_OPTIONS | TAKES(OUTPUT) | TAKES(DETERMINISTIC) | TAKES(FORCE),
    .summary = "sign a file of any size",
    .details = "Signs FILE, or standard input if FILE is -. The verifier must give the same context\n"
               "and the same --prehash. Large files need no --prehash: all are read piece by piece.\n"
               "With an RSA key and no options, the signature is that of `openssl dgst -sha256`.\n",
    .examples = "  cyclotome sign dsa.key message.txt -o message.sig\n"
                "  echo hello | cyclotome sign dsa.key - --context greeting -o hello.sig\n"
                "  cyclotome sign rsa.key message.txt --padding pss --hash SHA-384 -o pss.sig\n",
    .run = sign,
};

static int verify(const arguments *given)
{
    const input *from = open_input(given->operands[0]), *file = open_input(given->operands[1]);
    const input *signature = open_input(given->operands[2]);
    const cyclotome_key *key = read_key(from, given, NEED_SIGNATURE);
    message *msg = start_message(key, given);

    const size_t sig_size = msg->sig_size;
    size_t sig_len;
    const uint8_t *sig = read_whole(&sig_len, signature, sig_size);
    if (!sig || sig_len != sig_size) {
        complain("%s: invalid signature: %s signatures have %zu bytes, and this has %s", signature->name,
                 cyclotome_key_scheme(key), sig_size, sig ? "fewer" : "more");
        return EXIT_REJECTED;
    }
    read_message(msg, file);
    const cyclotome_status status = check_signature(msg, sig, sig_len);
    if (status == CYCLOTOME_BAD_SIGNATURE) {
        complain("%s: invalid signature: it does not match %s with this key, %s", signature->name, file->name,
                 msg->rsa ? "padding and hash" : "context and pre-hash");
        return EXIT_REJECTED;
    }
    must(status, from->name);
    printf("%s: good signature\n", file->name);
    return EXIT_OK;
}

const command verify_command = {
    .name = "verify",
    .operands = {"PUB", "FILE", "SIGNATURE"},
    .options = MESSAGE_OPTIONS,
    .summary = "check the signature of a file",
    .details = "Exits with 0 if the signature is valid, 1 if it is not, and 2 if an input is unusable.\n",
    .examples = "  cyclotome verify dsa.pub message.txt message.sig\n"
                "  echo hello | cyclotome verify dsa.pub - hello.sig --context greeting\n"
                "  cyclotome verify rsa.pub message.txt pss.sig --padding pss --hash SHA-384\n",
    .run = verify,
};

static int write_mu(const arguments *given)
{
    const input *from = open_input(given->operands[0]), *file = open_input(given->operands[1]);
    const cyclotome_key *key = read_key(from, given, NEED_SIGNATURE);
    if (!cyclotome_key_sig(key))
        die("%s: the key is for %s, whose signatures have no mu", from->name, cyclotome_key_scheme(key));
    message *msg = start_message(key, given);
    output *out = plan_output(given->options[OPTION_OUTPUT], OUTPUT_BINARY | replace_flag(given));
    hash_message(msg, file);
    fill_output(out, msg->mu, sizeof msg->mu);
    commit_outputs();
    return EXIT_OK;
}

const command mu_command = {
    .name = "mu",
    .operands = {"PUB", "FILE"},
    .options = CONTEXT_OPTIONS | TAKES(OUTPUT) | TAKES(RAW) | TAKES(SCHEME) | TAKES(FORCE),
    .summary = "hash a file for a signer on another machine",
    .details = "Writes mu, the 64 bytes that bind PUB, the context and FILE. `cyclotome sign --mu`\n"
               "turns them into an ordinary signature of FILE, which the signer need never see.\n",
    .examples = "  cyclotome mu dsa.pub message.txt --context release -o message.mu\n"
                "  cyclotome sign dsa.key message.mu --mu -o remote.sig\n"
                "  cyclotome verify dsa.pub message.txt remote.sig --context release\n",
    .run = write_mu,
};

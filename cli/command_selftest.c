/* Known answers for the library as it was built, on the CPU that it runs on.
 *
 * A scheme draws its random bytes from SHA3-512(0) || SHA3-512(1) || ..., with 4-byte little-endian counters.
 * Its answer is the SHA-256 of all that it gives in ROUNDS rounds, or for RSA in one. The expected ones come
 * from an independent model, and tests/cli/test_selftest.py computes them again. */
#include "posix.h"

#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "hex.h"
#include "report.h"
#include "schemes.h"

#define ROUNDS 4

static const struct {
    const char *name, *digest;
} answers[] = {
    {"hashes", "1f75d771ff43ce17931a6b88a985af7791da39e1de9c9e1a7d366d462635915b"},
    {"ML-KEM-512", "e1c45517d9a5c7eef64ed8407d1e74410736fa866a80c08b253b4f2ca491609f"},
    {"ML-KEM-768", "df402f7e39d6f54611d86c470209bb800077e8cfe4d200ebefc34c22f22e9894"},
    {"ML-KEM-1024", "61cac3c968e30743b2262e01807621bcb11652f806061a98834dc2892f716a29"},
    {"Kyber512", "516e8898e780a7876d0d157f50ca6473fff850ee3d2b998bbec651df74a83095"},
    {"Kyber768", "5855500f09cf54dd46b708b867be677b505b2f6f6e469045c6302a1184cb3947"},
    {"Kyber1024", "4f19840b243546a1c7d71895b6799187faaa1bce59877cabd8542025e1dae00c"},
    {"LightSaber", "98f71895414048cbec7f1f8748a503cdd04980b1058230da3a871a691d4ab935"},
    {"Saber", "1108ddec76d0f443961e17056d1c802213c8a427a10cf2560a0d13d90d61201b"},
    {"FireSaber", "461118cfc4d227cb852d4581e1ddf0570a3e8ef8ba713c677306b5fc9ca926a1"},
    {"ntruhps2048509", "260ff38fa9787d015075c4ee4c6121d598c691c663560be7390fc7c254e62533"},
    {"ntruhps2048677", "423262023852b6883fb854951c14303fa17b353fe9f2813f7ac80877a346b913"},
    {"ntruhps4096821", "46d208210bc9b2b8b3aa3dc4608e0ab94401a4c825df80f849aa2598403188d5"},
    {"ntruhrss701", "fcfa381838fc4b09a94a2671f31d0ae1e9a8c6f086ba2b97a058cd918ebccf7d"},
    {"sntrup653", "aff3f445047193671f7e4a32a9130c93d6974a0b99202828f326b57ec0aae203"},
    {"sntrup761", "a28d12fa7336f49424094b15691c4c43fdc52da7e3ba8035809f8960e5ef6af5"},
    {"sntrup857", "c90160cf0a6c1251f4f229697b2083c4d89d6feb676a1cb10aa412a889a122a9"},
    {"sntrup953", "73cdbde59240d72837027dee9e68b0ae7e320d70c8a4abc841d7d118449dfb0c"},
    {"sntrup1013", "6725ad29e1fcefa627550559e3b2147f3941cd7844b79b1f24e9aaa0818cbee7"},
    {"sntrup1277", "ef76fbd50cd88b1cfd8e6046bfa52e8c52cdb326873791f76be6d9c4a858d90e"},
    {"ntrulpr653", "6c29900a3cb79cfbf0bc48fdaa13c1e515dea5347e6cf015fe03577ec7bfca8c"},
    {"ntrulpr761", "935abca36dd4cc3b69ee1642a685c42e015ba96a7b95747c61cc9ec2a448c934"},
    {"ntrulpr857", "2f761e2ab1d5630b774e455bfa2b07abf02e57095da3eefc59da808985e88034"},
    {"ntrulpr953", "2a060e0d5970ca96dc471c8949626ecd4043906a658d6f8002a4d32e90a79081"},
    {"ntrulpr1013", "ee3de23ccf0f52646fd5332e69a628ba0ef3e177f1a178439a0733af34eef66c"},
    {"ntrulpr1277", "a9fba6688154b03180c95bf171b4298fe42485384ec949a3769a70b8c3806271"},
    {"ML-DSA-44", "b3d1723d9762e076ae9c4cda3d1240d10790dfd76fa8568cc4c9a07c8d8df22c"},
    {"ML-DSA-65", "c73371ed043fc4350b916eeab4bb8c5d0a2719fc96e5830f57255040c54a374c"},
    {"ML-DSA-87", "74970614dcdc93cbfe96f42825b5d9c36e50437cea665a35b2de73906acff2f2"},
    {"Dilithium2", "b5980ba56e44d05f4b74e731f2a818fb96e9058e79ae8e8f1bc8519f9f00c09d"},
    {"Dilithium3", "a2399c0a54192dd17d87e5852f9408539f3359ac246be001766d20df678a2ae6"},
    {"Dilithium5", "244b089d67b8c8a4dc52e04e507777416ef8f0832722368937ccf764432cc47a"},
    {"RSA-2048", "8c6be1f6f970a1d2b4e1758feec92c8eb2bca7b3f6638a40b083ebd404093fe5"},
    {"RSA-3072", "16ebe1f739fc7466f25d47defe1a4d75487737d9c3f49a137c56984424d4e8e8"},
    {"RSA-4096", "cf938783414366260725c7a66b9525ea9d249f0ce348590eab24b82638bc9a94"},
};

/* For those three sizes of RSA, the counter starts where key generation soon finds its primes. */
static const uint32_t lucky_counters[] = {161, 61, 88};

typedef struct {
    cyclotome_hash_stream transcript;
    cyclotome_rng rng;
    uint32_t drawn;
    uint8_t block[64];
} trial;

static int draw(void *state, uint8_t *out, size_t len)
{
    trial *test = state;
    for (size_t i = 0; i < len; i++, test->drawn++) {
        const uint32_t n = test->drawn / 64;
        const uint8_t counter[4] = {(uint8_t)n, (uint8_t)(n >> 8), (uint8_t)(n >> 16), (uint8_t)(n >> 24)};
        if (test->drawn % 64 == 0 &&
            cyclotome_hash(CYCLOTOME_SHA3_512, test->block, counter, 4) != CYCLOTOME_OK)
            return 1;
        out[i] = test->block[test->drawn % 64];
    }
    return 0;
}

static bool ok(cyclotome_status status)
{
    return status == CYCLOTOME_OK;
}

static bool record(trial *test, const uint8_t *bytes, size_t len)
{
    return ok(cyclotome_hash_stream_update(&test->transcript, bytes, len));
}

/* Every function's digest of 200 random bytes, which is more than a block of each. */
static bool hash_round(trial *test)
{
    uint8_t msg[200], digest[CYCLOTOME_HASH_MAX_SIZE];
    bool good = draw(test, msg, sizeof msg) == 0;
    for (unsigned id = CYCLOTOME_SHA256; id <= CYCLOTOME_SHAKE256; id++)
        good = good && ok(cyclotome_hash((cyclotome_hash_id)id, digest, msg, sizeof msg)) &&
               record(test, digest, cyclotome_hash_size((cyclotome_hash_id)id));
    return good;
}

/* The keys, a ciphertext, its secret, and the secret for that ciphertext with its first bit flipped. */
static bool kem_round(trial *test, const scheme *of, uint8_t *pk, uint8_t *sk, uint8_t *ct)
{
    const size_t ss_len = cyclotome_kem_shared_secret_size(of->kem);
    uint8_t *sent = allocate(ss_len), *received = allocate(ss_len);
    const bool agreed = ok(cyclotome_kem_keygen(of->kem, pk, sk, &test->rng)) &&
                        ok(cyclotome_kem_encaps(of->kem, ct, sent, pk, of->pk_size, &test->rng)) &&
                        ok(cyclotome_kem_decaps(of->kem, received, ct, of->output_size, sk, of->sk_size)) &&
                        memcmp(sent, received, ss_len) == 0 && record(test, pk, of->pk_size) &&
                        record(test, sk, of->sk_size) && record(test, ct, of->output_size) &&
                        record(test, sent, ss_len);
    ct[0] ^= 1;
    return agreed && ok(cyclotome_kem_decaps(of->kem, received, ct, of->output_size, sk, of->sk_size)) &&
           record(test, received, ss_len);
}

/* The keys and a deterministic signature of the public key, which must verify for that message alone. */
static bool sig_round(trial *test, const scheme *of, uint8_t *pk, uint8_t *sk, uint8_t *sig)
{
    const size_t len = of->pk_size;
    return ok(cyclotome_sig_keygen(of->sig, pk, sk, &test->rng)) &&
           ok(cyclotome_sig_sign(of->sig, sig, pk, len, NULL, 0, sk, of->sk_size,
                                 &cyclotome_deterministic)) &&
           ok(cyclotome_sig_verify(of->sig, sig, of->output_size, pk, len, NULL, 0, pk, len)) &&
           cyclotome_sig_verify(of->sig, sig, of->output_size, pk, len - 1, NULL, 0, pk, len) ==
               CYCLOTOME_BAD_SIGNATURE &&
           record(test, pk, len) && record(test, sk, of->sk_size) && record(test, sig, of->output_size);
}

/* n and d; then of n's first bytes, a ciphertext and a signature with each padding, which must all work. */
static bool rsa_round(trial *test, const scheme *of, uint8_t *n, uint8_t *out)
{
    const cyclotome_hash_id hash = CYCLOTOME_SHA256;
    const size_t size = of->output_size, len = cyclotome_hash_size(hash);
    cyclotome_rsa_secret_key *sk = allocate(sizeof *sk);
    uint8_t *msg = allocate(size);
    size_t msg_len;
    test->drawn = 64 * lucky_counters[of->rsa_bits / 1024 - 2];
    if (!ok(cyclotome_rsa_keygen(sk, of->rsa_bits, &test->rng)))
        return false;
    const cyclotome_rsa_public_key *pk = cyclotome_rsa_public_key_of(sk);
    return ok(cyclotome_rsa_export_public_number(n, size, CYCLOTOME_RSA_N, pk)) && record(test, n, size) &&
           ok(cyclotome_rsa_export_secret_number(out, size, CYCLOTOME_RSA_D, sk)) &&
           record(test, out, size) &&
           ok(cyclotome_rsa_oaep_encrypt(out, size, hash, n, len, NULL, 0, pk, &test->rng)) &&
           record(test, out, size) &&
           ok(cyclotome_rsa_oaep_decrypt(msg, &msg_len, size, hash, out, size, NULL, 0, sk, &test->rng)) &&
           record(test, msg, msg_len) &&
           ok(cyclotome_rsa_pss_sign(out, size, hash, n, len, len, sk, &test->rng)) &&
           record(test, out, size) && ok(cyclotome_rsa_pss_verify(out, size, hash, n, len, len, pk)) &&
           ok(cyclotome_rsa_pkcs1_sign(out, size, hash, n, len, sk, &test->rng)) && record(test, out, size) &&
           ok(cyclotome_rsa_pkcs1_verify(out, size, hash, n, len, pk)) &&
           cyclotome_rsa_pkcs1_verify(out, size, hash, n + 1, len, pk) == CYCLOTOME_BAD_SIGNATURE;
}

/* A scheme with no entry in `answers` fails. One of no kind is the hashes. */
static bool gives_its_answer(const scheme *of)
{
    trial test = {.rng = {draw, &test}};
    uint8_t *pk = allocate(of->pk_size), *sk = allocate(of->sk_size), *output = allocate(of->output_size);
    uint8_t digest[32];
    bool good = ok(cyclotome_hash_start(CYCLOTOME_SHA256, &test.transcript));
    if (HAS_RSA && of->rsa_bits)
        good = good && rsa_round(&test, of, pk, output);
    for (unsigned round = 0; good && !of->rsa_bits && round < ROUNDS; round++)
        good = of->kem || of->sig ? (!HAS_MLDSA || of->kem ? kem_round : sig_round)(&test, of, pk, sk, output)
                                  : hash_round(&test);
    if (!good || !ok(cyclotome_hash_stream_finish(&test.transcript, digest)))
        return false;
    for (size_t i = 0; i < COUNT(answers); i++)
        if (strcmp(answers[i].name, of->name) == 0)
            return strcmp(answers[i].digest, to_hex(digest, sizeof digest)) == 0;
    return false;
}

static unsigned fails(const scheme *of)
{
    const bool good = gives_its_answer(of);
    printf("%-16s %s\n", of->name, good ? "ok" : "FAILED");
    return !good;
}

static int selftest(const arguments *given)
{
    const scheme *chosen = chosen_schemes(given);
    for (const scheme *each = chosen; each->name; each++)
        if (each->rsa_bits % 1024 != 0)
            die("%s: there are known answers for RSA-2048, RSA-3072 and RSA-4096 alone", each->name);
    printf("Back end: %s\n", cyclotome_backend());
    unsigned failures = fails(&(scheme){.name = "hashes"});
    for (const scheme *each = chosen; each->name; each++)
        failures += fails(each);
    fflush(stdout);
    if (failures > 0)
        complain("selftest: %u failed; do not use this build", failures);
    return failures > 0 ? EXIT_REJECTED : EXIT_OK;
}

const command selftest_command = {
    .name = "selftest",
    .takes_schemes = true,
    .summary = "check this build against known answers",
    .details = "Runs the hashes and the schemes on fixed inputs and compares all that they give with\n"
               "known answers. Exits with 1 if any differs.\n",
    .examples = "  cyclotome selftest\n"
                "  CYCLOTOME_BACKEND=portable cyclotome selftest ML-DSA-65\n",
    .run = selftest,
};

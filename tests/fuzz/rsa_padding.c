/* The decoders of PSS, OAEP and PKCS#1 v1.5 accept exactly what RFC 8017 does. The linker replaces both
 * exponentiations with a copy, so a signature or ciphertext is its own block. A block is made valid and then
 * edited before its masking, which a fuzzer could not undo. */
#include "fuzz.h"
#include "scheme/rsa/padding.h"

cyclotome_status __wrap_cy_rsa_public_power(uint8_t *out, const uint8_t *in, const cy_rsa_public *pk)
{
    memmove(out, in, cy_rsa_size(pk));
    return CYCLOTOME_OK;
}

cyclotome_status __wrap_cy_rsa_secret_power(uint8_t *out, const uint8_t *in, const cy_rsa_secret *sk)
{
    return __wrap_cy_rsa_public_power(out, in, &sk->pk.inside);
}

static cy_rsa_secret key;
static const uint8_t digest[CYCLOTOME_HASH_MAX_SIZE] = {1, 2, 3};

typedef struct {
    cyclotome_hash_id hash;
    size_t bits, size, hash_size, len; /* `len` is that of the salt or the message */
    uint8_t *block;
} trial;

/* Zeros, a one, and `len` bytes. */
static void pad(uint8_t *data, size_t size, size_t len)
{
    memset(data, 0x55, size);
    memset(data, 0, size - len);
    data[size - len - 1] = 1;
}

/* The length after the zeros and the one, or SIZE_MAX. */
static size_t unpad(const uint8_t *data, size_t size)
{
    size_t zeros = 0;
    while (zeros < size && data[zeros] == 0)
        zeros++;
    return zeros < size && data[zeros] == 1 ? size - zeros - 1 : SIZE_MAX;
}

static void check_oaep(trial t, input *in)
{
    const size_t data_len = t.size - 1 - t.hash_size, limit = data_len - t.hash_size - 1;
    uint8_t *seed = t.block + 1, *data = seed + t.hash_size, *msg = malloc(limit);
    uint8_t label_hash[CYCLOTOME_HASH_MAX_SIZE], plain[CYCLOTOME_RSA_MAX_SIZE];
    CLAIM(cyclotome_hash(t.hash, label_hash, digest, 3) == CYCLOTOME_OK);
    memcpy(data, label_hash, t.hash_size);
    pad(data + t.hash_size, limit + 1, t.len % (limit + 1));
    edit(t.block, t.size, in, in->left / 3);
    const size_t expected = t.block[0] == 0 && memcmp(data, label_hash, t.hash_size) == 0
                                ? unpad(data + t.hash_size, limit + 1)
                                : SIZE_MAX;
    memcpy(plain, t.block, t.size);
    cy_rsa_mask(data, data_len, t.hash, t.hash_size, seed, t.hash_size);
    cy_rsa_mask(seed, t.hash_size, t.hash, t.hash_size, data, data_len);

    size_t len = 1;
    const cyclotome_status status = cyclotome_rsa_oaep_decrypt(msg, &len, limit, t.hash, t.block, t.size,
                                                               digest, 3, (const void *)&key, NULL);
    if (expected == SIZE_MAX)
        CLAIM(status == CYCLOTOME_DECRYPTION_FAILED && len == 0 && all_zero(msg, limit));
    else
        CLAIM(status == CYCLOTOME_OK && len == expected && memcmp(msg, plain + t.size - len, len) == 0);
    free(msg);
}

static void check_pss(trial t, input *in)
{
    const size_t encoded_len = (t.bits + 6) / 8, data_len = encoded_len - t.hash_size - 1,
                 salt_len = t.len % data_len;
    const uint8_t kept = (uint8_t)(0xFF >> (8 * encoded_len - (t.bits - 1)));
    uint8_t *data = t.block + t.size - encoded_len, *salted = data + data_len,
            wanted[CYCLOTOME_HASH_MAX_SIZE];
    const size_t asked = take(in, 1) & 1 ? CYCLOTOME_RSA_ANY_SALT : salt_len;
    pad(data, data_len, salt_len);
    cy_pss_hash(salted, t.hash, digest, t.hash_size, salted - salt_len, salt_len);
    t.block[t.size - 1] = 0xBC;
    edit(t.block, t.size, in, in->left / 3);

    const size_t found = unpad(data, data_len);
    bool valid = all_zero(t.block, t.size - encoded_len) && t.block[t.size - 1] == 0xBC && data[0] <= kept &&
                 found != SIZE_MAX && (asked == found || asked == CYCLOTOME_RSA_ANY_SALT);
    if (valid) {
        cy_pss_hash(wanted, t.hash, digest, t.hash_size, salted - found, found);
        valid = memcmp(wanted, salted, t.hash_size) == 0;
    }
    const uint8_t excess = data[0] & (uint8_t)~kept;
    cy_rsa_mask(data, data_len, t.hash, t.hash_size, salted, t.hash_size);
    data[0] = (data[0] & kept) | excess;
    CLAIM(cyclotome_rsa_pss_verify(t.block, t.size, t.hash, digest, t.hash_size, asked, &key.pk.outside) ==
          (valid ? CYCLOTOME_OK : CYCLOTOME_BAD_SIGNATURE));
}

static void check_pkcs1(trial t, input *in)
{
    uint8_t only[CYCLOTOME_RSA_MAX_SIZE];
    CLAIM(cyclotome_rsa_pkcs1_sign(only, t.size, t.hash, digest, t.hash_size, (const void *)&key, NULL) ==
          CYCLOTOME_OK);
    memcpy(t.block, only, t.size);
    edit(t.block, t.size, in, in->left / 3);
    CLAIM(cyclotome_rsa_pkcs1_verify(t.block, t.size, t.hash, digest, t.hash_size, &key.pk.outside) ==
          (memcmp(t.block, only, t.size) == 0 ? CYCLOTOME_OK : CYCLOTOME_BAD_SIGNATURE));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const checks[])(trial, input *) = {check_oaep, check_pss, check_pkcs1};
    input in = {data, size};
    trial t;
    const size_t kind = take(&in, 1) % 3;
    t.hash = (cyclotome_hash_id)(1 + take(&in, 1) % (CYCLOTOME_SHAKE128 - 1));
    t.bits = 2048 + take(&in, 2) % 2049;
    t.len = take(&in, 2);
    t.size = (t.bits + 7) / 8;
    t.hash_size = cyclotome_hash_size(t.hash);
    t.block = calloc(t.size, 1);
    key.label = cy_rsa_label(true);
    key.pk.inside.label = cy_rsa_label(false);
    key.pk.inside.bits = (uint16_t)t.bits;
    checks[kind](t, &in);
    free(t.block);
    return 0;
}

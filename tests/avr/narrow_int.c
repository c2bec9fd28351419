/* Prints checksums of one PART of the library's work, which must be the same on an AVR as on the host. */
/* lint: host avr -DPART=hashes */
#include <cyclotome/cyclotome.h>
#include <cyclotome/keyfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void must(cyclotome_status status)
{
    if (status != CYCLOTOME_OK) {
        printf("status %d\n", (int)status);
        exit(2);
    }
}

static void show(const uint8_t *bytes, size_t len)
{
    uint32_t sum = 0;
    while (len-- > 0)
        sum = sum * 31 + *bytes++;
    printf("%08lx\n", (unsigned long)sum);
}

static int count_up(void *state, uint8_t *out, size_t len)
{
    (void)state;
    for (size_t i = 0; i < len; i++)
        out[i] = (uint8_t)(0x80 + 37 * i);
    return 0;
}

static const cyclotome_rng rng = {count_up, NULL};

/* SHA-256 and SHA-512 get more bytes and more bits, in that order, than 16 bits can count. */
void hashes(void)
{
    static uint8_t piece[301], digest[CYCLOTOME_HASH_MAX_SIZE];
    must(cyclotome_random(piece, sizeof piece, &rng));
    for (int id = CYCLOTOME_SHA256; id <= CYCLOTOME_SHAKE256; id++) {
        const cyclotome_hash_id hash = cyclotome_hash_find(cyclotome_hash_name((cyclotome_hash_id)id));
        cyclotome_hash_stream stream;
        must(cyclotome_hash_start(hash, &stream));
        for (int left = hash == CYCLOTOME_SHA256 ? 220 : hash == CYCLOTOME_SHA512 ? 28 : 2; left > 0; left--)
            must(cyclotome_hash_stream_update(&stream, piece, sizeof piece));
        must(cyclotome_hash_stream_finish(&stream, digest));
        show(digest, cyclotome_hash_size(hash));
    }
}

void prehashed_signatures(void)
{
    static uint8_t pk[CYCLOTOME_MLDSA44_PUBLIC_KEY_SIZE], sk[CYCLOTOME_MLDSA44_SECRET_KEY_SIZE];
    static uint8_t sig[CYCLOTOME_MLDSA44_SIGNATURE_SIZE];
    const cyclotome_sig *scheme = cyclotome_sig_find("ml-dsa-44");
    must(cyclotome_sig_keygen(scheme, pk, sk, &rng));
    must(cyclotome_sig_public_key(scheme, pk, sk, sizeof sk));
    must(cyclotome_sig_sign_prehashed(scheme, sig, CYCLOTOME_SHA256, pk, 32, pk, 255, sk, sizeof sk, &rng));
    show(sig, sizeof sig);
    must(cyclotome_sig_verify_prehashed(scheme, sig, sizeof sig, CYCLOTOME_SHA256, pk, 32, pk, 255, pk,
                                        sizeof pk));
}

/* A key takes half the RAM, which leaves room for the smallest set's seed alone. */
void key_files(void)
{
    static cyclotome_key key;
    static uint8_t file[256];
    size_t len = 0;
    must(cyclotome_key_generate(&key, "ML-KEM-512", &rng));
    for (int encoding = CYCLOTOME_PEM; encoding <= CYCLOTOME_DER; encoding++) {
        must(cyclotome_key_save(file, &len, sizeof file, &key, CYCLOTOME_FORM_SEED,
                                (cyclotome_key_encoding)encoding));
        show(file, len);
        must(cyclotome_key_load(&key, NULL, file, len));
        const uint8_t *sk = cyclotome_key_bytes(&len, &key, CYCLOTOME_FORM_EXPANDED);
        show(sk, len);
        printf("%u\n", (unsigned)cyclotome_key_file_size(&key, CYCLOTOME_FORM_BOTH,
                                                         (cyclotome_key_encoding)encoding));
    }
}

void planted_shift(void)
{
    static volatile int bits = 16;
    printf("%d\n", 1 << bits);
}

void planted_overflow(void)
{
    static volatile int factor = 256;
    printf("%d\n", factor * factor);
}

int main(void)
{
    PART();
    return 0;
}

/* A bootloader's check: is the image in flash signed by both keys built in here? A forger must then
 * break RSA and ML-DSA alike. The image is hashed piece by piece, so it may be far larger than RAM. */
/* lint: cortex-m4 avr -Iboards */
#include <cyclotome/mldsa.h>
#include <cyclotome/rsa.h>
#include <stdbool.h>

#include "board.h"

#ifdef __AVR__
#define FLASH __flash
#else
#define FLASH
#endif

/* From flash.S. A device would take the image's size from a header, after checking that it fits the slot. */
extern const FLASH uint8_t mldsa_key[], mldsa_signature[], rsa_modulus[], rsa_signature[], image[];
extern const FLASH uint32_t image_size;

#define RSA_SIZE 256
#define DIGEST_SIZE 32

/* An ML-DSA signature made for any other purpose is not accepted. Keep the RSA key for this one alone. */
static const uint8_t context[] = {'b', 'o', 'o', 't'};

/* Stands for the driver of whatever memory holds the image. */
static void read_flash(uint8_t *out, const FLASH uint8_t *from, size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = from[i];
}

static int read_key(void *state, uint8_t *out, size_t offset, size_t len)
{
    (void)state;
    read_flash(out, mldsa_key + offset, len);
    return 0;
}

static const cyclotome_reader key = {read_key, NULL};

/* Reads the image once, so that both signatures are checked against the same bytes. */
static bool hash_image(uint8_t mu[CYCLOTOME_MU_SIZE], uint8_t digest[DIGEST_SIZE])
{
    cyclotome_sig_stream for_mldsa;
    cyclotome_hash_stream for_rsa;
    uint8_t page[256];
    bool ok =
        cyclotome_mldsa65_start_verifying_reader(&for_mldsa, context, sizeof context, &key) == CYCLOTOME_OK &&
        cyclotome_hash_start(CYCLOTOME_SHA256, &for_rsa) == CYCLOTOME_OK;
    for (uint32_t done = 0; ok && done < image_size; done += sizeof page) {
        const size_t len = image_size - done < sizeof page ? (size_t)(image_size - done) : sizeof page;
        read_flash(page, image + done, len);
        ok = cyclotome_sig_stream_update(&for_mldsa, page, len) == CYCLOTOME_OK &&
             cyclotome_hash_stream_update(&for_rsa, page, len) == CYCLOTOME_OK;
    }
    return ok && cyclotome_sig_stream_finish(&for_mldsa, mu) == CYCLOTOME_OK &&
           cyclotome_hash_stream_finish(&for_rsa, digest) == CYCLOTOME_OK;
}

/* Room for either signature, and for RSA's key. */
static union {
    uint8_t mldsa[CYCLOTOME_MLDSA65_SIGNATURE_SIZE];
    struct {
        cyclotome_rsa_public_key key;
        uint8_t number[RSA_SIZE];
    } rsa;
} room;

static bool rsa_accepts(const uint8_t digest[DIGEST_SIZE])
{
    static const uint8_t e[] = {1, 0, 1};
    read_flash(room.rsa.number, rsa_modulus, RSA_SIZE);
    if (cyclotome_rsa_import_public_key(&room.rsa.key, room.rsa.number, RSA_SIZE, e, sizeof e) !=
        CYCLOTOME_OK)
        return false;
    read_flash(room.rsa.number, rsa_signature, RSA_SIZE);
    return cyclotome_rsa_pkcs1_verify(room.rsa.number, RSA_SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE,
                                      &room.rsa.key) == CYCLOTOME_OK;
}

static bool mldsa_accepts(const uint8_t mu[CYCLOTOME_MU_SIZE])
{
    read_flash(room.mldsa, mldsa_signature, sizeof room.mldsa);
    return cyclotome_mldsa65_verify_mu_reader(room.mldsa, mu, &key) == CYCLOTOME_OK;
}

int main(void)
{
    uint8_t mu[CYCLOTOME_MU_SIZE], digest[DIGEST_SIZE];
    if (!hash_image(mu, digest) || !rsa_accepts(digest) || !mldsa_accepts(mu)) {
        board_print("boot: image refused\n");
        return 1;
    }
    board_print("boot: image accepted\n"); /* a device would jump to it now */
    return 0;
}

/* A bootloader's check: is the image in flash signed by the key built in here?
 * The image is hashed piece by piece, so it may be far larger than RAM. */
/* lint: cortex-m4 avr -Iboards */
#include <cyclotome/mldsa.h>

#include "board.h"

#ifdef __AVR__
#define FLASH __flash
#else
#define FLASH
#endif

/* From flash.S. A device would take the image's size from a header, after checking that it fits the slot. */
extern const FLASH uint8_t public_key[], signature[], image[];
extern const FLASH uint32_t image_size;

/* A signature made for any other purpose is not accepted. */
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
    read_flash(out, public_key + offset, len);
    return 0;
}

static const cyclotome_reader key = {read_key, NULL};

static cyclotome_status hash_image(uint8_t mu[CYCLOTOME_MU_SIZE])
{
    cyclotome_sig_stream stream;
    uint8_t page[256];
    cyclotome_status status =
        cyclotome_mldsa65_start_verifying_reader(&stream, context, sizeof context, &key);
    for (uint32_t done = 0; status == CYCLOTOME_OK && done < image_size; done += sizeof page) {
        const size_t len = image_size - done < sizeof page ? (size_t)(image_size - done) : sizeof page;
        read_flash(page, image + done, len);
        status = cyclotome_sig_stream_update(&stream, page, len);
    }
    return status == CYCLOTOME_OK ? cyclotome_sig_stream_finish(&stream, mu) : status;
}

int main(void)
{
    static uint8_t sig[CYCLOTOME_MLDSA65_SIGNATURE_SIZE];
    uint8_t mu[CYCLOTOME_MU_SIZE];
    read_flash(sig, signature, sizeof sig);
    if (hash_image(mu) != CYCLOTOME_OK || cyclotome_mldsa65_verify_mu_reader(sig, mu, &key) != CYCLOTOME_OK) {
        board_print("boot: image refused\n");
        return 1;
    }
    board_print("boot: image accepted\n"); /* a device would jump to it now */
    return 0;
}

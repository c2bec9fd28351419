/* Makes SIGNATURES signatures, and verifies the first ROUNDS. With READER the keys stay in flash. */
/* lint: cortex-m4 avr -Iboards -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65 -DROUNDS=1 -DSIGNATURES=2 */
#include "inputs.h"
#include "per_set.h"

extern const CY_FLASH uint8_t flash_pk[], flash_sk[];

static _Alignas(4) uint8_t sig[SIG_SIZE], message[59];

#ifdef READER
static _Alignas(4) uint8_t mu[CYCLOTOME_MU_SIZE];

static CY_NOINLINE cyclotome_status hash_message(void)
{
    cyclotome_sig_stream stream;
    if (CALL(start_signing_reader)(&stream, NULL, 0, FLASH_READER(flash_sk, SK_SIZE)) != CYCLOTOME_OK ||
        cyclotome_sig_stream_update(&stream, message, sizeof message) != CYCLOTOME_OK)
        return CYCLOTOME_READ_FAILED;
    return cyclotome_sig_stream_finish(&stream, mu);
}

static cyclotome_status sign(void)
{
    const cyclotome_status status = hash_message();
    return status != CYCLOTOME_OK ? status
                                  : CALL(sign_mu_reader)(sig, mu, FLASH_READER(flash_sk, SK_SIZE), RNG);
}

static cyclotome_status verify(void)
{
    return CALL(verify_mu_reader)(sig, mu, FLASH_READER(flash_pk, PK_SIZE));
}
#else
static _Alignas(4) uint8_t key[SK_SIZE];

static cyclotome_status sign(void)
{
    copy_from_flash(key, flash_sk, SK_SIZE);
    return CALL(sign)(sig, message, sizeof message, NULL, 0, key, RNG);
}

static cyclotome_status verify(void)
{
    copy_from_flash(key, flash_pk, PK_SIZE);
    return CALL(verify)(sig, message, sizeof message, NULL, 0, key);
}
#endif

int main(void)
{
    for (unsigned round = 0; round < SIGNATURES; round++) {
        next_bytes(NULL, message, sizeof message);
        if (sign() != CYCLOTOME_OK || (round < ROUNDS && verify() != CYCLOTOME_OK))
            return 1;
    }
    return 0;
}

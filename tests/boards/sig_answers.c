/* Known answers and bad input for one signature scheme. Every buffer starts OFFSET bytes past a word. */
/* lint: cortex-m4 avr -Iboards -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65 -DSTANDARD=1 -DOFFSET=1 */
#include "known.h"

/* An AVR has no room for the larger sets' keys beside a signature, so each step has buffers of its own. */
#ifdef __AVR__
#define KEYS_FIT_IN_RAM (SK_SIZE < 3000)
#else
#define KEYS_FIT_IN_RAM true
#endif

#define BUFFER(name, size)                              \
    _Alignas(4) uint8_t name##_memory[OFFSET + (size)]; \
    uint8_t *const name = name##_memory + OFFSET

#define SK_READER FLASH_READER(known_sk, SK_SIZE)
#define PK_READER FLASH_READER(known_pk, PK_SIZE)
#define RNG FLASH_RNG(known_randomness, 32)

static CY_NOINLINE bool makes_the_known_keys(void)
{
    BUFFER(pk, PK_SIZE);
    BUFFER(sk, SK_SIZE);
    REQUIRE(CALL(keygen)(pk, sk, NULL) == CYCLOTOME_NO_RNG);
    REQUIRE(CALL(keygen)(pk, sk, FLASH_RNG(known_seed, CYCLOTOME_MLDSA_SEED_SIZE)) == CYCLOTOME_OK);
    REQUIRE(is_known(pk, known_pk, PK_SIZE) && is_known(sk, known_sk, SK_SIZE));
    return true;
}

static CY_NOINLINE bool hashes_the_message(uint8_t *mu, const uint8_t *message, bool signing)
{
    cyclotome_sig_stream stream;
    memset(mu, 0, CYCLOTOME_MU_SIZE);
    REQUIRE((signing ? CALL(start_signing_reader)(&stream, NULL, 0, SK_READER)
                     : CALL(start_verifying_reader)(&stream, NULL, 0, PK_READER)) == CYCLOTOME_OK);
    REQUIRE(cyclotome_sig_stream_update(&stream, message, MESSAGE_SIZE) == CYCLOTOME_OK);
    REQUIRE(cyclotome_sig_stream_finish(&stream, mu) == CYCLOTOME_OK);
    return true;
}

static CY_NOINLINE bool works_with_keys_in_flash(const uint8_t *message)
{
    BUFFER(sig, SIG_SIZE);
    BUFFER(mu, CYCLOTOME_MU_SIZE);
    REQUIRE(hashes_the_message(mu, message, true));
    REQUIRE(CALL(sign_mu_reader)(sig, mu, SK_READER, RNG) == CYCLOTOME_OK);
    REQUIRE(is_known(sig, known_sig, SIG_SIZE));
    REQUIRE(hashes_the_message(mu, message, false));
    REQUIRE(CALL(verify_mu_reader)(sig, mu, PK_READER) == CYCLOTOME_OK);
    mu[0] ^= 1;
    REQUIRE(CALL(verify_mu_reader)(sig, mu, PK_READER) == CYCLOTOME_BAD_SIGNATURE);
    if (KEYS_FIT_IN_RAM) { /* this adds nothing for the others but time */
        REQUIRE(CALL(verify_mu_reader)(sig, mu, FLASH_READER(known_pk, 40)) == CYCLOTOME_READ_FAILED);
        REQUIRE(CALL(sign_mu_reader)(sig, mu, FLASH_READER(known_sk, 200), RNG) == CYCLOTOME_READ_FAILED);
    }
    return true;
}

#ifdef __AVR__ /* where they do not exist */
#define works_with_prepared_keys(sig, message, pk, sk) true
#else
static bool works_with_prepared_keys(uint8_t *sig, const uint8_t *message, const uint8_t *pk,
                                     const uint8_t *sk)
{
    static CALL(prepared_public_key) public_key;
    static CALL(prepared_secret_key) secret_key;
    memset(sig, 0, SIG_SIZE);
    REQUIRE(CALL(prepare_secret_key)(&secret_key, sk) == CYCLOTOME_OK);
    REQUIRE(CALL(sign_prepared)(sig, message, MESSAGE_SIZE, NULL, 0, &secret_key, RNG) == CYCLOTOME_OK);
    REQUIRE(is_known(sig, known_sig, SIG_SIZE));
    REQUIRE(CALL(prepare_public_key)(&public_key, pk) == CYCLOTOME_OK);
    REQUIRE(CALL(verify_prepared)(sig, message, MESSAGE_SIZE, NULL, 0, &public_key) == CYCLOTOME_OK);
    return true;
}
#endif

static CY_NOINLINE bool works_with_keys_in_ram(const uint8_t *message)
{
    BUFFER(pk, PK_SIZE);
    BUFFER(sk, SK_SIZE);
    BUFFER(sig, SIG_SIZE);
    copy_from_flash(sk, known_sk, SK_SIZE);
    REQUIRE(CALL(public_key)(pk, sk) == CYCLOTOME_OK && is_known(pk, known_pk, PK_SIZE));
    REQUIRE(!STANDARD || CALL(sign)(sig, message, MESSAGE_SIZE, NULL, 0, sk, NULL) == CYCLOTOME_NO_RNG);
    REQUIRE(CALL(sign)(sig, message, MESSAGE_SIZE, NULL, 0, sk, RNG) == CYCLOTOME_OK);
    REQUIRE(is_known(sig, known_sig, SIG_SIZE));
    REQUIRE(CALL(verify)(sig, message, MESSAGE_SIZE, NULL, 0, pk) == CYCLOTOME_OK);
    return works_with_prepared_keys(sig, message, pk, sk);
}

int main(void)
{
    BUFFER(message, MESSAGE_SIZE);
    copy_from_flash(message, known_message, MESSAGE_SIZE);
    return !(makes_the_known_keys() && works_with_keys_in_flash(message) &&
             (!KEYS_FIT_IN_RAM || works_with_keys_in_ram(message)));
}

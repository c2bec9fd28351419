/* Known answers and bad input for one KEM. Every buffer starts OFFSET bytes past a word. */
/* lint: cortex-m4 avr -Iboards -DSET=mlkem768 -DSET_IN_CAPITALS=MLKEM768 -DSTANDARD=1 -DOFFSET=1 */
#include "known.h"

static _Alignas(4) uint8_t memory[OFFSET + PK_SIZE + SK_SIZE + CT_SIZE + SECRET_SIZE];
static uint8_t *const pk = memory + OFFSET;
static uint8_t *const sk = memory + OFFSET + PK_SIZE;
static uint8_t *const ct = memory + OFFSET + PK_SIZE + SK_SIZE;
static uint8_t *const ss = memory + OFFSET + PK_SIZE + SK_SIZE + CT_SIZE;

static bool gives_the_known_answers(void)
{
    REQUIRE(CALL(keygen)(pk, sk, FLASH_RNG(known_draws, KEYGEN_BYTES)) == CYCLOTOME_OK);
    REQUIRE(is_known(pk, known_pk, PK_SIZE) && is_known(sk, known_sk, SK_SIZE));
    REQUIRE(CALL(encaps)(ct, ss, pk, FLASH_RNG(known_randomness, ENCAPS_BYTES)) == CYCLOTOME_OK);
    REQUIRE(is_known(ct, known_ct, CT_SIZE) && is_known(ss, known_ss, SECRET_SIZE));
    memset(ss, 0, SECRET_SIZE);
    REQUIRE(CALL(decaps)(ss, ct, sk) == CYCLOTOME_OK && is_known(ss, known_ss, SECRET_SIZE));
    ct[0] ^= 1;
    REQUIRE(CALL(decaps)(ss, ct, sk) == CYCLOTOME_OK && is_known(ss, known_rejection, SECRET_SIZE));
    memset(pk, 0, PK_SIZE);
    REQUIRE(CALL(public_key)(pk, sk) == CYCLOTOME_OK && is_known(pk, known_pk, PK_SIZE));
    return true;
}

#if PREPARED_KEYS_FIT
static CY_NOINLINE bool works_with_prepared_keys(void)
{
    union {
        CALL(prepared_public_key) public_key;
        CALL(prepared_secret_key) secret_key;
    } prepared;
    REQUIRE(CALL(prepare_public_key)(&prepared.public_key, pk) == CYCLOTOME_OK);
    REQUIRE(CALL(encaps_prepared)(ct, ss, &prepared.public_key, FLASH_RNG(known_randomness, ENCAPS_BYTES)) ==
            CYCLOTOME_OK);
    REQUIRE(is_known(ct, known_ct, CT_SIZE) && is_known(ss, known_ss, SECRET_SIZE));
    memset(ss, 0, SECRET_SIZE);
    REQUIRE(CALL(prepare_secret_key)(&prepared.secret_key, sk) == CYCLOTOME_OK);
    REQUIRE(CALL(decaps_prepared)(ss, ct, &prepared.secret_key) == CYCLOTOME_OK);
    return is_known(ss, known_ss, SECRET_SIZE);
}
#else
#define works_with_prepared_keys() true
#endif

static bool refuses_bad_keys(void)
{
    pk[PK_SIZE - 33] = 0xFF;
    REQUIRE(CALL(encaps)(ct, ss, pk, FLASH_RNG(known_randomness, ENCAPS_BYTES)) ==
            CYCLOTOME_KEY_OUT_OF_RANGE);
    sk[SK_SIZE - 33] ^= 1;
    REQUIRE(CALL(decaps)(ss, ct, sk) == CYCLOTOME_KEY_INCONSISTENT);
    return true;
}

static bool makes_nothing_without_a_generator(void)
{
    copy_from_flash(pk, known_pk, PK_SIZE);
    REQUIRE(CALL(encaps)(ct, ss, pk, NULL) == CYCLOTOME_NO_RNG);
    REQUIRE(CALL(keygen)(pk, sk, NULL) == CYCLOTOME_NO_RNG);
    for (size_t i = 0; i < SK_SIZE; i++)
        REQUIRE(sk[i] == 0 && ss[i % SECRET_SIZE] == 0);
    return true;
}

int main(void)
{
    return !(gives_the_known_answers() && works_with_prepared_keys() && (!STANDARD || refuses_bad_keys()) &&
             makes_nothing_without_a_generator());
}

/* Traces each operation of one KEM with two sets of secrets. */
/* lint: cortex-m4 avr -Iboards -DSET=mlkem768 -DSET_IN_CAPITALS=MLKEM768 -DSTANDARD=1 -DFURTHER_CALLS=1 */
#include "known.h"
#include "secrets.h"

static uint8_t pk[PK_SIZE], sk[SK_SIZE], ct[CT_SIZE], ss[SECRET_SIZE];

/* The second key rejects the ciphertext that the first accepts. */
static void vary_secrets(unsigned variant)
{
    vary_randomness(variant, known_draws, KEYGEN_BYTES);
    copy_from_flash(pk, known_pk, PK_SIZE);
    copy_from_flash(sk, variant ? known_other_sk : known_sk, SK_SIZE);
    copy_from_flash(ct, known_ct, CT_SIZE);
}

static void keygen(void)
{
    expect_success(CALL(keygen)(pk, sk, &rng));
}

static void encaps(void)
{
    expect_success(CALL(encaps)(ct, ss, pk, &rng));
}

static void decaps(void)
{
    expect_success(CALL(decaps)(ss, ct, sk));
}

/* The second key is inconsistent, and only a replayed verdict says otherwise. */
static void check_key(void)
{
    const cyclotome_status status = CALL(public_key)(pk, sk);
    expect_success(status == CYCLOTOME_KEY_INCONSISTENT ? CYCLOTOME_OK : status);
}

#if FURTHER_CALLS && PREPARED_KEYS_FIT
static union {
    CALL(prepared_public_key) public_key;
    CALL(prepared_secret_key) secret_key;
} prepared;

static void encaps_prepared(void)
{
    expect_success(CALL(prepare_public_key)(&prepared.public_key, pk));
    expect_success(CALL(encaps_prepared)(ct, ss, &prepared.public_key, &rng));
}

static void decaps_prepared(void)
{
    expect_success(CALL(prepare_secret_key)(&prepared.secret_key, sk));
    expect_success(CALL(decaps_prepared)(ss, ct, &prepared.secret_key));
}
#endif

#if FURTHER_CALLS
static uint8_t seed[64];

static void vary_seed(unsigned variant)
{
    vary_secrets(variant);
    draw(NULL, seed, sizeof seed);
}

static void keygen_from_seed(void)
{
    expect_success(CALL(keygen_from_seed)(pk, sk, seed));
}
#endif

int main(void)
{
    if (STANDARD || !FURTHER_CALLS) /* the others are slow, and from a seed take the same steps */
        TRACE(vary_secrets, keygen);
    TRACE(vary_secrets, encaps);
    TRACE(vary_secrets, decaps);
    TRACE(vary_secrets, check_key);
#if FURTHER_CALLS
    TRACE(vary_seed, keygen_from_seed);
#if PREPARED_KEYS_FIT
    TRACE(vary_secrets, encaps_prepared);
    TRACE(vary_secrets, decaps_prepared);
#endif
#endif
    return failures != 0;
}

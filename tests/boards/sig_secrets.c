/* Traces each secret operation of one scheme with two sets of secrets. Each group has buffers of its own,
 * since an AVR has no room for them all. */
/* lint: cortex-m4 avr -Iboards -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65 -DSTANDARD=1 -DFURTHER_CALLS=1 */
#include "known.h"
#include "secrets.h"

#ifdef __AVR__
#define SIGNS_FROM_RAM (SK_SIZE < 4500)
#else
#define SIGNS_FROM_RAM true
#endif

static uint8_t *sk, *pk_or_sig, message[CYCLOTOME_MU_SIZE];

static void vary_seed(unsigned variant)
{
    vary_randomness(variant, known_seed, CYCLOTOME_MLDSA_SEED_SIZE);
}

static void vary_coins(unsigned variant)
{
    vary_randomness(variant, known_randomness, 32);
}

/* K, s1, s2 and t0 all change; rho and tr are public. */
static void vary_key(unsigned variant)
{
    vary_coins(variant);
    copy_from_flash(sk, variant ? known_other_sk : known_sk, SK_SIZE);
}

static void keygen(void)
{
    expect_success(CALL(keygen)(pk_or_sig, sk, &rng));
}

static void sign(void)
{
    expect_success(CALL(sign)(pk_or_sig, message, MESSAGE_SIZE, NULL, 0, sk, &rng));
}

/* The second key is inconsistent, and only a replayed verdict says otherwise. */
static void check_key(void)
{
    const cyclotome_status status = CALL(public_key)(pk_or_sig, sk);
    expect_success(status == CYCLOTOME_KEY_INCONSISTENT ? CYCLOTOME_OK : status);
}

/* It reads both keys, or else its own addresses would differ. */
static int read_either_key(void *state, uint8_t *out, size_t offset, size_t len)
{
    (void)state;
    for (; len > 0; len--, offset++)
        *out++ = known_sk[offset] ^ ((known_sk[offset] ^ known_other_sk[offset]) & randomness.flip);
    return 0;
}

static void sign_from_flash(void)
{
    expect_success(
        CALL(sign_mu_reader)(pk_or_sig, message, &(cyclotome_reader){read_either_key, NULL}, &rng));
}

#ifndef __AVR__
static void sign_prepared(void)
{
    static CALL(prepared_secret_key) prepared;
    expect_success(CALL(prepare_secret_key)(&prepared, sk));
    expect_success(CALL(sign_prepared)(pk_or_sig, message, MESSAGE_SIZE, NULL, 0, &prepared, &rng));
}
#endif

static CY_NOINLINE void trace_keygen(void)
{
    uint8_t keys[SK_SIZE + PK_SIZE];
    sk = keys, pk_or_sig = keys + SK_SIZE;
    TRACE(vary_seed, keygen);
    sk = pk_or_sig = NULL;
}

static CY_NOINLINE void trace_with_the_key_in_ram(void)
{
    uint8_t key_and_sig[SK_SIZE + SIG_SIZE];
    sk = key_and_sig, pk_or_sig = key_and_sig + SK_SIZE;
    TRACE(vary_key, sign);
    TRACE(vary_key, check_key);
#ifndef __AVR__
    if (FURTHER_CALLS)
        TRACE(vary_key, sign_prepared);
#endif
    sk = pk_or_sig = NULL;
}

static CY_NOINLINE void trace_with_the_key_in_flash(void)
{
    uint8_t sig[SIG_SIZE];
    pk_or_sig = sig;
    copy_from_flash(message, known_mu, CYCLOTOME_MU_SIZE);
    TRACE(vary_coins, sign_from_flash);
    pk_or_sig = NULL;
}

int main(void)
{
    copy_from_flash(message, known_message, MESSAGE_SIZE);
    trace_keygen();
    if (SIGNS_FROM_RAM)
        trace_with_the_key_in_ram();
    if (FURTHER_CALLS)
        trace_with_the_key_in_flash();
    return failures != 0;
}

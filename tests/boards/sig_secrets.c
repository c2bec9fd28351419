/* Traces each secret operation of one scheme with two sets of secrets. */
/* lint: cortex-m4 avr -Iboards -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65 -DSTANDARD=1 */
#include "secrets.h"

enum { ROWS = (PK_SIZE - 32) / 320, T0_SIZE = ROWS * 416, K_START = 32, S_START = STANDARD ? 128 : 96 };

static uint8_t sk[SK_SIZE], pk_or_sig[SIG_SIZE], message[MESSAGE_SIZE];

/* K, s1, s2 and t0 all change; rho and tr are public. */
static void vary_secrets(unsigned variant)
{
    vary_randomness(variant);
    copy_from_flash(sk, known_sk, SK_SIZE);
    if (variant != 0) {
        memset(sk + K_START, 0, 32);
        shift_coefficients(sk + S_START, SK_SIZE - S_START - T0_SIZE);
        shift_coefficients(sk + SK_SIZE - T0_SIZE, T0_SIZE);
    }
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

int main(void)
{
    copy_from_flash(message, known_message, MESSAGE_SIZE);
    trace_variants(vary_secrets, keygen, 2);
    trace_variants(vary_secrets, sign, 2);
    trace_variants(vary_secrets, check_key, 2);
    return failures != 0;
}

/* Traces each operation of one KEM with two sets of secrets. */
/* lint: cortex-m4 avr -Iboards -DSET=mlkem768 -DSET_IN_CAPITALS=MLKEM768 */
#include "secrets.h"

static uint8_t pk[PK_SIZE], sk[SK_SIZE], ct[CT_SIZE], ss[SECRET_SIZE];

/* The second key rejects the ciphertext that the first accepts. */
static void vary_secrets(unsigned variant)
{
    vary_randomness(variant);
    copy_from_flash(pk, known_pk, PK_SIZE);
    copy_from_flash(sk, known_sk, SK_SIZE);
    copy_from_flash(ct, known_ct, CT_SIZE);
    if (variant != 0) {
        shift_coefficients(sk, PK_SIZE - 32);
        memset(sk + SK_SIZE - 32, 0, 32);
    }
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

int main(void)
{
    trace_variants(vary_secrets, keygen, 2);
    trace_variants(vary_secrets, encaps, 2);
    trace_variants(vary_secrets, decaps, 2);
    trace_variants(vary_secrets, check_key, 2);
    return failures != 0;
}

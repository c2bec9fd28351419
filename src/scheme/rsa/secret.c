/* Secret keys: their checks, and what is derived from them. */
#include "base/guard.h"
#include "bignum/integer.h"
#include "scheme/rsa/keys.h"

enum { PRIME_LIMBS = CY_RSA_PRIME_LIMBS, PRODUCT_LIMBS = 2 * PRIME_LIMBS };

typedef struct {
    cy_limb product[PRODUCT_LIMBS], order[2][PRIME_LIMBS], other[2][PRIME_LIMBS], inverse[2][PRIME_LIMBS];
} workspace;

/* Each verdict in this file is revealed: every real key passes. */
static CY_NOINLINE bool factors_fit(workspace *work, cy_rsa_secret *sk)
{
    const cy_limb *n = sk->pk.inside.n;
    for (cy_rsa_prime *prime = sk->primes; prime < sk->primes + 2; prime++) {
        prime->bits = (uint16_t)cy_limbs_reveal_bits(prime->value, PRIME_LIMBS);
        if (prime->bits < CY_RSA_PRIME_MIN_BITS)
            return false;
    }
    cy_limbs_multiply(work->product, sk->primes[0].value, PRIME_LIMBS, sk->primes[1].value, PRIME_LIMBS);
    return cy_reveal_nonzero(
        (unsigned)(cy_limbs_equal(work->product, n, CY_RSA_LIMBS) &
                   cy_limbs_equal_limb(work->product + CY_RSA_LIMBS, 0, PRODUCT_LIMBS - CY_RSA_LIMBS) &
                   cy_limbs_less(sk->d, n, CY_RSA_LIMBS)));
}

/* Reduces d, and checks that e d = 1 modulo each prime less one. */
static CY_NOINLINE bool derive_exponents(workspace *work, cy_rsa_secret *sk)
{
    const cy_rsa_public *pk = &sk->pk.inside;
    cy_limb valid = CY_ALL;
    for (cy_rsa_prime *prime = sk->primes; prime < sk->primes + 2; prime++) {
        const size_t limbs = CY_LIMBS(prime->bits), e_limbs = CY_LIMBS(pk->e_bits);
        cy_limb *order = work->order[0], *rest = work->other[0];
        cy_limbs_resize(order, limbs, prime->value, limbs);
        order[0] ^= 1;
        cy_limbs_divide(NULL, prime->exponent, sk->d, CY_LIMBS(pk->bits), order, limbs, limbs - 1);
        cy_limbs_multiply(work->product, prime->exponent, limbs, pk->e, e_limbs);
        cy_limbs_divide(NULL, rest, work->product, limbs + e_limbs, order, limbs, limbs - 1);
        valid &= cy_limbs_equal_limb(rest, 1, limbs);
    }
    return cy_reveal_nonzero((unsigned)valid);
}

/* Inverts each factor modulo the other by Fermat's theorem, which works only if they are distinct and behave
 * as primes. */
static CY_NOINLINE bool derive_inverse(workspace *work, cy_rsa_secret *sk)
{
    const cy_limb two = 2;
    cy_odd_modulus m[2];
    for (size_t i = 0; i < 2; i++) {
        cy_rsa_prime *prime = &sk->primes[i];
        m[i] = cy_rsa_prime_modulus(prime);
        m[i].r_bits = cy_mod_prepare(prime->r_squared, &m[i], CY_SECRET);
        prime->r_bits = (uint16_t)m[i].r_bits;
        cy_mod_reduce(work->other[i], sk->primes[1 - i].value, PRIME_LIMBS, &m[i]);
        cy_limbs_resize(work->inverse[i], PRIME_LIMBS, work->other[i], CY_LIMBS(m[i].bits));
        cy_limbs_resize(work->order[i], PRIME_LIMBS, &two, 1);
        cy_limbs_subtract(work->order[i], prime->value, work->order[i], CY_ALL, PRIME_LIMBS);
    }
    cy_mod_power_pair((cy_limb *[]){work->inverse[0], work->inverse[1]},
                      (const cy_limb *[]){work->order[0], work->order[1]}, m);
    cy_limbs_resize(sk->q_inverse, PRIME_LIMBS, work->inverse[0], PRIME_LIMBS);
    cy_limb valid = CY_ALL;
    for (size_t i = 0; i < 2; i++) {
        cy_mod_multiply(work->product, work->inverse[i], work->other[i], &m[i]);
        valid &= cy_limbs_equal_limb(work->product, 1, CY_LIMBS(m[i].bits));
    }
    return cy_reveal_nonzero((unsigned)valid);
}

CY_NOINLINE cyclotome_status cy_rsa_complete_secret(cy_rsa_secret *sk)
{
    const cyclotome_status status = cy_rsa_complete_public(&sk->pk.inside, CY_SECRET);
    if (status != CYCLOTOME_OK)
        return status;
    workspace work;
    const bool valid = factors_fit(&work, sk) && derive_exponents(&work, sk) && derive_inverse(&work, sk);
    cy_room_wipe(&work, sizeof work / sizeof(cy_limb));
    sk->label = cy_rsa_label(true);
    return valid ? CYCLOTOME_OK : CYCLOTOME_KEY_INCONSISTENT;
}

cyclotome_status cyclotome_rsa_import_secret_key(cyclotome_rsa_secret_key *sk, const uint8_t *n, size_t n_len,
                                                 const uint8_t *e, size_t e_len, const uint8_t *d,
                                                 size_t d_len, const uint8_t *p, size_t p_len,
                                                 const uint8_t *q, size_t q_len)
{
    cy_rsa_secret *key = (cy_rsa_secret *)sk;
    const cy_guard guard = cy_guard_enter();
    cyclotome_wipe(sk, sizeof *sk);
    cyclotome_status status = cy_can_hold_prepared(sk) && d && p && q
                                  ? cy_rsa_read_public(&key->pk.inside, n, n_len, e, e_len)
                                  : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK) {
        const unsigned excess = cy_limbs_read(key->d, CY_RSA_LIMBS, d, d_len) |
                                cy_limbs_read(key->primes[0].value, PRIME_LIMBS, p, p_len) |
                                cy_limbs_read(key->primes[1].value, PRIME_LIMBS, q, q_len);
        status = cy_reveal_nonzero(excess) ? CYCLOTOME_KEY_INCONSISTENT : cy_rsa_complete_secret(key);
    }
    cy_zero_on_failure(status, sk, sizeof *sk);
    cy_guard_leave(guard);
    return status;
}

const cyclotome_rsa_public_key *cyclotome_rsa_public_key_of(const cyclotome_rsa_secret_key *sk)
{
    return cy_check_label(sk, cy_rsa_label(true)) == CYCLOTOME_OK ? &((const cy_rsa_secret *)sk)->pk.outside
                                                                  : NULL;
}

cyclotome_status cyclotome_rsa_export_secret_number(uint8_t *out, size_t out_len, cyclotome_rsa_number number,
                                                    const cyclotome_rsa_secret_key *sk)
{
    const cy_rsa_secret *key = (const cy_rsa_secret *)sk;
    cyclotome_status status = cy_check_label(sk, cy_rsa_label(true));
    cyclotome_wipe(out, out_len);
    if (status != CYCLOTOME_OK)
        return status;
    if (number < CYCLOTOME_RSA_D || number > CYCLOTOME_RSA_QINV)
        return cyclotome_rsa_export_public_number(out, out_len, number, &key->pk.outside);
    const cy_rsa_prime *p = &key->primes[0], *q = &key->primes[1];
    const cy_limb *const numbers[] = {key->d, p->value, q->value, p->exponent, q->exponent, key->q_inverse};
    const cy_guard guard = cy_guard_enter();
    status = cy_rsa_write_number(out, out_len, numbers[number - CYCLOTOME_RSA_D],
                                 number == CYCLOTOME_RSA_D ? CY_RSA_LIMBS : PRIME_LIMBS);
    cy_guard_leave(guard);
    return status;
}

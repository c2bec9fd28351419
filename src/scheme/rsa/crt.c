/* The secret primitive: blinded, by the Chinese remainder theorem, and checked.
 *
 * The blinding is Ebeid and Lambert's, which needs no inverse and so no state in the key. For a random r, let
 * u = c r^(e - 1). Then (u r)^(d - 1) u = c^d, and the secret exponents meet only u r, which is random. */
#include "bignum/integer.h"
#include "scheme/rsa/keys.h"

typedef struct {
    cy_limb c[CY_RSA_LIMBS], u[CY_RSA_LIMBS], x[CY_RSA_LIMBS + 1];
    cy_limb half[2][CY_RSA_PRIME_LIMBS], exponent[2][CY_RSA_PRIME_LIMBS];
} workspace;

/* x = x^(d - 1) mod n. */
static void raise_by_halves(workspace *work, const cy_rsa_secret *sk)
{
    const cy_odd_modulus m[2] = {cy_rsa_prime_modulus(&sk->primes[0]), cy_rsa_prime_modulus(&sk->primes[1])};
    const size_t p_limbs = CY_LIMBS(m[0].bits), q_limbs = CY_LIMBS(m[1].bits);
    for (size_t i = 0; i < 2; i++) {
        cy_mod_reduce(work->half[i], work->x, CY_LIMBS(sk->pk.inside.bits), &m[i]);
        cy_limbs_resize(work->exponent[i], CY_RSA_PRIME_LIMBS, sk->primes[i].exponent, CY_RSA_PRIME_LIMBS);
        work->exponent[i][0] ^= 1; /* it is odd */
    }
    cy_limb *mod_p = work->half[0], *mod_q = work->half[1], *h = work->exponent[0];
    cy_mod_power_pair((cy_limb *[]){mod_p, mod_q}, (const cy_limb *[]){work->exponent[0], work->exponent[1]},
                      m);

    /* Garner: x = mod_q + q h, where h = (mod_p - mod_q) / q mod p. */
    cy_mod_reduce(h, mod_q, q_limbs, &m[0]);
    const cy_limb borrow = cy_limbs_subtract(h, mod_p, h, CY_ALL, p_limbs);
    cy_limbs_add(h, h, m[0].value, cy_limb_mask(borrow), p_limbs);
    cy_mod_multiply(h, h, sk->q_inverse, &m[0]);
    cy_limbs_resize(work->x, q_limbs, mod_q, q_limbs);
    cy_limbs_multiply_add(work->x, m[1].value, q_limbs, h, p_limbs);
}

static CY_NOINLINE cyclotome_status raise_blinded(workspace *work, const cy_rsa_secret *sk,
                                                  const cyclotome_rng *rng)
{
    const cy_rsa_public *pk = &sk->pk.inside;
    const cy_odd_modulus n = cy_rsa_modulus(pk);
    const size_t limbs = CY_LIMBS(n.bits), drawn = cy_rsa_size(pk) - 1;
    if (!cy_reveal_nonzero((unsigned)cy_limbs_less(work->c, pk->n, limbs))) /* only a ciphertext can fail */
        return CYCLOTOME_NOT_BELOW_MODULUS;
    const cyclotome_status status = cyclotome_random((uint8_t *)work->u, drawn, rng);
    if (status != CYCLOTOME_OK)
        return status;
    cy_limb *r = work->x;
    cy_limbs_read(r, limbs, (const uint8_t *)work->u, drawn);
    r[0] |= 1; /* not zero */

    cy_mod_power_public(work->u, work->c, r, pk->e, pk->e_bits, &n, CY_SECRET);
    cy_mod_multiply(work->x, work->u, r, &n);
    raise_by_halves(work, sk);
    cy_mod_multiply(work->x, work->x, work->u, &n);

    /* A result that is right modulo one prime alone would give that prime away. So a wrong one is erased by
     * a mask, and does not come out even if the same glitch skips the branch. */
    cy_mod_power_public(work->u, work->x, work->x, pk->e, pk->e_bits, &n, CY_SECRET);
    const cy_limb right = cy_limbs_equal(work->u, work->c, limbs);
    cy_limbs_subtract(work->x, work->x, work->x, ~right, limbs);
    return cy_reveal_nonzero((unsigned)right) ? CYCLOTOME_OK : CYCLOTOME_FAULT;
}

CY_NOINLINE cyclotome_status cy_rsa_secret_power(uint8_t *out, const uint8_t *in, const cy_rsa_secret *sk,
                                                 const cyclotome_rng *rng)
{
    workspace work;
    const size_t size = cy_rsa_size(&sk->pk.inside), limbs = CY_LIMBS(sk->pk.inside.bits);
    cy_limbs_read(work.c, limbs, in, size);
    const cyclotome_status status = raise_blinded(&work, sk, rng);
    if (status == CYCLOTOME_OK)
        cy_limbs_write(out, size, work.x, limbs);
    cy_room_wipe(&work, sizeof work / sizeof(cy_limb));
    return status;
}

/* Key generation. Candidates for a prime are independent, so the time spent on those that are thrown away
 * says nothing of the one that is kept, and that one takes the same path whatever its value. */
#include "base/guard.h"
#include "bignum/integer.h"
#include "hash/sponge.h"
#include "scheme/rsa/keys.h"

#define PUBLIC_EXPONENT ((cy_limb)65537)

enum {
    SEED_SIZE = 64,
    SIEVE_LIMIT = 8192,
    ROUNDS = 5, /* of Miller and Rabin's test: FIPS 186-5, Table B.1, asks for 4 or 5 at these sizes */
    PRIME_LIMBS = CY_LIMBS(CYCLOTOME_RSA_MAX_BITS / 2)
};

typedef struct {
    cy_sponge source;
    uint8_t bytes[CYCLOTOME_RSA_MAX_SIZE / 2];
    unsigned composite[SIEVE_LIMIT / 32]; /* 16 bits each, for the odd numbers */
    cy_limb half[2][PRIME_LIMBS];         /* (p - 1) / 2 and (q - 1) / 2 */
    cy_limb a[PRIME_LIMBS], b[PRIME_LIMBS], lambda[CY_RSA_LIMBS], multiple[CY_RSA_LIMBS + 1];
} workspace;

static void sieve(workspace *work)
{
    for (unsigned factor = 3; factor * factor < SIEVE_LIMIT; factor += 2)
        for (unsigned multiple = factor * factor; multiple < SIEVE_LIMIT; multiple += 2 * factor)
            work->composite[multiple / 32] |= 1U << multiple / 2 % 16;
}

static void draw(workspace *work, cy_limb *out, size_t bits)
{
    const size_t size = (bits + 7) / 8;
    cy_sponge_squeeze(&work->source, work->bytes, size);
    work->bytes[0] = (uint8_t)(work->bytes[0] >> (8 * size - bits));
    cy_limbs_read(out, PRIME_LIMBS, work->bytes, size);
}

/* Montgomery's reduction by every limb of a number that is not zero leaves between 1 and `odd`. */
static bool divides(cy_limb odd, const cy_limb *number, size_t limbs)
{
    const cy_limb minus_inverse = 0 - cy_limb_inverse(odd);
    cy_limb rest = 0;
    for (size_t i = 0; i < limbs; i++)
        cy_limb_multiply_add((number[i] + rest) * minus_inverse, odd, number[i], &rest);
    return cy_reveal_nonzero((unsigned)cy_limb_zero_mask(rest ^ odd));
}

/* For a candidate of 3 mod 4, a round of the test is whether a^half is 1 or -1. */
static bool passes(workspace *work, const cy_limb *candidate, const cy_limb *half, size_t bits)
{
    const size_t limbs = CY_LIMBS(bits);
    for (unsigned odd = 3; odd < SIEVE_LIMIT; odd += 2)
        if (!(work->composite[odd / 32] >> odd / 2 % 16 & 1) && divides(odd, candidate, limbs))
            return false;
    if (divides(PUBLIC_EXPONENT, half, limbs))
        return false;
    const cy_odd_modulus m = {.value = candidate, .bits = bits};
    for (unsigned round = 0; round < ROUNDS; round++) {
        draw(work, work->a, bits - 1);
        cy_mod_power(work->a, half, bits - 1, &m, CY_SECRET);
        cy_limbs_subtract(work->b, candidate, work->a, CY_ALL, limbs);
        if (!cy_reveal_nonzero(
                (unsigned)(cy_limbs_equal_limb(work->a, 1, limbs) | cy_limbs_equal_limb(work->b, 1, limbs))))
            return false;
    }
    return true;
}

/* Its top two bits are set, so that a product of two has all their bits. */
static CY_NOINLINE void find_prime(workspace *work, cy_limb *prime, cy_limb *half, size_t bits)
{
    do {
        draw(work, prime, bits);
        for (size_t bit = bits - 2; bit < bits; bit++)
            prime[bit / CY_LIMB_BITS] |= (cy_limb)1 << bit % CY_LIMB_BITS;
        prime[0] |= 3;
        cy_limbs_halve(half, prime, PRIME_LIMBS);
    } while (!passes(work, prime, half, bits));
}

/* d = (1 + k lambda) / e, where lambda = lcm(p - 1, q - 1) and k = -1/lambda mod e. */
static CY_NOINLINE void find_exponent(workspace *work, cy_limb *d, size_t limbs)
{
    const cy_limb e = PUBLIC_EXPONENT, inverting = PUBLIC_EXPONENT - 2;
    cy_limbs_resize(work->a, limbs, work->half[0], limbs);
    cy_limbs_resize(work->b, limbs, work->half[1], limbs);
    cy_limbs_gcd(work->a, work->b, limbs);
    cy_limbs_divide(work->half[0], work->b, work->half[0], limbs, work->a, limbs, 0);
    cy_limbs_add(work->half[0], work->half[0], work->half[0], CY_ALL, limbs);
    cy_limbs_multiply(work->lambda, work->half[0], limbs, work->half[1], limbs);

    cy_limb *k = work->a;
    cy_limbs_divide(NULL, k, work->lambda, 2 * limbs, &e, 1, 0);
    cy_mod_power(k, &inverting, 16, &(cy_odd_modulus){.value = &e, .bits = 17}, CY_SECRET);
    *k = e - *k;
    work->multiple[0] = 1;
    cy_limbs_multiply_add(work->multiple, work->lambda, 2 * limbs, k, 1);
    cy_limbs_divide(work->multiple, work->b, work->multiple, 2 * limbs + 1, &e, 1, 0);
    cy_limbs_resize(d, CY_RSA_LIMBS, work->multiple, 2 * limbs);
}

/* Close primes and a short d are not looked for: the chance of either is below 2^-97. */
static CY_NOINLINE cyclotome_status generate(cy_rsa_secret *sk, size_t bits, const cyclotome_rng *rng)
{
    workspace work = {0};
    const cyclotome_status status = cyclotome_random(work.bytes, SEED_SIZE, rng);
    if (status != CYCLOTOME_OK)
        return status;
    /* With the size in the stream, a seed that is used for two sizes does not repeat a prime. */
    cy_limbs_write(work.bytes + SEED_SIZE, 2, &(cy_limb){(cy_limb)bits}, 1);
    cy_sponge_start(&work.source, CY_SHAKE256);
    cy_sponge_absorb(&work.source, work.bytes, SEED_SIZE + 2);
    cy_sponge_pad(&work.source);

    cy_rsa_public *pk = &sk->pk.inside;
    cy_limb *p = sk->primes[0].value, *q = sk->primes[1].value;
    sieve(&work);
    find_prime(&work, p, work.half[0], bits - bits / 2);
    find_prime(&work, q, work.half[1], bits / 2);
    find_exponent(&work, sk->d, CY_LIMBS(bits - bits / 2));
    cy_limbs_multiply(pk->n, p, PRIME_LIMBS, q, PRIME_LIMBS);
    cy_declassify(pk->n, sizeof pk->n);
    pk->e[0] = PUBLIC_EXPONENT;
    cy_room_wipe(&work, sizeof work / sizeof(cy_limb));
    return cy_rsa_complete_secret(sk) == CYCLOTOME_OK ? CYCLOTOME_OK : CYCLOTOME_FAULT;
}

cyclotome_status cyclotome_rsa_keygen(cyclotome_rsa_secret_key *sk, size_t bits, const cyclotome_rng *rng)
{
    const cy_guard guard = cy_guard_enter();
    cyclotome_wipe(sk, sizeof *sk);
    cyclotome_status status = CYCLOTOME_BAD_ARGUMENT;
    if (bits < CYCLOTOME_RSA_MIN_BITS || bits > CYCLOTOME_RSA_MAX_BITS)
        status = CYCLOTOME_BAD_MODULUS;
    else if (cy_can_hold_prepared(sk))
        status = generate((cy_rsa_secret *)sk, bits, rng);
    cy_zero_on_failure(status, sk, sizeof *sk);
    cy_guard_leave(guard);
    return status;
}

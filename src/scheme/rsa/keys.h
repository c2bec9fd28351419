/* The inside of RSA keys, and the two primitives of RFC 8017, section 5. Arrays are padded with zeros. */
#ifndef CY_SCHEME_RSA_KEYS_H
#define CY_SCHEME_RSA_KEYS_H

#include <cyclotome/rsa.h>

#include "bignum/modular.h"
#include "scheme/prepared.h"

#define CY_RSA_LIMBS CY_LIMBS(CYCLOTOME_RSA_MAX_BITS)
#define CY_RSA_EXPONENT_LIMBS CY_LIMBS(256)

/* Some generators make primes of unequal length. */
#define CY_RSA_PRIME_MIN_BITS 768
#define CY_RSA_PRIME_LIMBS CY_LIMBS(2304)

typedef struct {
    cy_label label;
    uint16_t bits, e_bits, r_bits;
    cy_limb e[CY_RSA_EXPONENT_LIMBS], n[CY_RSA_LIMBS], r_squared[CY_RSA_LIMBS];
} cy_rsa_public;

typedef struct {
    uint16_t bits, r_bits;
    cy_limb value[CY_RSA_PRIME_LIMBS], r_squared[CY_RSA_PRIME_LIMBS];
    cy_limb exponent[CY_RSA_PRIME_LIMBS]; /* d mod (value - 1) */
} cy_rsa_prime;

typedef struct {
    cy_label label;
    union {
        cy_rsa_public inside;
        cyclotome_rsa_public_key outside;
    } pk;
    cy_rsa_prime primes[2]; /* p and q */
    cy_limb d[CY_RSA_LIMBS], q_inverse[CY_RSA_PRIME_LIMBS];
} cy_rsa_secret;

_Static_assert(sizeof(cy_rsa_public) <= sizeof(cyclotome_rsa_public_key), "the public type holds the key");
_Static_assert(sizeof(cy_rsa_secret) <= sizeof(cyclotome_rsa_secret_key), "the public type holds the key");

CY_INLINE cy_label cy_rsa_label(bool secret)
{
    return cy_label_of('R', 0, secret);
}

CY_INLINE size_t cy_rsa_size(const cy_rsa_public *pk)
{
    return (pk->bits + 7U) / 8;
}

CY_INLINE cy_odd_modulus cy_rsa_modulus(const cy_rsa_public *pk)
{
    return (cy_odd_modulus){pk->n, pk->bits, pk->r_squared, pk->r_bits};
}

CY_INLINE cy_odd_modulus cy_rsa_prime_modulus(const cy_rsa_prime *prime)
{
    return (cy_odd_modulus){prime->value, prime->bits, prime->r_squared, prime->r_bits};
}

/* Reads n and e into a zeroed key. */
cyclotome_status cy_rsa_read_public(cy_rsa_public *pk, const uint8_t *n, size_t n_len, const uint8_t *e,
                                    size_t e_len);

/* These check a key in which n and e, or those and d, p and q, are written, and derive the rest of it. */
cyclotome_status cy_rsa_complete_public(cy_rsa_public *pk, cy_secrecy use);
cyclotome_status cy_rsa_complete_secret(cy_rsa_secret *sk);

cyclotome_status cy_rsa_write_number(uint8_t *out, size_t out_len, const cy_limb *number, size_t limbs);

/* out = in^e mod n and out = in^d mod n, on strings of cy_rsa_size bytes, which may be the same. They write
 * nothing unless they succeed, and refuse with CYCLOTOME_NOT_BELOW_MODULUS. */
cyclotome_status cy_rsa_public_power(uint8_t *out, const uint8_t *in, const cy_rsa_public *pk,
                                     cy_secrecy secrecy);
cyclotome_status cy_rsa_secret_power(uint8_t *out, const uint8_t *in, const cy_rsa_secret *sk,
                                     const cyclotome_rng *rng);

#endif

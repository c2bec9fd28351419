/* RSA keys in a cyclotome_key. Their byte strings are PKCS#1's RSAPublicKey and RSAPrivateKey, in DER. */
#include <string.h>

#include "base/ct.h"
#include "base/guard.h"
#include "keyfile/format.h"

size_t cy_rsa_bits_named(const char *scheme)
{
    for (const char *letter = "rsa"; *letter; letter++)
        if ((*scheme++ | 0x20) != *letter)
            return 0;
    if (*scheme++ != '-')
        return 0;
    size_t bits = 0;
    for (; *scheme >= '0' && *scheme <= '9' && bits < 6000; scheme++)
        bits = 10 * bits + (size_t)(*scheme - '0');
    return *scheme || !CY_KEYFILE_RSA ? 0 : bits;
}

void cy_key_choose_rsa(cy_key *key)
{
    key->kem = NULL;
    key->sig = NULL;
    key->pk = key->sk = key->seed = (cy_key_part){0};
    memcpy(key->rsa_name, "RSA-0000", sizeof key->rsa_name);
}

cy_outcome cy_key_decode_rsa_part(cy_key *key, cy_der string, bool secret)
{
    cy_der fields;
    if (!cy_der_take(&fields, &string, CY_DER_SEQUENCE) || string.left > 0)
        return cy_plainly(CYCLOTOME_FILE_BAD_DER);
    const cy_outcome outcome = cy_key_decode_pkcs1(key, fields);
    return outcome.status == CYCLOTOME_OK && key->sk.known != secret ? cy_plainly(CYCLOTOME_FILE_BAD_DER)
                                                                     : outcome;
}

const cyclotome_rsa_secret_key *cyclotome_key_rsa_secret(const cyclotome_key *key)
{
    const cy_key *self = (const cy_key *)key;
    return self && cy_key_is_rsa(self) && self->sk.known ? &self->rsa_secret : NULL;
}

#if CY_KEYFILE_RSA
enum {
    PUBLIC_NUMBERS = 2,
    IMPORTED_NUMBERS = 5,
    ALL_NUMBERS = 8,
    NUMBER_SIZE = CYCLOTOME_RSA_MAX_SIZE + 1 /* with a sign byte */
};

static const cyclotome_rsa_public_key *public_key(const cy_key *key)
{
    return key->sk.known ? cyclotome_rsa_public_key_of(&key->rsa_secret) : &key->rsa_public;
}

/* DER shows how many bytes each number has, which is all that this reveals. */
static cyclotome_status put_number(cy_der_writer *out, const cy_key *key, cyclotome_rsa_number number)
{
    uint8_t bytes[NUMBER_SIZE];
    const cyclotome_status status =
        key->sk.known ? cyclotome_rsa_export_secret_number(bytes, sizeof bytes, number, &key->rsa_secret)
                      : cyclotome_rsa_export_public_number(bytes, sizeof bytes, number, &key->rsa_public);
    size_t skipped = 0;
    while (skipped + 1 < sizeof bytes && !cy_reveal_nonzero(bytes[skipped] | (bytes[skipped + 1] & 0x80U)))
        skipped++;
    cy_der_prepend_element(out, CY_DER_INTEGER, bytes + skipped, sizeof bytes - skipped);
    cyclotome_wipe(bytes, sizeof bytes);
    return status;
}

static cyclotome_status put_part(cy_key *key, cy_key_part *part, unsigned numbers, size_t end)
{
    cy_der_writer out = {key->bytes + end, 0};
    cyclotome_status status = CYCLOTOME_OK;
    for (unsigned number = numbers; number > 0 && status == CYCLOTOME_OK; number--)
        status = put_number(&out, key, (cyclotome_rsa_number)number);
    if (numbers == ALL_NUMBERS)
        cy_der_prepend_element(&out, CY_DER_INTEGER, "", 1); /* version 0 */
    cy_der_wrap(&out, CY_DER_SEQUENCE, 0);
    *part = (cy_key_part){(uint16_t)(end - out.size), (uint16_t)out.size, true};
    return status;
}

/* Derives the name and the byte strings of the key in `rsa_public` or `rsa_secret`. The strings take at most
 * 557 and 2,545 bytes, at the far end from the key. Not inlined, so that the scan for divisions finds those
 * of the public size by name. */
static CY_NOINLINE cyclotome_status complete(cy_key *key, bool secret)
{
    const cy_guard guard = cy_guard_enter();
    key->sk.known = secret;
    key->form = secret ? CYCLOTOME_FORM_EXPANDED : CYCLOTOME_FORM_PUBLIC;
    size_t bits = cyclotome_rsa_bits(public_key(key));
    for (char *digit = key->rsa_name + sizeof key->rsa_name - 2; bits > 0; bits /= 10)
        *digit-- = (char)('0' + bits % 10);
    cyclotome_status status = put_part(key, &key->pk, PUBLIC_NUMBERS, sizeof key->bytes);
    if (secret && status == CYCLOTOME_OK)
        status = put_part(key, &key->sk, ALL_NUMBERS, key->pk.offset);
    cy_guard_leave(guard);
    return status;
}

cyclotome_status cy_key_generate_rsa(cy_key *key, size_t bits, const cyclotome_rng *rng)
{
    const cyclotome_status status = cyclotome_rsa_keygen(&key->rsa_secret, bits, rng);
    return status == CYCLOTOME_OK ? complete(key, true) : status;
}

static cy_outcome explained(cyclotome_status status)
{
    if (status == CYCLOTOME_BAD_MODULUS)
        return cy_because(status, "the RSA modulus must be odd and have 2048 to 4096 bits");
    if (status == CYCLOTOME_BAD_EXPONENT)
        return cy_because(status, "the RSA public exponent must be odd, at least 3 and below 2^256");
    if (status == CYCLOTOME_KEY_INCONSISTENT)
        return cy_because(status,
                          "the RSA key is inconsistent: its primes or its exponent do not fit n and e");
    return cy_plainly(status);
}

/* The verdicts are revealed: every real key passes. */
static cy_outcome read_number(uint8_t *bytes, size_t *len, cy_der integer, unsigned index)
{
    *len = integer.left;
    if (*len > NUMBER_SIZE)
        return explained(index == 0   ? CYCLOTOME_BAD_MODULUS
                         : index == 1 ? CYCLOTOME_BAD_EXPONENT
                                      : CYCLOTOME_KEY_INCONSISTENT);
    (index < PUBLIC_NUMBERS ? cy_der_read_public : cy_der_read_secret)(bytes, &integer, *len);
    if (*len == 0 || cy_reveal_nonzero(bytes[0] & 0x80U) ||
        (*len > 1 && !cy_reveal_nonzero(bytes[0] | (bytes[1] & 0x80U))))
        return cy_because(CYCLOTOME_FILE_BAD_DER, "a number of the RSA key is negative, or is not in DER");
    return cy_plainly(CYCLOTOME_OK);
}

/* The numbers pass through the room that the byte strings take afterwards. */
static cy_outcome import_numbers(cy_key *key, const cy_der *integers, unsigned count)
{
    uint8_t (*x)[NUMBER_SIZE] = (void *)(key->bytes + sizeof key->rsa_secret);
    size_t len[IMPORTED_NUMBERS] = {0};
    cy_outcome outcome = cy_plainly(CYCLOTOME_OK);
    for (unsigned i = 0; i < count && outcome.status == CYCLOTOME_OK; i++)
        outcome = read_number(x[i], &len[i], integers[i], i);
    if (outcome.status == CYCLOTOME_OK && count == PUBLIC_NUMBERS)
        outcome = explained(cyclotome_rsa_import_public_key(&key->rsa_public, x[0], len[0], x[1], len[1]));
    else if (outcome.status == CYCLOTOME_OK)
        outcome = explained(cyclotome_rsa_import_secret_key(&key->rsa_secret, x[0], len[0], x[1], len[1],
                                                            x[2], len[2], x[3], len[3], x[4], len[4]));
    cyclotome_wipe(x, IMPORTED_NUMBERS * sizeof *x);
    return outcome.status == CYCLOTOME_OK ? cy_plainly(complete(key, count > PUBLIC_NUMBERS)) : outcome;
}

cy_outcome cy_key_decode_pkcs1(cy_key *key, cy_der fields)
{
    cy_der integers[1 + ALL_NUMBERS], rest = fields;
    unsigned count = 0;
    while (count < 1 + ALL_NUMBERS && cy_der_take(&integers[count], &rest, CY_DER_INTEGER))
        count++;
    cy_key_choose_rsa(key);
    if (count == PUBLIC_NUMBERS && rest.left == 0)
        return import_numbers(key, integers, PUBLIC_NUMBERS);
    if (count == 6 && rest.left == 0)
        return cy_because(CYCLOTOME_FILE_UNKNOWN_ALGORITHM,
                          "unsupported algorithm: this looks like a DSA key");
    if (count > ALL_NUMBERS && cy_der_equals(integers[0], (const uint8_t *)"\1", 1))
        return cy_because(
            CYCLOTOME_FILE_UNKNOWN_ALGORITHM,
            "unsupported algorithm: this is a multi-prime RSA key, and only two primes will do");
    if (count <= ALL_NUMBERS || rest.left > 0 || !cy_der_equals(integers[0], (const uint8_t *)"", 1))
        return cy_plainly(CYCLOTOME_FILE_BAD_DER);

    const cy_outcome outcome = import_numbers(key, integers + 1, IMPORTED_NUMBERS);
    const size_t header = 4; /* of a SEQUENCE of this size */
    if (outcome.status != CYCLOTOME_OK ||
        cy_der_equals(fields, key->bytes + key->sk.offset + header, key->sk.size - header))
        return outcome;
    return cy_because(CYCLOTOME_KEY_INCONSISTENT,
                      "the RSA key is inconsistent: its CRT values do not follow from d, p and q");
}

static cyclotome_status adopt(cyclotome_key *key, const void *rsa, size_t size, bool usable)
{
    cyclotome_wipe(key, sizeof *key);
    if (!key || !usable)
        return key && rsa ? CYCLOTOME_NOT_PREPARED : CYCLOTOME_BAD_ARGUMENT;
    cy_key *self = (cy_key *)key;
    cy_key_choose_rsa(self);
    memcpy(self->bytes, rsa, size);
    return complete(self, size == sizeof self->rsa_secret);
}

cyclotome_status cyclotome_key_from_rsa_public(cyclotome_key *key, const cyclotome_rsa_public_key *pk)
{
    return adopt(key, pk, sizeof *pk, cyclotome_rsa_bits(pk) > 0);
}

cyclotome_status cyclotome_key_from_rsa_secret(cyclotome_key *key, const cyclotome_rsa_secret_key *sk)
{
    return adopt(key, sk, sizeof *sk, cyclotome_rsa_public_key_of(sk) != NULL);
}

const cyclotome_rsa_public_key *cyclotome_key_rsa_public(const cyclotome_key *key)
{
    return key && cy_key_is_rsa((const cy_key *)key) ? public_key((const cy_key *)key) : NULL;
}
#else /* no name or file leads to an RSA key */
cyclotome_status cy_key_generate_rsa(cy_key *key, size_t bits, const cyclotome_rng *rng)
{
    (void)key, (void)bits, (void)rng;
    return CYCLOTOME_UNSUPPORTED;
}

cy_outcome cy_key_decode_pkcs1(cy_key *key, cy_der fields)
{
    (void)key, (void)fields;
    return cy_plainly(CYCLOTOME_FILE_UNKNOWN_ALGORITHM);
}

const cyclotome_rsa_public_key *cyclotome_key_rsa_public(const cyclotome_key *key)
{
    (void)key;
    return NULL;
}
#endif

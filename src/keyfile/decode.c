/* From DER to a checked key: PKCS#8 (RFC 5958), SubjectPublicKeyInfo and certificates (RFC 5280), PKCS#1 (RFC
 * 8017) and cyclotome's own structure. */
#include "base/bytes.h"
#include "keyfile/format.h"

#define DAMAGED cy_plainly(CYCLOTOME_FILE_BAD_DER)

/* For the last element of a structure. */
static bool take_last(cy_der *contents, cy_der der, uint8_t tag)
{
    return cy_der_take(contents, &der, tag) && der.left == 0;
}

/* For a BIT STRING of whole bytes that ends a structure. */
static bool take_last_bits(cy_der *contents, cy_der der, uint8_t tag)
{
    uint8_t unused_bits = 1;
    if (take_last(contents, der, tag) && contents->left > 0)
        cy_der_read_public(&unused_bits, contents, 1);
    return unused_bits == 0;
}

static bool take_version(uint8_t *version, cy_der *der)
{
    cy_der integer;
    if (!cy_der_take(&integer, der, CY_DER_INTEGER) || integer.left != 1)
        return false;
    cy_der_read_public(version, &integer, 1);
    return *version < 0x80;
}

static cy_outcome read_part(cy_key *key, cyclotome_key_form form, cy_der *bytes, size_t len)
{
    const cy_key_part *part = cy_key_part_of(key, form);
    if (len != part->size)
        return cy_because(CYCLOTOME_BAD_LENGTH, "the key has the wrong length for the scheme that it names");
    if (form == CYCLOTOME_FORM_PUBLIC)
        cy_der_read_public(key->bytes + part->offset, bytes, len);
    else
        cy_der_read_secret(key->bytes + part->offset, bytes, len);
    return cy_plainly(cy_key_complete(key, form));
}

static cy_outcome read_whole_part(cy_key *key, cyclotome_key_form form, cy_der bytes)
{
    return read_part(key, form, &bytes, bytes.left);
}

/* After a successful read, compares a second copy of a part with the one derived. */
static cy_outcome confirm(cy_outcome read, const cy_key *key, const cy_key_part *part, cy_der copy)
{
    if (read.status != CYCLOTOME_OK || cy_der_equals(copy, key->bytes + part->offset, part->size))
        return read;
    return cy_because(CYCLOTOME_KEY_INCONSISTENT,
                      part == &key->sk
                          ? "the key is inconsistent: the expanded key does not match the seed"
                          : "the key is inconsistent: the public key does not match the private one");
}

static cy_outcome in_form(cy_key *key, cyclotome_key_form form, cy_outcome read)
{
    key->form = (uint8_t)form;
    return read;
}

static cy_outcome read_public_key(cy_key *key, cy_der rest)
{
    cy_der pk;
    if (!take_last_bits(&pk, rest, CY_DER_BIT_STRING))
        return DAMAGED;
    return cy_key_is_rsa(key) ? cy_key_decode_rsa_part(key, pk, false)
                              : read_whole_part(key, CYCLOTOME_FORM_PUBLIC, pk);
}

/* The CHOICE of seed, expanded key or both. */
static cy_outcome read_private_key(cy_key *key, cy_der choice)
{
    cy_der both, seed, sk;
    if (take_last(&seed, choice, CY_DER_FIELD_0))
        return read_whole_part(key, CYCLOTOME_FORM_SEED, seed);
    if (take_last(&sk, choice, CY_DER_OCTET_STRING))
        return read_whole_part(key, CYCLOTOME_FORM_EXPANDED, sk);
    if (!take_last(&both, choice, CY_DER_SEQUENCE) || !cy_der_take(&seed, &both, CY_DER_OCTET_STRING) ||
        !take_last(&sk, both, CY_DER_OCTET_STRING))
        return cy_because(CYCLOTOME_FILE_BAD_DER, "the private key is damaged, or in no known form");
    const cy_outcome read = read_whole_part(key, CYCLOTOME_FORM_SEED, seed);
    return in_form(key, CYCLOTOME_FORM_BOTH, confirm(read, key, &key->sk, sk));
}

/* The bare forms may start with any byte, so their lengths are tried before any tag is looked at. */
static cy_outcome read_any_private_key(cy_key *key, cy_der octets)
{
    cy_der pair;
    if (cy_key_is_rsa(key))
        return cy_key_decode_rsa_part(key, octets, true);
    if (octets.left == key->seed.size)
        return in_form(key, CYCLOTOME_FORM_BARE_SEED, read_whole_part(key, CYCLOTOME_FORM_SEED, octets));
    if (octets.left == key->sk.size)
        return in_form(key, CYCLOTOME_FORM_BARE_EXPANDED,
                       read_whole_part(key, CYCLOTOME_FORM_EXPANDED, octets));
    if (!take_last(&pair, octets, CY_DER_OCTET_STRING) || pair.left != (size_t)key->sk.size + key->pk.size)
        return read_private_key(key, octets);
    const cy_outcome read = read_part(key, CYCLOTOME_FORM_EXPANDED, &pair, key->sk.size);
    return in_form(key, CYCLOTOME_FORM_KEYPAIR, confirm(read, key, &key->pk, pair));
}

static cy_outcome take_algorithm(cy_key *key, cy_der *fields)
{
    cy_der algorithm, oid;
    if (!cy_der_take(&algorithm, fields, CY_DER_SEQUENCE) || !cy_der_take(&oid, &algorithm, CY_DER_OID))
        return DAMAGED;
    const cy_outcome chosen = cy_oid_choose(key, oid);
    if (cy_key_is_rsa(key) && algorithm.left == 2)
        cy_der_take(NULL, &algorithm, CY_DER_NULL); /* which some writers leave out */
    if (chosen.status == CYCLOTOME_OK && algorithm.left > 0)
        return cy_because(CYCLOTOME_FILE_BAD_DER, "the algorithm has parameters, which its standard forbids");
    return chosen;
}

static cy_outcome read_pkcs8(cy_key *key, cy_der fields)
{
    uint8_t version = 0;
    const bool versioned = take_version(&version, &fields);
    if (cy_der_peek(&fields) == CY_DER_OCTET_STRING)
        return cy_because(CYCLOTOME_FILE_UNKNOWN_ALGORITHM,
                          "unsupported algorithm: this looks like an elliptic-curve key");
    const cy_outcome chosen = versioned ? take_algorithm(key, &fields) : DAMAGED;
    if (chosen.status != CYCLOTOME_OK)
        return chosen;
    if (version > 1)
        return cy_because(CYCLOTOME_FILE_NEWER_VERSION, "the key has an unknown PKCS#8 version");

    cy_der octets, pk;
    if (!cy_der_take(&octets, &fields, CY_DER_OCTET_STRING))
        return DAMAGED;
    cy_der_take(NULL, &fields, CY_DER_NESTED_0); /* attributes, if there are any */
    if (fields.left == 0)
        return read_any_private_key(key, octets);
    if (version == 0 || !take_last_bits(&pk, fields, CY_DER_FIELD_1))
        return DAMAGED;
    return confirm(read_any_private_key(key, octets), key, &key->pk, pk);
}

static cy_outcome read_public_key_info(cy_key *key, cy_der fields)
{
    const cy_outcome chosen = take_algorithm(key, &fields);
    return chosen.status == CYCLOTOME_OK ? read_public_key(key, fields) : chosen;
}

static cy_outcome read_certificate(cy_key *key, cy_der signed_part)
{
    cy_der info;
    cy_der_take(NULL, &signed_part, CY_DER_NESTED_0); /* the version, if there is one */
    bool whole = cy_der_take(NULL, &signed_part, CY_DER_INTEGER);
    /* Signature algorithm, issuer, validity and subject come before the key. */
    for (unsigned i = 0; i < 5; i++)
        whole = whole && cy_der_take(&info, &signed_part, CY_DER_SEQUENCE);
    return whole ? in_form(key, CYCLOTOME_FORM_CERTIFICATE, read_public_key_info(key, info)) : DAMAGED;
}

static cy_outcome read_own(cy_key *key, cy_der fields)
{
    cy_der magic, name;
    uint8_t version, scheme[32] = {0};
    if (!cy_der_take(&magic, &fields, CY_DER_UTF8_STRING) ||
        !cy_der_equals(magic, (const uint8_t *)CY_OWN_MAGIC, sizeof CY_OWN_MAGIC - 1) ||
        !take_version(&version, &fields) || version == 0)
        return DAMAGED;
    if (version > CY_OWN_VERSION)
        return cy_plainly(CYCLOTOME_FILE_NEWER_VERSION);
    if (!cy_der_take(&name, &fields, CY_DER_UTF8_STRING))
        return DAMAGED;
    const size_t name_len = name.left;
    cy_der_read_public(scheme, &name, cy_min(name_len, sizeof scheme - 1));
    if (strlen((const char *)scheme) != name_len || !cy_key_choose(key, (const char *)scheme))
        return cy_because(CYCLOTOME_FILE_UNKNOWN_ALGORITHM,
                          "unsupported algorithm: the key's scheme is not in this release of cyclotome");
    return cy_der_peek(&fields) == CY_DER_BIT_STRING ? read_public_key(key, fields)
                                                     : read_private_key(key, fields);
}

static cy_outcome read_pkcs1(cy_key *key, cy_der fields)
{
    const cy_outcome read = cy_key_shuns_rsa(key) ? cy_plainly(CYCLOTOME_FILE_UNKNOWN_ALGORITHM)
                                                  : cy_key_decode_pkcs1(key, fields);
    return in_form(key, key->sk.known ? CYCLOTOME_FORM_PKCS1_PRIVATE : CYCLOTOME_FORM_PKCS1_PUBLIC, read);
}

cy_outcome cy_key_decode(cy_key *key, cy_der fields)
{
    cy_der first, rest = fields;
    if (cy_der_take(NULL, &rest, CY_DER_INTEGER))
        return cy_der_peek(&rest) == CY_DER_INTEGER ? read_pkcs1(key, fields) : read_pkcs8(key, fields);
    if (cy_der_peek(&fields) == CY_DER_UTF8_STRING)
        return read_own(key, fields);
    if (!cy_der_take(&first, &rest, CY_DER_SEQUENCE))
        return DAMAGED;
    /* An encrypted key starts as a public one does, and its OID gives it away. */
    return cy_der_peek(&first) == CY_DER_OID ? read_public_key_info(key, fields)
                                             : read_certificate(key, first);
}

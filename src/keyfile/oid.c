#include <string.h>

#include "base/bytes.h"
#include "keyfile/format.h"

#define NIST_ALGORITHMS 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04 /* 2.16.840.1.101.3.4 */
#define PKCS 0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D, 0x01            /* 1.2.840.113549.1 */
#define ENTERPRISES 0x2B, 0x06, 0x01, 0x04, 0x01                 /* 1.3.6.1.4.1 */

static const struct {
    const char *scheme;
    uint8_t oid[CY_OID_SIZE];
} assigned[] = {
    {"ML-KEM-512", {NIST_ALGORITHMS, 4, 1}},  {"ML-KEM-768", {NIST_ALGORITHMS, 4, 2}},
    {"ML-KEM-1024", {NIST_ALGORITHMS, 4, 3}}, {"ML-DSA-44", {NIST_ALGORITHMS, 3, 17}},
    {"ML-DSA-65", {NIST_ALGORITHMS, 3, 18}},  {"ML-DSA-87", {NIST_ALGORITHMS, 3, 19}},
};

static const uint8_t rsa_encryption[CY_OID_SIZE] = {PKCS, 1, 1};

#define UNSUPPORTED(what) {CYCLOTOME_FILE_UNKNOWN_ALGORITHM, "unsupported algorithm: " what}

/* What people are likely to hand over by mistake, by the first bytes of the OID. */
static const struct {
    uint8_t len, prefix[CY_OID_SIZE];
    cy_outcome outcome;
} foreign[] = {
    {8, {PKCS, 1}, UNSUPPORTED("this is an RSA-PSS key, or another RSA key that this build cannot use")},
    {8, {PKCS, 5}, {CYCLOTOME_FILE_ENCRYPTED, NULL}},
    {8, {PKCS, 12}, {CYCLOTOME_FILE_ENCRYPTED, NULL}},
    {8, {PKCS, 7}, {CYCLOTOME_FILE_NO_KEY, "this is a PKCS#12 bundle; take the key out of it first"}},
    {6, {0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02}, UNSUPPORTED("this is an elliptic-curve key")},
    {2, {0x2B, 0x65}, UNSUPPORTED("this is an Ed25519, X25519, Ed448 or X448 key")},
    {8, {NIST_ALGORITHMS, 3}, UNSUPPORTED("this is a signature key, but not a plain ML-DSA one")},
    {8, {ENTERPRISES, 0x02, 0x82, 0x0B}, UNSUPPORTED("this key has a draft OID from before the standards")},
    {8, {ENTERPRISES, 0x81, 0xB0, 0x1A}, UNSUPPORTED("this key has a draft OID from before the standards")},
};

const uint8_t *cy_oid_of(const char *scheme)
{
    for (size_t i = 0; i < CY_COUNT(assigned); i++)
        if (strcmp(scheme, assigned[i].scheme) == 0)
            return assigned[i].oid;
    return cy_rsa_bits_named(scheme) ? rsa_encryption : NULL;
}

cy_outcome cy_oid_choose(cy_key *key, cy_der oid)
{
    uint8_t start[CY_OID_SIZE];
    const size_t len = oid.left;
    cy_der_read_public(start, &oid, cy_min(len, sizeof start));
    if (len == CY_OID_SIZE && memcmp(start, rsa_encryption, len) == 0 && !cy_key_shuns_rsa(key)) {
        cy_key_choose_rsa(key);
        return cy_plainly(CYCLOTOME_OK);
    }
    for (size_t i = 0; i < CY_COUNT(assigned); i++)
        if (len == CY_OID_SIZE && memcmp(start, assigned[i].oid, len) == 0)
            return cy_plainly(cy_key_choose(key, assigned[i].scheme) ? CYCLOTOME_OK
                                                                     : CYCLOTOME_FILE_UNKNOWN_ALGORITHM);
    for (size_t i = 0; i < CY_COUNT(foreign); i++)
        if (len >= foreign[i].len && memcmp(start, foreign[i].prefix, foreign[i].len) == 0)
            return foreign[i].outcome;
    return cy_plainly(CYCLOTOME_FILE_UNKNOWN_ALGORITHM);
}

/* What the readers and the writer of key files share. docs/key-files.md gives the structures. */
#ifndef CY_KEYFILE_FORMAT_H
#define CY_KEYFILE_FORMAT_H

#include "keyfile/der.h"
#include "keyfile/key.h"

#define CY_OWN_MAGIC "cyclotome"
#define CY_OWN_VERSION 1

#define CY_LABEL_PRIVATE "PRIVATE KEY"
#define CY_LABEL_PUBLIC "PUBLIC KEY"
#define CY_LABEL_RSA_PRIVATE "RSA PRIVATE KEY"
#define CY_LABEL_RSA_PUBLIC "RSA PUBLIC KEY"
#define CY_LABEL_OWN_PRIVATE "CYCLOTOME PRIVATE KEY"
#define CY_LABEL_OWN_PUBLIC "CYCLOTOME PUBLIC KEY"

/* A status, with a more exact sentence than cyclotome_strerror's or null. */
typedef struct {
    cyclotome_status status;
    const char *reason;
} cy_outcome;

#ifdef __AVR__ /* where the sentences would take the RAM that a key's checks need */
#define cy_because(status, reason) cy_plainly(status)
#else
#define cy_because(status, reason) ((cy_outcome){status, reason})
#endif
#define cy_plainly(status) ((cy_outcome){status, NULL})

#define CY_OID_SIZE 9

/* The CY_OID_SIZE bytes of a scheme's OID, or null if it has none. */
const uint8_t *cy_oid_of(const char *scheme);

/* Chooses the scheme that an OID's contents name, or says whose OID it is. */
cy_outcome cy_oid_choose(cy_key *key, cy_der oid);

/* Reads and checks the key in the contents of a file's outermost SEQUENCE, whichever structure that is. */
cy_outcome cy_key_decode(cy_key *key, cy_der fields);

/* Likewise for either structure of PKCS#1; and for a whole one, of the kind that is expected. */
cy_outcome cy_key_decode_pkcs1(cy_key *key, cy_der fields);
cy_outcome cy_key_decode_rsa_part(cy_key *key, cy_der string, bool secret);

#endif

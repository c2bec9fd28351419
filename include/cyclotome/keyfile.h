/* Keys that know their scheme, and the files that hold them: PKCS#8 and SubjectPublicKeyInfo for schemes
 * with an OID, PKCS#1 too for RSA, cyclotome's own format for the others, each as PEM or DER. See
 * docs/key-files.md.
 *
 * A "file" is its contents in memory; the library does no input or output. */
#ifndef CYCLOTOME_KEYFILE_H
#define CYCLOTOME_KEYFILE_H

#include <cyclotome/kem.h>
#include <cyclotome/rsa.h>
#include <cyclotome/sig.h>

/* Longer files are refused unread. */
#define CYCLOTOME_KEY_MAX_FILE_SIZE 1048576UL

CYCLOTOME_BEGIN_DECLS

/* A checked key of any scheme: the public key, with the secret key and its seed where they are known.
 * Wipe it with cyclotome_wipe. */
typedef struct {
    CYCLOTOME_OPAQUE(8192);
} cyclotome_key;

/* What a file holds. The first three are also the parts of a key; for RSA, `pk` and `sk` are PKCS#1's
 * two structures in DER. The numbers never change. */
typedef enum {
    CYCLOTOME_FORM_PUBLIC = 1,   /* `pk` */
    CYCLOTOME_FORM_SEED = 2,     /* the seed that both keys follow from */
    CYCLOTOME_FORM_EXPANDED = 3, /* `sk`, which cannot give the seed back */
    CYCLOTOME_FORM_BOTH = 4,     /* the seed and `sk` */

    CYCLOTOME_FORM_PRIVATE = 5,     /* for saving: the seed if the key has one, otherwise `sk` */
    CYCLOTOME_FORM_CERTIFICATE = 6, /* only loaded: `pk` from an X.509 certificate */

    /* From before the standards, and for PKCS#8 only. */
    CYCLOTOME_FORM_BARE_SEED = 7,
    CYCLOTOME_FORM_BARE_EXPANDED = 8,
    CYCLOTOME_FORM_KEYPAIR = 9, /* `sk` and `pk` joined */

    /* For RSA only: `pk` or `sk` with nothing around it. */
    CYCLOTOME_FORM_PKCS1_PUBLIC = 10,
    CYCLOTOME_FORM_PKCS1_PRIVATE = 11
} cyclotome_key_form;

typedef enum { CYCLOTOME_PEM = 1, CYCLOTOME_DER = 2 } cyclotome_key_encoding;

/* A new private key, which keeps its seed if the scheme has seeds. `scheme` is a name that
 * cyclotome_kem_find or cyclotome_sig_find knows, or "RSA-" and a number of bits. */
CYCLOTOME_CALL cyclotome_key_generate(cyclotome_key *key, const char *scheme, const cyclotome_rng *rng);

/* The same for many keys, under the rules of batch.h. */
typedef struct {
    cyclotome_key *key;
    cyclotome_status status;
} cyclotome_key_item;

CYCLOTOME_CALL cyclotome_key_generate_batch(cyclotome_key_item *items, size_t count, const char *scheme,
                                            const cyclotome_rng *rng);

/* A key from the byte string of one part, with the checks of loading. */
CYCLOTOME_CALL cyclotome_key_from_bytes(cyclotome_key *key, const char *scheme, cyclotome_key_form part,
                                        const uint8_t *bytes, size_t len);

/* A key for saving, from one of rsa.h that lies outside it. */
CYCLOTOME_CALL cyclotome_key_from_rsa_public(cyclotome_key *key, const cyclotome_rsa_public_key *pk);
CYCLOTOME_CALL cyclotome_key_from_rsa_secret(cyclotome_key *key, const cyclotome_rsa_secret_key *sk);

/* Reads a private or public key from PEM or DER, and does every check that the key allows. Failing both, it
 * takes the key of a certificate, which it does not validate. Among the blocks of a PEM file, RSA keys count
 * only if there is no other. Unless `reason` is null, it receives a sentence in static storage that is often
 * more exact than cyclotome_strerror. No branch or address depends on the secret bytes or on their base64
 * letters. */
CYCLOTOME_CALL cyclotome_key_load(cyclotome_key *key, const char **reason, const uint8_t *file,
                                  size_t file_len);

/* Likewise, but passes over public keys, and gives CYCLOTOME_NO_SECRET_KEY if there is nothing else. */
CYCLOTOME_CALL cyclotome_key_load_private(cyclotome_key *key, const char **reason, const uint8_t *file,
                                          size_t file_len);

/* The bytes that cyclotome_key_save writes, or 0 if it would refuse. */
CYCLOTOME_API size_t cyclotome_key_file_size(const cyclotome_key *key, cyclotome_key_form form,
                                             cyclotome_key_encoding encoding);

/* Writes a file of `*file_len` bytes, with no null character after it. A form that needs more than the key
 * has gives CYCLOTOME_NO_SECRET_KEY or CYCLOTOME_NO_SEED; one that its scheme lacks, CYCLOTOME_UNSUPPORTED.
 */
CYCLOTOME_CALL cyclotome_key_save(uint8_t *file, size_t *file_len, size_t capacity, const cyclotome_key *key,
                                  cyclotome_key_form form, cyclotome_key_encoding encoding);

/* For a null or wiped key, the rest give null or 0. */

CYCLOTOME_API const char *cyclotome_key_scheme(const cyclotome_key *key);       /* such as "ML-KEM-768" */
CYCLOTOME_API const cyclotome_kem *cyclotome_key_kem(const cyclotome_key *key); /* null for other kinds */
CYCLOTOME_API const cyclotome_sig *cyclotome_key_sig(const cyclotome_key *key);

/* These point inside `key`, as the name of an RSA key's scheme does. Null unless it holds such a key. */
CYCLOTOME_API const cyclotome_rsa_public_key *cyclotome_key_rsa_public(const cyclotome_key *key);
CYCLOTOME_API const cyclotome_rsa_secret_key *cyclotome_key_rsa_secret(const cyclotome_key *key);

/* Points to one part inside `key`, for the calls of kem.h and sig.h; null if the key lacks that part.
 * `len` may be null. */
CYCLOTOME_API const uint8_t *cyclotome_key_bytes(size_t *len, const cyclotome_key *key,
                                                 cyclotome_key_form part);

/* What the key came from. The encoding is 0 if that was no file. */
CYCLOTOME_API cyclotome_key_form cyclotome_key_source_form(const cyclotome_key *key);
CYCLOTOME_API cyclotome_key_encoding cyclotome_key_source_encoding(const cyclotome_key *key);

CYCLOTOME_END_DECLS

#endif

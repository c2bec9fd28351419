/* The OpenSSL 3 provider's shared parts. docs/openssl.md is its manual. */
#ifndef PROVIDER_H
#define PROVIDER_H

#include <cyclotome/cyclotome.h>
#include <openssl/core.h>
#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/params.h>
#include <stdatomic.h>
#include <stdbool.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FUNCTION(id, function) {OSSL_FUNC_##id, (void (*)(void))(function)}
#define LAST_FUNCTION {0, NULL}

/* OpenSSL does not tell a function which algorithm it serves, so each slot has a few of its own. */
#define EACH_OF_EIGHT(X, tens) \
    X(tens##0) X(tens##1) X(tens##2) X(tens##3) X(tens##4) X(tens##5) X(tens##6) X(tens##7)
#define EACH_SLOT(X) \
    EACH_OF_EIGHT(X, 00) EACH_OF_EIGHT(X, 01) EACH_OF_EIGHT(X, 02) EACH_OF_EIGHT(X, 03) EACH_OF_EIGHT(X, 04)
#define SLOTS 40 /* the numbers above are octal */

#define OID_SIZE 11 /* with its tag and length */

/* The classical half of a hybrid TLS group. */
typedef struct {
    const char *type, *group; /* as OpenSSL names them */
    size_t share_size, secret_size;
    bool first; /* whether it precedes ML-KEM in shares and secrets */
} curve;

typedef struct {
    const char *name;
    const char *aliases;      /* the name and all others, between colons */
    const cyclotome_kem *kem; /* one of these two */
    const cyclotome_sig *sig;
    const curve *curve;         /* null but in a hybrid */
    const char *oid, *tls_name; /* null where there is none */
    uint8_t der_oid[OID_SIZE];
    unsigned tls_code, security_bits;
} algorithm;

typedef struct {
    OSSL_LIB_CTX *library; /* the application's other providers: random bytes, curves and ciphers */
    const OSSL_CORE_HANDLE *handle;
    algorithm algorithms[SLOTS];
    size_t count;
} provider;

/* Read-only once it is filled, but for the prepared forms, which threads publish atomically. */
typedef struct {
    const provider *provider;
    const algorithm *algorithm;
    EVP_PKEY *classical;
    struct {
        atomic_bool used;
        _Atomic(void *) memory;
    } prepared[2];       /* public, secret */
    cyclotome_key inner; /* zeros while the key is empty */
} key;

typedef struct {
    const uint8_t *at;
    size_t len;
} bytes;

/* algorithms.c */
void list_algorithms(provider *self);
OSSL_FUNC_provider_get_capabilities_fn get_capabilities;

/* key.c */
key *key_new(const provider *owner, const algorithm *type);
void key_free(key *self);
bytes key_part(const key *self, cyclotome_key_form part); /* null if the key lacks it */
/* Null at a key's first use, since many are used only once, and when memory is short. */
const void *key_prepared(key *self, bool secret);
/* Returns 0, OpenSSL's failure, with an error on its queue. */
int refuse(const char *reason);
int succeeded(cyclotome_status status);
/* OpenSSL's generator, or for known-answer tests the bytes that the caller fixed. */
typedef struct {
    const provider *provider;
    uint8_t fixed[32];
    bool is_fixed;
} entropy;
cyclotome_rng entropy_rng(entropy *source);
int entropy_fix(entropy *source, const OSSL_PARAM *param);

/* hybrid.c. A share is a public key or a ciphertext, with the classical one before or after ML-KEM's. */
typedef struct {
    size_t lattice, classical, total; /* two offsets and the size */
} layout;
layout share_layout(const algorithm *type, size_t lattice_size);
layout secret_layout(const algorithm *type);
EVP_PKEY *classical_generate(const key *like);
EVP_PKEY *classical_read(const key *like, const uint8_t *share);
int classical_write(uint8_t *share, const key *like, EVP_PKEY *own);
int classical_agree(uint8_t *secret, const key *like, EVP_PKEY *own, EVP_PKEY *peer);

/* management.c, kem.c, signature.c, encoder.c, decoder.c */
OSSL_FUNC_keymgmt_export_fn key_export;
extern const OSSL_DISPATCH *const management_functions[SLOTS];
extern const OSSL_DISPATCH kem_functions[], signature_functions[];

typedef struct {
    const char *properties;
    const OSSL_DISPATCH *functions;
} encoder;
#define ENCODERS 7
extern const encoder encoders[ENCODERS];
extern const OSSL_DISPATCH *const private_decoder_functions[SLOTS], *const public_decoder_functions[SLOTS];
extern const OSSL_DISPATCH pem_decoder_functions[];

#endif

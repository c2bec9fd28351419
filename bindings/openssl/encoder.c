/* Writes key files, as cyclotome_key_save does, under a password if asked; and keys as text. */
#include <openssl/pem.h>
#include <openssl/pkcs12.h>
#include <openssl/x509.h>

#include "provider.h"

#define PASSWORD_LIMIT 1024

typedef struct {
    const provider *provider;
    EVP_CIPHER *cipher;
    bool wants_cipher; /* so that a cipher that was not found never means a file in the clear */
} writer;

typedef enum { PUBLIC, PRIVATE, ENCRYPTED, TEXT } structure;

static void *writer_new(void *owner)
{
    writer *self = OPENSSL_zalloc(sizeof *self);
    if (self)
        self->provider = owner;
    return self;
}

static void writer_free(void *context)
{
    writer *self = context;
    EVP_CIPHER_free(self->cipher);
    OPENSSL_free(self);
}

static int set_params(void *context, const OSSL_PARAM params[])
{
    writer *self = context;
    const OSSL_PARAM *cipher = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_CIPHER);
    const OSSL_PARAM *properties = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_PROPERTIES);
    const char *name = NULL, *query = NULL;
    if (!cipher)
        return 1;
    if (!OSSL_PARAM_get_utf8_string_ptr(cipher, &name) ||
        (properties && !OSSL_PARAM_get_utf8_string_ptr(properties, &query)))
        return 0;
    EVP_CIPHER_free(self->cipher);
    self->wants_cipher = name != NULL;
    self->cipher = name ? EVP_CIPHER_fetch(self->provider->library, name, query) : NULL;
    return self->cipher || !name;
}

static const OSSL_PARAM *settable_params(void *owner)
{
    static const OSSL_PARAM known[] = {OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, NULL, 0),
                                       OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, NULL, 0),
                                       OSSL_PARAM_END};
    (void)owner;
    return known;
}

static int write_part(BIO *out, const char *title, bytes part)
{
    return !part.at || (BIO_printf(out, "%s:\n", title) > 0 && ASN1_buf_print(out, part.at, part.len, 4));
}

static int write_text(BIO *out, const key *subject, int selection)
{
    const bool private =
        selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY && key_part(subject, CYCLOTOME_FORM_EXPANDED).at;
    return BIO_printf(out, "%s %s-Key:\n", subject->algorithm->name, private ? "Private" : "Public") > 0 &&
           (!private || (write_part(out, "seed", key_part(subject, CYCLOTOME_FORM_SEED)) &&
                         write_part(out, "priv", key_part(subject, CYCLOTOME_FORM_EXPANDED)))) &&
           write_part(out, "pub", key_part(subject, CYCLOTOME_FORM_PUBLIC));
}

static int write_encrypted(BIO *out, const writer *self, bytes der, cyclotome_key_encoding encoding,
                           OSSL_PASSPHRASE_CALLBACK *ask, void *argument)
{
    char password[PASSWORD_LIMIT];
    size_t len = 0;
    PKCS8_PRIV_KEY_INFO *clear = d2i_PKCS8_PRIV_KEY_INFO(NULL, &der.at, (long)der.len);
    X509_SIG *sealed = NULL;
    if (clear && ask && ask(password, sizeof password, &len, NULL, argument))
        sealed = PKCS8_encrypt_ex(-1, self->cipher, password, (int)len, NULL, 0, 0, clear,
                                  self->provider->library, NULL);
    const int done =
        sealed && (encoding == CYCLOTOME_PEM ? PEM_write_bio_PKCS8(out, sealed) : i2d_PKCS8_bio(out, sealed));
    cyclotome_wipe(password, sizeof password);
    PKCS8_PRIV_KEY_INFO_free(clear);
    X509_SIG_free(sealed);
    return done;
}

static int write_file(BIO *out, const writer *self, const key *subject, structure kind,
                      cyclotome_key_encoding encoding, OSSL_PASSPHRASE_CALLBACK *ask, void *argument)
{
    const bool sealed = kind == ENCRYPTED || (kind == PRIVATE && self->wants_cipher);
    if (sealed && (!self->cipher || !subject->algorithm->oid))
        return self->cipher ? refuse("only a key with an OID can be encrypted") : 0;
    const cyclotome_key_form form = kind == PUBLIC ? CYCLOTOME_FORM_PUBLIC : CYCLOTOME_FORM_PRIVATE;
    const cyclotome_key_encoding saved = sealed ? CYCLOTOME_DER : encoding;
    const size_t capacity = cyclotome_key_file_size(&subject->inner, form, saved) + 1;
    uint8_t *file = OPENSSL_malloc(capacity);
    size_t len = 0;
    const int done = file &&
                     succeeded(cyclotome_key_save(file, &len, capacity, &subject->inner, form, saved)) &&
                     (sealed ? write_encrypted(out, self, (bytes){file, len}, encoding, ask, argument)
                             : BIO_write(out, file, (int)len) == (int)len);
    OPENSSL_clear_free(file, capacity);
    return done;
}

static int encode(const writer *self, OSSL_CORE_BIO *sink, const key *subject, int selection, structure kind,
                  cyclotome_key_encoding encoding, OSSL_PASSPHRASE_CALLBACK *ask, void *argument)
{
    BIO *out = subject ? BIO_new_from_core_bio(self->provider->library, sink) : NULL;
    const int done = out && (kind == TEXT ? write_text(out, subject, selection)
                                          : write_file(out, self, subject, kind, encoding, ask, argument));
    BIO_free(out);
    return done;
}

static int suits(structure kind, int selection)
{
    if (selection == 0 || kind == TEXT)
        return 1;
    return selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY
               ? kind != PUBLIC
               : kind == PUBLIC && selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
}

/* clang-format off */
#define EACH_ENCODER(X)                                              \
    X(PRIVATE,   PEM, "output=pem,structure=PrivateKeyInfo")          \
    X(PRIVATE,   DER, "output=der,structure=PrivateKeyInfo")          \
    X(ENCRYPTED, PEM, "output=pem,structure=EncryptedPrivateKeyInfo") \
    X(ENCRYPTED, DER, "output=der,structure=EncryptedPrivateKeyInfo") \
    X(PUBLIC,    PEM, "output=pem,structure=SubjectPublicKeyInfo")    \
    X(PUBLIC,    DER, "output=der,structure=SubjectPublicKeyInfo")    \
    X(TEXT,      PEM, "output=text")
/* clang-format on */

#define DEFINE_ENCODER(kind, encoding, properties)                                                \
    static int suits_##kind##_##encoding(void *owner, int selection)                              \
    {                                                                                             \
        (void)owner;                                                                              \
        return suits(kind, selection);                                                            \
    }                                                                                             \
    static int encode_##kind##_##encoding(void *self, OSSL_CORE_BIO *sink, const void *subject,   \
                                          const OSSL_PARAM abstract[], int selection,             \
                                          OSSL_PASSPHRASE_CALLBACK *ask, void *argument)          \
    {                                                                                             \
        return !abstract &&                                                                       \
               encode(self, sink, subject, selection, kind, CYCLOTOME_##encoding, ask, argument); \
    }                                                                                             \
    static const OSSL_DISPATCH functions_##kind##_##encoding[] = {                                \
        FUNCTION(ENCODER_NEWCTX, writer_new),                                                     \
        FUNCTION(ENCODER_FREECTX, writer_free),                                                   \
        FUNCTION(ENCODER_SET_CTX_PARAMS, set_params),                                             \
        FUNCTION(ENCODER_SETTABLE_CTX_PARAMS, settable_params),                                   \
        FUNCTION(ENCODER_DOES_SELECTION, suits_##kind##_##encoding),                              \
        FUNCTION(ENCODER_ENCODE, encode_##kind##_##encoding),                                     \
        LAST_FUNCTION,                                                                            \
    };
EACH_ENCODER(DEFINE_ENCODER)

#define LIST_ENCODER(kind, encoding, properties) \
    {"provider=cyclotome," properties, functions_##kind##_##encoding},
const encoder encoders[ENCODERS] = {EACH_ENCODER(LIST_ENCODER)};

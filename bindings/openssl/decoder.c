/* Reads key files through cyclotome_key_load. OpenSSL offers every file to every decoder: one that is not
 * ours is passed over with success, and one that is ours but damaged fails with the reason. */
#include <openssl/core_object.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>

#include "provider.h"

#define HEAD_SIZE 40     /* a key names its scheme within so many bytes */
#define FILE_LIMIT 16384 /* of DER, which the largest key is far below */

typedef struct {
    const provider *provider;
    const algorithm *algorithm;
    bool private;
} reader;

static void *reader_new(const provider *owner, size_t slot, bool private)
{
    const reader self = {owner, &owner->algorithms[slot], private};
    return OPENSSL_memdup(&self, sizeof self);
}

static void reader_free(void *self)
{
    OPENSSL_free(self);
}

static bool read_all(BIO *in, uint8_t *out, size_t len)
{
    size_t got = 0;
    for (; len > 0; out += got, len -= got)
        if (!BIO_read_ex(in, out, len, &got))
            return false;
    return true;
}

/* The size of the SEQUENCE that these bytes begin, or 0. */
static size_t sequence_size(const uint8_t head[4])
{
    if (head[0] != 0x30 || head[1] > 0x82)
        return 0;
    return head[1] < 0x80    ? 2U + head[1]
           : head[1] == 0x81 ? 3U + head[2]
                             : 4U + ((size_t)head[2] << 8 | head[3]);
}

/* Looks for the OID, which follows a version if there is one and then a SEQUENCE; or in cyclotome's own
 * format for the name, which follows the magic word and the version. */
static bool names(const uint8_t head[HEAD_SIZE], const algorithm *type)
{
    static const uint8_t own[] = {12, 9, 'c', 'y', 'c', 'l', 'o', 't', 'o', 'm', 'e', 2, 1};
    const uint8_t *at = head + 2 + (head[1] < 0x80 ? 0 : head[1] & 3);
    if (type->oid) {
        at += at[0] == 2 && at[1] == 1 ? 3 : 0;
        return at[0] == 0x30 && memcmp(at + 2, type->der_oid, OID_SIZE) == 0;
    }
    const uint8_t *name = at + sizeof own + 1;
    return memcmp(at, own, sizeof own) == 0 && name[1] == strlen(type->name) &&
           OPENSSL_strncasecmp((const char *)name + 2, type->name, name[1]) == 0;
}

/* Hands over `*made`, which OpenSSL sets to null if it keeps the key. */
static int offer_key(key **made, OSSL_CALLBACK *callback, void *argument)
{
    int kind = OSSL_OBJECT_PKEY;
    const OSSL_PARAM params[] = {
        OSSL_PARAM_int(OSSL_OBJECT_PARAM_TYPE, &kind),
        OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, (char *)(*made)->algorithm->name, 0),
        OSSL_PARAM_octet_string(OSSL_OBJECT_PARAM_REFERENCE, (void *)made, sizeof(void *)),
        OSSL_PARAM_END,
    };
    return callback(params, argument);
}

static int load(const reader *self, bytes der, OSSL_CALLBACK *callback, void *argument)
{
    const char *reason = NULL;
    key *made = key_new(self->provider, self->algorithm);
    if (!made)
        return 0;
    int done = cyclotome_key_load(&made->inner, &reason, der.at, der.len) == CYCLOTOME_OK || refuse(reason);
    if (done && self->private == (key_part(made, CYCLOTOME_FORM_EXPANDED).at != NULL))
        done = offer_key(&made, callback, argument);
    key_free(made);
    return done;
}

static int decode(void *context, OSSL_CORE_BIO *source, int selection, OSSL_CALLBACK *callback,
                  void *argument, OSSL_PASSPHRASE_CALLBACK *ask, void *ask_argument)
{
    const reader *self = context;
    BIO *in = BIO_new_from_core_bio(self->provider->library, source);
    uint8_t der[FILE_LIMIT];
    const size_t size = in && read_all(in, der, HEAD_SIZE) ? sequence_size(der) : 0;
    const bool ours = size >= HEAD_SIZE && size <= sizeof der && names(der, self->algorithm);
    const int done = !ours || (read_all(in, der + HEAD_SIZE, size - HEAD_SIZE)
                                   ? load(self, (bytes){der, size}, callback, argument)
                                   : succeeded(CYCLOTOME_FILE_BAD_DER));
    (void)selection;
    (void)ask;
    (void)ask_argument;
    cyclotome_wipe(der, ours ? size : HEAD_SIZE);
    BIO_free(in);
    return done;
}

/* For a key that another provider is to manage. */
static int export_object(void *context, const void *reference, size_t size, OSSL_CALLBACK *callback,
                         void *argument)
{
    (void)context;
    return size == sizeof(void *) &&
           key_export(*(key *const *)reference, OSSL_KEYMGMT_SELECT_ALL, callback, argument);
}

static int suits_private(void *owner, int selection)
{
    (void)owner;
    return selection == 0 || selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
}

static int suits_public(void *owner, int selection)
{
    (void)owner;
    return selection == 0 || (selection & OSSL_KEYMGMT_SELECT_KEYPAIR) == OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
}

#define DEFINE_DECODER(slot, kind, private)                                                     \
    static void *new_##kind##_##slot(const provider *owner)                                     \
    {                                                                                           \
        return reader_new(owner, slot, private);                                                \
    }                                                                                           \
    static const OSSL_DISPATCH kind##_##slot[] = {                                              \
        FUNCTION(DECODER_NEWCTX, new_##kind##_##slot),  FUNCTION(DECODER_FREECTX, reader_free), \
        FUNCTION(DECODER_DOES_SELECTION, suits_##kind), FUNCTION(DECODER_DECODE, decode),       \
        FUNCTION(DECODER_EXPORT_OBJECT, export_object), LAST_FUNCTION,                          \
    };
#define DEFINE_DECODERS(slot) DEFINE_DECODER(slot, private, true) DEFINE_DECODER(slot, public, false)
EACH_SLOT(DEFINE_DECODERS)

#define LIST_PRIVATE(slot) private_##slot,
#define LIST_PUBLIC(slot) public_##slot,
const OSSL_DISPATCH *const private_decoder_functions[SLOTS] = {EACH_SLOT(LIST_PRIVATE)};
const OSSL_DISPATCH *const public_decoder_functions[SLOTS] = {EACH_SLOT(LIST_PUBLIC)};

/* OpenSSL unwraps the standard PEM labels itself. This unwraps cyclotome's own. */
static int decode_pem(void *context, OSSL_CORE_BIO *source, int selection, OSSL_CALLBACK *callback,
                      void *argument, OSSL_PASSPHRASE_CALLBACK *ask, void *ask_argument)
{
    const reader *self = context;
    BIO *in = BIO_new_from_core_bio(self->provider->library, source);
    char *label = NULL, *header = NULL;
    uint8_t *der = NULL;
    long len = 0;
    int done = 1;
    (void)selection;
    (void)ask;
    (void)ask_argument;
    ERR_set_mark();
    const bool found = in && PEM_read_bio(in, &label, &header, &der, &len) > 0;
    ERR_pop_to_mark();
    const bool private = found && strcmp(label, "CYCLOTOME PRIVATE KEY") == 0;
    if (private || (found && strcmp(label, "CYCLOTOME PUBLIC KEY") == 0)) {
        int kind = OSSL_OBJECT_PKEY;
        const OSSL_PARAM params[] = {
            OSSL_PARAM_int(OSSL_OBJECT_PARAM_TYPE, &kind),
            OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_STRUCTURE,
                                             private ? "PrivateKeyInfo" : "SubjectPublicKeyInfo", 0),
            OSSL_PARAM_octet_string(OSSL_OBJECT_PARAM_DATA, der, (size_t)len),
            OSSL_PARAM_END,
        };
        done = callback(params, argument);
    }
    OPENSSL_free(label);
    OPENSSL_free(header);
    OPENSSL_clear_free(der, (size_t)len);
    BIO_free(in);
    return done;
}

const OSSL_DISPATCH pem_decoder_functions[] = {
    FUNCTION(DECODER_NEWCTX, new_private_000),
    FUNCTION(DECODER_FREECTX, reader_free),
    FUNCTION(DECODER_DECODE, decode_pem),
    LAST_FUNCTION,
};

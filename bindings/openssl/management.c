/* Key management: making, importing, exporting, comparing and describing keys. */
#include <openssl/crypto.h>
#include <string.h>

#include "provider.h"

#define SEED "seed"
#define LARGEST_SEED 64
#define LARGEST_SHARE 4096

/* In order of preference for an import. */
static const struct {
    const char *name;
    cyclotome_key_form form;
    int selection;
} parts[] = {
    {SEED, CYCLOTOME_FORM_SEED, OSSL_KEYMGMT_SELECT_PRIVATE_KEY},
    {OSSL_PKEY_PARAM_PRIV_KEY, CYCLOTOME_FORM_EXPANDED, OSSL_KEYMGMT_SELECT_PRIVATE_KEY},
    {OSSL_PKEY_PARAM_PUB_KEY, CYCLOTOME_FORM_PUBLIC, OSSL_KEYMGMT_SELECT_PUBLIC_KEY},
};

#define PARTS                                                                                           \
    OSSL_PARAM_octet_string(SEED, NULL, 0), OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, NULL, 0), \
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, NULL, 0)

static const char *scheme_of(const algorithm *type)
{
    return type->kem ? cyclotome_kem_name(type->kem) : type->name;
}

static int has(const void *self, int selection)
{
    if (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)
        return key_part(self, CYCLOTOME_FORM_EXPANDED).at != NULL;
    return self &&
           (!(selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) || key_part(self, CYCLOTOME_FORM_PUBLIC).at);
}

/* Every way of filling a key checks it. */
static int validate(const void *self, int selection, int depth)
{
    (void)depth;
    return has(self, selection);
}

/* Null if the key lacks that part. Of a hybrid there is only the public one, which is joined in `room`. */
static bytes exported(const key *self, cyclotome_key_form form, uint8_t room[LARGEST_SHARE])
{
    const bytes part = key_part(self, form);
    if (!self->algorithm->curve || !part.at)
        return part;
    const layout share = share_layout(self->algorithm, part.len);
    if (form != CYCLOTOME_FORM_PUBLIC || !classical_write(room + share.classical, self, self->classical))
        return (bytes){NULL, 0};
    memcpy(room + share.lattice, part.at, part.len);
    return (bytes){room, share.total};
}

static int fill(key *self, cyclotome_key_form form, const OSSL_PARAM *param)
{
    const algorithm *type = self->algorithm;
    bytes part = {param->data, param->data_size};
    if (param->data_type != OSSL_PARAM_OCTET_STRING || !part.at)
        return refuse("a key must be a string of bytes");
    if (has(self, OSSL_KEYMGMT_SELECT_PUBLIC_KEY))
        return refuse("a key cannot be changed");
    if (type->curve) {
        const size_t size = cyclotome_kem_public_key_size(type->kem);
        const layout share = share_layout(type, size);
        if (form != CYCLOTOME_FORM_PUBLIC || part.len != share.total)
            return succeeded(form == CYCLOTOME_FORM_PUBLIC ? CYCLOTOME_BAD_LENGTH : CYCLOTOME_UNSUPPORTED);
        EVP_PKEY_free(self->classical);
        self->classical = classical_read(self, part.at + share.classical);
        if (!self->classical)
            return 0;
        part = (bytes){part.at + share.lattice, size};
    }
    return succeeded(cyclotome_key_from_bytes(&self->inner, scheme_of(type), form, part.at, part.len));
}

static bool same(bytes a, bytes b)
{
    return a.at && b.at && a.len == b.len && CRYPTO_memcmp(a.at, b.at, a.len) == 0;
}

/* The first part given makes the key, and any other must agree with it. */
static int import(void *context, int selection, const OSSL_PARAM params[])
{
    key *self = context;
    bool filled = false;
    for (size_t i = 0; i < COUNT(parts); i++) {
        const OSSL_PARAM *param = OSSL_PARAM_locate_const(params, parts[i].name);
        const int wanted = parts[i].selection | OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
        if (!param || !(selection & wanted))
            continue;
        if (!filled && !fill(self, parts[i].form, param))
            return 0;
        if (filled && !same(key_part(self, parts[i].form), (bytes){param->data, param->data_size})) {
            cyclotome_wipe(&self->inner, sizeof self->inner);
            return succeeded(CYCLOTOME_KEY_INCONSISTENT);
        }
        filled = true;
    }
    return filled || !(selection & OSSL_KEYMGMT_SELECT_KEYPAIR) || refuse("no key was given");
}

int key_export(void *context, int selection, OSSL_CALLBACK *callback, void *argument)
{
    uint8_t room[LARGEST_SHARE];
    OSSL_PARAM params[COUNT(parts) + 1], *next = params;
    for (size_t i = 0; i < COUNT(parts); i++) {
        const bytes part = exported(context, parts[i].form, room);
        if (part.at && selection & parts[i].selection)
            *next++ = OSSL_PARAM_construct_octet_string(parts[i].name, (void *)part.at, part.len);
    }
    *next = OSSL_PARAM_construct_end();
    return callback(params, argument);
}

static const OSSL_PARAM *part_types(int selection)
{
    static const OSSL_PARAM known[] = {PARTS, OSSL_PARAM_END};
    return selection & OSSL_KEYMGMT_SELECT_KEYPAIR ? known : NULL;
}

static int match(const void *first, const void *second, int selection)
{
    const key *a = first, *b = second;
    uint8_t rooms[2][LARGEST_SHARE];
    return a->algorithm == b->algorithm &&
           (!(selection & OSSL_KEYMGMT_SELECT_KEYPAIR) ||
            same(exported(a, CYCLOTOME_FORM_PUBLIC, rooms[0]), exported(b, CYCLOTOME_FORM_PUBLIC, rooms[1])));
}

static void *duplicate(const void *context, int selection)
{
    const key *self = context;
    key *copy = key_new(self->provider, self->algorithm);
    uint8_t room[LARGEST_SHARE];
    const bytes public = exported(self, CYCLOTOME_FORM_PUBLIC, room);
    const OSSL_PARAM param = OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, (void *)public.at, public.len);
    if (copy && selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) {
        copy->inner = self->inner;
        if (self->classical && EVP_PKEY_up_ref(self->classical))
            copy->classical = self->classical;
    } else if (copy && selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY && public.at &&
               !fill(copy, CYCLOTOME_FORM_PUBLIC, &param)) {
        key_free(copy);
        return NULL;
    }
    return copy;
}

/* Takes over the key that a decoder made. */
static void *load(const void *reference, size_t size)
{
    key **holder = (key **)reference, *self = size == sizeof(void *) ? *holder : NULL;
    if (self)
        *holder = NULL;
    return self;
}

static int give_number(OSSL_PARAM params[], const char *name, size_t value)
{
    OSSL_PARAM *param = OSSL_PARAM_locate(params, name);
    return !param || OSSL_PARAM_set_size_t(param, value);
}

static int give_part(OSSL_PARAM params[], const char *name, const key *self, cyclotome_key_form form)
{
    uint8_t room[LARGEST_SHARE];
    OSSL_PARAM *param = OSSL_PARAM_locate(params, name);
    const bytes part = param ? exported(self, form, room) : (bytes){NULL, 0};
    return !part.at || OSSL_PARAM_set_octet_string(param, part.at, part.len);
}

static int get_params(void *context, OSSL_PARAM params[])
{
    const key *self = context;
    const algorithm *type = self->algorithm;
    const size_t public_size =
        cyclotome_kem_public_key_size(type->kem) + cyclotome_sig_public_key_size(type->sig);
    const size_t output_size =
        cyclotome_kem_ciphertext_size(type->kem) + cyclotome_sig_signature_size(type->sig);
    OSSL_PARAM *digest = type->sig ? OSSL_PARAM_locate(params, OSSL_PKEY_PARAM_MANDATORY_DIGEST) : NULL;
    for (size_t i = 0; i < COUNT(parts); i++)
        if (!give_part(params, parts[i].name, self, parts[i].form))
            return 0;
    return give_number(params, OSSL_PKEY_PARAM_BITS, 8 * share_layout(type, public_size).total) &&
           give_number(params, OSSL_PKEY_PARAM_SECURITY_BITS, type->security_bits) &&
           give_number(params, OSSL_PKEY_PARAM_MAX_SIZE, share_layout(type, output_size).total) &&
           give_part(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, self, CYCLOTOME_FORM_PUBLIC) &&
           (!digest || OSSL_PARAM_set_utf8_string(digest, ""));
}

static const OSSL_PARAM *gettable_params(void *context)
{
    static const OSSL_PARAM known[] = {
        OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, NULL),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, NULL),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, NULL),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_MANDATORY_DIGEST, NULL, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, NULL, 0),
        PARTS,
        OSSL_PARAM_END,
    };
    (void)context;
    return known;
}

/* This is how TLS hands over the peer's key share. */
static int set_params(void *self, const OSSL_PARAM params[])
{
    const OSSL_PARAM *share = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY);
    return !share || fill(self, CYCLOTOME_FORM_PUBLIC, share);
}

static const OSSL_PARAM *settable_params(void *context)
{
    static const OSSL_PARAM known[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, NULL, 0),
                                       OSSL_PARAM_END};
    (void)context;
    return known;
}

typedef struct {
    const provider *provider;
    const algorithm *algorithm;
    int selection;
    bool seeded;
    uint8_t seed[LARGEST_SEED];
    size_t seed_len;
} generator;

static int generator_set_params(void *context, const OSSL_PARAM params[])
{
    generator *self = context;
    const OSSL_PARAM *seed = OSSL_PARAM_locate_const(params, SEED);
    void *room = self->seed;
    if (!seed)
        return 1;
    self->seeded = true;
    return OSSL_PARAM_get_octet_string(seed, &room, sizeof self->seed, &self->seed_len) ||
           succeeded(CYCLOTOME_BAD_LENGTH);
}

/* TLS names the group, which the algorithm already implies. */
static const OSSL_PARAM *generator_settable_params(void *context, void *owner)
{
    static const OSSL_PARAM known[] = {OSSL_PARAM_octet_string(SEED, NULL, 0),
                                       OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, NULL, 0),
                                       OSSL_PARAM_END};
    (void)context;
    (void)owner;
    return known;
}

static void generator_free(void *self)
{
    OPENSSL_clear_free(self, sizeof(generator));
}

static generator *generator_new(const provider *owner, size_t slot, int selection, const OSSL_PARAM params[])
{
    generator *self = OPENSSL_malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (generator){owner, &owner->algorithms[slot], .selection = selection};
    if (generator_set_params(self, params))
        return self;
    generator_free(self);
    return NULL;
}

static int generate_into(key *made, const generator *self)
{
    const OSSL_PARAM seed = OSSL_PARAM_octet_string(SEED, (void *)self->seed, self->seed_len);
    entropy source = {.provider = self->provider};
    const cyclotome_rng rng = entropy_rng(&source);
    if (self->seeded)
        return fill(made, CYCLOTOME_FORM_SEED, &seed);
    if (self->algorithm->curve) {
        made->classical = classical_generate(made);
        if (!made->classical)
            return 0;
    }
    return succeeded(cyclotome_key_generate(&made->inner, scheme_of(self->algorithm), &rng));
}

/* Parameters alone are an empty key. */
static void *generate(void *context, OSSL_CALLBACK *progress, void *argument)
{
    const generator *self = context;
    key *made = key_new(self->provider, self->algorithm);
    (void)progress;
    (void)argument;
    if (made && (!(self->selection & OSSL_KEYMGMT_SELECT_KEYPAIR) || generate_into(made, self)))
        return made;
    key_free(made);
    return NULL;
}

#define DEFINE_SLOT(slot)                                                                              \
    static void *new_##slot(const provider *owner)                                                     \
    {                                                                                                  \
        return key_new(owner, &owner->algorithms[slot]);                                               \
    }                                                                                                  \
    static void *generator_new_##slot(const provider *owner, int selection, const OSSL_PARAM params[]) \
    {                                                                                                  \
        return generator_new(owner, slot, selection, params);                                          \
    }                                                                                                  \
    static const OSSL_DISPATCH functions_##slot[] = {                                                  \
        FUNCTION(KEYMGMT_NEW, new_##slot),                                                             \
        FUNCTION(KEYMGMT_FREE, key_free),                                                              \
        FUNCTION(KEYMGMT_DUP, duplicate),                                                              \
        FUNCTION(KEYMGMT_LOAD, load),                                                                  \
        FUNCTION(KEYMGMT_HAS, has),                                                                    \
        FUNCTION(KEYMGMT_MATCH, match),                                                                \
        FUNCTION(KEYMGMT_VALIDATE, validate),                                                          \
        FUNCTION(KEYMGMT_IMPORT, import),                                                              \
        FUNCTION(KEYMGMT_IMPORT_TYPES, part_types),                                                    \
        FUNCTION(KEYMGMT_EXPORT, key_export),                                                          \
        FUNCTION(KEYMGMT_EXPORT_TYPES, part_types),                                                    \
        FUNCTION(KEYMGMT_GET_PARAMS, get_params),                                                      \
        FUNCTION(KEYMGMT_GETTABLE_PARAMS, gettable_params),                                            \
        FUNCTION(KEYMGMT_SET_PARAMS, set_params),                                                      \
        FUNCTION(KEYMGMT_SETTABLE_PARAMS, settable_params),                                            \
        FUNCTION(KEYMGMT_GEN_INIT, generator_new_##slot),                                              \
        FUNCTION(KEYMGMT_GEN_SET_PARAMS, generator_set_params),                                        \
        FUNCTION(KEYMGMT_GEN_SETTABLE_PARAMS, generator_settable_params),                              \
        FUNCTION(KEYMGMT_GEN, generate),                                                               \
        FUNCTION(KEYMGMT_GEN_CLEANUP, generator_free),                                                 \
        LAST_FUNCTION,                                                                                 \
    };
EACH_SLOT(DEFINE_SLOT)

#define LIST_SLOT(slot) functions_##slot,
const OSSL_DISPATCH *const management_functions[SLOTS] = {EACH_SLOT(LIST_SLOT)};

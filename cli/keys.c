#include "posix.h"

#include "keys.h"

#include <string.h>
#include <strings.h>

#include "report.h"
#include "schemes.h"
#include "suggest.h"

static const struct {
    cyclotome_key_form form;
    const char *name, *openssl_name;
} forms[] = {
    {CYCLOTOME_FORM_PUBLIC, "public", "public"},
    {CYCLOTOME_FORM_SEED, "seed", "seed-only"},
    {CYCLOTOME_FORM_EXPANDED, "expanded", "priv-only"},
    {CYCLOTOME_FORM_BOTH, "both", "seed-priv"},
    {CYCLOTOME_FORM_BARE_SEED, "bare-seed", "bare-seed"},
    {CYCLOTOME_FORM_BARE_EXPANDED, "bare-expanded", "bare-priv"},
    {CYCLOTOME_FORM_KEYPAIR, "keypair", "oqskeypair"},
    {CYCLOTOME_FORM_PRIVATE, "pkcs8", "pkcs8"},
    {CYCLOTOME_FORM_PKCS1_PRIVATE, "pkcs1", "traditional"},
    {CYCLOTOME_FORM_PKCS1_PUBLIC, "pkcs1-public", "RSAPublicKey"},
};

cyclotome_key_form chosen_form(const arguments *given, cyclotome_key_form usual)
{
    suggestion near = {.typed = given->options[OPTION_FORM]};
    if (!near.typed)
        return usual;
    for (size_t i = 0; i < COUNT(forms); i++) {
        if (strcasecmp(near.typed, forms[i].name) == 0 || strcasecmp(near.typed, forms[i].openssl_name) == 0)
            return forms[i].form;
        suggest(&near, forms[i].name);
    }
    die("--form: unknown form %s%s", near.typed, suggestion_text(&near, "see `cyclotome help convert`"));
}

const char *form_name(cyclotome_key_form form)
{
    for (size_t i = 0; i < COUNT(forms); i++)
        if (forms[i].form == form)
            return forms[i].name;
    return "certificate";
}

/* Looks at every byte in the same way, since they may be a bare secret key. */
static bool has_begin_line(const uint8_t *bytes, size_t len)
{
    const uint64_t begin = 0x2D2D2D424547494E; /* ---BEGIN */
    uint64_t window = 0;
    unsigned found = 0;
    for (size_t i = 0; i < len; i++) {
        window = window << 8 | bytes[i];
        found |= window == begin;
    }
    return found;
}

/* The part of a key that has this length, or 0. No DER key is as long as a bare part of its own scheme. */
static cyclotome_key_form bare_part(const scheme *named, const uint8_t *bytes, size_t len)
{
    cyclotome_key_form part = 0;
    if (len == named->pk_size)
        part = CYCLOTOME_FORM_PUBLIC;
    else if (len == named->sk_size)
        part = CYCLOTOME_FORM_EXPANDED;
    else if (len == named->seed_size && len > 0)
        part = CYCLOTOME_FORM_SEED;
    return part && !has_begin_line(bytes, len) ? part : 0;
}

static void load_key(cyclotome_key *key, const input *from, const scheme *named, bool private)
{
    size_t len;
    const uint8_t *bytes = read_whole(&len, from, CYCLOTOME_KEY_MAX_FILE_SIZE);
    if (!bytes)
        must(CYCLOTOME_FILE_TOO_LARGE, from->name);
    const cyclotome_key_form part = named->name && !named->rsa_bits ? bare_part(named, bytes, len) : 0;
    if (part) {
        must(cyclotome_key_from_bytes(key, named->name, part, bytes, len), from->name);
        if (private && part == CYCLOTOME_FORM_PUBLIC)
            must(CYCLOTOME_NO_SECRET_KEY, from->name);
        return;
    }

    const char *reason;
    const cyclotome_status status =
        (private ? cyclotome_key_load_private : cyclotome_key_load)(key, &reason, bytes, len);
    const bool may_be_bare =
        status == CYCLOTOME_FILE_NO_KEY && len > 0 && strcmp(reason, cyclotome_strerror(status)) == 0;
    if (may_be_bare && named->name && !named->rsa_bits)
        die("%s: no PEM or DER key found, and its %zu bytes are no bare %s key (public %zu, private %zu)",
            from->name, len, named->name, named->pk_size, named->sk_size);
    if (status != CYCLOTOME_OK)
        die("%s: %s%s", from->name, reason,
            may_be_bare && !named->name ? "; if it is a bare key, add --scheme NAME" : "");
    if (named->name && strcmp(named->name, cyclotome_key_scheme(key)) != 0)
        die("%s: the key is for %s, but --scheme says %s", from->name, cyclotome_key_scheme(key),
            named->name);
}

const cyclotome_key *read_key(const input *from, const arguments *given, unsigned needs)
{
    const char *name = given->options[OPTION_SCHEME];
    const scheme named = name ? find_scheme(name) : (scheme){0};
    cyclotome_key *key = allocate(sizeof *key);
    load_key(key, from, &named, needs & NEED_PRIVATE);
    const bool rsa = cyclotome_key_rsa_public(key);
    if (needs & NEED_RSA && !rsa)
        die("%s: the key is for %s; encrypt and decrypt need an RSA key%s", from->name,
            cyclotome_key_scheme(key),
            cyclotome_key_kem(key) ? ", and this one is for encaps and decaps" : "");
    if (needs & NEED_KEM && !cyclotome_key_kem(key))
        die("%s: the key is for %s, which signs%s; encaps and decaps need a KEM key, such as ML-KEM-768",
            from->name, cyclotome_key_scheme(key), rsa ? " and encrypts" : "");
    if (needs & NEED_SIGNATURE && cyclotome_key_kem(key))
        die("%s: the key is for %s, a KEM; sign and verify need a signature key, such as ML-DSA-65",
            from->name, cyclotome_key_scheme(key));
    return key;
}

bool is_private(const cyclotome_key *key)
{
    return cyclotome_key_bytes(NULL, key, CYCLOTOME_FORM_EXPANDED) != NULL;
}

bool is_public_form(cyclotome_key_form form)
{
    return form == CYCLOTOME_FORM_PUBLIC || form == CYCLOTOME_FORM_PKCS1_PUBLIC;
}

unsigned replace_flag(const arguments *given)
{
    return given->options[OPTION_FORCE] ? OUTPUT_REPLACE : 0;
}

uint8_t *encode_key(size_t *len, const cyclotome_key *key, cyclotome_key_form form,
                    cyclotome_key_encoding encoding, const char *origin)
{
    const size_t size = cyclotome_key_file_size(key, form, encoding);
    uint8_t *file = allocate(size);
    const cyclotome_status status = cyclotome_key_save(file, len, size, key, form, encoding);
    if (status == CYCLOTOME_UNSUPPORTED)
        die("--form: %s keys have no form %s", cyclotome_key_scheme(key), form_name(form));
    must(status, origin);
    return file;
}

static const uint8_t *bare_key(size_t *len, const cyclotome_key *key, cyclotome_key_form form,
                               const char *origin)
{
    if (form == CYCLOTOME_FORM_PRIVATE)
        form = CYCLOTOME_FORM_EXPANDED;
    if (form > CYCLOTOME_FORM_EXPANDED)
        die("--raw: a bare key is one of public, seed and expanded, never %s", form_name(form));
    const uint8_t *bytes = cyclotome_key_bytes(len, key, form);
    if (!bytes)
        must(is_private(key) ? CYCLOTOME_NO_SEED : CYCLOTOME_NO_SECRET_KEY, origin);
    return bytes;
}

void write_key(const char *path, const cyclotome_key *key, cyclotome_key_form form, const arguments *given,
               const char *origin)
{
    forbid_together(given, OPTION_DER, OPTION_RAW);
    const scheme its = find_scheme(cyclotome_key_scheme(key));
    if (form == CYCLOTOME_FORM_PRIVATE && given->options[OPTION_FORM] && !is_standard(&its))
        die("--form: %s keys have no form pkcs8, since the scheme has no OID", its.name);
    const bool raw = given->options[OPTION_RAW], der = given->options[OPTION_DER];
    size_t len;
    const uint8_t *bytes = raw ? bare_key(&len, key, form, origin)
                               : encode_key(&len, key, form, der ? CYCLOTOME_DER : CYCLOTOME_PEM, origin);
    const unsigned flags =
        replace_flag(given) | (raw || der ? OUTPUT_BINARY : 0) | (is_public_form(form) ? 0 : OUTPUT_SECRET);
    fill_output(plan_output(path, flags), bytes, len);
}

/* The generic calls that KEMs and signature schemes share: cyclotome_kem_find and cyclotome_sig_find, the
 * sizes of keys, and making and preparing them. The includer gives the type `descriptor`, the list `schemes`
 * with a null at its end, and CALL(name) for the public names. */
#ifndef CY_REGISTRY_KEYS_INC
#define CY_REGISTRY_KEYS_INC

#include <stdbool.h>

#include "base/bytes.h"

/* ASCII alone, whatever the locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_name(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

/* Refuses an input of the wrong length, and zeroes up to two outputs. */
static cyclotome_status bad_length(void *first, size_t first_len, void *second, size_t second_len)
{
    cyclotome_wipe(first, first_len);
    cyclotome_wipe(second, second_len);
    return CYCLOTOME_BAD_LENGTH;
}

const descriptor *CALL(at)(size_t index)
{
    return index < CY_COUNT(schemes) ? schemes[index] : NULL;
}

const descriptor *CALL(find)(const char *name)
{
    for (size_t i = 0; name && schemes[i]; i++)
        if (same_name(name, schemes[i]->name))
            return schemes[i];
    return NULL;
}

/* Defines the call that gives a member of the descriptor. */
#define PROPERTY(type, member)                  \
    type CALL(member)(const descriptor *scheme) \
    {                                           \
        return scheme ? scheme->member : 0;     \
    }

PROPERTY(const char *, name)
PROPERTY(const char *, specification)
PROPERTY(size_t, public_key_size)
PROPERTY(size_t, secret_key_size)
PROPERTY(size_t, seed_size)
PROPERTY(size_t, prepared_public_key_size)
PROPERTY(size_t, prepared_secret_key_size)

cyclotome_status CALL(keygen)(const descriptor *scheme, uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng)
{
    return scheme ? scheme->keygen(pk, sk, rng) : CYCLOTOME_BAD_ARGUMENT;
}

cyclotome_status CALL(keygen_from_seed)(const descriptor *scheme, uint8_t *pk, uint8_t *sk,
                                        const uint8_t *seed, size_t seed_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (seed_len != scheme->seed_size)
        return bad_length(pk, scheme->public_key_size, sk, scheme->secret_key_size);
    return scheme->keygen_from_seed(pk, sk, seed);
}

cyclotome_status CALL(public_key)(const descriptor *scheme, uint8_t *pk, const uint8_t *sk, size_t sk_len)
{
    if (!scheme)
        return CYCLOTOME_BAD_ARGUMENT;
    if (sk_len != scheme->secret_key_size)
        return bad_length(pk, scheme->public_key_size, NULL, 0);
    return scheme->public_key(pk, sk);
}

static bool prepares(const descriptor *scheme)
{
    return scheme && scheme->prepare_public_key;
}

static cyclotome_status cannot_prepare(const descriptor *scheme)
{
    return scheme ? CYCLOTOME_UNSUPPORTED : CYCLOTOME_BAD_ARGUMENT;
}

/* `half` is public or secret. */
#define PREPARE(half)                                                                                     \
    cyclotome_status CALL(prepare_##half##_key)(                                                          \
        const descriptor *scheme, CALL(prepared_##half##_key) * prepared, const uint8_t *key, size_t len) \
    {                                                                                                     \
        if (!prepares(scheme))                                                                            \
            return cannot_prepare(scheme);                                                                \
        if (len != scheme->half##_key_size)                                                               \
            return bad_length(prepared, scheme->prepared_##half##_key_size, NULL, 0);                     \
        return scheme->prepare_##half##_key(prepared, key);                                               \
    }

PREPARE(public)
PREPARE(secret)

#endif

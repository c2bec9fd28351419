/* The inside of a cyclotome_key. */
#ifndef CY_KEYFILE_KEY_H
#define CY_KEYFILE_KEY_H

#include <cyclotome/keyfile.h>
#include <stdbool.h>

/* An AVR has no room for an RSA key file's work beside the key. */
#if defined(CY_WITHOUT_RSA) || defined(__AVR__)
#define CY_KEYFILE_RSA 0
#else
#define CY_KEYFILE_RSA 1
#endif

typedef struct {
    uint16_t offset, size; /* RSA has no seed, and its size is 0 */
    bool known;
} cy_key_part;

typedef struct {
    const cyclotome_kem *kem; /* one of these three */
    const cyclotome_sig *sig;
    char rsa_name[sizeof "RSA-2048"];
    cy_key_part pk, sk, seed;
    uint8_t form, encoding;
    bool shuns_rsa; /* while a file is searched for any other key */
    union {
        uint8_t bytes[sizeof(cyclotome_key) - 64];
        cyclotome_rsa_public_key rsa_public;
        cyclotome_rsa_secret_key rsa_secret;
    };
} cy_key;

_Static_assert(sizeof(cy_key) <= sizeof(cyclotome_key), "the public type holds the key");

/* A key is made in three steps: choose the scheme, write one part into `bytes`, and complete it. */

/* False if no scheme has that name. */
bool cy_key_choose(cy_key *key, const char *scheme);

/* Null unless `form` is one of the three parts. */
const cy_key_part *cy_key_part_of(const cy_key *key, cyclotome_key_form form);

/* Marks the part `origin` as known, and those that follow from it. */
void cy_key_mark_known(cy_key *key, cyclotome_key_form origin);

/* Checks the part that was written and derives those that follow from it. */
cyclotome_status cy_key_complete(cy_key *key, cyclotome_key_form written);

void cy_key_choose_rsa(cy_key *key);

static inline bool cy_key_is_rsa(const cy_key *key)
{
    return CY_KEYFILE_RSA && key->rsa_name[0] != '\0';
}

cyclotome_status cy_key_generate_rsa(cy_key *key, size_t bits, const cyclotome_rng *rng);

/* Whether the readers are to take an RSA key as one of an unknown algorithm. */
static inline bool cy_key_shuns_rsa(const cy_key *key)
{
    return !CY_KEYFILE_RSA || key->shuns_rsa;
}

/* The number in a name such as "RSA-2048", in any letter case, or 0. */
size_t cy_rsa_bits_named(const char *scheme);

/* Whether two complete keys agree in every part that both have. */
bool cy_keys_agree(const cy_key *a, const cy_key *b);

#endif

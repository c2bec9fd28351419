/* The inside of a cyclotome_key. */
#ifndef CY_KEYFILE_KEY_H
#define CY_KEYFILE_KEY_H

#include <cyclotome/keyfile.h>
#include <stdbool.h>

typedef struct {
    uint16_t offset, size; /* a seed's size is 0 in a scheme without seeds */
    bool known;
} cy_key_part;

typedef struct {
    const cyclotome_kem *kem; /* one of these two */
    const cyclotome_sig *sig;
    cy_key_part pk, sk, seed;
    uint8_t form, encoding;
    uint8_t bytes[sizeof(cyclotome_key) - 64];
} cy_key;

_Static_assert(sizeof(cy_key) <= sizeof(cyclotome_key), "the public type holds the key");

/* A key is made in three steps: choose the scheme, write one part into `bytes`, and complete it. */

/* False if no scheme has that name. */
bool cy_key_choose(cy_key *key, const char *scheme);

/* Null unless `form` is one of the three parts. */
const cy_key_part *cy_key_part_of(const cy_key *key, cyclotome_key_form form);

/* Checks the part that was written and derives those that follow from it. */
cyclotome_status cy_key_complete(cy_key *key, cyclotome_key_form written);

/* Whether two complete keys agree in every part that both have. */
bool cy_keys_agree(const cy_key *a, const cy_key *b);

#endif

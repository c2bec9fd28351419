/* Keys on their way in from files and out to them, as --scheme, --raw, --der and --form direct. */
#ifndef CLI_KEYS_H
#define CLI_KEYS_H

#include <cyclotome/keyfile.h>

#include "input.h"
#include "options.h"
#include "output.h"

/* What a command needs of its key. */
enum { NEED_PRIVATE = 1, NEED_KEM = 2, NEED_SIGNATURE = 4, NEED_RSA = 8 };

const cyclotome_key *read_key(const input *from, const arguments *given, unsigned needs);

bool is_private(const cyclotome_key *key);

bool is_public_form(cyclotome_key_form form);

/* The form that --form names, or else `usual`. */
cyclotome_key_form chosen_form(const arguments *given, cyclotome_key_form usual);

const char *form_name(cyclotome_key_form form);

/* OUTPUT_REPLACE if --force was given. */
unsigned replace_flag(const arguments *given);

/* Plans and fills an output. `origin` is what to blame if the key cannot take that form. */
void write_key(const char *path, const cyclotome_key *key, cyclotome_key_form form, const arguments *given,
               const char *origin);

/* A key file in memory from `allocate`. */
uint8_t *encode_key(size_t *len, const cyclotome_key *key, cyclotome_key_form form,
                    cyclotome_key_encoding encoding, const char *origin);

#endif

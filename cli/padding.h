/* What --hash, --prehash, --padding and --salt-length ask for. Each function dies if that makes no sense. */
#ifndef CLI_PADDING_H
#define CLI_PADDING_H

#include <cyclotome/rsa.h>

#include "options.h"

cyclotome_hash_id find_hash(const char *name, const char *option);

/* SHA-256 unless --hash is given. */
cyclotome_hash_id rsa_hash(const arguments *given, bool for_oaep);

typedef struct {
    bool pss;
    size_t salt_len; /* CYCLOTOME_RSA_ANY_SALT unless it is given */
} rsa_padding;

rsa_padding signature_padding(const arguments *given, cyclotome_hash_id hash,
                              const cyclotome_rsa_public_key *pk);

#endif

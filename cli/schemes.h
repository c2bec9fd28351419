/* The library's KEMs, its signature schemes and the usual sizes of RSA as one list. */
#ifndef CLI_SCHEMES_H
#define CLI_SCHEMES_H

#include <cyclotome/cyclotome.h>

#include "options.h"

typedef struct {
    const char *name;         /* null ends a list */
    const cyclotome_kem *kem; /* one of these three */
    const cyclotome_sig *sig;
    size_t rsa_bits;
    const char *specification;
    size_t pk_size, sk_size, seed_size;
    size_t output_size; /* of a ciphertext or a signature */
} scheme;

/* Dies, with a suggestion, if no scheme has that name. */
scheme find_scheme(const char *name);

/* Those that the operands name, or all if there are none. */
const scheme *chosen_schemes(const arguments *given);

#endif

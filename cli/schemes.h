/* The library's KEMs, its signature schemes and the usual sizes of RSA as one list. */
#ifndef CLI_SCHEMES_H
#define CLI_SCHEMES_H

#include <cyclotome/cyclotome.h>

#include "options.h"

/* Every way into these families' own calls tests these, so that a build without them drops their callers. */
#ifdef CY_WITHOUT_MLDSA
#define HAS_MLDSA 0
#else
#define HAS_MLDSA 1
#endif
#ifdef CY_WITHOUT_RSA
#define HAS_RSA 0
#else
#define HAS_RSA 1
#endif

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

/* Whether it is a FIPS, and so has an OID. */
bool is_standard(const scheme *of);

/* Those that the operands name, or all if there are none. */
const scheme *chosen_schemes(const arguments *given);

#endif

/* One case of a parameter set, computed by the Python model; see known.py. */
#ifndef TESTS_BOARDS_KNOWN_H
#define TESTS_BOARDS_KNOWN_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "per_set.h"

/* How many random bytes are drawn; the defaults are ML-KEM's. */
#ifndef KEYGEN_BYTES
#define KEYGEN_BYTES 64
#define ENCAPS_BYTES 32
#endif

#if !defined(__AVR__) || PK_SIZE < 1000 /* an AVR has room for the smallest KEM's alone */
#define PREPARED_KEYS_FIT 1
#else
#define PREPARED_KEYS_FIT 0
#endif

enum { MESSAGE_SIZE = 33, SECRET_SIZE = 32 };

extern const CY_FLASH uint8_t known_seed[], known_pk[], known_sk[], known_randomness[];
extern const CY_FLASH uint8_t known_draws[], known_ct[], known_ss[];
extern const CY_FLASH uint8_t known_rejection[]; /* for ct[0] ^ 1 */
extern const CY_FLASH uint8_t known_other_sk[];  /* with the public parts of known_sk */
extern const CY_FLASH uint8_t known_message[], known_mu[], known_sig[];

static inline bool is_known(const uint8_t *bytes, const CY_FLASH uint8_t *known, size_t len)
{
    while (len > 0 && *bytes++ == *known++)
        len--;
    return len == 0;
}

/* check.h keeps its texts in RAM, of which an AVR has none to spare here. */
#define REQUIRE(condition)                           \
    do {                                             \
        if (!(condition)) {                          \
            printf("not true: line %d\n", __LINE__); \
            return false;                            \
        }                                            \
    } while (0)

#endif

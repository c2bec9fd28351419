/* One case of a parameter set, computed by the Python model; see known.py. */
#ifndef TESTS_BOARDS_KNOWN_H
#define TESTS_BOARDS_KNOWN_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "per_set.h"

enum { MESSAGE_SIZE = 33, SECRET_SIZE = 32 };

extern const CY_FLASH uint8_t known_seed[], known_pk[], known_sk[], known_randomness[];
extern const CY_FLASH uint8_t known_draws[], known_ct[], known_ss[];
extern const CY_FLASH uint8_t known_rejection[]; /* for ct[0] ^ 1 */
extern const CY_FLASH uint8_t known_message[], known_sig[];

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

/* What the programs that vary secrets share. */
#ifndef TESTS_BOARDS_SECRETS_H
#define TESTS_BOARDS_SECRETS_H

#include <cyclotome/base.h>

#include "base/config.h"
#include "board.h"
#include "trace.h"

static unsigned failures;

static inline void expect_success(cyclotome_status status)
{
    failures |= (unsigned)status;
}

/* Compares two variants of an operation, and prints its name for firmware.py. */
#define TRACE(vary, operation) (board_print(#operation "\n"), trace_variants(vary, operation, 2))

static struct {
    const CY_FLASH uint8_t *bytes;
    size_t len, position;
    uint8_t flip;
} randomness;

/* The first variant draws these bytes, over and over. The second flips every bit, and adds a number so that
 * the multiples of 3 change too. */
static inline void vary_randomness(unsigned variant, const CY_FLASH uint8_t *bytes, size_t len)
{
    randomness.bytes = bytes;
    randomness.len = len;
    randomness.position = 0;
    randomness.flip = variant ? 0xFF : 0;
}

static int draw(void *state, uint8_t *out, size_t len)
{
    (void)state;
    for (; len > 0; len--) {
        *out++ =
            (uint8_t)((randomness.bytes[randomness.position++] ^ randomness.flip) + (randomness.flip & 88));
        if (randomness.position == randomness.len)
            randomness.position = 0;
    }
    return 0;
}

static const cyclotome_rng rng = {draw, NULL};

#endif

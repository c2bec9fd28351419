/* What the programs that vary secrets share. */
#ifndef TESTS_BOARDS_SECRETS_H
#define TESTS_BOARDS_SECRETS_H

#include "known.h"
#include "trace.h"

static uint8_t randomness[64];
static unsigned failures;

static int draw(void *state, uint8_t *out, size_t len)
{
    (void)state;
    memcpy(out, randomness + sizeof randomness - len, len);
    return 0;
}

static const cyclotome_rng rng = {draw, NULL};

static void expect_success(cyclotome_status status)
{
    failures |= (unsigned)status;
}

static void vary_randomness(unsigned variant)
{
    memset(randomness, 0xFF, sizeof randomness);
    if (variant == 0) {
        copy_from_flash(randomness, known_seed, 32);
        copy_from_flash(randomness + 32, known_randomness, 32);
    }
}

/* Moves packed coefficients of 3, 4, 12 or 13 bits along by 39 bytes, so that they stay in range. */
static void shift_coefficients(uint8_t *packed, size_t len)
{
    memmove(packed + 39, packed, (len / 39 - 1) * 39);
}

#endif

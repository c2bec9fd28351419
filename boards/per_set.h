/* For test and benchmark programs that are built once for each parameter set, with flags such as
 * -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65. */
#ifndef BOARD_PER_SET_H
#define BOARD_PER_SET_H

#include <cyclotome/cyclotome.h>

#include "base/config.h"

#define JOIN_EXPANDED(a, b, c, d) a##b##c##d
#define JOIN(a, b, c, d) JOIN_EXPANDED(a, b, c, d)

#define CALL(operation) JOIN(cyclotome_, SET, _, operation)
#define PK_SIZE JOIN(CYCLOTOME_, SET_IN_CAPITALS, _, PUBLIC_KEY_SIZE)
#define SK_SIZE JOIN(CYCLOTOME_, SET_IN_CAPITALS, _, SECRET_KEY_SIZE)
#define CT_SIZE JOIN(CYCLOTOME_, SET_IN_CAPITALS, _, CIPHERTEXT_SIZE)
#define SIG_SIZE JOIN(CYCLOTOME_, SET_IN_CAPITALS, _, SIGNATURE_SIZE)

static inline void copy_from_flash(uint8_t *out, const CY_FLASH uint8_t *in, size_t len)
{
    while (len-- > 0)
        *out++ = *in++;
}

/* The state of the reader and the generator below. */
typedef struct {
    const CY_FLASH uint8_t *bytes;
    size_t len;
} flash_string;

static inline int read_flash(void *state, uint8_t *out, size_t offset, size_t len)
{
    const flash_string *string = state;
    if (offset + len > string->len)
        return 1;
    copy_from_flash(out, string->bytes + offset, len);
    return 0;
}

static inline int draw_from_flash(void *state, uint8_t *out, size_t len)
{
    flash_string *string = state;
    if (read_flash(string, out, 0, len) != 0)
        return 1;
    string->bytes += len;
    string->len -= len;
    return 0;
}

#define FLASH_READER(bytes, len) (&(const cyclotome_reader){read_flash, &(flash_string){bytes, len}})
#define FLASH_RNG(bytes, len) (&(const cyclotome_rng){draw_from_flash, &(flash_string){bytes, len}})

#endif

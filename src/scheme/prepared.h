/* The label that begins a prepared key, so that one of another set or kind, or a wiped one, is refused. */
#ifndef CY_SCHEME_PREPARED_H
#define CY_SCHEME_PREPARED_H

#include <cyclotome/base.h>
#include <stdbool.h>
#include <string.h>

#include "base/backend.h"

typedef uint32_t cy_label;

/* `family` is a letter, and `set` tells that family's sets apart. */
CY_INLINE cy_label cy_label_of(char family, unsigned set, bool secret)
{
#ifdef CY_DISPATCH
    const unsigned backend = cy_backend();
#else
    const unsigned backend = 0;
#endif
    return (cy_label)0xC7 << 24 | (cy_label)family << 16 | (cy_label)set << 8 | backend << 1 |
           (unsigned)secret;
}

/* Whether a prepared key may stand at this address. */
CY_INLINE bool cy_can_hold_prepared(const void *address)
{
    typedef struct {
        CYCLOTOME_OPAQUE(1);
    } any_prepared;
    return address && ((uintptr_t)address & (_Alignof(any_prepared) - 1)) == 0;
}

/* A prepared key has this much room to spare, so that its polynomials can start a cache line. It records how
 * much it skipped, and so still works, if more slowly, when it is moved. */
#define CY_PREPARED_SLACK 56

CY_INLINE uint8_t cy_bytes_to_skip(const void *earliest)
{
    return (uint8_t)((0 - (uintptr_t)earliest) & CY_PREPARED_SLACK);
}

CY_INLINE cyclotome_status cy_check_label(const void *prepared, cy_label label)
{
    if (!cy_can_hold_prepared(prepared))
        return CYCLOTOME_BAD_ARGUMENT;
    cy_label found;
    memcpy(&found, prepared, sizeof found);
    return found == label ? CYCLOTOME_OK : CYCLOTOME_NOT_PREPARED;
}

#endif

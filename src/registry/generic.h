/* What the generic calls of every kind of scheme share. */
#ifndef CY_REGISTRY_GENERIC_H
#define CY_REGISTRY_GENERIC_H

#include <cyclotome/base.h>
#include <stdbool.h>

#include "base/config.h"

/* ASCII alone, whatever the locale. */
CY_INLINE int cy_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

CY_INLINE bool cy_same_name(const char *a, const char *b)
{
    for (; *a && cy_lower(*a) == cy_lower(*b); a++)
        b++;
    return *a == *b;
}

/* Refuses an input of the wrong length, and zeroes up to two outputs. */
CY_INLINE cyclotome_status cy_bad_length(void *first, size_t first_len, void *second, size_t second_len)
{
    cyclotome_wipe(first, first_len);
    cyclotome_wipe(second, second_len);
    return CYCLOTOME_BAD_LENGTH;
}

#endif

/* Aligned memory of any type, seen as words. */
#ifndef CY_ARCH_CORTEX_M_WORDS_H
#define CY_ARCH_CORTEX_M_WORDS_H

#include <stdint.h>

#include "base/config.h"

typedef uint32_t __attribute__((may_alias)) cy_word;

CY_INLINE cy_word *cy_words(void *aligned)
{
    return aligned;
}

CY_INLINE const cy_word *cy_const_words(const void *aligned)
{
    return aligned;
}

#endif

/* Sorting by a network, so that no branch or address depends on the words. */
#ifndef CY_ALGO_SORT_H
#define CY_ALGO_SORT_H

#include <stddef.h>
#include <stdint.h>

#include "base/backend.h"

#define CY_SORT_MAX 1280

/* Writes the first `count` of `words` to `out` in ascending signed order. The arrays are distinct and each
 * has room for CY_SORT_MAX words, all of which may be overwritten with secrets. CY_ALIGNED ones are faster.
 */
typedef void cy_sorter(int32_t *out, int32_t *words, size_t count);

cy_sorter cy_sort_portable, cy_sort_avx2, cy_sort_avx512, cy_sort_neon;

CY_INLINE void cy_sort(int32_t *out, int32_t *words, size_t count)
{
    CY_BY_BACKEND(cy_sort)(out, words, count);
}

#endif

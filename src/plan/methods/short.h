/* For methods whose kernels work on int16_t, whatever the width of the plan's words. */
#ifndef CY_PLAN_METHODS_SHORT_H
#define CY_PLAN_METHODS_SHORT_H

#include <string.h>

#include "plan/product.h"

/* An operand, with zeros up to `length`. */
CY_INLINE void *cy_to_shorts(const cy_product *product, void *shorts, const void *words, size_t length)
{
    product->words->give(shorts, CYCLOTOME_FORMAT_INT16, words, product->n);
    memset((int16_t *)shorts + product->n, 0, (length - product->n) * sizeof(int16_t));
    return shorts;
}

/* The first `count` words of a result, from coefficients within `bound`. */
CY_INLINE void cy_from_shorts(const cy_product *product, void *words, const void *shorts, size_t count,
                              uint64_t bound)
{
    (void)product->words->take(words, shorts, CYCLOTOME_FORMAT_INT16, count);
    if (bound >= product->q.q)
        product->words->normalize(words, words, cy_padded(count), bound, CY_LOOSE, &product->q);
}

#define CY_ANY_SHORT 32768

#endif

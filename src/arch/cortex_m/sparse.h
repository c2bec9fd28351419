/* One step of Horner's rule in a product with a sparse polynomial, on fields of 8 or 16 bits. */
#ifndef CY_ARCH_CORTEX_M_SPARSE_H
#define CY_ARCH_CORTEX_M_SPARSE_H

#include <stdint.h>

#define CY_SPARSE_END_MARK (-1)

/* Moves `out` up one place, bringing in `carry`, and adds to it a sum of windows of 256 fields. Each word of
 * that sum begins as `start`, and none of its fields may overflow. `list` says how many words before `origin`
 * each window begins: those to add, an end mark, those to subtract and another end mark. */
typedef void cy_sparse_step(int32_t out[256], const void *origin, const int8_t *list, uint32_t start,
                            int32_t carry);

cy_sparse_step cy_sparse_step8, cy_sparse_step16;

#endif

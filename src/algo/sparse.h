/* A polynomial mod x^256 + 1 with a few coefficients of +-1. Products with it show its terms through their
 * addresses, so it must be public. */
#ifndef CY_ALGO_SPARSE_H
#define CY_ALGO_SPARSE_H

#include <stdint.h>

#define CY_SPARSE_N 256
#define CY_SPARSE_MAX_TERMS 60

typedef struct {
    uint8_t terms, positives;
    uint8_t exponents[CY_SPARSE_MAX_TERMS]; /* those of the positive terms first */
} cy_sparse;

#endif

/* A polynomial mod x^256 + 1 with a few coefficients of +-1. Products with it show its terms through their
 * addresses, so it must be public. */
#ifndef CY_ALGO_SPARSE_H
#define CY_ALGO_SPARSE_H

#include <stdint.h>

#include "arch/cortex_m/core.h"

#define CY_SPARSE_N 256
#define CY_SPARSE_MAX_TERMS 60

typedef struct {
    uint8_t terms, positives;
    uint8_t exponents[CY_SPARSE_MAX_TERMS]; /* those of the positive terms first */
#ifdef CY_SPARSE_ROOM
    CY_ALIGNED int16_t room[CY_SPARSE_ROOM]; /* for a multiplier's own form of it */
#endif
} cy_sparse;

#endif

/* The two steps of Saber's products with a vector of `rank` secrets. */
#ifndef BENCH_MULTIPLIERS_R8192_H
#define BENCH_MULTIPLIERS_R8192_H

#include "ring/r8192/ring.h"

static CY_ALIGNED cy_r8192_small prepared[CY_R8192_MAX_TERMS];

CY_INLINE void saber_prepare(const cy_r8192_multiplier *multiplier, unsigned rank)
{
    static CY_ALIGNED cy_r8192_poly vector[CY_R8192_MAX_TERMS];
    for (unsigned j = 0; j < rank; j++)
        multiplier->prepare_small(&prepared[j], &vector[j]);
}

CY_INLINE void saber_row(const cy_r8192_multiplier *multiplier, unsigned rank)
{
    static CY_ALIGNED cy_r8192_poly entries[CY_R8192_MAX_TERMS], result;
    static CY_ALIGNED cy_r8192_big row[CY_R8192_MAX_TERMS], sum;
    for (unsigned j = 0; j < rank; j++)
        multiplier->prepare_big(&row[j], &entries[j]);
    multiplier->accumulate(&sum, row, prepared, rank);
    multiplier->finish(&result, &sum);
}

#endif

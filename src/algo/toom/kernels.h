/* What an instruction set gives toom.c. Sizes count values, and `piece` is a multiple of a leaf. */
#ifndef CY_ALGO_TOOM_KERNELS_H
#define CY_ALGO_TOOM_KERNELS_H

#include "algo/toom.h"
#include "arch/vector.h"

/* As a number of ways: two levels of Karatsuba in one pass. */
#define CY_TOOM_TWO_KARATSUBAS 5

CY_INLINE size_t cy_toom_pieces(unsigned ways)
{
    return ways == CY_TOOM_TWO_KARATSUBAS ? 4 : ways;
}

CY_INLINE size_t cy_toom_points(unsigned ways)
{
    return 2 * (size_t)ways - 1;
}

typedef struct {
    /* From `count` polynomials of pieces to their values at the points, `spacing` apart. `out` may be
     * `in`. */
    void (*evaluate)(int16_t *out, const int16_t *in, size_t count, unsigned ways, size_t piece,
                     size_t spacing);
    /* From the products at the points to one of polynomials, `count` times. `out` may be `in`. */
    void (*interpolate)(int16_t *out, const int16_t *in, size_t count, unsigned ways, size_t piece);
    /* From leaves that lie end to end to batches, in which vector i has coefficient i of each leaf; and back,
     * for their products. These three go on to the end of the last batch. */
    void (*gather)(int16_t *batches, const int16_t *in, size_t leaves);
    void (*scatter)(int16_t *out, const int16_t *batches, size_t leaves);
    void (*schoolbook)(int16_t *sum, const int16_t *a, const int16_t *b, size_t leaves, bool adding);
} cy_toom_kernels;

extern const cy_toom_kernels cy_toom_portable, cy_toom_avx2, cy_toom_avx512, cy_toom_neon;

#endif

/* The multiplier by Toom-Cook and Karatsuba, with the splits of Nguyen and Gaj. */
#include "algo/toom.h"
#include "ring/ntru/ring.h"

#ifdef CY_LARGE_OBJECTS
/* They keep 13, 12 and 13 bits, of operands of 512, 768 and 864 coefficients. */
static const uint8_t *splits_for(size_t n)
{
    static const uint8_t splits[][5] = {{2, 4, 2, 2}, {3, 4, 2, 2}, {2, 3, 3, 3}};
    return splits[n <= 512 ? 0 : n <= 677 ? 1 : 2];
}

static void pad(int16_t *out, const cy_ntru_poly *a, size_t n, size_t padded)
{
    memcpy(out, a->c, n * sizeof *out);
    memset(out + n, 0, (padded - n) * sizeof *out);
}

static size_t multiply(cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b, cy_ntru_ring ring,
                       int16_t *scratch)
{
    const uint8_t *splits = splits_for(ring.n);
    const cy_toom_shape shape = cy_toom_shape_of(splits);
    pad(scratch, a, ring.n, shape.n);
    pad(scratch + shape.n, b, ring.n, shape.n);
    cy_toom_multiply(scratch, scratch, scratch + shape.n, splits, scratch + 2 * shape.n);
    for (size_t i = 0; i < ring.n; i++)
        out->c[i] = (int16_t)(scratch[i] + scratch[ring.n + i]);
    return (2 * shape.n + shape.scratch) * sizeof *scratch;
}

const cy_ntru_multiplier cy_ntru_toom_anywhere = {multiply};
#endif

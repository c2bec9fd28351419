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

static void pad(int16_t *out, const cy_ntru_poly *a, cy_ntru_ring ring, int16_t *rest)
{
    (void)rest;
    memcpy(out, a->c, ring.n * sizeof *out);
    memset(out + ring.n, 0, (cy_toom_shape_of(splits_for(ring.n)).n - ring.n) * sizeof *out);
}

static size_t multiply(cy_ntru_poly *out, const int16_t *a, const cy_ntru_poly *b, cy_ntru_ring ring,
                       int16_t *rest)
{
    const uint8_t *splits = splits_for(ring.n);
    const cy_toom_shape shape = cy_toom_shape_of(splits);
    pad(rest, b, ring, NULL);
    cy_toom_multiply(rest, a, rest, splits, rest + 2 * shape.n);
    for (size_t i = 0; i < ring.n; i++)
        out->c[i] = (int16_t)(rest[i] + rest[ring.n + i]);
    return (2 * shape.n + shape.scratch) * sizeof *rest;
}

const cy_ntru_multiplier cy_ntru_toom_anywhere = {{864, 864}, pad, multiply};
#endif

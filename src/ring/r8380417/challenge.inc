/* Products with a challenge, as sums of shifted copies. */
#include "algo/bits.h"
#include "algo/sparse.inc"
#include "base/bytes.h"

#define T0_BOUND (1U << (CY_R8380417_DROPPED - 1))

void KERNEL(prepare_small)(cy_r8380417_small *out, const cy_r8380417_fields *s, unsigned eta)
{
    CY_VEC_BITS(pack16)((uint8_t *)out, s->c, 8);
    cy_sparse_mirror((uint8_t *)out, 1, eta);
}

void KERNEL(prepare_large)(cy_r8380417_large *out, const cy_r8380417_fields *t0)
{
    memcpy(out, t0, cy_unbounded(sizeof *t0));
    cy_sparse_mirror((uint8_t *)out, 2, T0_BOUND);
}

void KERNEL(multiply_small)(cy_r8380417_poly *out, const cy_sparse *c, const cy_r8380417_small *s,
                            unsigned eta)
{
    cy_sparse_multiply(out->c, c, (const uint8_t *)s, 1, eta, eta == 2 ? 255 / 4 : 255 / 8);
}

void KERNEL(multiply_large)(cy_r8380417_poly *out, const cy_sparse *c, const cy_r8380417_large *t0)
{
    cy_sparse_multiply(out->c, c, (const uint8_t *)t0, 2, T0_BOUND, 65535 / (2 * T0_BOUND));
}

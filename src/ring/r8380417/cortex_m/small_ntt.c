/* A product of a challenge and a short secret is so small that its centred residue mod 257 or 769 is exact.
 */
#include "ring/r8380417/ring.h"

#ifdef CY_CORTEX_M
#include <string.h>

#include "arch/cortex_m/ntt16.h"
#include "ring/r8380417/cortex_m/small_ntt.h"

#define N CY_R8380417_N

typedef int16_t __attribute__((may_alias)) halfword;

static const cy_ring16 *ring_for(unsigned eta)
{
    return eta == 2 ? &cy_ring16_257 : &cy_ring16_769;
}

/* Works in the second half of the result, which cy_pairs16_prepare reads before it writes there. */
void cy_r8380417_prepare_challenge_ntt(int16_t heavy[2 * N], const cy_sparse *c, unsigned eta)
{
    int16_t *dense = memset(heavy + N, 0, N * sizeof *dense);
    for (unsigned term = 0; term < c->terms; term++)
        dense[c->exponents[term]] = term < c->positives ? 1 : -1;
    cy_ntt16_forward(dense, dense, ring_for(eta));
    cy_pairs16_prepare(heavy, dense, ring_for(eta));
}

void cy_r8380417_prepare_small_ntt(cy_r8380417_small *out, const cy_r8380417_fields *s, unsigned eta)
{
    for (unsigned i = 0; i < N; i += 8) {
        CY_UNROLL
        for (unsigned k = 0; k < 8; k++)
            out->c[i + k] = (int16_t)((int)eta - s->c[i + k]);
    }
    cy_ntt16_forward(out->c, out->c, ring_for(eta));
}

/* The product is made in the second half of `out`, and widened from there. */
void cy_r8380417_multiply_small_ntt(cy_r8380417_poly *out, const int16_t heavy[2 * N],
                                    const cy_r8380417_small *s, unsigned eta)
{
    void *room = out->c + N / 2;
    cy_pairs16_dot(room, s->c, heavy, 1, ring_for(eta));
    cy_ntt16_inverse(room, room, ring_for(eta));

    const halfword *narrow = room;
    for (int32_t *wide = out->c; wide != out->c + N; wide += 8, narrow += 8) {
        CY_UNROLL
        for (unsigned k = 0; k < 8; k++)
            wide[k] = narrow[k];
    }
}

#ifdef CY_SPARSE_ROOM
void cy_r8380417_prepare_challenge_m4(cy_sparse *c, unsigned eta)
{
    cy_r8380417_prepare_challenge_ntt(c->room, c, eta);
}

void cy_r8380417_multiply_small_m4(cy_r8380417_poly *out, const cy_sparse *c, const cy_r8380417_small *s,
                                   unsigned eta)
{
    cy_r8380417_multiply_small_ntt(out, c->room, s, eta);
}
#endif
#endif

/* The steps that need few roots of unity or none, with their shapes as data. */

#include "arch/duo32.h"

#include "algo/bruun.inc"
#include "algo/rader.inc"
#include "algo/schoenhage.inc"

_Static_assert(sizeof(cy_rader) == CY_RADER_LANES * sizeof(cy_lane), "the planner fills a cy_rader");

static void rader_layer(void *data, size_t count, const void *matrices, const cy_field *q)
{
    cy_lane *rows[17];
    for (size_t i = 0; i < 17; i++)
        rows[i] = (cy_lane *)data + i * count;
    cy_rader17(rows, (const cy_lane *const *)rows, count, matrices, modulus_of(q));
}

static void shift_layer(void *data, size_t width, size_t cells, unsigned span_bits, bool backward,
                        void *spare, const cy_field *q)
{
    const cy_schoenhage_pass pass = {width, cells, span_bits, 1, width, 0, backward, spare};
    cy_schoenhage(data, pass, cy_vec_modulus_of(modulus_of(q)));
}

static void bruun_layer(void *data, size_t quarter, size_t rings, size_t stride, const cy_scalar factors[4],
                        bool backward, const cy_field *q)
{
    const cy_vec_modulus m = cy_vec_modulus_of(modulus_of(q));
    cy_factor w[4];
    for (size_t j = 0; j < 4; j++)
        w[j] = factor_of(factors[j], q);
    for (cy_lane *ring = data; rings > 0; rings--, ring += stride) {
        EACH_VECTOR(i, quarter) {
            cy_vec x[4];
            CY_UNROLL
            for (size_t j = 0; j < 4; j++)
                x[j] = cy_vec_load(ring + j * quarter + i);
            if (backward)
                cy_bruun_join(x, 1, w, CY_BRUUN_ANY, m);
            else
                cy_bruun_split(x, 1, w, CY_BRUUN_ANY, false, m);
            CY_UNROLL
            for (size_t j = 0; j < 4; j++)
                cy_vec_store(ring + j * quarter + i, x[j]);
        }
    }
}

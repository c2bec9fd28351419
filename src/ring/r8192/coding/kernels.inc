/* cy_r8192_coding over a 16-bit vector header. KERNELS is the initialiser of the table. */
#include "algo/bits.h"

#ifndef CY_VEC_UNROLL
#define CY_VEC_UNROLL
#endif
#define EACH_VECTOR(i) CY_VEC_UNROLL for (size_t i = 0; (i) < CY_R8192_N; (i) += CY_VEC_LANES)

/* With its high half inverted, a field's ones number half its bits more than its coefficient. */
static void sample(cy_r8192_poly *f, const uint8_t *in, unsigned bits)
{
    const int half = (int)(bits / 2);
    const cy_vec high_half = cy_vec_splat((1 << bits) - (1 << half)), excess = cy_vec_splat(half);
    const cy_vec pairs = cy_vec_splat(0x0555), nibbles = cy_vec_splat(0x0333), all = cy_vec_splat(0x0111);
    CY_VEC_BITS(unpack16)(f->c, in, bits);
    EACH_VECTOR(i) {
        const cy_vec field = cy_vec_load(f->c + i);
        cy_vec ones = cy_vec_sub(cy_vec_or(field, high_half), cy_vec_and(field, high_half));
        ones = cy_vec_sub(ones, cy_vec_and(cy_vec_shift_right(ones, 1), pairs));
        ones = cy_vec_add(cy_vec_and(ones, nibbles), cy_vec_and(cy_vec_shift_right(ones, 2), nibbles));
        ones = cy_vec_and(cy_vec_shift_right(cy_vec_mul_low(ones, all), 8), cy_vec_splat(15));
        cy_vec_store(f->c + i, cy_vec_sub(ones, excess));
    }
}

static void encode(uint8_t *out, cy_r8192_poly *f, int offset, unsigned top, unsigned bits)
{
    const cy_vec added = cy_vec_splat(offset), mask = cy_vec_splat((1 << bits) - 1);
    EACH_VECTOR(i) {
        const cy_vec x = cy_vec_add(cy_vec_load(f->c + i), added);
        cy_vec_store(f->c + i, cy_vec_and(cy_vec_shift_right(x, (uint8_t)(top - bits)), mask));
    }
    CY_VEC_BITS(pack16)(out, f->c, bits);
}

static void subtract(cy_r8192_poly *f, const cy_r8192_poly *g, unsigned shift)
{
    const cy_vec scale = cy_vec_splat(1 << shift);
    EACH_VECTOR(i)
        cy_vec_store(f->c + i,
                     cy_vec_sub(cy_vec_load(f->c + i), cy_vec_mul_low(cy_vec_load(g->c + i), scale)));
}

static unsigned exceeds(const cy_r8192_poly *f, unsigned bound)
{
    const cy_vec lift = cy_vec_splat((int)bound), span = cy_vec_splat(2 * (int)bound);
    const cy_vec mask = cy_vec_splat((1 << CY_R8192_BITS) - 1);
    cy_vec margins = cy_vec_splat(0);
    EACH_VECTOR(i)
        margins =
            cy_vec_or(margins, cy_vec_sub(span, cy_vec_and(cy_vec_add(cy_vec_load(f->c + i), lift), mask)));
    return cy_vec_signs(margins);
}

#define KERNELS {sample, CY_VEC_BITS(unpack16), encode, subtract, exceeds}

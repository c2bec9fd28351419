/* The ring's sampling and encoding. Fields are worked on two to a lane. */
#include "algo/bits.h"
#include "ring/r8380417/kernel.h"

#define EACH_FIELD_VECTOR(i) for (size_t i = 0; (i) < CY_R8380417_N; (i) += (size_t)2 * CY_VEC_LANES)
#define BOTH_FIELDS(value) cy_vec_splat((int32_t)(value) * INT32_C(0x10001))

unsigned KERNEL(sample_uniform)(cy_r8380417_ntt *a, unsigned filled, const uint8_t *block)
{
    return CY_VEC_BITS(select23)(a->c, filled, block, CY_R8380417_Q);
}

unsigned KERNEL(sample_secret)(cy_r8380417_fields *s, unsigned filled, const uint8_t *block, unsigned eta)
{
    filled = CY_VEC_BITS(select16)(s->c, filled, block, 136, 4, eta == 2 ? 15 : 9);
    if (eta == 2 && filled == CY_R8380417_N) {
        EACH_FIELD_VECTOR(i) { /* x mod 5, where 13 x / 64 is x / 5 */
            const cy_vec x = cy_vec_load_bytes(s->c + i);
            const cy_vec fifth =
                cy_vec_and(cy_vec_shift_right(cy_vec_mul_low(x, cy_vec_splat(13)), 6), BOTH_FIELDS(3));
            cy_vec_store_bytes(s->c + i, cy_vec_sub(x, cy_vec_add(fifth, cy_vec_shift_left(fifth, 2))));
        }
    }
    return filled;
}

unsigned KERNEL(check_secret)(const cy_r8380417_fields *s, unsigned eta)
{
    const cy_vec slack = BOTH_FIELDS(0x7FFF - 2 * eta);
    cy_vec tops = cy_vec_splat(0);
    EACH_FIELD_VECTOR(i)
        tops = cy_vec_or(tops, cy_vec_add(cy_vec_load_bytes(s->c + i), slack));
    return cy_vec_signs(cy_vec_or(tops, cy_vec_shift_left(tops, 16)));
}

/* z = gamma1 - z, which is its own inverse. */
CY_INLINE void reflect(cy_r8380417_poly *z, unsigned bits)
{
    const cy_vec gamma1 = cy_vec_splat(INT32_C(1) << (bits - 1));
    EACH_VECTOR(i)
        cy_vec_store(z->c + i, cy_vec_sub(gamma1, cy_vec_load(z->c + i)));
}

void KERNEL(pack_mask)(uint8_t *out, cy_r8380417_poly *z, unsigned bits)
{
    reflect(z, bits);
    CY_VEC_BITS(pack32)(out, z->c, bits);
}

void KERNEL(unpack_mask)(cy_r8380417_poly *z, const uint8_t *in, unsigned bits)
{
    CY_VEC_BITS(unpack32)(z->c, in, bits);
    reflect(z, bits);
}

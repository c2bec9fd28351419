/* What the ring's templates share. They follow a 32-bit vector header, and KERNEL(name) names a function. */
#ifndef CY_RING_R8380417_KERNEL_H
#define CY_RING_R8380417_KERNEL_H

#ifndef CY_VEC_UNROLL
#define CY_VEC_UNROLL
#endif
#define EACH_VECTOR(i) CY_VEC_UNROLL for (size_t i = 0; (i) < CY_R8380417_N; (i) += CY_VEC_LANES)

/* From -q <= a < 2q to 0 <= a < q. */
CY_INLINE cy_vec canonical(cy_vec a, cy_vec q)
{
    return cy_vec_add_if_negative(cy_vec_sub(cy_vec_add_if_negative(a, q), q), q);
}

#endif

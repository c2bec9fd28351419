/* Multiplies 1,024 coefficients by one constant, by each of the Neon vector header's two methods. */
/* lint: aarch64 */
#include "arch/neon/v16.h"

enum { Q = 3329, Q_INVERSE = -3327, W = 17, W_COMPANION = 167, W_TIMES_R = -1103, COUNT = 1024 };

void timed_barrett(int16_t *a, cy_factor w, cy_vec_modulus m);
void timed_montgomery(int16_t *a, cy_vec w, cy_vec w_over_q, cy_vec_modulus m);

CY_NOINLINE void timed_barrett(int16_t *a, cy_factor w, cy_vec_modulus m)
{
    CY_UNROLL
    for (unsigned i = 0; i < COUNT; i += CY_VEC_LANES)
        cy_vec_store(a + i, cy_vec_mulmod(cy_vec_load(a + i), w, m));
}

CY_NOINLINE void timed_montgomery(int16_t *a, cy_vec w, cy_vec w_over_q, cy_vec_modulus m)
{
    CY_UNROLL
    for (unsigned i = 0; i < COUNT; i += CY_VEC_LANES)
        cy_vec_store(a + i, cy_neon_montgomery_doubling(cy_vec_load(a + i), w, w_over_q, m));
}

int main(void)
{
    static CY_ALIGNED int16_t a[COUNT];
    for (int i = 0; i < COUNT; i++)
        a[i] = (int16_t)i;
    const cy_vec_modulus m = {cy_vec_splat(Q), cy_vec_splat(Q_INVERSE), cy_vec_splat(0)};
    timed_barrett(a, (cy_factor){cy_vec_splat(W), cy_vec_splat(W_COMPANION)}, m);
    timed_montgomery(a, cy_vec_splat(W_TIMES_R), cy_vec_splat((int16_t)(W_TIMES_R * Q_INVERSE)), m);
    for (int i = 0; i < COUNT; i++)
        if ((a[i] - i * W * W) % Q != 0)
            return 1;
    return 0;
}

/* The multiplier by two 16-bit primes, over a 16-bit vector header and that set's tables. 3329 * 7681 is 1.6%
 * more than the span of a sum. A form has the residue mod 3329 and then that mod 7681. KERNELS is the
 * initialiser of the table. */

/* The order of a form is private, so it stays as the last layer's shuffles leave it. */
#undef cy_vec_restore
#undef cy_vec_unrestore
#define cy_vec_restore(a, b) ((void)0)
#define cy_vec_unrestore(a, b) ((void)0)

#include "algo/ntt.inc"
#include "algo/pairs.inc"

#define N ((size_t)CY_R8192_N)
#define LAYERS 7
#define NTT(q, direction, reduced_layers)                                                             \
    ((cy_ntt){MODULUS_##q, LAYERS - LANE_LAYERS, LANE_LAYERS, direction##_##q, direction##_lanes_##q, \
              reduced_layers})

static CY_NOINLINE void transform(cy_lane *out, const cy_r8192_poly *f)
{
    for (size_t i = 0; i < N; i += CY_VEC_LANES) {
        const cy_vec top = cy_vec_shift_left(cy_vec_load(f->c + i), 16 - CY_R8192_BITS);
        cy_vec_store(out + N + i, cy_vec_shift_right(top, 16 - CY_R8192_BITS));
    }
    cy_ntt_forward(out, out + N, &NTT(3329, forward, 0));
    /* A lane holds only 4.26 times this prime, which five layers reach. */
    cy_ntt_forward(out + N, out + N, &NTT(7681, forward, 1U << 5));
}

static void prepare_big(cy_r8192_big *out, const cy_r8192_poly *a)
{
    transform(out->narrow, a);
}

static void prepare_small(cy_r8192_small *out, const cy_r8192_poly *s)
{
    transform(out->narrow + N, s);
    cy_pairs_prepare(out->narrow, out->narrow + N, N, pair_roots_3329, MODULUS_3329);
    cy_pairs_prepare(out->narrow + 2 * N, out->narrow + 2 * N, N, pair_roots_7681, MODULUS_7681);
}

CY_INLINE void accumulate_residue(cy_r8192_sum *out, const cy_r8192_big *a, const cy_r8192_small *s,
                                  unsigned terms, size_t start, cy_modulus modulus)
{
    const cy_vec_modulus q = cy_vec_modulus_of(modulus);
    for (size_t i = 0; i < N; i += (size_t)CY_PAIRS_HELD * CY_VEC_LANES) {
        cy_wide sums[CY_PAIRS_HELD];
        CY_UNROLL
        for (size_t j = 0, at = i; j < CY_PAIRS_HELD; j++, at += CY_VEC_LANES)
            sums[j] = cy_pairs_term(cy_wide_zero(), a->narrow + start + at, s->narrow + 2 * start + at, N);
        for (size_t t = 1; t < terms; t++) {
            CY_UNROLL
            for (size_t j = 0, at = i; j < CY_PAIRS_HELD; j++, at += CY_VEC_LANES)
                sums[j] = cy_pairs_term(sums[j], a[t].narrow + start + at, s[t].narrow + 2 * start + at, N);
        }
        CY_UNROLL
        for (size_t j = 0, at = i; j < CY_PAIRS_HELD; j++, at += CY_VEC_LANES) {
            const cy_vec sum = cy_wide_reduce(sums[j], q);
            /* Mod 7681, FireSaber's four terms would overflow the first addition of the inverse. */
            cy_vec_store(out->narrow + start + at, start > 0 ? cy_vec_reduce(sum, q) : sum);
        }
    }
}

static void accumulate(cy_r8192_sum *out, const cy_r8192_big *a, const cy_r8192_small *s, unsigned terms)
{
    accumulate_residue(out, a, s, terms, 0, MODULUS_3329);
    accumulate_residue(out, a, s, terms, N, MODULUS_7681);
}

/* A coefficient is r + 7681 t, for its residue r mod 7681 as that comes. Then |t| <= 1640, so t + 1664 is
 * its own least residue mod 3329. */
static void finish(cy_r8192_poly *f, cy_r8192_sum *sum)
{
    cy_lane *const low = sum->narrow, *const high = sum->narrow + N;
    cy_ntt_inverse(high, high, &NTT(7681, inverse, 1U << 5 | 1U << 3 | 1U << 1));
    cy_ntt_inverse(low, low, &NTT(3329, inverse, 1U << 5 | 1U << 2));

    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS_3329);
    const cy_factor over_7681 = cy_factor_splat(&reciprocal_of_7681);
    const cy_vec lift = cy_vec_splat(1664 * 7681 % 3329), drop = cy_vec_splat(1664 * 7681 % 8192);
    const cy_vec first_prime = cy_vec_splat(3329), second_prime = cy_vec_splat(7681);
    for (size_t i = 0; i < N; i += CY_VEC_LANES) {
        const cy_vec r = cy_vec_load(high + i);
        const cy_vec gap = cy_vec_add(cy_vec_sub(cy_vec_load(low + i), r), lift);
        const cy_vec t = cy_vec_add_if_negative(cy_vec_mulmod(gap, over_7681, q), first_prime);
        cy_vec_store(f->c + i, cy_vec_add(cy_vec_sub(r, drop), cy_vec_mul_low(t, second_prime)));
    }
}

#define KERNELS {prepare_big, prepare_small, accumulate, finish}

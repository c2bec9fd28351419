/* The multiplier by two 16-bit primes, over a 16-bit vector header and that set's tables. 3329 * 7681 is 1.6%
 * more than the span of a sum. A form has the residue mod 3329 and then that mod 7681. KERNELS is the
 * initialiser of the table.
 *
 * Both primes run the same instructions, with the reductions that 7681 needs: between permutations of
 * Keccak, short loops are faster than less arithmetic. */
#include "base/ct.h"

/* The order of a form is private, so it stays as the last layer's shuffles leave it. */
#undef cy_vec_restore
#undef cy_vec_unrestore
#define cy_vec_restore(a, b) ((void)0)
#define cy_vec_unrestore(a, b) ((void)0)

#undef CY_VEC_MERGE
#define CY_VEC_MERGE (LANE_LAYERS > 0 ? 3U : 2U)

#include "algo/ntt.inc"
#include "algo/pairs.inc"

#define N ((size_t)CY_R8192_N)
#define LAYERS 7

typedef struct {
    cy_modulus modulus;
    const cy_twiddle *forward, *inverse;
    const cy_lane *forward_lanes, *inverse_lanes, *pair_roots;
} prime;

#define PRIME(q) {MODULUS_##q, forward_##q, inverse_##q, forward_lanes_##q, inverse_lanes_##q, pair_roots_##q}
static const prime primes[2] = {PRIME(3329), PRIME(7681)};

#define NTT(p, direction, reduced_layers)                                                              \
    ((cy_ntt){(p)->modulus, LAYERS - LANE_LAYERS, LANE_LAYERS, (p)->direction, (p)->direction##_lanes, \
              reduced_layers})

/* Keeps the compiler from making a copy of a function for each prime. */
#define HIDDEN(index) (&primes[cy_barrier(index)])

/* Centres a polynomial and takes it through two layers. */
CY_INLINE void outer_layers(cy_lane *out, const cy_r8192_poly *f, const cy_ntt *ntt)
{
    const cy_vec_modulus q = cy_vec_modulus_of(ntt->modulus);
    for (size_t i = 0; i < N / 4; i += CY_VEC_LANES) {
        cy_vec x[CY_NTT_HELD];
        CY_UNROLL
        for (size_t j = 0; j < 4; j++) {
            const cy_vec top = cy_vec_shift_left(cy_vec_load(f->c + i + j * N / 4), 16 - CY_R8192_BITS);
            x[j] = cy_vec_shift_right(top, 16 - CY_R8192_BITS);
        }
        cy_vector_layer(x, ntt, q, 0, 2, 0, 1, false);
        cy_vector_layer(x, ntt, q, 0, 2, 1, 1, false);
        CY_UNROLL
        for (size_t j = 0; j < 4; j++)
            cy_vec_store(out + i + j * N / 4, x[j]);
    }
}

/* The layers within vectors have a pass of their own: one long chain of them would leave the CPU waiting. */
CY_INLINE void inner_layers(cy_lane *residue, const cy_ntt *ntt)
{
    const unsigned left_over = (ntt->vector_layers - 3) % CY_VEC_MERGE + 1;
    cy_ntt_pass(residue, residue, ntt, 2, left_over, false, false);
    for (unsigned first = 2 + left_over; first < ntt->vector_layers; first += CY_VEC_MERGE)
        cy_ntt_pass(residue, residue, ntt, first, CY_VEC_MERGE, false, false);

    const cy_vec_modulus q = cy_vec_modulus_of(ntt->modulus);
    for (size_t start = 0; LANE_LAYERS > 0 && start < N / CY_VEC_LANES; start += CY_NTT_HELD) {
        cy_vec x[CY_NTT_HELD];
        CY_UNROLL
        for (size_t j = 0; j < CY_NTT_HELD; j++)
            x[j] = cy_vec_load(residue + (start + j) * CY_VEC_LANES);
        cy_lane_layers(x, ntt, q, CY_NTT_HELD, start, false);
        CY_UNROLL
        for (size_t j = 0; j < CY_NTT_HELD; j++)
            cy_vec_store(residue + (start + j) * CY_VEC_LANES, x[j]);
    }
}

static CY_NOINLINE void forward(cy_lane *restrict out, const cy_r8192_poly *f, const prime *p)
{
    /* A lane holds only 4.26 times 7681, which five layers reach. */
    const cy_ntt ntt = NTT(p, forward, 1U << 5);
    outer_layers(out, f, &ntt);
    inner_layers(out, &ntt);
}

static CY_NOINLINE void backward(cy_lane *residue, const prime *p)
{
    cy_ntt_inverse(residue, residue, &NTT(p, inverse, 1U << 5 | 1U << 3 | 1U << 1));
}

static void prepare_big(cy_r8192_big *out, const cy_r8192_poly *a)
{
    for (unsigned i = 0; i < 2; i++)
        forward(out->narrow + i * N, a, HIDDEN(i));
}

static CY_NOINLINE void make_heavy(cy_lane *residue, const prime *p)
{
    cy_pairs_prepare(residue, residue, N, p->pair_roots, p->modulus);
}

static void prepare_small(cy_r8192_small *out, const cy_r8192_poly *s)
{
    for (unsigned i = 0; i < 2; i++) {
        forward(out->narrow + 2 * N * i, s, HIDDEN(i));
        make_heavy(out->narrow + 2 * N * i, HIDDEN(i));
    }
}

static CY_NOINLINE void dot(cy_lane *out, const cy_lane *a, const cy_lane *s, unsigned terms, const prime *p)
{
    const cy_vec_modulus q = cy_vec_modulus_of(p->modulus);
    for (size_t i = 0; i < N; i += (size_t)CY_PAIRS_HELD * CY_VEC_LANES) {
        cy_wide sums[CY_PAIRS_HELD];
        CY_UNROLL
        for (size_t j = 0, at = i; j < CY_PAIRS_HELD; j++, at += CY_VEC_LANES)
            sums[j] = cy_pairs_term(cy_wide_zero(), a + at, s + at, N);
        for (size_t t = 1; t < terms; t++) {
            CY_UNROLL
            for (size_t j = 0, at = i; j < CY_PAIRS_HELD; j++, at += CY_VEC_LANES)
                sums[j] = cy_pairs_term(sums[j], a + 2 * t * N + at, s + 4 * t * N + at, N);
        }
        /* FireSaber's four terms could otherwise overflow the first addition of the inverse. */
        CY_UNROLL
        for (size_t j = 0, at = i; j < CY_PAIRS_HELD; j++, at += CY_VEC_LANES)
            cy_vec_store(out + at, cy_vec_reduce(cy_wide_reduce(sums[j], q), q));
    }
}

static void accumulate(cy_r8192_sum *out, const cy_r8192_big *a, const cy_r8192_small *s, unsigned terms)
{
    for (unsigned i = 0; i < 2; i++)
        dot(out->narrow + i * N, (const cy_lane *)a + i * N, (const cy_lane *)s + 2 * N * i, terms,
            HIDDEN(i));
}

/* A coefficient is r + 7681 t, for its residue r mod 7681 as that comes. Then |t| < 1664, so t + 1664 is
 * its own least residue mod 3329. */
static void finish(cy_r8192_poly *f, cy_r8192_sum *sum)
{
    cy_lane *const low = sum->narrow, *const high = sum->narrow + N;
    backward(low, HIDDEN(0));
    backward(high, HIDDEN(1));

    const cy_vec_modulus q = cy_vec_modulus_of(primes[0].modulus);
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

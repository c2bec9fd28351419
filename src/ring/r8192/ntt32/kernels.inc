/* The multiplier by one 32-bit prime, over a 32-bit vector header and that set's tables. KERNELS is the
 * initialiser of the table. An includer with faster inner layers defines OWN_INNER_LAYERS.
 *
 * With y = x^4, a polynomial is four strands a_0(y) + ... + x^3 a_3(y), each mod y^64 + 1. Six layers take a
 * strand to its 64 values, so the products mod x^4 - y need no shuffles. */
#include "algo/ntt.inc"

#ifndef cy_wide_mac_from
#define cy_wide_mac_from(sum, a, b) cy_wide_mac(sum, cy_vec_load(a), cy_vec_load(b))
#endif

#define EACH(i, count) \
    CY_UNROLL          \
    for (size_t i = 0; (i) < (count); (i)++)

#define STRANDS ((size_t)4)
#define POINTS ((size_t)64)
#define HALF (POINTS / 2)
#define HALF_VECTORS (HALF / CY_VEC_LANES)
#define VECTOR_LAYERS (6U - LANE_LAYERS)

/* Which of two coefficients is the low half of the lane that holds both. */
CY_INLINE size_t low_of_pair(void)
{
    const union {
        uint32_t lane;
        uint16_t pair[2];
    } probe = {1};
    return probe.pair[1];
}

/* A vector of each strand, centred. */
CY_INLINE void load_strands(cy_vec x[STRANDS], const int16_t *in)
{
    cy_vec pairs[2] = {cy_vec_load_bytes(in), cy_vec_load_bytes(in + 2 * (size_t)CY_VEC_LANES)};
    cy_vec_unrestore(&pairs[0], &pairs[1]);
    EACH(i, 2) {
        const cy_vec low = cy_vec_shift_left(pairs[i], 32 - CY_R8192_BITS);
        const cy_vec high = cy_vec_shift_left(pairs[i], 16 - CY_R8192_BITS);
        x[2 * i + low_of_pair()] = cy_vec_shift_right(low, 32 - CY_R8192_BITS);
        x[2 * i + 1 - low_of_pair()] = cy_vec_shift_right(high, 32 - CY_R8192_BITS);
    }
}

CY_INLINE void store_strands(int16_t *out, const cy_vec x[STRANDS])
{
    cy_vec pairs[2];
    EACH(i, 2)
        pairs[i] = cy_vec_or(cy_vec_and(x[2 * i + low_of_pair()], cy_vec_splat(0xFFFF)),
                             cy_vec_shift_left(x[2 * i + 1 - low_of_pair()], 16));
    cy_vec_restore(&pairs[0], &pairs[1]);
    EACH(i, 2)
        cy_vec_store_bytes(out + 2 * i * CY_VEC_LANES, pairs[i]);
}

#ifndef OWN_INNER_LAYERS
CY_INLINE void inner_layers(cy_lane *strands)
{
    const cy_ntt ntt = {MODULUS, VECTOR_LAYERS, LANE_LAYERS, forward, forward_lanes, 0};
    const unsigned lowest = VECTOR_LAYERS > CY_VEC_MERGE ? VECTOR_LAYERS - CY_VEC_MERGE : 1;
    for (cy_lane *x = strands; x < strands + CY_R8192_N; x += POINTS) {
        unsigned first = 1;
        for (; first + CY_VEC_MERGE <= lowest; first += CY_VEC_MERGE)
            cy_ntt_pass(x, x, &ntt, first, CY_VEC_MERGE, false, false);
        for (; first < lowest; first++)
            cy_ntt_pass(x, x, &ntt, first, 1, false, false);
        cy_ntt_pass(x, x, &ntt, lowest, VECTOR_LAYERS - lowest, true, false);
    }
}
#endif

/* Six layers add at most 6.1 q, so none needs a reduction. */
static CY_NOINLINE void transform(cy_lane *restrict out, const cy_r8192_poly *restrict f)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    const cy_factor w = cy_factor_splat(&forward[1]);
    for (size_t i = 0; i < HALF; i += CY_VEC_LANES) {
        cy_vec lo[STRANDS], hi[STRANDS];
        load_strands(hi, f->c + STRANDS * (HALF + i));
        load_strands(lo, f->c + STRANDS * i);
        EACH(r, STRANDS) {
            cy_split(&lo[r], &hi[r], w, q);
            cy_vec_store(out + r * POINTS + i, lo[r]);
            cy_vec_store(out + r * POINTS + HALF + i, hi[r]);
        }
    }
    inner_layers(out);
}

static void prepare_big(cy_r8192_big *out, const cy_r8192_poly *a)
{
    transform(out->wide, a);
}

/* The multiplication is asymmetric: the form is y s_1, y s_2, y s_3 and then s_0 to s_3. */
static void prepare_small(cy_r8192_small *out, const cy_r8192_poly *s)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    transform(out->wide + (STRANDS - 1) * POINTS, s);
    for (size_t i = 0; i < POINTS; i += CY_VEC_LANES) {
        const cy_factor y = cy_factor_load(points + 2 * i);
        EACH(r, STRANDS - 1) {
            const cy_vec x = cy_vec_load(out->wide + (STRANDS + r) * POINTS + i);
            cy_vec_store(out->wide + r * POINTS + i, cy_vec_mulmod(x, y, q));
        }
    }
}

CY_INLINE void add_term(cy_wide sums[STRANDS], const cy_lane *a, const cy_lane *s)
{
    EACH(j, STRANDS)
        EACH(r, STRANDS)
            sums[r] = cy_wide_mac_from(sums[r], a + j * POINTS, s + (STRANDS - 1 + r - j) * POINTS);
}

static void accumulate(cy_r8192_sum *out, const cy_r8192_big *a, const cy_r8192_small *s, unsigned terms)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    for (size_t i = 0; i < POINTS; i += CY_VEC_LANES) {
        cy_wide sums[STRANDS];
        EACH(r, STRANDS)
            sums[r] = cy_wide_zero();
        for (size_t t = 0; t < terms; t++)
            add_term(sums, a[t].wide + i, s[t].wide + i);
        EACH(r, STRANDS)
            cy_vec_store(out->wide + r * POINTS + i, cy_wide_reduce(sums[r], q));
    }
}

/* The inverse takes the values as a cyclic transform, undoes that with Cooley-Tukey butterflies, whose
 * partners are 1, 2, 4 ... apart, and then twists. The first layer's twiddles are all 1, and it alone skips
 * them. Skipping every 1 would add up 64 values unreduced, which FireSaber's four terms could overflow. */

/* Entry d + p is for partners d vectors apart, at place p of d. The twists are the last entries. */
CY_INLINE cy_factor inverse_factor(size_t entry)
{
    return cy_factor_load(inverse_factors + 2 * (entry - 1) * CY_VEC_LANES);
}

CY_INLINE void split_by_one(cy_vec *lo, cy_vec *hi)
{
    const cy_vec sum = cy_vec_add(*lo, *hi);
    *hi = cy_vec_sub(*lo, *hi);
    *lo = sum;
}

/* All but the last layer, on half a strand. */
CY_INLINE void invert_half(cy_lane *values, cy_vec_modulus q)
{
    cy_vec x[HALF_VECTORS];
    EACH(i, HALF_VECTORS)
        x[i] = cy_vec_load(values + i * CY_VEC_LANES);
    EACH(i, HALF_VECTORS / 2) {
        cy_vec_unrestore(&x[2 * i], &x[2 * i + 1]);
        split_by_one(&x[2 * i], &x[2 * i + 1]);
    }
#if LANE_LAYERS > 0
    EACH(done, LANE_LAYERS) {
        const size_t step = LANE_LAYERS - 1 - done;
        EACH(i, HALF_VECTORS / 2) {
            if (done > 0)
                cy_split(&x[2 * i], &x[2 * i + 1], cy_factor_load(inverse_lanes + 2 * step * CY_VEC_LANES),
                         q);
            cy_vec_unregroup(&x[2 * i], &x[2 * i + 1], (unsigned)step);
        }
    }
#endif
    CY_UNROLL
    for (unsigned layer = LANE_LAYERS > 0 ? 0 : 1; layer < VECTOR_LAYERS - 1; layer++) {
        const size_t distance = (size_t)1 << layer;
        EACH(i, HALF_VECTORS / 2) {
            const size_t place = i & (distance - 1), lo = 2 * i - place;
            cy_split(&x[lo], &x[lo + distance], inverse_factor(distance + place), q);
        }
    }
    EACH(i, HALF_VECTORS)
        cy_vec_store(values + i * CY_VEC_LANES, x[i]);
}

/* Adding the bound, a multiple of 8192, makes a coefficient its own least residue. */
CY_INLINE cy_vec lifted(cy_vec a, cy_vec bound, cy_vec prime)
{
    return cy_vec_add_if_negative(cy_vec_sub(cy_vec_add_if_negative(cy_vec_add(a, bound), prime), prime),
                                  prime);
}

static void finish(cy_r8192_poly *restrict f, cy_r8192_sum *restrict sum)
{
    const cy_vec_modulus q = cy_vec_modulus_of(MODULUS);
    for (size_t start = 0; start < CY_R8192_N; start += HALF)
        invert_half(sum->wide + start, q);

    const cy_vec bound = cy_vec_splat(CY_R8192_SUM_BOUND), prime = cy_vec_splat(MODULUS.q);
    for (size_t place = 0; place < HALF_VECTORS; place++) {
        const size_t i = place * CY_VEC_LANES;
        cy_vec x[2][STRANDS];
        EACH(r, STRANDS) {
            x[0][r] = cy_vec_load(sum->wide + r * POINTS + i);
            x[1][r] = cy_vec_load(sum->wide + r * POINTS + HALF + i);
            cy_split(&x[0][r], &x[1][r], inverse_factor(HALF_VECTORS + place), q);
        }
        EACH(half, 2) {
            const cy_factor twist = inverse_factor((2 + half) * HALF_VECTORS + place);
            EACH(r, STRANDS)
                x[half][r] = lifted(cy_vec_mulmod(x[half][r], twist, q), bound, prime);
            store_strands(f->c + STRANDS * (half * HALF + i), x[half]);
        }
    }
}

#define KERNELS {prepare_big, prepare_small, accumulate, finish}

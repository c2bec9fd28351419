/* The kernels of ntt.h over a 32-bit vector header. The includer defines MULTIPLIER, the name of their table.
 *
 * Blocks are whole vectors, so no layer lies within one. A lane holds 18 q. With the loosest mulmod, x86's,
 * four layers give 4.3 q, and a block's product 8.3 q. */
#include <string.h>

#include "algo/ntt.inc"
#include "bignum/ntt/primes.h"

#define LONGEST_BLOCK (CY_VEC_LANES == 16 ? 16 : CY_VEC_LANES == 8 ? 24 : 12)
#define DEPTH (CY_VEC_MERGE > 1 ? 2 : 1)

static cy_ntt_shape shape_for(size_t chunks)
{
    return cy_ntt_vector_shape(chunks, CY_VEC_LANES > 1 ? CY_VEC_LANES : 2, CY_VEC_LANES, LONGEST_BLOCK);
}

/* `depth` layers on each of the `factors` parts of a half. The inverse reduces in the first of them. */
CY_INLINE void pass(int32_t *a, size_t count, const CY_FLASH cy_ntt_prime *prime, cy_ntt_half half,
                    unsigned first, unsigned depth, bool inverse)
{
    const CY_FLASH cy_twiddle *twiddles = inverse ? &prime->inverse[0] : &prime->forward[0];
    const cy_ntt ntt = {{0, 0, 0}, 0, 0, twiddles, 0, 1U << depth};
    const cy_vec_modulus q = cy_vec_modulus_of(prime->modulus);
    const size_t stride = count >> (first + depth), factors = (size_t)1 << first;
    for (size_t factor = 0; factor < factors; factor++, a += stride << depth) {
        for (size_t column = 0; column < stride; column += CY_VEC_LANES) {
            cy_vec x[CY_NTT_HELD];
            CY_UNROLL
            for (unsigned i = 0; i < 1U << depth; i++)
                x[i] = cy_vec_load(a + column + i * stride);
            CY_UNROLL
            for (unsigned done = 0; done < depth; done++)
                cy_vector_layer(x, &ntt, q, 1, depth, inverse ? depth - 1 - done : done,
                                half * factors + factor, inverse);
            CY_UNROLL
            for (unsigned i = 0; i < 1U << depth; i++)
                cy_vec_store(a + column + i * stride, x[i]);
        }
    }
}

CY_INLINE void passes(int32_t *a, const CY_FLASH cy_ntt_prime *prime, cy_ntt_half half,
                      const cy_ntt_shape *shape, bool inverse)
{
    const unsigned layers = 2 + (unsigned)shape->points / 8;
    unsigned done = 0;
    for (; done + DEPTH <= layers; done += DEPTH)
        pass(a, shape->count, prime, half, inverse ? layers - done - DEPTH : done, DEPTH, inverse);
    if (done < layers)
        pass(a, shape->count, prime, half, inverse ? 0 : done, 1, inverse);
}

static void forward(int32_t *out, const cy_chunk *in, cy_ntt_half half, const cy_ntt_shape *shape)
{
    for (size_t p = 0; p < 2; p++, out += shape->count) {
        memcpy(out, in, shape->count * sizeof *out);
        passes(out, &primes[p], half, shape, false);
    }
}

/* Each block becomes w b and then b, so that x^j b is the window that starts j before the middle. */
static void prepare(int32_t *heavy, const int32_t *b, cy_ntt_half half, const cy_ntt_shape *shape)
{
    const size_t block = shape->block, points = shape->points;
    for (size_t p = 0; p < 2; p++) {
        const cy_vec_modulus q = cy_vec_modulus_of(primes[p].modulus);
        for (size_t point = 0; point < points; point++, b += block, heavy += 2 * block) {
            const cy_factor w = cy_factor_splat(&primes[p].roots[half * points + point]);
            for (size_t i = 0; i < block; i += CY_VEC_LANES) {
                const cy_vec x = cy_vec_load(b + i);
                cy_vec_store(heavy + i, cy_vec_mulmod(x, w, q));
                cy_vec_store(heavy + block + i, x);
            }
        }
    }
}

CY_INLINE void multiply_block(int32_t *a, const int32_t *heavy, size_t block, cy_vec_modulus q)
{
    cy_wide sums[LONGEST_BLOCK / CY_VEC_LANES];
    CY_UNROLL
    for (size_t i = 0; i < LONGEST_BLOCK / CY_VEC_LANES; i++)
        sums[i] = cy_wide_zero();
    for (size_t j = 0; j < block; j++) {
        const cy_vec x = cy_vec_splat(a[j]);
        CY_UNROLL
        for (size_t i = 0; i < LONGEST_BLOCK; i += CY_VEC_LANES)
            if (i < block)
                sums[i / CY_VEC_LANES] =
                    cy_wide_mac(sums[i / CY_VEC_LANES], x, cy_vec_load(heavy + block + i - j));
    }
    CY_UNROLL
    for (size_t i = 0; i < LONGEST_BLOCK; i += CY_VEC_LANES)
        if (i < block)
            cy_vec_store(a + i, cy_wide_reduce(sums[i / CY_VEC_LANES], q));
}

static void convolve(int32_t *a, const int32_t *heavy, cy_ntt_half half, const cy_ntt_shape *shape)
{
    const size_t block = shape->block, count = shape->count;
    for (size_t p = 0; p < 2; p++, a += count) {
        const cy_vec_modulus q = cy_vec_modulus_of(primes[p].modulus);
        for (int32_t *at = a; at != a + count; at += block, heavy += 2 * block) {
            if (block == LONGEST_BLOCK) /* as at the usual sizes, and much faster as a constant */
                multiply_block(at, heavy, LONGEST_BLOCK, q);
            else
                multiply_block(at, heavy, block, q);
        }
        passes(a, &primes[p], half, shape, true);
    }
}

static void transform(int32_t *out, const cy_chunk *in, int32_t *heavy, const cy_ntt_shape *shape,
                      cy_ntt_half half, unsigned steps)
{
    forward(out, in, half, shape);
    if (steps & CY_NTT_PREPARE)
        prepare(heavy, out, half, shape);
    if (steps & CY_NTT_CONVOLVE)
        convolve(out, heavy, half, shape);
}

/* Garner's form of a coefficient is u + (25 x + 1) h with |h| < 2^24, well within half the second prime. */
static int32_t combine(cy_chunk *out, const int32_t *a, const int32_t *b, unsigned halved,
                       const cy_ntt_shape *shape)
{
    const size_t count = shape->count, scale = cy_ntt_scale(shape, halved);
    const cy_vec_modulus q[2] = {cy_vec_modulus_of(primes[0].modulus), cy_vec_modulus_of(primes[1].modulus)};
    const cy_vec second = cy_vec_splat(primes[1].modulus.q), middle = cy_vec_splat(primes[1].modulus.q / 2);
    int32_t carry = 0;
    for (size_t i = 0; i < count; i += CY_VEC_LANES) {
        cy_vec u[2];
        CY_UNROLL
        for (size_t p = 0; p < 2; p++)
            u[p] = cy_vec_mulmod(cy_vec_add(cy_vec_load(a + p * count + i), cy_vec_load(b + p * count + i)),
                                 cy_factor_splat(&primes[p].scales[scale]), q[p]);
        const cy_vec loose = cy_vec_mulmod(cy_vec_sub(u[1], u[0]), cy_factor_splat(&primes[1].other), q[1]);
        const cy_vec h =
            cy_vec_sub(cy_vec_add_if_negative(cy_vec_sub(cy_vec_add(loose, middle), second), second), middle);
        int32_t low[CY_VEC_LANES], high[CY_VEC_LANES];
        cy_vec_store(low, cy_vec_add(u[0], h));
        cy_vec_store(high, h);
        for (size_t k = 0; k < CY_VEC_LANES; k++) {
            const int32_t value = low[k] + carry;
            out[i + k] = cy_chunk_of(value);
            carry = ((value + (INT32_C(1) << (CY_CHUNK_BITS - 1))) >> CY_CHUNK_BITS) + 25 * high[k];
        }
    }
    return carry;
}

const cy_ntt_multiplier MULTIPLIER = {CY_NTT_MULTIPLIER(cy_limbs_select), shape_for, transform, combine};

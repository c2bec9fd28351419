/* Montgomery multiplication by number-theoretic transforms: what ntt.c asks of a CPU.
 *
 * An element is `count` signed chunks, the coefficients of a polynomial in x = 2^CY_CHUNK_BITS, and R is
 * x^count. No chunk is much above x / 2 in size. Products are taken modulo two primes and modulo either half
 * of x^2count - 1, which a transform splits into `points` factors x^block - w. */
#ifndef CY_BIGNUM_NTT_NTT_H
#define CY_BIGNUM_NTT_NTT_H

#include "arch/cortex_m/core.h"
#include "base/backend.h"
#include "bignum/multiplier.h"

#ifdef __GNUC__
#define CY_IN_LIMBS __attribute__((may_alias))
#else
#define CY_IN_LIMBS
#endif

/* A polynomial has `count` words for each prime, and its heavy form CY_HEAVY_WORDS * count in all. */
#ifdef CY_CORTEX_M3
#define CY_CHUNK_BITS 11U
#define CY_HEAVY_WORDS 2
typedef int16_t CY_IN_LIMBS cy_chunk;
#else
#define CY_CHUNK_BITS 22U
#define CY_HEAVY_WORDS 4
typedef int32_t CY_IN_LIMBS cy_chunk;
#endif

/* Chunk r of block j lies at j * block_step + r * chunk_step. */
typedef struct {
    size_t count, points, block, block_step, chunk_step;
} cy_ntt_shape;

/* x^count - 1 and x^count + 1. */
typedef enum { CY_CYCLIC, CY_NEGACYCLIC } cy_ntt_half;

enum {
    CY_NTT_PREPARE = 1, /* makes `heavy` of the transform, in the kernels' own form */
    CY_NTT_CONVOLVE = 2 /* multiplies by `heavy`, and undoes the transform but for a constant factor */
};

typedef struct {
    cy_multiplier multiplier; /* CY_NTT_MULTIPLIER */

    /* A shape with room for that many chunks. */
    cy_ntt_shape (*shape)(size_t chunks);
    /* Transforms `in` to `out`, and takes one or both `steps`. Both make a square, for which `heavy` is only
     * scratch. May read a block on either side of `out`, and write back what it read. */
    void (*transform)(int32_t *out, const cy_chunk *in, int32_t *heavy, const cy_ntt_shape *shape,
                      cy_ntt_half half, unsigned steps);
    /* Lifts (a + b) / 2^halved to the integers and carries it into chunks. Returns the last carry. */
    int32_t (*combine)(cy_chunk *out, const int32_t *a, const int32_t *b, unsigned halved,
                       const cy_ntt_shape *shape);
} cy_ntt_multiplier;

void cy_ntt_measure(cy_mont *mont);
void cy_ntt_setup(const cy_mont *mont);
void cy_ntt_load(const cy_mont *mont, cy_limb *element, const cy_limb *integer);
void cy_ntt_store(const cy_mont *mont, cy_limb *integer, const cy_limb *element);
void cy_ntt_multiply(const cy_mont *mont, cy_limb *product, const cy_limb *left, const cy_limb *right);
void cy_ntt_square(const cy_mont *mont, cy_limb *out, const cy_limb *a);

#define CY_NTT_MULTIPLIER(scan)   \
    {.measure = cy_ntt_measure,   \
     .setup = cy_ntt_setup,       \
     .load = cy_ntt_load,         \
     .store = cy_ntt_store,       \
     .multiply = cy_ntt_multiply, \
     .square = cy_ntt_square,     \
     .select = (scan)}

/* The M3 has its own in place of the portable one. */
extern const cy_ntt_multiplier cy_ntt_portable, cy_ntt_avx2, cy_ntt_avx512, cy_ntt_neon, cy_ntt_helium,
    cy_ntt_fermat;

/* This CPU's. */
#if defined(CY_HELIUM)
#define cy_multiplier_ntt cy_ntt_helium.multiplier
#elif defined(CY_CORTEX_M3)
#define cy_multiplier_ntt cy_ntt_fermat.multiplier
#elif defined(CY_DISPATCH)
#define cy_multiplier_ntt (CY_BY_BACKEND(&cy_ntt))->multiplier
#else
#define cy_multiplier_ntt cy_ntt_portable.multiplier
#endif

/* The chunk that is congruent to `value`. */
CY_INLINE int32_t cy_chunk_of(int32_t value)
{
    return (int32_t)((uint32_t)value << (32 - CY_CHUNK_BITS)) >> (32 - CY_CHUNK_BITS);
}

#endif

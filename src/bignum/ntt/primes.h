/* The two primes of the vector kernels, for a file that has included a 32-bit vector header. They are
 * 25 x + 1 and 27 x + 1 for x = 2^22, so a multiple of the first falls into chunks with no long product. */
#ifndef CY_BIGNUM_NTT_PRIMES_H
#define CY_BIGNUM_NTT_PRIMES_H

#include "bignum/ntt/ntt.h"

/* The halves are factors 0 and 1, and factor i splits into 2i and 2i + 1. */
typedef struct {
    cy_modulus modulus;
    cy_twiddle forward[16], inverse[16];
    cy_twiddle roots[32]; /* w, where the factor is x^block - w */
    cy_twiddle scales[4]; /* 2^32 / (4 << i) */
    cy_twiddle other;     /* the inverse of the other prime */
} cy_ntt_prime;

/* Each instruction set has its own form of a twiddle. An includer whose assembly reads them declares them. */
#ifndef CY_NTT_PRIMES
#define CY_NTT_PRIMES static const CY_FLASH cy_ntt_prime primes
#endif
#include "bignum/ntt/tables.h"

/* The fewest points, from 4 to 16, whose blocks have at most `longest` chunks. A block is `shortest` chunks
 * and a multiple of `step`, a power of two. */
CY_INLINE cy_ntt_shape cy_ntt_vector_shape(size_t chunks, size_t shortest, size_t step, size_t longest)
{
    const unsigned layers = chunks <= 4 * longest ? 2 : chunks <= 8 * longest ? 3 : 4;
    const size_t needed = ((chunks - 1) >> layers) + 1;
    const size_t block = shortest + (needed > shortest ? (needed - shortest + step - 1) & ~(step - 1) : 0);
    return (cy_ntt_shape){block << layers, (size_t)1 << layers, block, block, 1};
}

/* The index in `scales` that undoes a convolution's factor, and halves. */
CY_INLINE size_t cy_ntt_scale(const cy_ntt_shape *shape, unsigned halved)
{
    return shape->points / 8 + halved;
}

#endif

/* Z_q[x] / (x^256 + 1) for a prime q <= 3329 with 256th roots of unity, split into 128 factors x^2 - w. The
 * modulus is data, so ML-KEM and ML-DSA's challenge products share these kernels.
 *
 * Every array is at a multiple of 4. An output may be an input of the same size, except in dot. A sum of
 * products carries the factor -1 / 2^32, which the inverse and finish remove. */
#ifndef CY_ARCH_CORTEX_M_NTT16_H
#define CY_ARCH_CORTEX_M_NTT16_H

#include <stdint.h>

/* Twiddles are fractions of q, in the order that the passes read them. Mirrored in plantard.inc. */
typedef struct {
    uint32_t q;
    uint32_t half;    /* 2^15 / q */
    uint32_t inverse; /* 1 / q mod 2^32 */
    uint32_t radix;   /* -2^32 */
    uint32_t forward[127];
    uint32_t roots[64]; /* w of every other factor; the next has -w */
    uint32_t backward[252];
} cy_ring16;

extern const cy_ring16 cy_ring16_257, cy_ring16_769, cy_ring16_3329;

/* Needs |f| <= q. Gives |out| <= 4.5 q, in the order of FIPS 203. */
void cy_ntt16_forward(int16_t out[256], const int16_t f[256], const cy_ring16 *ring);

/* Needs |sum| <= 8191. Gives |f| <= q / 2. */
void cy_ntt16_inverse(int16_t f[256], const int16_t sum[256], const cy_ring16 *ring);

void cy_pairs16_prepare(int16_t heavy[512], const int16_t b[256], const cy_ring16 *ring);

/* Sums 1 to 4 products of consecutive polynomials. Gives |sum| <= q / 2. */
void cy_pairs16_dot(int16_t sum[256], const int16_t *a, const int16_t *heavy, unsigned terms,
                    const cy_ring16 *ring);

/* Adds a product of at most q / 2. Needs |a|, |b| <= 18400. */
void cy_pairs16_accumulate(int16_t sum[256], const int16_t a[256], const int16_t b[256],
                           const cy_ring16 *ring);

/* out = the sum without its factor, which is at most q / 2, plus the addend. */
void cy_pairs16_finish(int16_t out[256], const int16_t sum[256], const int16_t addend[256],
                       const cy_ring16 *ring);

#endif

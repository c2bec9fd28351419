/* Z_3329[x] / (x^256 + 1), the ring of ML-KEM. Every kernel is constant-time, but for the positions that
 * sample_uniform rejects. A kernel's output may be its input of the same size. */
#ifndef CY_RING_R3329_RING_H
#define CY_RING_R3329_RING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/backend.h"

#define CY_R3329_Q 3329
#define CY_R3329_N 256
#define CY_R3329_BYTES 384 /* of an encoded polynomial */
#define CY_R3329_MAX_TERMS 4

/* Coefficients, as any representatives. */
typedef struct {
    int16_t c[CY_R3329_N];
} cy_r3329_poly;

/* The NTT domain, in the order of FIPS 203, as representatives within CY_R3329_NTT_BOUND. */
#define CY_R3329_NTT_BOUND 18400
typedef struct {
    int16_t c[CY_R3329_N];
} cy_r3329_ntt;

/* An operand of many products, and a sum of products, in the multiplier's own forms. A sum of all zero bytes
 * is zero. */
typedef struct {
    int16_t c[2 * CY_R3329_N];
} cy_r3329_heavy;

#define CY_R3329_SUM_BOUND 8191
typedef struct {
    int16_t c[CY_R3329_N];
} cy_r3329_sum;

/* Room for one polynomial, to be transformed in place. */
typedef union {
    CY_ALIGNED cy_r3329_poly poly;
    cy_r3329_ntt ntt;
    cy_r3329_sum sum;
    uint8_t bytes[sizeof(cy_r3329_poly)];
} cy_r3329_any;

/* The multiplier, whose kernels are replaced as a group. */

/* NTT (Algorithm 9). Needs |f| <= q. */
typedef void cy_r3329_transform(cy_r3329_ntt *out, const cy_r3329_poly *f);
typedef void cy_r3329_prepare(cy_r3329_heavy *out, const cy_r3329_ntt *b);
/* out = a[0] b[0] + ..., over 1 to CY_R3329_MAX_TERMS terms. `out` overlaps nothing. */
typedef void cy_r3329_dot(cy_r3329_sum *out, const cy_r3329_ntt *a, const cy_r3329_heavy *b, unsigned terms);
/* sum += a b, for up to CY_R3329_MAX_TERMS terms from zero: the product that needs no heavy operand. */
typedef void cy_r3329_accumulate(cy_r3329_sum *sum, const cy_r3329_ntt *a, const cy_r3329_ntt *b);
/* NTT^-1 (Algorithm 10). Gives |f| <= q. */
typedef void cy_r3329_finish(cy_r3329_poly *f, const cy_r3329_sum *sum);
/* out = sum + addend, staying in the NTT domain. The result may pass the domain's bound: it is for encode. */
typedef void cy_r3329_finish_ntt(cy_r3329_ntt *out, const cy_r3329_sum *sum, const cy_r3329_ntt *addend);

/* Sampling and encoding. */

/* SampleNTT (Algorithm 7), a SHAKE128 block at a time: takes and gives the number of coefficients filled. */
typedef unsigned cy_r3329_sample_uniform(cy_r3329_ntt *a, unsigned filled, const uint8_t *block);
/* SamplePolyCBD (Algorithm 8) from 64 * eta bytes, for eta = 2 or 3. Gives |f| <= eta. */
typedef void cy_r3329_sample_noise(cy_r3329_poly *f, const uint8_t *bytes, unsigned eta);
/* f += g and f -= g, with no reduction. */
typedef void cy_r3329_combine(cy_r3329_poly *f, const cy_r3329_poly *g);
/* ByteEncode_12 of any representatives. Overwrites `a`. */
typedef void cy_r3329_encode(uint8_t *out, cy_r3329_ntt *a);
/* ByteDecode_12, without reduction. Gives a value that is not zero exactly when a field is q or more. */
typedef unsigned cy_r3329_decode(cy_r3329_ntt *a, const uint8_t *in);
/* ByteEncode_d(Compress_d(f)) of any representatives, for d = 1, 4, 5, 10 or 11. Overwrites `f`. */
typedef void cy_r3329_compress(uint8_t *out, cy_r3329_poly *f, unsigned d);
/* Decompress_d(ByteDecode_d(in)). Gives 0 <= f < q. */
typedef void cy_r3329_decompress(cy_r3329_poly *f, const uint8_t *in, unsigned d);

/* Each kernel's name and type. */
/* clang-format off */
#define CY_R3329_KERNELS(X, isa)                                                                           \
    X(isa, transform, transform) X(isa, prepare, prepare) X(isa, dot, dot) X(isa, accumulate, accumulate)  \
    X(isa, finish, finish) X(isa, finish_ntt, finish_ntt) CY_R3329_CODING(X, isa)
#define CY_R3329_CODING(X, isa)                                                                            \
    X(isa, sample_uniform, sample_uniform)                                                                 \
    X(isa, sample_noise, sample_noise) X(isa, add, combine) X(isa, subtract, combine)                      \
    X(isa, encode, encode) X(isa, decode, decode) X(isa, compress, compress)                               \
    X(isa, decompress, decompress)
/* clang-format on */

#define CY_R3329_MEMBER(isa, name, type) cy_r3329_##type *name;
#define CY_R3329_DECLARE(isa, name, type) cy_r3329_##type cy_r3329_##name##_##isa;
#define CY_R3329_ENTRY(isa, name, type) .name = cy_r3329_##name##_##isa,

typedef struct {
    CY_R3329_KERNELS(CY_R3329_MEMBER, )
} cy_r3329_kernels;

CY_R3329_KERNELS(CY_R3329_DECLARE, portable)

/* CY_R3329 is the table in use. Without dispatch it is a constant, so that calls are direct. */
#if defined(CY_DISPATCH)
extern const cy_r3329_kernels *const cy_r3329_backends[CY_BACKEND_COUNT];
#define CY_R3329 (*cy_r3329_backends[cy_backend()])
#elif defined(CY_CORTEX_M)
#include "ring/r3329/cortex_m/kernels.h"
#elif defined(CY_AVR)
CY_R3329_KERNELS(CY_R3329_DECLARE, avr)
static const cy_r3329_kernels cy_r3329_direct = {CY_R3329_KERNELS(CY_R3329_ENTRY, avr)};
#define CY_R3329 cy_r3329_direct
#else
static const cy_r3329_kernels cy_r3329_direct = {CY_R3329_KERNELS(CY_R3329_ENTRY, portable)};
#define CY_R3329 cy_r3329_direct
#endif

#endif

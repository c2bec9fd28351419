/* Z_8380417[x] / (x^256 + 1), the ring of ML-DSA. Every kernel is constant-time, but for the `_vartime` ones,
 * the positions that the samplers reject, and the terms of a challenge. Unless a comment says otherwise, an
 * output may be an input of the same size. "Evidence" is not zero exactly when the stated thing is so. */
#ifndef CY_RING_R8380417_RING_H
#define CY_RING_R8380417_RING_H

#include <stdint.h>

#include "algo/sparse.h"
#include "base/backend.h"

#define CY_R8380417_Q INT32_C(8380417)
#define CY_R8380417_N 256
#define CY_R8380417_MAX_TERMS 8
#define CY_R8380417_DROPPED 13 /* the bits of t0 */

/* Coefficients. */
typedef struct {
    int32_t c[CY_R8380417_N];
} cy_r8380417_poly;

/* The NTT domain, in the order of FIPS 204. The templates stay within CY_R8380417_NTT_BOUND; another
 * multiplier need only take what it gives. */
#define CY_R8380417_NTT_BOUND (10 * CY_R8380417_Q)
typedef struct {
    int32_t c[CY_R8380417_N];
} cy_r8380417_ntt;

/* A sum of products in the multiplier's own form, and the same in 24-bit fields, where zero bytes are zero.
 */
#define CY_R8380417_SUM_BOUND CY_R8380417_Q
typedef struct {
    int32_t c[CY_R8380417_N];
} cy_r8380417_sum;

typedef struct {
    uint8_t bytes[3 * CY_R8380417_N];
} cy_r8380417_packed;

/* A polynomial s as a key holds it: the fields bound - s, with bound = eta or 2^12. */
typedef struct {
    int16_t c[CY_R8380417_N];
} cy_r8380417_fields;

/* Operands of products with a challenge, in their multiplier's own form: s1 or s2, and t0. */
typedef struct {
    int16_t c[CY_R8380417_N];
} cy_r8380417_small;

typedef struct {
    int16_t c[2 * CY_R8380417_N];
} cy_r8380417_large;

/* Room for any one of them. */
typedef union {
    CY_ALIGNED cy_r8380417_poly poly;
    cy_r8380417_ntt ntt;
    cy_r8380417_sum sum;
    cy_r8380417_fields fields;
    cy_r8380417_small small;
    cy_r8380417_large large;
    uint8_t bytes[sizeof(cy_r8380417_poly)];
} cy_r8380417_any;

/* The multiplier, whose kernels are replaced as a group. The `_vartime` group is for public data alone. */

/* NTT (Algorithm 41). Needs |f| < q. */
typedef void cy_r8380417_transform(cy_r8380417_ntt *out, const cy_r8380417_poly *f);
/* Brings a transform to 0 <= a < q, to stand in a matrix. */
typedef void cy_r8380417_normalize(cy_r8380417_ntt *a);
/* out = a[0] b[0] + ..., over 1 to CY_R8380417_MAX_TERMS terms. Needs 0 <= a < q. `out` overlaps nothing. */
typedef void cy_r8380417_dot(cy_r8380417_sum *out, const cy_r8380417_ntt *a, const cy_r8380417_ntt *b,
                             unsigned terms);
/* sum += a b, any number of times. Needs 0 <= a < q. unpack(24) makes a cy_r8380417_sum of it. */
typedef void cy_r8380417_accumulate(cy_r8380417_packed *sum, const cy_r8380417_ntt *a,
                                    const cy_r8380417_ntt *b);
/* NTT^-1 (Algorithm 42). Gives 0 <= f < q. */
typedef void cy_r8380417_finish(cy_r8380417_poly *f, const cy_r8380417_sum *sum);

/* Exact products with a challenge, replaced as a group. No output overlaps an input. */

/* Fills in `c->room` before any multiply_small. Null in a table that has no use for it. */
typedef void cy_r8380417_prepare_challenge(cy_sparse *c, unsigned eta);
/* Needs fields of at most 2 eta, for eta = 2 or 4. */
typedef void cy_r8380417_prepare_small(cy_r8380417_small *out, const cy_r8380417_fields *s, unsigned eta);
typedef void cy_r8380417_prepare_large(cy_r8380417_large *out, const cy_r8380417_fields *t0);
typedef void cy_r8380417_multiply_small(cy_r8380417_poly *out, const cy_sparse *c, const cy_r8380417_small *s,
                                        unsigned eta);
typedef void cy_r8380417_multiply_large(cy_r8380417_poly *out, const cy_sparse *c,
                                        const cy_r8380417_large *t0);

/* Sampling and encoding. Bytes to unpack may be the last bytes of the output. */

/* RejNTTPoly (Algorithm 30) from a SHAKE128 block and RejBoundedPoly (Algorithm 31) from a SHAKE256 block:
 * each takes and gives the number of coefficients filled. */
typedef unsigned cy_r8380417_sample_uniform(cy_r8380417_ntt *a, unsigned filled, const uint8_t *block);
typedef unsigned cy_r8380417_sample_secret(cy_r8380417_fields *s, unsigned filled, const uint8_t *block,
                                           unsigned eta);
/* SimpleBitPack and SimpleBitUnpack: coefficients of 4, 6, 10, 13 or 24 bits, and fields of 3, 4 or 13. */
typedef void cy_r8380417_pack(uint8_t *out, const int32_t *coefficients, unsigned bits);
typedef void cy_r8380417_unpack(int32_t *coefficients, const uint8_t *in, unsigned bits);
typedef void cy_r8380417_pack_fields(uint8_t *out, const int16_t *fields, unsigned bits);
typedef void cy_r8380417_unpack_fields(int16_t *fields, const uint8_t *in, unsigned bits);
/* Evidence that a field of at most 4 bits is above 2 eta. */
typedef unsigned cy_r8380417_check_secret(const cy_r8380417_fields *s, unsigned eta);
/* BitPack and BitUnpack for -gamma1 < z <= gamma1 = 2^(bits - 1), with 18 or 20 bits. Packing overwrites z.
 */
typedef void cy_r8380417_pack_mask(uint8_t *out, cy_r8380417_poly *z, unsigned bits);
typedef void cy_r8380417_unpack_mask(cy_r8380417_poly *z, const uint8_t *in, unsigned bits);

/* Sums and rounding. `m` is (q - 1) / (2 gamma2): 16 or 44. */

/* f += g and f += s, with no reduction. */
typedef void cy_r8380417_add(cy_r8380417_poly *f, const cy_r8380417_poly *g);
typedef void cy_r8380417_add_secret(cy_r8380417_poly *f, const cy_r8380417_fields *s, unsigned eta);
/* Evidence that some |f| >= bound. Needs |f| and bound below 2^30. */
typedef unsigned cy_r8380417_exceeds(const cy_r8380417_poly *f, int32_t bound);
/* Power2Round (Algorithm 35) of -q <= t < 2q: t becomes t1, and `low` gets 2^12 - t0. */
typedef void cy_r8380417_power2round(cy_r8380417_poly *t, cy_r8380417_poly *low);
/* HighBits (Algorithm 37). Needs 0 <= w < q. */
typedef void cy_r8380417_high_bits(cy_r8380417_poly *w1, const cy_r8380417_poly *w, unsigned m);
/* w = w - g mod q, for 0 <= w < q and |g| < q. Gives evidence that some |LowBits(w)| >= bound. */
typedef unsigned cy_r8380417_subtract_low(cy_r8380417_poly *w, const cy_r8380417_poly *g, unsigned m,
                                          int32_t bound);
/* Sets bit i of `hints` where HighBits(w + g) is not HighBits(w), for 0 <= w < q and |g| < q. Overwrites g.
 */
typedef void cy_r8380417_make_hints(uint8_t hints[CY_R8380417_N / 8], const cy_r8380417_poly *w,
                                    cy_r8380417_poly *g, unsigned m);

/* The kernels that the templates make for each instruction set. */
/* clang-format off */
#define CY_R8380417_KERNELS(X, isa)                                                                        \
    X(isa, transform) X(isa, normalize) X(isa, dot) X(isa, finish) X(isa, prepare_small)                   \
    X(isa, prepare_large) X(isa, multiply_small) X(isa, multiply_large) X(isa, sample_uniform)             \
    X(isa, sample_secret) X(isa, check_secret) X(isa, pack_mask) X(isa, unpack_mask) X(isa, add)           \
    X(isa, add_secret) X(isa, exceeds) X(isa, power2round) X(isa, high_bits) X(isa, subtract_low)          \
    X(isa, make_hints)
/* clang-format on */

#define CY_R8380417_MEMBER(isa, name) cy_r8380417_##name *name;
#define CY_R8380417_DECLARE(isa, name) cy_r8380417_##name cy_r8380417_##name##_##isa;
#define CY_R8380417_ENTRY(isa, name) .name = cy_r8380417_##name##_##isa,

typedef struct {
    CY_R8380417_KERNELS(CY_R8380417_MEMBER, )
    cy_r8380417_accumulate *accumulate;
    cy_r8380417_prepare_challenge *prepare_challenge;

    cy_r8380417_transform *transform_vartime;
    cy_r8380417_dot *dot_vartime;
    cy_r8380417_accumulate *accumulate_vartime;
    cy_r8380417_finish *finish_vartime;

    cy_r8380417_pack *pack;
    cy_r8380417_unpack *unpack;
    cy_r8380417_pack_fields *pack_fields;
    cy_r8380417_unpack_fields *unpack_fields;
} cy_r8380417_kernels;

CY_R8380417_KERNELS(CY_R8380417_DECLARE, portable)
cy_r8380417_accumulate cy_r8380417_accumulate_portable;

/* The table of an instruction set that has only the templates, with algo/bits.h. */
#define CY_R8380417_TABLE(isa)                                                                 \
    {CY_R8380417_KERNELS(CY_R8380417_ENTRY, isa).accumulate = cy_r8380417_accumulate_portable, \
     .transform_vartime = cy_r8380417_transform_##isa,                                         \
     .dot_vartime = cy_r8380417_dot_##isa,                                                     \
     .accumulate_vartime = cy_r8380417_accumulate_portable,                                    \
     .finish_vartime = cy_r8380417_finish_##isa,                                               \
     .pack = cy_pack32_##isa,                                                                  \
     .unpack = cy_unpack32_##isa,                                                              \
     .pack_fields = cy_pack16_##isa,                                                           \
     .unpack_fields = cy_unpack16_##isa}

/* CY_R8380417 is the table in use. Without dispatch it is a constant, so that calls are direct. */
#if defined(CY_DISPATCH)
extern const cy_r8380417_kernels *const cy_r8380417_backends[CY_BACKEND_COUNT];
#define CY_R8380417 (*cy_r8380417_backends[cy_backend()])
#elif defined(CY_CORTEX_M)
#include "ring/r8380417/cortex_m/kernels.h"
#elif defined(CY_AVR)
#include "ring/r8380417/avr/kernels.h"
#else
#include "algo/bits.h"
static const cy_r8380417_kernels cy_r8380417_direct = CY_R8380417_TABLE(portable);
#define CY_R8380417 cy_r8380417_direct
#endif

#endif

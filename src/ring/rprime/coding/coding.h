/* What NTRU Prime does to a polynomial besides multiplying it: sampling, rounding and encoding.
 *
 * Here a polynomial has room for CY_RPRIME_ROOM(p) coefficients, and is otherwise as in ring.h. So has
 * `spare`, which is left with secrets. No arrays overlap. Only `decode` may take a time that depends on its
 * input. */
#ifndef CY_RING_RPRIME_CODING_CODING_H
#define CY_RING_RPRIME_CODING_CODING_H

#include "ring/rprime/ring.h"

#define CY_RPRIME_ROOM(p) (((size_t)(p) + 255) / 256 * 256)
#define CY_RPRIME_SMALL_SIZE(p) (((size_t)(p) + 3) / 4)
#define CY_RPRIME_CODE_SPARE(p) (2 * CY_RPRIME_PADDED((size_t)(p)))
#define CY_RPRIME_TOP_SIZE 128

/* What divides r = 256^k high + low by a modulus in 16-bit arithmetic. The first two factors give the top
 * bits of r, and the rest the quotient or one less. `for_low` and `reciprocal` are over 2^16. */
typedef struct {
    uint16_t modulus, for_high, for_low, reciprocal, shift;
} cy_rprime_divisor;

/* A pass of Encode merges neighbours and sheds their low bytes. The last pass has one value. */
typedef struct {
    cy_rprime_divisor each, last; /* by the modulus of a pair's first value; the last may be alone */
    uint16_t last_modulus, count, offset;
    uint8_t blocks;          /* of 16 pairs, enough for all but the last */
    uint8_t shed, last_shed; /* bytes */
} cy_rprime_pass;

/* An encoding of (coefficient + half) / step, rounded, in `size` bytes. */
typedef struct {
    uint16_t size;
    int16_t half;
    uint8_t step, count;
    cy_rprime_pass passes[12];
} cy_rprime_code;

#define CY_RPRIME_DECLARE_CODES(p) extern const cy_rprime_code cy_rprime##p##_full, cy_rprime##p##_rounded

/* What NTRU LPRime needs of q and w. */
typedef struct {
    int32_t q, reciprocal; /* round(2^26 / q) */
    int16_t tau0, tau1, tau2, tau3, weight;
} cy_rprime_rounding;

typedef struct {
    /* Each takes CY_RPRIME_PADDED(p) little-endian words. Short takes CY_SORT_MAX, and as many to spare, and
     * overwrites both. */
    void (*sample_small)(int16_t *f, const uint8_t *words, size_t p);
    void (*sample_short)(int16_t *f, int32_t *words, size_t p, size_t weight);
    void (*sample_uniform)(int16_t *f, const uint8_t *words, size_t p, const cy_rprime_rounding *c);

    /* Here `spare` has CY_RPRIME_CODE_SPARE(p). Encoding overwrites `f`. */
    void (*encode)(uint8_t *out, int16_t *f, const cy_rprime_code *code, int16_t *spare);
    void (*decode)(int16_t *f, const uint8_t *in, const cy_rprime_code *code, int16_t *spare);
    /* These two need CY_RPRIME_ROOM(p) / 4 bytes. Decoding multiplies by `scale`. */
    void (*encode_small)(uint8_t *out, const int16_t *f, size_t p, int16_t *spare);
    void (*decode_small)(int16_t *f, const uint8_t *in, size_t p, int16_t scale);

    /* In place: 3 f, centred mod q, and then mod 3. */
    void (*triple_mod3)(int16_t *f, size_t p, int32_t q);
    /* Gives zero if `f`, which is ternary, has that weight. Otherwise makes it ones and then zeros. */
    unsigned (*force_weight)(int16_t *f, size_t p, size_t weight);

    /* NTRU LPRime's T from b A and the 256 bits r, and r from a B and T. */
    void (*hide_bits)(uint8_t *top, const int16_t *f, const uint8_t *r, const cy_rprime_rounding *c,
                      int16_t *spare);
    void (*recover_bits)(uint8_t *r, const int16_t *f, const uint8_t *top, const cy_rprime_rounding *c,
                         int16_t *spare);
} cy_rprime_coder;

extern const cy_rprime_coder cy_rprime_coder_portable, cy_rprime_coder_avx2, cy_rprime_coder_neon;

/* The AVX-512 back end shares these, though not the sort under them. */
#define cy_rprime_coder_avx512 cy_rprime_coder_avx2

static inline const cy_rprime_coder *cy_rprime_coding(void)
{
    return CY_BY_BACKEND(&cy_rprime_coder);
}

#endif

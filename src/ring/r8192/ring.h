/* Z_8192[x] / (x^256 + 1), the ring of Saber. Every kernel is constant-time. */
#ifndef CY_RING_R8192_RING_H
#define CY_RING_R8192_RING_H

#include <stddef.h>
#include <stdint.h>

#include "ring/multipliers.h"

#define CY_R8192_BITS 13
#define CY_R8192_N 256

/* Coefficients, of which only the low 13 bits count. */
typedef struct {
    int16_t c[CY_R8192_N];
} cy_r8192_poly;

/* The multiplier. Small operands are secret and reused; big ones are public, and may be any polynomial.
 *
 * The ring has no NTT, so two of the multipliers work modulo primes and recover the sum over the integers,
 * with centred operands. That is exact while its magnitude is at most CY_R8192_SUM_BOUND: the largest
 * magnitudes in the small operands must add up to at most CY_R8192_SMALL_BUDGET. */
#define CY_R8192_MAX_TERMS 4
#define CY_R8192_SMALL_BUDGET 12
#define CY_R8192_SUM_BOUND (INT32_C(4096) * CY_R8192_N * CY_R8192_SMALL_BUDGET)

/* The multiplier's own forms. */
typedef union {
    int16_t narrow[2 * CY_R8192_N];
    int32_t wide[CY_R8192_N];
} cy_r8192_big, cy_r8192_sum;

typedef union {
    int16_t narrow[4 * CY_R8192_N];
    int32_t wide[2 * CY_R8192_N];
} cy_r8192_small;

typedef struct {
    void (*prepare_big)(cy_r8192_big *out, const cy_r8192_poly *a);
    void (*prepare_small)(cy_r8192_small *out, const cy_r8192_poly *s);
    /* out = a[0] s[0] + ..., over 1 to CY_R8192_MAX_TERMS terms. */
    void (*accumulate)(cy_r8192_sum *out, const cy_r8192_big *a, const cy_r8192_small *s, unsigned terms);
    /* Overwrites `sum`. */
    void (*finish)(cy_r8192_poly *f, cy_r8192_sum *sum);
} cy_r8192_multiplier;

#define CY_R8192_MULTIPLIERS(X) X(ntt32) X(ntt16) X(toom)

extern const cy_r8192_multiplier cy_r8192_ntt32_portable, cy_r8192_ntt32_avx2, cy_r8192_ntt32_avx512,
    cy_r8192_ntt32_neon, cy_r8192_ntt16_portable, cy_r8192_ntt16_avx2, cy_r8192_ntt16_avx512,
    cy_r8192_ntt16_neon, cy_r8192_toom_anywhere;

#define cy_r8192_ntt32() CY_BY_BACKEND(&cy_r8192_ntt32)
#define cy_r8192_ntt16() CY_BY_BACKEND(&cy_r8192_ntt16)
#define cy_r8192_toom() (&cy_r8192_toom_anywhere)

const cy_r8192_multiplier *cy_r8192_choice(void);

/* Sampling and encoding. Fields are laid out as in algo/bits.h. */
typedef struct {
    /* Each field of `bits` bits, which is even and at most 10, gives the number of ones in its low half less
     * that in its high half. */
    void (*sample)(cy_r8192_poly *f, const uint8_t *in, unsigned bits);
    void (*decode)(int16_t *coefficients, const uint8_t *in, unsigned bits);
    /* Each field is `bits` bits of f + offset, those just below bit `top`. Overwrites `f`. */
    void (*encode)(uint8_t *out, cy_r8192_poly *f, int offset, unsigned top, unsigned bits);
    /* f -= g 2^shift */
    void (*subtract)(cy_r8192_poly *f, const cy_r8192_poly *g, unsigned shift);
    /* Not zero exactly when a centred coefficient's magnitude is above `bound`. */
    unsigned (*exceeds)(const cy_r8192_poly *f, unsigned bound);
} cy_r8192_coding;

extern const cy_r8192_coding cy_r8192_coding_portable, cy_r8192_coding_avx2, cy_r8192_coding_avx512,
    cy_r8192_coding_neon;

#define CY_R8192_CODING (*CY_BY_BACKEND(&cy_r8192_coding))

#endif

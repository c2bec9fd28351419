/* Z_q[x] / (x^p - x - 1), the six rings of NTRU Prime. Every call is constant-time.
 *
 * A polynomial is CY_RPRIME_PADDED(p) coefficients, lowest first, with zeros from p on. A big one has
 * |c| <= (q - 1) / 2, and a small one |c| <= 2. Every product is big. Arrays are fastest when CY_ALIGNED. */
#ifndef CY_RING_RPRIME_RING_H
#define CY_RING_RPRIME_RING_H

#include "arch/vector.h"
#include "ring/multipliers.h"

#define CY_RPRIME_PADDED(p) (((p) + 31) / 32 * 32)

/* The int16_t of an operand or a product in a multiplier's own form, and of a whole product's scratch. */
#define CY_RPRIME_PREPARED(p) ((p) == 761 ? 3072 : ((p) + 95) / 96 * 192)
#define CY_RPRIME_SCRATCH(p) (2 * CY_RPRIME_PREPARED(p))

typedef struct {
    unsigned p, prepared; /* the second is CY_RPRIME_PREPARED(p) */
    cy_modulus modulus;
    const struct cy_rprime_points *points; /* of the Vandermonde multiplier */
} cy_rprime;

extern const cy_rprime cy_rprime653, cy_rprime761, cy_rprime857, cy_rprime953, cy_rprime1013, cy_rprime1277;

/* A prepared operand is for the multiplier and the back end that made it, and serves any number of times. */
typedef struct {
    bool needs_small; /* whether one operand of each product must be small */
    void (*prepare)(const cy_rprime *ring, int16_t *prepared, const int16_t *f);
    /* `product` may be either operand. */
    void (*multiply)(const cy_rprime *ring, int16_t *product, const int16_t *a, const int16_t *b);
    /* Overwrites `product`, which `f` does not overlap. */
    void (*finish)(const cy_rprime *ring, int16_t *f, int16_t *product);
} cy_rprime_multiplier;

/* The first serves every ring, and the others p = 761 alone. docs/ntru-prime-multipliers.md describes them.
 */
#define CY_RPRIME_MULTIPLIERS(X) \
    X(vandermonde) X(truncated_rader) X(good_thomas) X(good_schoenhage_bruun) X(good_rader_bruun)

#define CY_RPRIME_DECLARE(name)                                                             \
    extern const cy_rprime_multiplier cy_rprime_##name##_portable, cy_rprime_##name##_avx2, \
        cy_rprime_##name##_avx512, cy_rprime_##name##_neon;                                 \
    static inline const cy_rprime_multiplier *cy_rprime_##name(void)                        \
    {                                                                                       \
        return CY_BY_BACKEND(&cy_rprime_##name);                                            \
    }

/* A 512-bit vector is wider than the blocks of these. */
#define cy_rprime_good_thomas_avx512 cy_rprime_good_thomas_avx2
#define cy_rprime_good_schoenhage_bruun_avx512 cy_rprime_good_schoenhage_bruun_avx2
#define cy_rprime_good_rader_bruun_avx512 cy_rprime_good_rader_bruun_avx2
#define cy_rprime_truncated_rader_avx512 cy_rprime_truncated_rader_avx2

#ifdef CY_LARGE_OBJECTS
CY_RPRIME_MULTIPLIERS(CY_RPRIME_DECLARE)
#endif

/* The multiplier for p = 761. */
const cy_rprime_multiplier *cy_rprime_choice(void);

/* The fastest multiplier for a big operand by a small one, and for two big ones. */
const cy_rprime_multiplier *cy_rprime_for_small(const cy_rprime *ring);
const cy_rprime_multiplier *cy_rprime_for_big(const cy_rprime *ring);

/* f = a b, by all three steps. `f` may be either operand. The caller wipes `scratch`. */
void cy_rprime_product(const cy_rprime *ring, const cy_rprime_multiplier *multiplier, int16_t *f,
                       const int16_t *a, const int16_t *b, int16_t *scratch);

#endif

/* Z_q[x] / (x^n - 1) for q a power of two, the rings of NTRU, and their multipliers (ring/multipliers.h).
 * Lanes wrap mod 2^16, so an operand may be any representative and there is no bound to pass. Everything is
 * constant-time. */
#ifndef CY_RING_NTRU_RING_H
#define CY_RING_NTRU_RING_H

#include "base/bytes.h"
#include "ring/multipliers.h"

/* (509, 11), (677, 11), (821, 12) or (701, 13). */
typedef struct {
    uint16_t n;
    uint8_t log_q;
} cy_ntru_ring;

/* What lies past the n coefficients is never used, and may be overwritten. */
#define CY_NTRU_ROOM 1024
typedef struct {
    int16_t c[CY_NTRU_ROOM];
} cy_ntru_poly;

/* A product's scratch is CY_ALIGNED, and has this many int16_t. It may start with the prepared operand. */
#ifdef CY_X86_64 /* for 32 lanes */
#define CY_NTRU_SCRATCH 20032
#else
#define CY_NTRU_SCRATCH 15360
#endif

/* A multiplier may read this many int16_t of a prepared operand, though it writes fewer. */
#define CY_NTRU_PREPARED_ROOM 7168

/* A prepared operand is for the multiplier, the back end and the `ring` that made it, in which a caller that
 * needs fewer bits may lower log_q. `rest` is the scratch past the size of one. */
typedef struct {
    /* The int16_t of a prepared operand where log_q is at most 12, and where it is 13. */
    uint16_t prepared[2];
    /* Some of what was in `rest` and past the coefficients of `a` may be copied to `prepared`. */
    void (*prepare)(int16_t *prepared, const cy_ntru_poly *a, cy_ntru_ring ring, int16_t *rest);
    /* out = a b, right in the low log_q bits of each coefficient; `out` may be `b`. Gives how many bytes of
     * `rest` the caller must wipe, after either call. */
    size_t (*multiply)(cy_ntru_poly *out, const int16_t *a, const cy_ntru_poly *b, cy_ntru_ring ring,
                       int16_t *rest);
} cy_ntru_multiplier;

#define cy_ntru_prepared_size(multiplier, ring) ((size_t)(multiplier)->prepared[(ring).log_q > 12])

const cy_ntru_multiplier *cy_ntru_choice(void);

/* A prepared operand may have left the cache, and x86's batches read it in an order that the CPU does not
 * foresee. */
CY_INLINE const int16_t *cy_ntru_fetched(cy_ntru_ring ring, const int16_t *operand)
{
    cy_prefetch(operand, cy_ntru_prepared_size(cy_ntru_choice(), ring) * sizeof *operand);
    return operand;
}

/* Both steps. `out` may be either operand. Gives how many bytes of `scratch` the caller must wipe. */
CY_INLINE size_t cy_ntru_product(const cy_ntru_multiplier *multiplier, cy_ntru_poly *out,
                                 const cy_ntru_poly *a, const cy_ntru_poly *b, cy_ntru_ring ring,
                                 int16_t *scratch)
{
    const size_t size = cy_ntru_prepared_size(multiplier, ring);
    multiplier->prepare(scratch, a, ring, scratch + size);
    return size * sizeof *scratch + multiplier->multiply(out, scratch, b, ring, scratch + size);
}

#define CY_NTRU_MULTIPLIERS(X) X(toeplitz) X(toom)

extern const cy_ntru_multiplier cy_ntru_toeplitz_portable, cy_ntru_toeplitz_avx2, cy_ntru_toeplitz_avx512,
    cy_ntru_toeplitz_neon, cy_ntru_toom_anywhere;

CY_INLINE const cy_ntru_multiplier *cy_ntru_toeplitz(void)
{
    return CY_BY_BACKEND(&cy_ntru_toeplitz);
}

#define cy_ntru_toom() (&cy_ntru_toom_anywhere)

#endif

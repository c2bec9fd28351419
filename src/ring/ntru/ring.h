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

#ifdef CY_X86_64 /* for 32 lanes */
#define CY_NTRU_SCRATCH 40064
#else
#define CY_NTRU_SCRATCH 30720
#endif

/* out = a b, right in the low log_q bits of each coefficient; `out` may be `a` or `b`. A caller that needs
 * fewer bits may lower log_q. `scratch` is CY_ALIGNED and has CY_NTRU_SCRATCH bytes. Gives how many of them,
 * from the start, the caller must wipe. */
typedef size_t cy_ntru_multiply(cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b,
                                cy_ntru_ring ring, int16_t *scratch);

typedef struct {
    cy_ntru_multiply *multiply;
} cy_ntru_multiplier;

#define CY_NTRU_MULTIPLIERS(X) X(toeplitz) X(toom)

const cy_ntru_multiplier *cy_ntru_choice(void);

extern const cy_ntru_multiplier cy_ntru_toeplitz_portable, cy_ntru_toeplitz_avx2, cy_ntru_toeplitz_avx512,
    cy_ntru_toeplitz_neon, cy_ntru_toom_anywhere;

CY_INLINE const cy_ntru_multiplier *cy_ntru_toeplitz(void)
{
    return CY_BY_BACKEND(&cy_ntru_toeplitz);
}

#define cy_ntru_toom() (&cy_ntru_toom_anywhere)

#endif

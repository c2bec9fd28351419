/* Inversion of polynomials modulo a prime of 12 or 13 bits. jump.inc is the algorithm, for any field. */
#ifndef CY_ALGO_DIVSTEPS_H
#define CY_ALGO_DIVSTEPS_H

#include "arch/vector.h"
#include "base/backend.h"
#include "base/bytes.h"

typedef struct {
    cy_modulus modulus; /* for 16-bit lanes; 2^11 < q <= 7879 */
    int32_t reciprocal; /* round(2^26 / q) */
} cy_divsteps_prime;

#define CY_DIVSTEPS_TAPS 64
/* In 16-bit words. */
#define CY_DIVSTEPS_SCRATCH(degree) (2 * (6 * (degree) + 29 * CY_DIVSTEPS_TAPS))

/* Sets `out` to 1 / a modulo x^degree + low(x), and gives 0; or else gives another value, if there is no
 * inverse. Coefficients are centred, going in and coming out, and `out` may be `a`. `out` has room for
 * `degree` rounded up to a multiple of 32, and that much must be defined. The result and the scratch are as
 * secret as `a`. */
typedef unsigned cy_divsteps_inverter(int16_t *out, const int16_t *a, const int16_t *low, size_t degree,
                                      const cy_divsteps_prime *prime, int16_t *scratch);

cy_divsteps_inverter cy_divsteps_invert_portable, cy_divsteps_invert_avx2, cy_divsteps_invert_avx512,
    cy_divsteps_invert_neon;

#define cy_divsteps_invert CY_BY_BACKEND(cy_divsteps_invert)

#endif

/* Inversion of polynomials mod 2 and mod 3, by Bernstein and Yang's division steps on planes of bits. The
 * time depends on the degree alone. */
#ifndef CY_ALGO_INVERT_H
#define CY_ALGO_INVERT_H

#include <cyclotome/base.h>
#include <stddef.h>
#include <stdint.h>

#include "base/bytes.h"
#include "base/guard.h"

#define CY_INVERT_MAX_DEGREE 1279

/* out = 1 / a in Z_prime[x] / (x^degree + modulus), for `prime` 2 or 3 and a degree of at least 2. Each array
 * has exactly `degree` coefficients, the constant first, and `out` may be either of the others. They are -1,
 * 0 or 1 mod 3. Mod 2 only the low bit of an input counts, and `out` is 0 or 1. Gives zero exactly when there
 * is an inverse; that is as secret as `a`. */
unsigned cy_invert(int16_t *out, const int16_t *a, const int16_t *modulus, size_t degree, unsigned prime);

typedef unsigned cy_inverter(int16_t *out, const int16_t *a, const int16_t *modulus, size_t degree,
                             unsigned prime);
cy_inverter cy_invert_portable, cy_invert_avx2, cy_invert_avx512, cy_invert_neon;

#endif

/* Products of polynomials mod 3, on the CPU's integer multipliers. The time depends on the degree alone. */
#ifndef CY_ALGO_TERNARY_H
#define CY_ALGO_TERNARY_H

#include "arch/vector.h"
#include "base/backend.h"
#include "base/bytes.h"

/* The size of the matrix for a degree of up to 1533, and the bytes of scratch that it takes. */
#define CY_TERNARY_SIZE(n) ((size_t)((n) <= 509 ? 512 : (n) <= 765 ? 768 : (n) <= 1021 ? 1024 : 1536))
#define CY_TERNARY_SCRATCH(n) (9 * CY_TERNARY_SIZE(n))

/* out = a b mod x^n - 1, or mod x^n - x - 1 if `trinomial`. Each has exactly n coefficients, at least two, of
 * -1, 0 or 1, and `out` may be an operand. `scratch` is CY_ALIGNED, and is left with secrets. */
typedef void cy_ternary_multiplier(int16_t *out, const int16_t *a, const int16_t *b, size_t n, bool trinomial,
                                   void *scratch);

/* AVX-512 runs AVX2's. */
cy_ternary_multiplier cy_ternary_portable, cy_ternary_avx2, cy_ternary_neon;
#define cy_ternary_avx512 cy_ternary_avx2
#define cy_ternary_multiply CY_BY_BACKEND(cy_ternary)

#endif

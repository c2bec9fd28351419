#include "ring/ntru/coefficients.h"

#ifdef CY_LARGE_OBJECTS
#include "arch/portable/v16.h"

/* Without this, gcc packs some of a leaf's sums into vectors, at more cost than it saves. */
#if defined(__GNUC__) && !defined(__clang__)
#define cy_vec_settle cy_vec_settle
CY_INLINE cy_vec cy_vec_settle(cy_vec a)
{
    __asm__("" : "+r"(a.even), "+r"(a.odd));
    return a;
}
#endif

#include "ring/ntru/coefficients.inc"

#define ROW_PRODUCTS "ring/ntru/toeplitz/batch.inc"
#include "ring/ntru/toeplitz/multiply.inc"

const cy_ntru_kernels cy_ntru_portable = KERNELS;
const cy_ntru_multiplier cy_ntru_toeplitz_portable = MULTIPLIER;
#endif

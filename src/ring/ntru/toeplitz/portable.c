#include "ring/ntru/ring.h"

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

#define ROW_PRODUCTS "ring/ntru/toeplitz/batch.inc"
#include "ring/ntru/toeplitz/multiply.inc"

const cy_ntru_multiplier cy_ntru_toeplitz_portable = {multiply};
#endif

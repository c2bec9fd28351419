#include "algo/invert.h"

#include "arch/portable/v16.h"
#include "base/backend.h"

typedef uint64_t cy_words;

#define words_splat(word) ((uint64_t)(word))
#define words_first(a) (a)
#define words_advance(a) ((a) << 1)

CY_INLINE cy_words words_select(cy_words mask, cy_words a, cy_words b)
{
    return b ^ (mask & (a ^ b));
}

CY_INLINE cy_words words_signs(cy_words a)
{
    return 0 - (uint64_t)cy_barrier((unsigned)(a >> 63));
}

#define INVERT cy_invert_portable
#include "algo/invert/kernels.inc"

unsigned cy_invert(int16_t *out, const int16_t *a, const int16_t *modulus, size_t degree, unsigned prime)
{
    return CY_BY_BACKEND(cy_invert)(out, a, modulus, degree, prime);
}

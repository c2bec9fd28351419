#include "algo/invert.h"

#ifdef CY_AARCH64
#include "arch/neon/v16.h"

typedef uint64x2_t cy_words;

#define EACH_LENGTH(X) X(4) X(6) X(7) X(8) X(10)

#define words_splat vdupq_n_u64
#define words_select vbslq_u64
#define words_signs(a) vcltzq_s64((int64x2_t)(a))
#define words_first(a) vdupq_laneq_u64(a, 0)

CY_INLINE cy_words words_advance(cy_words a)
{
    return vextq_u64(a, vshlq_n_u64(a, 1), 1);
}

#define INVERT cy_invert_neon
#include "algo/invert/kernels.inc"
#endif

#include "ring/rprime/coding/coding.h"

#ifdef CY_AARCH64
#include "algo/bits.h"
#include "algo/sort.h"
#include "base/bytes.h"
#include "base/ct.h"

#define CODER cy_rprime_coder_neon
#define BITS(name) cy_##name##_neon
#include "ring/rprime/coding/kernels.inc"
#endif

#include "ring/rprime/coding/coding.h"

#ifdef CY_LARGE_OBJECTS
#include "algo/bits.h"
#include "algo/sort.h"
#include "base/bytes.h"
#include "base/ct.h"

#define CODER cy_rprime_coder_portable
#define BITS(name) cy_##name##_portable
#include "ring/rprime/coding/kernels.inc"
#endif

#include "ring/rprime/coding/coding.h"

#ifdef CY_LARGE_OBJECTS
#define CODER cy_rprime_coder_portable
#define BITS(name) cy_##name##_portable
#include "ring/rprime/coding/kernels.inc"
#endif

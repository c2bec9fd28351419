#include "ring/r3329/ring.h"

#include "arch/portable/v16.h"
#include "ring/r3329/tables_portable.h"

#define KERNEL(name) cy_r3329_##name##_portable
#include "ring/r3329/multiply.inc"

#include "ring/r3329/coding.inc"

#include "base/backend.h"

#include <cyclotome/base.h>

#ifdef CY_DISPATCH
#include <stdlib.h>
#include <string.h>

static const char *const names[CY_BACKEND_COUNT] = {
#ifdef CY_X86_64
    "portable", "avx2", "avx512"
#else
    "portable", "neon", "neon-sha3"
#endif
};

_Atomic unsigned cy_backend_chosen = CY_BACKEND_COUNT;

cy_backend_level cy_backend_choose(void)
{
    unsigned level = cy_backend_detect();
    const char *wanted = getenv("CYCLOTOME_BACKEND");
    for (unsigned lower = 0; wanted && lower < level; lower++)
        if (strcmp(wanted, names[lower]) == 0)
            level = lower;
    atomic_store_explicit(&cy_backend_chosen, level, memory_order_relaxed);
    return (cy_backend_level)level;
}
#endif

const char *cyclotome_backend(void)
{
#if defined(CY_DISPATCH)
    return names[cy_backend()];
#elif defined(CY_CORTEX_M) && defined(__ARM_FEATURE_DSP) && defined(__ARM_FEATURE_MVE)
    return "cortex-m55";
#elif defined(CY_CORTEX_M) && defined(__ARM_FEATURE_DSP)
    return "cortex-m4";
#elif defined(CY_CORTEX_M)
    return "cortex-m3";
#elif defined(CY_AVR)
    return "avr";
#else
    return "portable";
#endif
}

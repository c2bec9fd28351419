#include "plan/engine.h"

#include "base/backend.h"

#ifdef CY_LARGE_OBJECTS
static bool runs(const cy_engine *engine)
{
#if defined(CY_X86_64)
    const unsigned bytes = engine->lanes * engine->lane_size;
    if (engine == &cy_engine_ifma)
        return cy_backend() == CY_BACKEND_AVX512 && cy_x86_has(CY_X86_IFMA);
    return engine->lanes == 1 || cy_backend() >= (bytes == 64 ? CY_BACKEND_AVX512 : CY_BACKEND_AVX2);
#elif defined(CY_AARCH64)
    return engine->lanes == 1 || cy_backend() >= CY_BACKEND_NEON;
#else
    return engine->lanes == 1;
#endif
}

const cy_engine *cy_engine_for(unsigned radix_bits, size_t count)
{
    static const cy_engine *const widest_first[] = {
#if defined(CY_X86_64)
        &cy_engine_avx512_16,  &cy_engine_avx512_32,       &cy_engine_avx512_64,
        &cy_engine_ifma,       &cy_engine_avx512_unsigned, &cy_engine_avx2_16,
        &cy_engine_avx2_32,    &cy_engine_avx2_64,         &cy_engine_avx2_unsigned,
#elif defined(CY_AARCH64)
        &cy_engine_neon16, &cy_engine_neon32,
#endif
        &cy_engine_portable32, &cy_engine_portable64,      NULL};
    for (const cy_engine *const *each = widest_first; *each; each++)
        if (cy_engine_serves(*each, radix_bits, count) && runs(*each))
            return *each;
    return NULL;
}
#endif

/* The first AVX-512 CPUs cannot shuffle bytes across a vector, so they pack as AVX2 does. */
#include "algo/bits.h"

#ifdef CY_X86_64
#include "base/backend.h"

#define BEST(name, ...) \
    (cy_x86_has(CY_X86_VBMI2) ? cy_##name##_vbmi2(__VA_ARGS__) : cy_##name##_avx2(__VA_ARGS__))

void cy_pack16_avx512(uint8_t *out, const int16_t *values, unsigned bits)
{
    BEST(pack16, out, values, bits);
}

void cy_pack32_avx512(uint8_t *out, const int32_t *values, unsigned bits)
{
    BEST(pack32, out, values, bits);
}

void cy_unpack16_avx512(int16_t *values, const uint8_t *in, unsigned bits)
{
    BEST(unpack16, values, in, bits);
}

void cy_unpack32_avx512(int32_t *values, const uint8_t *in, unsigned bits)
{
    BEST(unpack32, values, in, bits);
}

unsigned cy_select16_avx512(int16_t *out, unsigned filled, const uint8_t *block, size_t len, unsigned bits,
                            int16_t bound)
{
    return BEST(select16, out, filled, block, len, bits, bound);
}

unsigned cy_select23_avx512(int32_t *out, unsigned filled, const uint8_t *block, int32_t bound)
{
    return BEST(select23, out, filled, block, bound);
}
#endif

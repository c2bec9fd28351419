#include "hash/aes/aes.h"

#ifdef CY_LARGE_OBJECTS
#include "base/backend.h"

void cy_aes256_ctr(uint8_t *out, size_t len, const uint8_t key[CY_AES_KEY_SIZE])
{
    cy_aes_stream *stream = cy_aes256_ctr_sliced;
#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
    if (cy_backend() && cy_x86_has(CY_X86_AES))
        stream = cy_x86_has(CY_X86_VAES) ? cy_aes256_ctr_vaes : cy_aes256_ctr_aesni;
#elif defined(CY_AARCH64) && !defined(CY_NO_ASM)
    if (cy_backend() && cy_aarch64_features() & CY_AARCH64_AES)
        stream = cy_aes256_ctr_armv8;
#endif
    stream(out, len, key);
}
#endif

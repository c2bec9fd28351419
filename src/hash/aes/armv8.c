#include "hash/aes/aes.h"

#if defined(CY_AARCH64) && !defined(CY_NO_ASM)
#include <arm_neon.h>

/* Assembly, since compilers differ on how one function may use an extension. */
#define WITH_AES(text) ".arch_extension aes\n" text

/* Adds the key, then SubBytes and ShiftRows. */
CY_INLINE uint8x16_t last_round(uint8x16_t x, uint8x16_t key)
{
    __asm__(WITH_AES("aese %0.16b, %1.16b") : "+w"(x) : "w"(key));
    return x;
}

/* The same and MixColumns, side by side so that the core fuses them. */
CY_INLINE uint8x16_t full_round(uint8x16_t x, uint8x16_t key)
{
    __asm__(WITH_AES("aese %0.16b, %1.16b\naesmc %0.16b, %0.16b") : "+w"(x) : "w"(key));
    return x;
}

/* With four equal columns, ShiftRows changes nothing. */
static inline uint32_t substitute(uint32_t word)
{
    return vgetq_lane_u32((uint32x4_t)last_round((uint8x16_t)vdupq_n_u32(word), vdupq_n_u8(0)), 0);
}

void cy_aes256_ctr_armv8(uint8_t *out, size_t len, const uint8_t key[CY_AES_KEY_SIZE])
{
    enum { IN_FLIGHT = 8 };
    uint32_t w[CY_AES_KEY_WORDS];
    cy_aes256_expand(w, key, substitute);
    uint8x16_t keys[CY_AES_ROUNDS + 1];
    memcpy(keys, w, sizeof keys);
    uint64x2_t counter = {0, 0};
    for (const uint8_t *end = out + len; out < end;) {
        uint8x16_t x[IN_FLIGHT];
        CY_UNROLL
        for (size_t i = 0; i < IN_FLIGHT; i++, counter += (uint64x2_t){0, 1})
            x[i] = vrev64q_u8((uint8x16_t)counter);
        CY_UNROLL
        for (size_t round = 0; round < CY_AES_ROUNDS - 1; round++) {
            CY_UNROLL
            for (size_t i = 0; i < IN_FLIGHT; i++)
                x[i] = full_round(x[i], keys[round]);
        }
        CY_UNROLL
        for (size_t i = 0; i < IN_FLIGHT; i++, out += 16)
            vst1q_u8(out, last_round(x[i], keys[CY_AES_ROUNDS - 1]) ^ keys[CY_AES_ROUNDS]);
    }
}
#endif

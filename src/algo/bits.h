/* Between 256 values and their fields, laid end to end from the least significant bit. Shuffles do not
 * abstract, so each instruction set has its own set of these, named by a suffix:
 *
 * pack16, pack32      Needs 0 <= value < 2^bits. Writes exactly 32 * bits bytes.
 * unpack16, unpack32  Reads exactly 32 * bits bytes, which may be the last bytes of `values` itself.
 * select16            Appends those fields of a block that are below `bound` to out[filled...], up to 256,
 *                     and gives the new count; the rest of `out` may change. Its time shows which fields
 *                     were kept, but nothing else of them. Takes 168 bytes of 12 bits or 136 of 4.
 * select23            The same for 168 bytes of 24-bit fields less their top bit. For public data.
 *
 * `bits` is 1 to 13, or for 32-bit values also 18, 20 or 24. On hosts, select may read 16 bytes past a block.
 */
#ifndef CY_ALGO_BITS_H
#define CY_ALGO_BITS_H

#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

#define CY_BITS_VALUES 256
#define CY_SELECT23_BYTES 168

#define CY_DECLARE_BITS(isa)                                                                    \
    void cy_pack16_##isa(uint8_t *out, const int16_t *values, unsigned bits);                   \
    void cy_pack32_##isa(uint8_t *out, const int32_t *values, unsigned bits);                   \
    void cy_unpack16_##isa(int16_t *values, const uint8_t *in, unsigned bits);                  \
    void cy_unpack32_##isa(int32_t *values, const uint8_t *in, unsigned bits);                  \
    unsigned cy_select16_##isa(int16_t *out, unsigned filled, const uint8_t *block, size_t len, \
                               unsigned bits, int16_t bound);                                   \
    unsigned cy_select23_##isa(int32_t *out, unsigned filled, const uint8_t *block, int32_t bound)

CY_DECLARE_BITS(portable);
#ifdef CY_X86_64
CY_DECLARE_BITS(avx2);
CY_DECLARE_BITS(avx512);
CY_DECLARE_BITS(vbmi2);
#elif defined(CY_AARCH64)
CY_DECLARE_BITS(neon);
#elif defined(CY_AVR)
CY_DECLARE_BITS(avr); /* only the packers, since each ring there has its own samplers */
#endif

#endif

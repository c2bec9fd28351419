/* Between fields and the bytes that hold them, at any address. With `bits` a constant, the loops here fold
 * into one load or store and about one shift for each byte. */
#ifndef CY_ARCH_CORTEX_M_FIELDS_H
#define CY_ARCH_CORTEX_M_FIELDS_H

#include <stdint.h>

#include "base/config.h"

#define CY_FIELD_RUN_MAX 8

/* How many fields to take at a time: a whole number of bytes, and at least 4. */
CY_INLINE unsigned cy_field_run(unsigned bits)
{
    return bits % 2 ? CY_FIELD_RUN_MAX : 4;
}

CY_INLINE uint32_t cy_shift(uint32_t value, unsigned left, unsigned right)
{
    return left > right ? value << (left - right) : value >> (right - left);
}

/* Reads one run, and gives the address of the next. */
CY_INLINE const uint8_t *cy_read_fields(uint32_t fields[CY_FIELD_RUN_MAX], const uint8_t *in, unsigned bits)
{
    CY_UNROLL
    for (unsigned k = 0; k < cy_field_run(bits); k++) {
        uint32_t field = 0;
        CY_UNROLL
        for (unsigned part = 0; part < 4; part++) {
            const unsigned byte = k * bits / 8 + part;
            if (8 * byte < (k + 1) * bits)
                field |= cy_shift(in[byte], 8 * byte, k * bits);
        }
        fields[k] = field & ((UINT32_C(1) << bits) - 1);
    }
    return in + cy_field_run(bits) * bits / 8;
}

/* Writes one run of fields below 2^bits, and gives the address of the next. */
CY_INLINE uint8_t *cy_write_fields(uint8_t *out, const uint32_t fields[CY_FIELD_RUN_MAX], unsigned bits)
{
    uint32_t held = 0;
    CY_UNROLL
    for (unsigned k = 0; k < cy_field_run(bits); k++) {
        const unsigned count = k * bits % 8;
        held |= fields[k] << count;
        CY_UNROLL
        for (unsigned part = 1; part <= 3; part++) {
            if (8 * part <= count + bits) {
                *out++ = (uint8_t)held;
                held >>= 8;
            }
        }
    }
    return out;
}

/* Defines `name`(out, in, bits), which packs 256 values of `type`. Each field is `expression` of `value`. */
#define CY_DEFINE_PACKER(name, type, expression)                                \
    CY_INLINE void name(uint8_t *out, const type in[], unsigned bits)           \
    {                                                                           \
        for (const type *end = in + 256; in != end; in += cy_field_run(bits)) { \
            uint32_t fields[CY_FIELD_RUN_MAX];                                  \
            CY_UNROLL                                                           \
            for (unsigned k = 0; k < cy_field_run(bits); k++) {                 \
                const int32_t value = in[k];                                    \
                fields[k] = (uint32_t)(expression);                             \
            }                                                                   \
            out = cy_write_fields(out, fields, bits);                           \
        }                                                                       \
    }

/* The reverse: each value is `expression` of `field`. The bytes may be the last bytes of `out`. */
#define CY_DEFINE_UNPACKER(name, type, expression)                                 \
    CY_INLINE void name(type out[], const uint8_t *in, unsigned bits)              \
    {                                                                              \
        for (const type *end = out + 256; out != end; out += cy_field_run(bits)) { \
            uint32_t fields[CY_FIELD_RUN_MAX];                                     \
            in = cy_read_fields(fields, in, bits);                                 \
            CY_UNROLL                                                              \
            for (unsigned k = 0; k < cy_field_run(bits); k++) {                    \
                const uint32_t field = fields[k];                                  \
                out[k] = (type)(expression);                                       \
            }                                                                      \
        }                                                                          \
    }

/* A case of a switch on the width, in which coder(out, in, width) is specialised. */
#define CY_WIDTH_CASE(width, coder, out, in) \
    case width:                              \
        coder(out, in, width);               \
        break

#endif

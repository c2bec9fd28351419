/* Between 256 values and their fields, laid end to end in bytes at any address. With `bits` a constant, the
 * loops here fold into about one shift for each field and each load or store. */
#ifndef CY_ARCH_CORTEX_M_FIELDS_H
#define CY_ARCH_CORTEX_M_FIELDS_H

#include <stdbool.h>

#include "arch/cortex_m/words.h"

/* Bytes are moved in units of 8 or 32 bits, and fields in runs that fill whole units. */
#define CY_MAX_RUN_UNITS 13

CY_INLINE unsigned cy_run_fields(unsigned bits, unsigned unit)
{
    if (unit == 8)
        return bits % 2 ? 8 : 4;
    return bits % 4 ? 16 : 8;
}

/* Runs of words are not worth their code for an odd width, or in a small build, which alone has 24 bits. */
CY_INLINE bool cy_moves_words(const uint8_t *bytes, unsigned bits)
{
#ifdef CY_SMALL_STACK
    const bool small = true;
#else
    const bool small = false;
#endif
    return !small && bits % 2 == 0 && bits < 24 && (uintptr_t)bytes % 4 == 0;
}

CY_INLINE const uint8_t *cy_read_run(uint32_t units[CY_MAX_RUN_UNITS], const uint8_t *in, unsigned bits,
                                     unsigned unit)
{
    const unsigned run_bits = cy_run_fields(bits, unit) * bits;
    CY_UNROLL
    for (unsigned i = 0; i < run_bits / unit; i++)
        units[i] = unit == 8 ? in[i] : cy_const_words(in)[i];
    return in + run_bits / 8;
}

CY_INLINE uint32_t cy_field_of_run(const uint32_t units[CY_MAX_RUN_UNITS], unsigned k, unsigned bits,
                                   unsigned unit)
{
    const unsigned first = k * bits / unit, skipped = k * bits % unit;
    uint32_t field = units[first] >> skipped;
    CY_UNROLL
    for (unsigned part = 1; part < 4; part++) {
        if (part * unit - skipped < bits)
            field |= units[first + part] << (part * unit - skipped);
    }
    return field & ((UINT32_C(1) << bits) - 1);
}

/* Appends field `k` of a run, which is below 2^bits. `held` has the bits that do not yet fill a unit. */
CY_INLINE uint8_t *cy_write_field(uint8_t *out, uint32_t *held, uint32_t field, unsigned k, unsigned bits,
                                  unsigned unit)
{
    const unsigned before = k * bits % unit;
    *held |= field << before;
    CY_UNROLL
    for (unsigned part = 1; part < 4; part++) {
        if (part * unit <= before + bits) {
            if (unit == 8)
                *out = (uint8_t)*held;
            else
                *cy_words(out) = *held;
            out += unit / 8;
            *held = part * unit == before + bits ? 0 : field >> (part * unit - before);
        }
    }
    return out;
}

/* Defines name(out, in, bits), which packs values of `type`. Each field is `expression` of `value`. */
#define CY_DEFINE_PACKER(name, type, expression)                                                 \
    CY_INLINE void name##_by(uint8_t *out, const type in[], unsigned bits, unsigned unit)        \
    {                                                                                            \
        for (const type *end = in + 256; in != end; in += cy_run_fields(bits, unit)) {           \
            uint32_t held = 0;                                                                   \
            CY_UNROLL                                                                            \
            for (unsigned k = 0; k < cy_run_fields(bits, unit); k += 4) {                        \
                const int32_t values[4] = {in[k], in[k + 1], in[k + 2], in[k + 3]};              \
                CY_UNROLL                                                                        \
                for (unsigned i = 0; i < 4; i++) {                                               \
                    const int32_t value = values[i];                                             \
                    out = cy_write_field(out, &held, (uint32_t)(expression), k + i, bits, unit); \
                }                                                                                \
            }                                                                                    \
        }                                                                                        \
    }                                                                                            \
    CY_INLINE void name(uint8_t *out, const type in[], unsigned bits)                            \
    {                                                                                            \
        if (cy_moves_words(out, bits))                                                           \
            name##_by(out, in, bits, 32);                                                        \
        else                                                                                     \
            name##_by(out, in, bits, 8);                                                         \
    }

/* The reverse: each value is `expression` of `field`, and the result is the OR of `evidence` of each field.
 * The bytes may be the last bytes of `out`. */
#define CY_DEFINE_UNPACKER(name, type, expression, evidence)                                          \
    CY_INLINE uint32_t name##_by(type out[], const uint8_t *in, unsigned bits, unsigned unit)         \
    {                                                                                                 \
        uint32_t found = 0;                                                                           \
        for (const type *end = out + 256; out != end; out += cy_run_fields(bits, unit)) {             \
            uint32_t units[CY_MAX_RUN_UNITS];                                                         \
            in = cy_read_run(units, in, bits, unit);                                                  \
            CY_UNROLL                                                                                 \
            for (unsigned k = 0; k < cy_run_fields(bits, unit); k++) {                                \
                const uint32_t field = cy_field_of_run(units, k, bits, unit);                         \
                out[k] = (type)(expression);                                                          \
                found |= (evidence);                                                                  \
            }                                                                                         \
        }                                                                                             \
        return found;                                                                                 \
    }                                                                                                 \
    CY_INLINE uint32_t name(type out[], const uint8_t *in, unsigned bits)                             \
    {                                                                                                 \
        return cy_moves_words(in, bits) ? name##_by(out, in, bits, 32) : name##_by(out, in, bits, 8); \
    }

/* A case of a switch on the width, in which coder(out, in, width) is specialised. */
#define CY_WIDTH_CASE(width, coder, out, in) \
    case width:                              \
        coder(out, in, width);               \
        break

#endif

/* The ring's sampling and encoding on Cortex-M, specialised on each width. */
#include "ring/r8380417/ring.h"

#ifdef CY_CORTEX_M
#include "algo/bits.h"
#include "arch/cortex_m/fields.h"
#include "base/ct.h"

CY_DEFINE_PACKER(pack32, int32_t, value)
CY_DEFINE_PACKER(pack16, int16_t, value)
CY_DEFINE_PACKER(pack_mask, int32_t, (1 << (bits - 1)) - value)
CY_DEFINE_UNPACKER(unpack32, int32_t, field, 0)
CY_DEFINE_UNPACKER(unpack16, int16_t, field, 0)
CY_DEFINE_UNPACKER(unpack_mask, int32_t, (1U << (bits - 1)) - field, 0)

void cy_r8380417_pack_w1_cortex_m(uint8_t *out, const int32_t *coefficients, unsigned bits)
{
    if (bits == 4)
        pack32(out, coefficients, 4);
    else
        pack32(out, coefficients, 6);
}

void cy_r8380417_pack_others_cortex_m(uint8_t *out, const int32_t *coefficients, unsigned bits)
{
    switch (bits) {
        CY_WIDTH_CASE(1, pack32, out, coefficients);
        CY_WIDTH_CASE(10, pack32, out, coefficients);
        CY_WIDTH_CASE(13, pack32, out, coefficients);
    default:
        pack32(out, coefficients, 24);
    }
}

/* The scheme unpacks only t1 and its own sums. */
void cy_r8380417_unpack_cortex_m(int32_t *coefficients, const uint8_t *in, unsigned bits)
{
    switch (bits) {
        CY_WIDTH_CASE(10, unpack32, coefficients, in);
        CY_WIDTH_CASE(24, unpack32, coefficients, in);
    default:
        cy_unpack32_portable(coefficients, in, bits);
    }
}

void cy_r8380417_pack_fields_cortex_m(uint8_t *out, const int16_t *fields, unsigned bits)
{
    switch (bits) {
        CY_WIDTH_CASE(3, pack16, out, fields);
        CY_WIDTH_CASE(4, pack16, out, fields);
    default:
        pack16(out, fields, 13);
    }
}

void cy_r8380417_unpack_fields_cortex_m(int16_t *fields, const uint8_t *in, unsigned bits)
{
    switch (bits) {
        CY_WIDTH_CASE(3, unpack16, fields, in);
        CY_WIDTH_CASE(4, unpack16, fields, in);
    default:
        unpack16(fields, in, 13);
    }
}

void cy_r8380417_pack_mask_cortex_m(uint8_t *out, cy_r8380417_poly *z, unsigned bits)
{
    if (bits == 18)
        pack_mask(out, z->c, 18);
    else
        pack_mask(out, z->c, 20);
}

void cy_r8380417_unpack_mask_cortex_m(cy_r8380417_poly *z, const uint8_t *in, unsigned bits)
{
    if (bits == 18)
        unpack_mask(z->c, in, 18);
    else
        unpack_mask(z->c, in, 20);
}

/* Writes the field that a nibble stands for, and moves on unless the nibble is rejected. */
CY_INLINE int16_t *keep_nibble(int16_t *out, unsigned nibble, unsigned eta)
{
    /* Rejected nibbles are thrown away, so where they stood says nothing about those that are kept. */
    unsigned keep = (nibble - (eta == 2 ? 15 : 9)) >> 31;
    cy_declassify(&keep, sizeof keep);
    *out = (int16_t)(eta == 2 ? nibble - 5 * (13 * nibble >> 6) : nibble);
    return out + keep;
}

CY_INLINE int16_t *sample_secret(int16_t *out, const int16_t *end, const uint8_t *block, unsigned eta)
{
    const uint8_t *const block_end = block + 136;
    for (; block != block_end && out <= end - 8; block += 4) {
        const uint8_t bytes[4] = {block[0], block[1], block[2], block[3]};
        CY_UNROLL
        for (unsigned k = 0; k < 4; k++)
            out = keep_nibble(keep_nibble(out, bytes[k] & 15U, eta), bytes[k] >> 4, eta);
    }
    for (; block != block_end && out != end; block++) {
        out = keep_nibble(out, *block & 15U, eta);
        if (out != end)
            out = keep_nibble(out, *block >> 4, eta);
    }
    return out;
}

unsigned cy_r8380417_sample_secret_cortex_m(cy_r8380417_fields *s, unsigned filled, const uint8_t *block,
                                            unsigned eta)
{
    int16_t *const out = s->c + filled, *const end = s->c + CY_R8380417_N;
    return (unsigned)((eta == 2 ? sample_secret(out, end, block, 2) : sample_secret(out, end, block, 4)) -
                      s->c);
}

unsigned cy_r8380417_check_secret_cortex_m(const cy_r8380417_fields *s, unsigned eta)
{
    const uint32_t slack = (0x7FFF - 2 * eta) * 0x10001;
    uint32_t tops = 0;
    for (const cy_word *pairs = cy_const_words(s), *end = pairs + CY_R8380417_N / 2; pairs != end; pairs += 4)
        tops |= (pairs[0] + slack) | (pairs[1] + slack) | (pairs[2] + slack) | (pairs[3] + slack);
    return tops & 0x80008000;
}

void cy_r8380417_normalize_cortex_m(cy_r8380417_ntt *a)
{
    const int32_t q = (int32_t)cy_barrier(CY_R8380417_Q);
    for (int32_t *x = a->c; x != a->c + CY_R8380417_N; x += 4) {
        CY_UNROLL
        for (unsigned k = 0; k < 4; k++) {
            const int32_t centred = x[k] - ((x[k] + (1 << 22)) >> 23) * q;
            x[k] = centred + (q & centred >> 31);
        }
    }
}
#endif

/* The ring's kernels on Cortex-M, but for sample_uniform. None has a long multiply or a division. */
#include "ring/r3329/ring.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/core.h"
#include "arch/cortex_m/fields.h"
#include "arch/cortex_m/ntt16.h"

#ifdef CY_CORTEX_M4
#include <arm_acle.h>
#endif

#define Q CY_R3329_Q

void cy_r3329_transform_cortex_m(cy_r3329_ntt *out, const cy_r3329_poly *f)
{
    cy_ntt16_forward(out->c, f->c, &cy_ring16_3329);
}

void cy_r3329_prepare_cortex_m(cy_r3329_heavy *out, const cy_r3329_ntt *b)
{
    cy_pairs16_prepare(out->c, b->c, &cy_ring16_3329);
}

void cy_r3329_dot_cortex_m(cy_r3329_sum *out, const cy_r3329_ntt *a, const cy_r3329_heavy *b, unsigned terms)
{
    cy_pairs16_dot(out->c, a->c, b->c, terms, &cy_ring16_3329);
}

void cy_r3329_accumulate_cortex_m(cy_r3329_sum *sum, const cy_r3329_ntt *a, const cy_r3329_ntt *b)
{
    cy_pairs16_accumulate(sum->c, a->c, b->c, &cy_ring16_3329);
}

void cy_r3329_finish_cortex_m(cy_r3329_poly *f, const cy_r3329_sum *sum)
{
    cy_ntt16_inverse(f->c, sum->c, &cy_ring16_3329);
}

void cy_r3329_finish_ntt_cortex_m(cy_r3329_ntt *out, const cy_r3329_sum *sum, const cy_r3329_ntt *addend)
{
    cy_pairs16_finish(out->c, sum->c, addend->c, &cy_ring16_3329);
}

/* Fields of 2 eta bits, all those of a word at once. `lowest` has the lowest bit of each. */
CY_INLINE void sample_noise(int16_t *f, const uint8_t *bytes, unsigned eta, uint32_t lowest)
{
    const unsigned bits = 2 * eta, count = eta == 2 ? 8 : 4;
    const uint32_t firsts = lowest | lowest << eta, half = lowest * ((1U << eta) - 1),
                   signs = lowest << (bits - 1);
    for (const int16_t *end = f + CY_R3329_N; f != end; f += count, bytes += count * bits / 8) {
        uint32_t word = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
        if (eta == 2)
            word |= (uint32_t)bytes[3] << 24;
        const uint32_t ones = (word & firsts) + (word >> 1 & firsts) + (eta == 3 ? word >> 2 & firsts : 0);
        const uint32_t differences = (((ones & half) | signs) - (ones >> eta & half)) ^ signs;
        CY_UNROLL
        for (unsigned k = 0; k < count; k++)
            f[k] = (int16_t)((int32_t)(differences << (32 - bits - k * bits)) >> (32 - bits));
    }
}

void cy_r3329_sample_noise_cortex_m(cy_r3329_poly *f, const uint8_t *bytes, unsigned eta)
{
    if (eta == 2)
        sample_noise(f->c, bytes, 2, 0x11111111);
    else
        sample_noise(f->c, bytes, 3, 0x041041);
}

/* Two coefficients at a time. */
CY_INLINE void combine(cy_word *f, const cy_word *g, bool subtract)
{
    for (const cy_word *end = f + CY_R3329_N / 2; f != end; f += 4, g += 4) {
        const uint32_t x[4] = {f[0], f[1], f[2], f[3]}, y[4] = {g[0], g[1], g[2], g[3]};
        CY_UNROLL
        for (unsigned k = 0; k < 4; k++) {
#ifdef CY_CORTEX_M4
            f[k] = subtract ? __usub16(x[k], y[k]) : __uadd16(x[k], y[k]);
#else
            const uint32_t whole = subtract ? x[k] - y[k] : x[k] + y[k];
            const uint32_t crossed = (whole ^ x[k] ^ y[k]) & 0x10000; /* the carry between the halves */
            f[k] = subtract ? whole + crossed : whole - crossed;
#endif
        }
    }
}

void cy_r3329_add_cortex_m(cy_r3329_poly *f, const cy_r3329_poly *g)
{
    combine(cy_words(f), cy_const_words(g), false);
}

void cy_r3329_subtract_cortex_m(cy_r3329_poly *f, const cy_r3329_poly *g)
{
    combine(cy_words(f), cy_const_words(g), true);
}

/* x times this, mod 2^32, is the fractional part of x / q to within 2^-18. */
#define RECIPROCAL ((uint32_t)((UINT64_C(1) << 32) / Q))
/* The 16 bits that follow, which bring it to within 2^-31. */
#define RECIPROCAL_TAIL ((int32_t)((UINT64_C(1) << 48) / Q & 0xFFFF))

/* Keeps a constant in a register, where the compiler would spell its products out in shifts. */
CY_INLINE uint32_t factor(uint32_t value)
{
    __asm__("" : "+r"(value));
    return value;
}

CY_INLINE uint32_t residue(int32_t x)
{
    return (((uint32_t)x * factor(RECIPROCAL) + RECIPROCAL / 2) >> 16) * factor(Q) >> 16;
}

/* 2^d x / q is at least 1 / 2q from a tie, which is 2^-(d + 13) of the fraction. */
CY_INLINE uint32_t compressed(int32_t x, unsigned d)
{
    uint32_t fraction = (uint32_t)x * factor(RECIPROCAL);
    if (d > 5)
        fraction += (uint32_t)(x * (int32_t)factor(RECIPROCAL_TAIL) >> 16);
    return (fraction + (UINT32_C(1) << (31 - d))) >> (32 - d);
}

CY_DEFINE_PACKER(encode, int16_t, residue(value))
CY_DEFINE_PACKER(compress, int16_t, compressed(value, bits))
CY_DEFINE_UNPACKER(decompress, int16_t, (field * factor(Q) + (1U << (bits - 1))) >> bits, 0)
CY_DEFINE_UNPACKER(decode, int16_t, field, field + (4096 - Q))

void cy_r3329_encode_cortex_m(uint8_t *out, cy_r3329_ntt *a)
{
    encode(out, a->c, 12);
}

unsigned cy_r3329_decode_cortex_m(cy_r3329_ntt *a, const uint8_t *in)
{
    return decode(a->c, in, 12) >> 12;
}

void cy_r3329_compress_cortex_m(uint8_t *out, cy_r3329_poly *f, unsigned d)
{
    switch (d) {
        CY_WIDTH_CASE(1, compress, out, f->c);
        CY_WIDTH_CASE(4, compress, out, f->c);
        CY_WIDTH_CASE(5, compress, out, f->c);
        CY_WIDTH_CASE(10, compress, out, f->c);
    default:
        compress(out, f->c, 11);
    }
}

void cy_r3329_decompress_cortex_m(cy_r3329_poly *f, const uint8_t *in, unsigned d)
{
    switch (d) {
        CY_WIDTH_CASE(1, decompress, f->c, in);
        CY_WIDTH_CASE(4, decompress, f->c, in);
        CY_WIDTH_CASE(5, decompress, f->c, in);
        CY_WIDTH_CASE(10, decompress, f->c, in);
    default:
        decompress(f->c, in, 11);
    }
}
#endif

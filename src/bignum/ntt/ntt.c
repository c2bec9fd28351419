/* Montgomery multiplication from products of half the usual length; docs/integer-multiplication.md.
 *
 * The low half of a product is the mean of the cyclic and the negacyclic one, which gives c = a b mod R and
 * then t = -c / m mod R. The result (a b + t m) / R is far smaller than R, so it is known from its residue
 * a b + t m mod R - 1, which is cyclic. With |t| about R / 2 at most and R >= 8 m, elements stay within +-m.
 */
#include "bignum/ntt/ntt.h"

/* The state, in units of `count` words: three heavy constants, and scratch. */
enum {
    MODULUS = 0,
    CYCLIC_INVERSE = CY_HEAVY_WORDS,
    NEGACYCLIC_INVERSE = 2 * CY_HEAVY_WORDS,
    KEPT = 3 * CY_HEAVY_WORDS,
    WORK = KEPT + 2,
    HEAVY = WORK + 2,
    STATE_UNITS = HEAVY + CY_HEAVY_WORDS
};

typedef struct {
    const cy_ntt_multiplier *kernels;
    cy_ntt_shape shape;
    int32_t *state;
} context;

CY_INLINE context context_of(const cy_mont *mont)
{
    const cy_ntt_multiplier *kernels = (const cy_ntt_multiplier *)mont->multiplier;
    /* Rounds a quotient up, exactly at these sizes, with none of the instructions that the M3 avoids. */
    const uint32_t chunks =
        (uint32_t)(mont->bits + 3 + CY_CHUNK_BITS - 1) * (UINT32_C(65538) / CY_CHUNK_BITS) >> 16;
    return (context){kernels, kernels->shape((size_t)chunks), (int32_t *)mont->state};
}

CY_INLINE int32_t *part(const context *c, size_t unit)
{
    return c->state + unit * c->shape.count;
}

void cy_ntt_measure(cy_mont *mont)
{
    const size_t count = context_of(mont).shape.count;
    mont->r_bits = count * CY_CHUNK_BITS;
    mont->element_limbs = count * sizeof(cy_chunk) / sizeof(cy_limb);
    mont->state_limbs = count * STATE_UNITS * sizeof(int32_t) / sizeof(cy_limb);
}

/* Cuts an integer mod R into chunks. */
static void cut(cy_chunk *out, const cy_limb *in, size_t len, const cy_ntt_shape *shape)
{
    int32_t carry = 0;
    size_t position = 0;
    for (size_t j = 0; j < shape->points; j++) {
        for (size_t r = 0; r < shape->block; r++, position += CY_CHUNK_BITS) {
            const size_t limb = position / CY_LIMB_BITS, shift = position % CY_LIMB_BITS;
            cy_limb bits = limb < len ? in[limb] >> shift : 0;
            if (shift + CY_CHUNK_BITS > CY_LIMB_BITS && limb + 1 < len)
                bits |= in[limb + 1] << (CY_LIMB_BITS - shift);
            const int32_t value = (int32_t)(bits & ((UINT32_C(1) << CY_CHUNK_BITS) - 1)) + carry;
            out[j * shape->block_step + r * shape->chunk_step] = (cy_chunk)cy_chunk_of(value);
            carry = (value - cy_chunk_of(value)) >> CY_CHUNK_BITS;
        }
    }
}

void cy_ntt_load(const cy_mont *mont, cy_limb *element, const cy_limb *integer)
{
    const context c = context_of(mont);
    cut((cy_chunk *)element, integer, mont->limbs, &c.shape);
}

void cy_ntt_store(const cy_mont *mont, cy_limb *integer, const cy_limb *element)
{
    const cy_ntt_shape shape = context_of(mont).shape;
    const size_t len = mont->limbs;
    int32_t carry = 0;
    size_t position = 0;
    cy_limbs_resize(integer, len, NULL, 0);
    for (size_t j = 0; j < shape.points; j++) {
        for (size_t r = 0; r < shape.block; r++, position += CY_CHUNK_BITS) {
            const size_t limb = position / CY_LIMB_BITS, shift = position % CY_LIMB_BITS;
            const int32_t value =
                ((const cy_chunk *)element)[j * shape.block_step + r * shape.chunk_step] + carry;
            const cy_limb bits = (uint32_t)value & ((UINT32_C(1) << CY_CHUNK_BITS) - 1);
            if (limb < len)
                integer[limb] |= bits << shift;
            if (shift + CY_CHUNK_BITS > CY_LIMB_BITS && limb + 1 < len)
                integer[limb + 1] |= bits >> (CY_LIMB_BITS - shift);
            carry = value >> CY_CHUNK_BITS;
        }
    }
    const cy_limb negative = cy_limb_mask((cy_limb)carry & 1);
    if (position < len * CY_LIMB_BITS)
        integer[len - 1] |= negative << position % CY_LIMB_BITS;
    cy_limbs_add(integer, integer, mont->modulus, negative, len);
}

CY_INLINE void transform(const context *c, size_t out, const cy_chunk *in, size_t heavy, cy_ntt_half half,
                         unsigned steps)
{
    c->kernels->transform(part(c, out), in, part(c, heavy), &c->shape, half, steps);
}

void cy_ntt_setup(const cy_mont *mont)
{
    const context c = context_of(mont);
    cy_chunk *chunks = (cy_chunk *)part(&c, HEAVY);

    /* Adds to 1 the multiples of m that clear its limbs; their factors, -1 / m, take those limbs' place. */
    const size_t len = CY_LIMBS(mont->r_bits);
    cy_limb *inverse = mont->state, *modulus = inverse + len;
    cy_limbs_resize(modulus, len, mont->modulus, mont->limbs);
    cy_limbs_resize(inverse, len, NULL, 0);
    inverse[0] = 1;
    for (size_t i = 0; i < len; i++) {
        const cy_limb factor = inverse[i] * mont->minus_inverse;
        cy_limb carry = 0;
        for (size_t j = i; j < len; j++)
            inverse[j] = cy_limb_multiply_add(factor, modulus[j - i], inverse[j], &carry);
        inverse[i] = factor;
    }

    cut(chunks, inverse, len, &c.shape);
    transform(&c, WORK, chunks, CYCLIC_INVERSE, CY_CYCLIC, CY_NTT_PREPARE);
    transform(&c, WORK, chunks, NEGACYCLIC_INVERSE, CY_NEGACYCLIC, CY_NTT_PREPARE);
    cut(chunks, mont->modulus, mont->limbs, &c.shape);
    transform(&c, WORK, chunks, MODULUS, CY_CYCLIC, CY_NTT_PREPARE);
}

CY_INLINE void convolve(const context *c, size_t out, const cy_chunk *a, const cy_chunk *b, cy_ntt_half half)
{
    if (a != b)
        transform(c, out, b, HEAVY, half, CY_NTT_PREPARE);
    transform(c, out, a, HEAVY, half, CY_NTT_CONVOLVE | (a == b ? CY_NTT_PREPARE : 0));
}

/* The output holds c and t on the way. */
void cy_ntt_multiply(const cy_mont *mont, cy_limb *product, const cy_limb *left, const cy_limb *right)
{
    const cy_chunk *a = (const cy_chunk *)left, *b = (const cy_chunk *)right;
    cy_chunk *out = (cy_chunk *)product;
    const context c = context_of(mont);
    const cy_ntt_shape *shape = &c.shape;
    convolve(&c, KEPT, a, b, CY_CYCLIC);
    convolve(&c, WORK, a, b, CY_NEGACYCLIC);
    c.kernels->combine(out, part(&c, KEPT), part(&c, WORK), 1, shape);

    transform(&c, WORK, out, CYCLIC_INVERSE, CY_CYCLIC, CY_NTT_CONVOLVE);
    transform(&c, HEAVY, out, NEGACYCLIC_INVERSE, CY_NEGACYCLIC, CY_NTT_CONVOLVE);
    c.kernels->combine(out, part(&c, WORK), part(&c, HEAVY), 1, shape);

    transform(&c, WORK, out, MODULUS, CY_CYCLIC, CY_NTT_CONVOLVE);
    int32_t carry = c.kernels->combine(out, part(&c, KEPT), part(&c, WORK), 0, shape);

    /* R is 1, so the last carry comes round to the start. After two chunks it is at most 1 in size. */
    for (size_t i = 0; i < 2; i++) {
        const int32_t value = out[i * shape->chunk_step] + carry;
        out[i * shape->chunk_step] = (cy_chunk)cy_chunk_of(value);
        carry = (value - cy_chunk_of(value)) >> CY_CHUNK_BITS;
    }
    cy_chunk *third = out + (shape->block > 2 ? 2 * shape->chunk_step : shape->block_step);
    *third = (cy_chunk)(*third + carry);
}

void cy_ntt_square(const cy_mont *mont, cy_limb *out, const cy_limb *a)
{
    cy_ntt_multiply(mont, out, a, a);
}

/* The NTT multiplier on the Cortex-M3, mod 25601 and the Fermat prime 65537, with no long multiply.
 *
 * There are 64 blocks of 2 to 6 chunks, stored as one column for each place in a block. Two products of 384
 * chunks sum to at most 2 * 384 * 1025^2, which is 96% of half the primes' product.
 *
 * Mod 25601 a constant is a fraction of 2^32, as in arch/cortex_m/plantard.inc. Products are within q / 2 for
 * operands up to 5 q; a transform reaches 3.1 q, and its inverse 4 q.
 *
 * Mod 65537 a word folds to its low half less its high one. With BIAS, a multiple of the prime, added first,
 * that is within 2^15 + |x| / 2^16. A transform is biased, and otherwise within 2^27; an inverse takes
 * 2^16.1, and gives 2^29.2. */
#include "bignum/cortex_m/multipliers.h"
#include "bignum/ntt/ntt.h"

#ifdef CY_CORTEX_M3
#define POINTS 64
#define LONGEST_BLOCK 6
#define BIAS 0x80008000U

/* Twiddles come in threes, for the two layers of a quad; a row has five quads' worth, and a half four rows.
 */
typedef struct {
    int32_t forward[3 + 2 * 60]; /* the top of the negacyclic half, and then the rows */
    int32_t inverse[6 + 2 * 60]; /* both tops, and the rows */
    int32_t roots[2 * POINTS];
} prime_tables;

#include "bignum/cortex_m/fermat_tables.h"

typedef void from_chunks(int32_t *out, const cy_chunk *in, const int32_t *twiddles, size_t count);
typedef void in_place(int32_t *a, const int32_t *twiddles, size_t count);
from_chunks cy_forward_cyclic_plantard, cy_forward_top_plantard, cy_forward_cyclic_fermat,
    cy_forward_top_fermat;
in_place cy_forward_rows_plantard, cy_inverse_rows_plantard, cy_inverse_top_plantard, cy_forward_rows_fermat,
    cy_inverse_rows_fermat, cy_inverse_cyclic_fermat, cy_inverse_top_fermat;

/* Keeps a value in a register, where the compiler would spell its products out or reorder a sum. */
CY_INLINE uint32_t held(uint32_t value)
{
    __asm__("" : "+r"(value));
    return value;
}

/* x times the constant whose fraction is w. */
CY_INLINE int32_t plantard(int32_t x, uint32_t w)
{
    return ((int32_t)held(3) + ((int32_t)((uint32_t)x * w) >> 15)) * (int32_t)held(Q) >> 17;
}

CY_INLINE int32_t fold(int32_t x)
{
    return (x & 0xFFFF) - (x >> 16);
}

CY_INLINE int32_t fold_biased(uint32_t x)
{
    return (int32_t)(x & 0xFFFF) - (int32_t)(x >> 16);
}

CY_INLINE int32_t reduced(int32_t x, bool fermat)
{
    return fermat ? fold_biased((uint32_t)x) : plantard(x, held(ONE));
}

static cy_ntt_shape shape_for(size_t chunks)
{
    const size_t block = chunks > POINTS ? (chunks + POINTS - 1) / POINTS : 2;
    return (cy_ntt_shape){block * POINTS, POINTS, block, 1, POINTS};
}

static void forward(int32_t *out, const cy_chunk *in, cy_ntt_half half, const cy_ntt_shape *shape)
{
    const size_t count = shape->count, rows = 3 + 60 * (size_t)half;
    (half ? cy_forward_top_plantard : cy_forward_cyclic_plantard)(out, in, tables[0].forward, count);
    cy_forward_rows_plantard(out, tables[0].forward + rows, count);
    (half ? cy_forward_top_fermat : cy_forward_cyclic_fermat)(out + count, in, tables[1].forward, count);
    cy_forward_rows_fermat(out + count, tables[1].forward + rows, count);
}

CY_INLINE void load_block(int32_t *x, const int32_t *column, size_t block, bool fermat)
{
    CY_UNROLL
    for (size_t r = 0; r < block; r++)
        x[r] = reduced(column[r * POINTS], fermat);
}

/* w x, of a reduced x. */
CY_INLINE int32_t twisted(int32_t x, int32_t w, bool fermat)
{
    return fermat ? fold_biased((uint32_t)(x * w) + BIAS) : plantard(x, (uint32_t)w);
}

/* A window is w b and then b, so that x^j b is the block that starts j before its middle. Mod 25601 the heavy
 * form is the windows, in halfwords. Residues mod 65537 need words, so it is only their second halves. */
CY_INLINE void prepare_blocks(int32_t *heavy, const int32_t *b, const int32_t *root, size_t block,
                              bool fermat)
{
    for (const int32_t *end = b + POINTS; b != end; b++, heavy += block) {
        const int32_t w = *root++;
        int32_t x[LONGEST_BLOCK];
        load_block(x, b, block, fermat);
        CY_UNROLL
        for (size_t r = 0; r < block; r++) {
            if (fermat)
                heavy[r] = x[r];
            else
                ((cy_chunk *)heavy)[block + r] = (cy_chunk)x[r];
            if (!fermat && r > 0)
                ((cy_chunk *)heavy)[r] = (cy_chunk)twisted(x[r], w, fermat);
        }
    }
}

/* Multiplies by `heavy`, or squares. Mod 25601 a sum fits a word, and is divided by -2^32. Mod 65537 only
 * each product does, so their high halves are summed apart. */
CY_INLINE void multiply_blocks(int32_t *a, const int32_t *heavy, const int32_t *root, size_t block,
                               bool fermat, bool square)
{
    for (const int32_t *end = a + POINTS; a != end; a++, heavy += block) {
        const int32_t w = *root++;
        int32_t x[LONGEST_BLOCK], window[2 * LONGEST_BLOCK];
        load_block(x, a, block, fermat);
        CY_UNROLL
        for (size_t r = 0; r < block; r++) {
            const cy_chunk *stored = (const cy_chunk *)heavy;
            window[block + r] = square ? x[r] : fermat ? heavy[r] : stored[block + r];
            window[r] = square || fermat ? twisted(window[block + r], w, fermat) : stored[r];
        }
        CY_UNROLL
        for (size_t r = 0; r < block; r++) {
            uint32_t sum = 0, high = 0;
            CY_UNROLL
            for (size_t j = 0; j < block; j++) {
                const int32_t product = x[j] * window[block + r - j];
                sum += (uint32_t)product;
                high += (uint32_t)(product >> 16);
            }
            a[r * POINTS] =
                fermat ? fold((int32_t)(sum - high - (high << 16))) : plantard((int32_t)sum, held(Q_INVERSE));
        }
    }
}

CY_INLINE void step_blocks(int32_t *a, int32_t *heavy, cy_ntt_half half, unsigned steps, size_t block)
{
    const int32_t *roots = tables[0].roots + (size_t)half * POINTS,
                  *fermat_roots = tables[1].roots + (size_t)half * POINTS;
    const size_t count = POINTS * block;
    if (steps == CY_NTT_PREPARE) {
        prepare_blocks(heavy, a, roots, block, false);
        prepare_blocks(heavy + count, a + count, fermat_roots, block, true);
    } else if (steps == CY_NTT_CONVOLVE) {
        multiply_blocks(a, heavy, roots, block, false, false);
        multiply_blocks(a + count, heavy + count, fermat_roots, block, true, false);
    } else {
        multiply_blocks(a, heavy, roots, block, false, true);
        multiply_blocks(a + count, heavy + count, fermat_roots, block, true, true);
    }
}

/* Runs `step` with the length of a block as a constant. */
#define FOR_BLOCK(shape, step) \
    switch ((shape)->block) {  \
    case 2:                    \
        step(2);               \
        break;                 \
    case 3:                    \
        step(3);               \
        break;                 \
    case 4:                    \
        step(4);               \
        break;                 \
    case 5:                    \
        step(5);               \
        break;                 \
    default:                   \
        step(LONGEST_BLOCK);   \
    }

static void inverse(int32_t *a, cy_ntt_half half, const cy_ntt_shape *shape)
{
    const size_t count = shape->count, top = 3 * (size_t)half, rows = 6 + 60 * (size_t)half;
    cy_inverse_rows_plantard(a, tables[0].inverse + rows, count);
    cy_inverse_top_plantard(a, tables[0].inverse + top, count);
    cy_inverse_rows_fermat(a + count, tables[1].inverse + rows, count);
    (half ? cy_inverse_top_fermat : cy_inverse_cyclic_fermat)(a + count, tables[1].inverse + top, count);
}

static void transform(int32_t *out, const cy_chunk *in, int32_t *heavy, const cy_ntt_shape *shape,
                      cy_ntt_half half, unsigned steps)
{
    forward(out, in, half, shape);
#define STEP(block) step_blocks(out, heavy, half, steps, block)
    FOR_BLOCK(shape, STEP)
    if (steps & CY_NTT_CONVOLVE)
        inverse(out, half, shape);
}

/* Garner's form of a coefficient is u + 25601 h with |h| < 31600, so the last fold gives h exactly. */
CY_INLINE int32_t combine_blocks(cy_chunk *out, const int32_t *a, const int32_t *b, unsigned halved,
                                 size_t block)
{
    const uint32_t scale = held((uint32_t)SCALE(halved)), join = held((uint32_t)JOIN(halved));
    const uint32_t factor = held(0U - ((uint32_t)POINTS << halved));
    int32_t carry = 0; /* times x */
    for (const int32_t *end = a + POINTS; a != end; a++, b++, out++) {
        CY_UNROLL
        for (size_t i = 0; i < block * POINTS; i += POINTS) {
            const int32_t second = a[block * POINTS + i] + b[block * POINTS + i],
                          u = plantard(a[i] + b[i], scale);
            const int32_t difference = fold_biased((uint32_t)second + (uint32_t)u * factor + BIAS);
            const int32_t h = fold_biased((uint32_t)fold(difference * (int32_t)join) + BIAS);
            const int32_t value = u + (int32_t)held(Q) * h + (carry >> CY_CHUNK_BITS);
            out[i] = (cy_chunk)cy_chunk_of(value);
            carry = value + (1 << (CY_CHUNK_BITS - 1));
        }
    }
    return carry >> CY_CHUNK_BITS;
}

static int32_t combine(cy_chunk *out, const int32_t *a, const int32_t *b, unsigned halved,
                       const cy_ntt_shape *shape)
{
    int32_t carry;
#define COMBINE(block) carry = combine_blocks(out, a, b, halved, block)
    FOR_BLOCK(shape, COMBINE)
    return carry;
}

const cy_ntt_multiplier cy_ntt_fermat = {CY_NTT_MULTIPLIER(cy_limbs_select_cortex_m), shape_for, transform,
                                         combine};
#endif

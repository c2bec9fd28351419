/* Montgomery multiplication on AVX-512's 52-bit multiplier, a digit of one operand at a time.
 *
 * An element is 52-bit digits, one to a lane, and is below 2m, which 4m < R preserves with no subtraction.
 * Each step waits for the last one's quotient, so the pair has two residues take alternate lanes. */
#include "bignum/host/multipliers.h"

#ifdef CY_X86_64
#include "arch/x86/target.h"

#define DIGIT_BITS 52U
#define DIGIT_MASK (((cy_limb)1 << DIGIT_BITS) - 1)
#define LANES ((size_t)8)
#define MOST_VECTORS 10U

static size_t digits_for(size_t bits)
{
    size_t digits = 2; /* even, so that R^2 is soon found */
    while (digits * DIGIT_BITS < bits + 2)
        digits += 2;
    return digits;
}

/* The state is m as an element, a vector of -1/m, and the number of digits. */
static void measure(cy_mont *mont)
{
    const size_t digits = digits_for(mont->bits), lanes = mont->ways * digits;
    mont->r_bits = digits * DIGIT_BITS;
    mont->element_limbs = LANES * (lanes <= 24 && mont->ways == 1 ? 3
                                   : lanes <= 40                  ? 5
                                   : lanes <= 64                  ? 8
                                                                  : 10);
    mont->state_limbs = mont->element_limbs + LANES + 1;
}

static void measure_pair(cy_mont *mont)
{
    mont->ways = 2;
    measure(mont);
    if (2 * digits_for(mont->bits) > MOST_VECTORS * LANES)
        mont->r_bits = 0;
}

static void load(const cy_mont *mont, cy_limb *element, const cy_limb *integer)
{
    const size_t limbs = mont->limbs;
    for (size_t way = 0; way < mont->ways; way++, integer += limbs) {
        for (size_t lane = way, bit = 0; lane < mont->element_limbs; lane += mont->ways, bit += DIGIT_BITS) {
            const size_t i = bit / CY_LIMB_BITS;
            const cy_double_limb low = i < limbs ? integer[i] : 0, high = i + 1 < limbs ? integer[i + 1] : 0;
            element[lane] = (cy_limb)((high << CY_LIMB_BITS | low) >> bit % CY_LIMB_BITS) & DIGIT_MASK;
        }
    }
}

static void store(const cy_mont *mont, cy_limb *integer, const cy_limb *element)
{
    const size_t limbs = mont->limbs;
    for (size_t way = 0; way < mont->ways; way++, integer += limbs) {
        cy_double_limb held = 0;
        size_t held_bits = 0, lane = way;
        for (size_t i = 0; i < limbs; i++, held >>= CY_LIMB_BITS, held_bits -= CY_LIMB_BITS) {
            for (; held_bits <= CY_LIMB_BITS; held_bits += DIGIT_BITS, lane += mont->ways)
                held |= (cy_double_limb)(lane < mont->element_limbs ? element[lane] : 0) << held_bits;
            integer[i] = (cy_limb)held;
        }
        cy_limbs_reduce_once(integer, (cy_limb)held, mont->modulus + way * limbs, limbs);
    }
}

static void setup(const cy_mont *mont)
{
    cy_limb *constants = mont->state + mont->element_limbs;
    load(mont, mont->state, mont->modulus);
    for (size_t way = 0; way < mont->ways; way++) {
        const cy_limb minus_inverse = 0 - cy_limb_inverse(mont->state[way]);
        for (size_t lane = way; lane < LANES; lane += mont->ways)
            constants[lane] = minus_inverse;
    }
    constants[LANES] = digits_for(mont->bits);
}

CY_IFMA_BEGIN

CY_INLINE __m512i vector_at(const cy_limb *limbs, size_t index)
{
    return _mm512_loadu_si512(limbs + LANES * index);
}

CY_INLINE __m512i digit_at(const cy_limb *element, size_t index, unsigned ways)
{
    return ways == 1 ? _mm512_set1_epi64((long long)element[index])
                     : _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)(element + 2 * index)));
}

CY_INLINE __m512i lowest_digit(__m512i digits, unsigned ways)
{
    const __m128i lowest = _mm512_castsi512_si128(digits);
    return ways == 1 ? _mm512_broadcastq_epi64(lowest) : _mm512_broadcast_i32x4(lowest);
}

/* Brings every digit below 2^52. After one round of carries a lane can only pass on a single one, and an
 * addition of masks finds how far each of those runs. */
CY_INLINE void normalise(cy_limb *out, __m512i *sum, unsigned vectors, unsigned ways)
{
    const __m512i full = _mm512_set1_epi64(DIGIT_MASK);
    __m512i below = _mm512_setzero_si512();
    cy_double_limb starts = 0, passes = 0, receives = 0;
    CY_UNROLL
    for (unsigned v = 0; v < vectors; v++) {
        const __m512i carries = _mm512_srli_epi64(sum[v], DIGIT_BITS);
        sum[v] = _mm512_add_epi64(_mm512_and_si512(sum[v], full),
                                  ways == 1 ? _mm512_alignr_epi64(carries, below, 7)
                                            : _mm512_alignr_epi64(carries, below, 6));
        below = carries;
        starts |= (cy_double_limb)_mm512_cmpgt_epi64_mask(sum[v], full) << LANES * v;
        passes |= (cy_double_limb)_mm512_cmpeq_epi64_mask(sum[v], full) << LANES * v;
    }
    CY_UNROLL
    for (unsigned way = 0; way < ways; way++) {
        const cy_limb pattern = ways == 1 ? CY_ALL : CY_ALL / 3 << way;
        const cy_double_limb own = (cy_double_limb)pattern << CY_LIMB_BITS | pattern, through = passes | ~own;
        receives |= ((((starts & own) << 1) + through) ^ through) & own;
    }
    CY_UNROLL
    for (unsigned v = 0; v < vectors; v++) {
        const __m512i carries = _mm512_maskz_set1_epi64((__mmask8)(receives >> LANES * v), 1);
        _mm512_storeu_si512(out + LANES * v, _mm512_and_si512(_mm512_add_epi64(sum[v], carries), full));
    }
}

/* A lane gains less than 2^54 + 2^10 in each of at most 80 steps, so it stays below 2^61. */
CY_INLINE void product(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b,
                       unsigned vectors, unsigned ways)
{
    const cy_limb *m = mont->state;
    const __m512i zero = _mm512_setzero_si512(), minus_inverse = vector_at(m, vectors);
    const size_t digits = m[LANES * (vectors + 1)];
    __m512i sum[MOST_VECTORS], digit = digit_at(b, 0, ways);
    CY_UNROLL
    for (unsigned v = 0; v < vectors; v++)
        sum[v] = _mm512_madd52lo_epu64(zero, vector_at(a, v), digit);

    for (size_t i = 1; i <= digits; i++) {
        const __m512i next_digit = i < digits ? digit_at(b, i, ways) : zero;
        const __m512i quotient = lowest_digit(_mm512_madd52lo_epu64(zero, sum[0], minus_inverse), ways);
        __m512i low = _mm512_madd52lo_epu64(sum[0], vector_at(m, 0), quotient);
        const __m512i carry = _mm512_maskz_mov_epi64(ways == 1 ? 1 : 3, _mm512_srli_epi64(low, DIGIT_BITS));
        CY_UNROLL
        for (unsigned v = 0; v < vectors; v++) {
            /* All that belongs one digit higher gathers apart, and joins once the sum has moved down. */
            __m512i high = _mm512_madd52hi_epu64(zero, vector_at(a, v), digit);
            high = _mm512_madd52lo_epu64(high, vector_at(a, v), next_digit);
            high = _mm512_madd52hi_epu64(high, vector_at(m, v), quotient);
            const __m512i above =
                v + 1 < vectors ? _mm512_madd52lo_epu64(sum[v + 1], vector_at(m, v + 1), quotient) : zero;
            sum[v] = _mm512_add_epi64(v == 0 ? _mm512_add_epi64(high, carry) : high,
                                      ways == 1 ? _mm512_alignr_epi64(above, low, 1)
                                                : _mm512_alignr_epi64(above, low, 2));
            low = above;
        }
        digit = next_digit;
    }
    normalise(out, sum, vectors, ways);
}

CY_INLINE void product_of_size(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b,
                               unsigned ways)
{
    if (ways == 1 && mont->element_limbs == 3 * LANES)
        product(mont, out, a, b, 3, ways);
    else if (mont->element_limbs == 5 * LANES)
        product(mont, out, a, b, 5, ways);
    else if (mont->element_limbs == 8 * LANES)
        product(mont, out, a, b, 8, ways);
    else
        product(mont, out, a, b, MOST_VECTORS, ways);
}

static void multiply(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b)
{
    if (mont->ways == 1)
        product_of_size(mont, out, a, b, 1);
    else
        product_of_size(mont, out, a, b, 2);
}

static void square(const cy_mont *mont, cy_limb *out, const cy_limb *a)
{
    multiply(mont, out, a, a);
}

/* Even lanes follow the low byte of the index, and odd lanes the next. The masks are whole vectors that the
 * compiler cannot see through: it would fold a mask register into the load, which may then skip memory. */
static void scan_pair(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index)
{
    CY_ALIGNED cy_limb masks[2 * CY_MOST_ENTRIES];
    for (size_t entry = 0; entry < count; entry++) {
        masks[2 * entry] = cy_limb_zero_mask(entry ^ (index & 0xFF));
        masks[2 * entry + 1] = cy_limb_zero_mask(entry ^ index >> 8);
    }
    for (size_t v = 0; v < len / LANES; v++) {
        __m512i even = _mm512_setzero_si512(), odd = even;
        for (size_t entry = 0; entry < count; entry += 2) {
            const cy_limb *first = table + entry * len, *second = first + len;
            even = _mm512_or_si512(even, _mm512_and_si512(digit_at(masks, entry, 2), vector_at(first, v)));
            odd = _mm512_or_si512(odd, _mm512_and_si512(digit_at(masks, entry + 1, 2), vector_at(second, v)));
        }
        _mm512_storeu_si512(out + LANES * v, _mm512_or_si512(even, odd));
    }
}

CY_TARGET_END

static void scan(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index)
{
    scan_pair(out, table, len, count, index << 8 | index);
}

#define KERNELS .setup = setup, .load = load, .store = store, .multiply = multiply, .square = square
static const cy_multiplier pair = {KERNELS, .measure = measure_pair, .select = scan_pair};
const cy_multiplier cy_multiplier_ifma = {KERNELS, .measure = measure, .select = scan, .pair = &pair};
#endif

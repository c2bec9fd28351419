/* coefficients.h over a 16-bit vector header. KERNELS is the initialiser of the table. */
#define EACH_VECTOR(i, count) for (size_t i = 0; (i) < (count); (i) += CY_VEC_LANES)

#define EIGHT(...) \
    __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__

/* Keeps the lanes of a vector that starts `left` values before the end. */
CY_INLINE cy_vec before_end(cy_vec a, size_t left)
{
    static const cy_lane masks[64] = {EIGHT(-1, -1, -1, -1)};
    return left >= CY_VEC_LANES ? a : cy_vec_and(a, cy_vec_load(masks + 32 - left));
}

CY_INLINE int16_t sum_lanes(cy_vec a)
{
    cy_lane lanes[CY_VEC_LANES];
    uint16_t sum = 0;
    cy_vec_store(lanes, a);
    for (size_t i = 0; i < CY_VEC_LANES; i++)
        sum = (uint16_t)(sum + (uint16_t)lanes[i]);
    return (int16_t)sum;
}

static void combine(int16_t *out, const int16_t *a, int16_t times, const int16_t *b, int16_t constant,
                    size_t count)
{
    const cy_vec factor = cy_vec_splat(times), addend = cy_vec_splat(constant);
    EACH_VECTOR(i, count) {
        const cy_vec product = cy_vec_mul_low(cy_vec_load(b + i), factor);
        cy_vec_store(out + i, cy_vec_add(cy_vec_add(cy_vec_load(a + i), addend), product));
    }
}

static int16_t dot(const int16_t *a, const int16_t *b, size_t count)
{
    cy_vec sum = cy_vec_splat(0);
    EACH_VECTOR(i, count) {
        const cy_vec term = b ? cy_vec_mul_low(cy_vec_load(a + i), cy_vec_load(b + i)) : cy_vec_load(a + i);
        sum = cy_vec_add(sum, before_end(term, count - i));
    }
    return sum_lanes(sum);
}

static void scale_even(cy_ntru_poly *a, int16_t sign, size_t count)
{
    const cy_lane pattern[32] = {EIGHT(sign, 1, sign, 1)};
    EACH_VECTOR(i, count)
        cy_vec_store(a->c + i, cy_vec_mul_low(cy_vec_load(a->c + i), cy_vec_load(pattern)));
}

/* Both the coefficients and the last are centred by the same offset, which cancels. The quotient by 3 is
 * exact below 2^14. */
static unsigned to_s3(cy_ntru_poly *out, const cy_ntru_poly *a, cy_ntru_ring ring)
{
    const int32_t q = (int32_t)1 << ring.log_q;
    const cy_vec half = cy_vec_splat(q >> 1), mask = cy_vec_splat(q - 1);
    const cy_vec third = cy_vec_splat(10923), three = cy_vec_splat(3);
    const cy_vec last = cy_vec_and(cy_vec_add(cy_vec_splat(a->c[ring.n - 1]), half), mask);
    cy_vec quotients = cy_vec_splat(0);
    EACH_VECTOR(i, ring.n) {
        const cy_vec x = cy_vec_sub(cy_vec_and(cy_vec_add(cy_vec_load(a->c + i), half), mask), last);
        const cy_vec quotient = cy_vec_mul_round(x, third);
        quotients = cy_vec_or(quotients, before_end(quotient, ring.n - i));
        cy_vec_store(out->c + i, cy_vec_sub(x, cy_vec_mul_low(quotient, three)));
    }
    return cy_vec_signs(cy_vec_or(quotients, cy_vec_sub(cy_vec_splat(0), quotients)));
}

static void add_square(cy_ntru_poly *restrict out, const cy_ntru_poly *restrict e, unsigned bits, size_t n)
{
    const uint16_t bit = (uint16_t)(1U << bits);
    const size_t half = (n + 1) / 2;
    for (size_t i = 0; i < (half + 31) / 32 * 32; i++) {
        out->c[2 * i] = (int16_t)(e->c[2 * i] + (e->c[i] & bit) * bit);
        out->c[2 * i + 1] = (int16_t)(e->c[2 * i + 1] + (e->c[half + i] & bit) * bit);
    }
}

static void pack(uint8_t *out, cy_ntru_poly *a, size_t count, unsigned bits)
{
    const cy_vec mask = cy_vec_splat(((int32_t)1 << bits) - 1);
    const size_t last = count / CY_BITS_VALUES * CY_BITS_VALUES;
    uint8_t bytes[CY_BITS_VALUES / 8 * 13];
    EACH_VECTOR(i, count)
        cy_vec_store(a->c + i, cy_vec_and(cy_vec_load(a->c + i), mask));
    memset(a->c + count, 0, cy_unbounded((last + CY_BITS_VALUES - count) * sizeof *a->c));
    for (size_t i = 0; i <= last; i += CY_BITS_VALUES)
        CY_VEC_BITS(pack16)(i < last ? out + i / 8 * bits : bytes, a->c + i, bits);
    memcpy(out + last / 8 * bits, bytes, cy_unbounded(((count - last) * bits + 7) / 8));
    cyclotome_wipe(bytes, sizeof bytes);
}

static void unpack(cy_ntru_poly *a, const uint8_t *in, size_t count, unsigned bits)
{
    const size_t last = count / CY_BITS_VALUES * CY_BITS_VALUES, block = CY_BITS_VALUES / 8 * (size_t)bits;
    uint8_t *bytes = (uint8_t *)(a->c + last + CY_BITS_VALUES) - block;
    memset(bytes, 0, cy_unbounded(block));
    memcpy(bytes, in + last / 8 * bits, cy_unbounded(((count - last) * bits + 7) / 8));
    for (size_t i = 0; i <= last; i += CY_BITS_VALUES)
        CY_VEC_BITS(unpack16)(a->c + i, i < last ? in + i / 8 * bits : bytes, bits);
    a->c[count] = 0;
}

/* Every run of five digits is summed, and each fifth sum is kept. */
static void pack3(uint8_t *out, const cy_ntru_poly *a, size_t n, cy_ntru_poly *spare)
{
    const cy_vec three = cy_vec_splat(3);
    EACH_VECTOR(i, n)
        cy_vec_store(spare->c + i, cy_vec_add_if_negative(before_end(cy_vec_load(a->c + i), n - i), three));
    memset(spare->c + n, 0, 40 * sizeof *a->c);
    EACH_VECTOR(i, n) {
        cy_vec sum = cy_vec_load(spare->c + i + 4);
        CY_UNROLL
        for (size_t digit = 4; digit-- > 0;)
            sum = cy_vec_add(cy_vec_mul_low(sum, three), cy_vec_load(spare->c + i + digit));
        cy_vec_store(spare->c + i, sum);
    }
    CY_PRAGMA(GCC unroll 4)
    for (size_t i = 0; i < n - 1; i += 5)
        *out++ = (uint8_t)spare->c[i];
}

/* Digit k of a byte is the third of the unit in which the fraction of byte / 3^(k + 1) lies. The bias turns
 * that into the nearest third, with a margin for the reciprocals, which are rounded up. */
static void unpack3(cy_ntru_poly *a, const uint8_t *in, size_t n)
{
    static const cy_lane reciprocals[40] = {EIGHT(21846, 7282, 2428, 810, 270)};
    const cy_vec bias = cy_vec_splat(-10923 + 32), three = cy_vec_splat(3);
    CY_PRAGMA(GCC unroll 4)
    for (size_t i = 0; i < n - 1; i += 5, in++) {
        /* Not as one 64-bit word, which gcc makes with the Cortex-M3's variable-time long multiply. */
        const uint32_t two = (uint32_t)*in << 16 | *in, four[2] = {two, two};
        memcpy(a->c + i, four, sizeof four);
        a->c[i + 4] = *in;
    }
    for (size_t i = 0, phase = 0; i < n; i += CY_VEC_LANES) {
        const cy_vec fraction = cy_vec_mul_low(cy_vec_load(a->c + i), cy_vec_load(reciprocals + phase));
        cy_vec_store(a->c + i, cy_vec_mul_round(cy_vec_shift_right(cy_vec_add(fraction, bias), 1), three));
        phase += CY_VEC_LANES % 5;
        phase -= phase >= 5 ? 5 : 0;
    }
    a->c[n - 1] = 0;
}

/* Two words, from the low 60 bits. */
CY_INLINE void spread_fields(int32_t *words, uint64_t fields)
{
    const uint64_t both = (uint32_t)(fields << 2) | fields >> 30 << 34;
#ifdef CY_LITTLE_ENDIAN
    memcpy(words, &both, sizeof both);
#else
    words[0] = (int32_t)both, words[1] = (int32_t)(both >> 32);
#endif
}

static void fixed_weight(cy_ntru_poly *restrict out, const uint8_t *bytes, size_t n, size_t weight,
                         int32_t *restrict words)
{
    int32_t *sorted = words + CY_SORT_MAX;
    for (size_t i = 0; i < n - 1; i += 4, bytes += 15) {
        spread_fields(words + i, cy_load64(bytes));
        spread_fields(words + i + 2, cy_load64(bytes + 7) >> 4);
    }
    for (size_t i = 0; i < weight / 2; i++)
        words[i] |= 1;
    for (size_t i = weight / 2; i < weight; i++)
        words[i] |= 2;
    cy_sort(sorted, words, n - 1);
    for (size_t i = 0; i < n - 1; i++)
        out->c[i] = (int16_t)((sorted[i] & 1) - (sorted[i] >> 1 & 1));
    out->c[n - 1] = 0;
}

#define KERNELS {combine, dot, scale_even, to_s3, add_square, pack, unpack, pack3, unpack3, fixed_weight}

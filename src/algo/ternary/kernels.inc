/* ternary.h over a vector header. The includer defines MULTIPLY, the function's name, and:
 *
 *   mac_window(sum, window, word)   adds the long product of each lane at `window` by one word
 *   cut_sums(low, high, sum)        the halves of the long sums, in the order of their lanes
 *   look_up(table, a)               optional: the entry that each byte chooses of 16, by a shuffle
 *
 * A word is the sum of its digits, -1, 0 or 1, times powers of 256. So one long product of 32-bit words makes
 * 16 products of digits, which land in seven bytes. A ring's product is a Toeplitz matrix of words times a
 * vector, which Karatsuba's method cuts into leaves of at most 96 digits: their sums still fit a byte. */
#define DIGITS sizeof(cy_lane)
#define EACH_BYTE(byte) cy_vec_splat((cy_lane)(0x01010101U * (byte)))
#define EACH(i, count) \
    CY_UNROLL          \
    for (size_t i = 0; (i) < (count); (i)++)
#define EACH_VECTOR(i, count) for (size_t i = 0; (i) < (count); (i) += CY_VEC_LANES)

/* Where digit i lies among the bytes of words. */
#ifdef CY_LITTLE_ENDIAN
#define AT(i) (i)
#else
#define AT(i) ((i) ^ (DIGITS - 1))
#endif

/* Brings each digit of -2 or 2 back to 1 or -1. */
CY_INLINE cy_vec reduce_digits(cy_vec a)
{
    const cy_vec two = EACH_BYTE(2);
#ifdef look_up
    static const uint8_t one_greater[16] = {2, 0, 1, 2, 0};
    return cy_vec_sub(look_up(one_greater, cy_vec_add(a, two)), EACH_BYTE(1));
#else
    const cy_vec four = EACH_BYTE(4);
    const cy_vec wrap =
        cy_vec_sub(cy_vec_and(cy_vec_sub(two, a), four), cy_vec_and(cy_vec_add(two, a), four));
    return cy_vec_sub(cy_vec_add(a, wrap), cy_vec_shift_right(wrap, 2));
#endif
}

/* Keeps each unsigned byte mod 3, and brings it to 30 or less. */
CY_INLINE cy_vec shrink(cy_vec a)
{
    const cy_vec nibble = EACH_BYTE(15);
    return cy_vec_add(cy_vec_and(a, nibble), cy_vec_and(cy_vec_shift_right(a, 4), nibble));
}

/* Adds the columns of a square that lie whole vectors apart, and so share their windows. */
CY_INLINE void add_columns(cy_wide *sums, const cy_lane *diagonal, const cy_lane *v, size_t side)
{
    EACH(window, 2 * side - 1)
        EACH(i, side)
            if (i <= window && window < i + side)
                sums[i] = mac_window(sums[i], diagonal + window * CY_VEC_LANES - (side - 1) * CY_VEC_LANES,
                                     v + (i + side - 1 - window) * CY_VEC_LANES);
}

/* A bias of 96 makes the bytes unsigned. */
CY_INLINE void leaf(cy_lane *out, const cy_lane *u, const cy_lane *v, size_t words)
{
    const size_t side = CY_VEC_LANES > 2 ? words / CY_VEC_LANES : 4;
    cy_wide bias;
    memset(&bias, 96, sizeof bias);
    CY_NO_UNROLL
    for (size_t row = 0; row < words; row += side * CY_VEC_LANES) {
        cy_wide sums[6] = {bias, bias, bias, bias, bias, bias};
        for (size_t square = 0; square < words; square += side * CY_VEC_LANES) {
            CY_NO_UNROLL
            for (size_t j = square; j < square + CY_VEC_LANES; j++)
                add_columns(sums, u + words + row - j, v + j, side);
        }
        EACH(i, side) {
            cy_vec low, high;
            cut_sums(&low, &high, sums[i]);
            cy_vec_store(out + 2 * (row + i * CY_VEC_LANES), shrink(low));
            cy_vec_store(out + 2 * (row + i * CY_VEC_LANES) + CY_VEC_LANES, shrink(high));
        }
    }
}

static CY_NOINLINE void either_leaf(cy_lane *out, const cy_lane *u, const cy_lane *v, size_t words)
{
    if (words * DIGITS == 96)
        leaf(out, u, v, 96 / DIGITS);
    else
        leaf(out, u, v, 64 / DIGITS);
}

/* Sum k is that of u[words + k - j] v[j], as unsigned bytes mod 3. `out` takes a vector of low halves and one
 * of high halves in turn. With the matrix cut into W0, W1, W2 and the vector into v0, v1, the halves are
 *
 *   W1 (v0 + v1) + (W0 - W1) v1,   W1 (v0 + v1) + (W1 - W2) (-v0),
 *
 * and the two differences have half of their diagonals in common. */
static void toeplitz(cy_lane *out, const cy_lane *u, const cy_lane *v, size_t words, cy_lane *room)
{
    const size_t half = words / 2;
    EACH_VECTOR(at, half) {
        const cy_vec v0 = cy_vec_load(v + at);
        cy_vec cuts[4], sum = reduce_digits(cy_vec_add(v0, cy_vec_load(v + half + at)));
        EACH(i, 3)
            cuts[i] = reduce_digits(
                cy_vec_sub(cy_vec_load(u + i * half + at), cy_vec_load(u + (i + 1) * half + at)));
        cuts[3] = cy_vec_sub(EACH_BYTE(0), v0);
        cy_vec_store(out + at, sum);
        EACH(i, 4)
            cy_vec_store(room + i * half + at, cuts[i]);
    }
    cy_lane *const common = out + words, *const second = out, *const first = room + words;
    cy_lane *const products[3] = {common, second, first};
    const cy_lane *const matrices[3] = {u + half, room + half, room}, *const vectors[3] = {
                                                                          out, room + 3 * half, v + half};
    EACH(i, 3) {
        if (half * DIGITS > 96)
            toeplitz(products[i], matrices[i], vectors[i], half, room + 2 * words);
        else
            either_leaf(products[i], matrices[i], vectors[i], half);
    }
    const bool full = words * DIGITS >= 512; /* a byte holds the sum of eight leaves */
    CY_PRAGMA(GCC unroll 2)
    EACH_VECTOR(i, words) {
        const cy_vec low = cy_vec_add(cy_vec_load(common + i), cy_vec_load(first + i));
        const cy_vec high = cy_vec_add(cy_vec_load(common + i), cy_vec_load(second + i));
        cy_vec_store(out + i, full ? shrink(low) : low);
        cy_vec_store(out + words + i, full ? shrink(high) : high);
    }
}

/* For a value below 128. Gives (value mod 3) - 1. */
CY_INLINE int16_t digit_of(uint16_t value)
{
    return (int16_t)(value - 3 * ((uint16_t)(value * 43) >> 7) - 1);
}

/* Each digit is written two greater. Diagonal k is a[k] from 0 on. Wrapping round adds a[n + k], and in a
 * trinomial's ring a[n + k - 1] too, which is right for all rows but the first. */
static void write_digits(uint8_t *restrict u, uint8_t *restrict v, const int16_t *a, const int16_t *b,
                         size_t n, size_t centre, int16_t trinomial)
{
    for (size_t i = 0; i < n; i++) {
        u[AT(centre + i)] = (uint8_t)(a[i] + 2);
        v[AT(i)] = (uint8_t)(b[i] + 2);
    }
    for (size_t i = 1; i < n; i++)
        u[AT(centre - n + i)] = (uint8_t)(a[i] + (a[i - 1] & trinomial) + 2);
    u[AT(centre)] = (uint8_t)(a[0] + (a[n - 1] & trinomial) + 2);
}

/* The high half of a sum belongs to the next word. The first has none before it, so the rows start at its
 * last digit. */
void MULTIPLY(int16_t *out, const int16_t *a, const int16_t *b, size_t n, bool trinomial, void *scratch)
{
    const size_t size = CY_TERNARY_SIZE(n), words = size / DIGITS, first = DIGITS - 1;
    cy_lane *const u = scratch, *const v = u + 2 * words, *const sums = v + words;
    const int corner = a[n - 1] * b[n - 1];
    memset(u, 2, cy_unbounded(3 * size));
    write_digits((uint8_t *)u, (uint8_t *)v, a, b, n, size + first, trinomial ? -1 : 0);
    CY_PRAGMA(GCC unroll 2)
    EACH_VECTOR(i, 3 * words)
        cy_vec_store(u + i, reduce_digits(cy_vec_sub(cy_vec_load(u + i), EACH_BYTE(2))));

    toeplitz(sums, u, v, words, sums + 2 * words);

    u[words] = 0;
    EACH_VECTOR(i, words) {
        cy_vec_store(u + i, cy_vec_load(sums + 2 * i));
        cy_vec_store(u + words + 1 + i, cy_vec_load(sums + 2 * i + CY_VEC_LANES));
    }
    const uint8_t *restrict const bytes = (const uint8_t *)u;
    for (size_t i = 0; i < n; i++)
        out[i] = digit_of((uint8_t)(bytes[AT(first + i)] + bytes[size + AT(first + i)] + 1));
    /* The first row has gained the product's term of degree n - 1, which is the last row's but for the
     * corner. */
    if (trinomial)
        out[0] = digit_of((uint16_t)(out[0] - out[n - 1] + corner + 4));
}

/* Keccak-f[1600] on two states with AVX2, in two thirds of the instructions that four take. Each half of a
 * vector holds two words of one state, so that thirteen vectors hold everything:
 *   rows[0][x]   column x of rows 2 and 4
 *   rows[1][x]   column x of rows 1 and 3
 *   top          row 0, as columns (1, 2), (3, 4) and (0, unused)
 * With these partners, pi fills a vector from neighbouring columns of one row. */

typedef struct {
    __m256i rows[2][5], top[3];
} pair_of_states;

#define XOR _mm256_xor_si256
#define FIRSTS _mm256_unpacklo_epi64
#define SECONDS _mm256_unpackhi_epi64
#define SECOND_AND_FIRST(a, b) _mm256_alignr_epi8(b, a, 8)

CY_INLINE __m256i rotate_each(__m256i a, long long first, long long second)
{
    return _mm256_or_si256(
        _mm256_sllv_epi64(a, _mm256_setr_epi64x(first, second, first, second)),
        _mm256_srlv_epi64(a, _mm256_setr_epi64x(64 - first, 64 - second, 64 - first, 64 - second)));
}

CY_INLINE __m256i chi(__m256i a, __m256i b, __m256i c)
{
    return XOR(a, _mm256_andnot_si256(b, c));
}

/* Theta's addends: entry x is for columns x and x + 1. */
CY_INLINE void mix_pairs(__m256i mixed[5], const pair_of_states *in)
{
    __m256i sums[5];
    CY_UNROLL
    for (unsigned x = 0; x < 5; x++)
        sums[x] = XOR(in->rows[0][x], in->rows[1][x]);
    const __m256i c12 = XOR(XOR(FIRSTS(sums[1], sums[2]), in->top[0]), SECONDS(sums[1], sums[2]));
    const __m256i c34 = XOR(XOR(FIRSTS(sums[3], sums[4]), in->top[1]), SECONDS(sums[3], sums[4]));
    const __m256i c0 = XOR(XOR(sums[0], in->top[2]), SECONDS(sums[0], sums[0]));
    const __m256i c01 = FIRSTS(c0, c12), c23 = SECOND_AND_FIRST(c12, c34), c40 = SECOND_AND_FIRST(c34, c0);
    mixed[1] = XOR(c01, rotate(c23, 1));
    mixed[3] = XOR(c23, rotate(c40, 1));
    mixed[0] = XOR(c40, rotate(c12, 1));
    mixed[2] = SECOND_AND_FIRST(mixed[1], mixed[3]);
    mixed[4] = SECOND_AND_FIRST(mixed[3], mixed[0]);
}

/* Theta and rho for columns x and x + 1 of row y. */
#define TAKE(words, x, first, second) rotate_each(XOR(words, mixed[x]), first, second)
#define TAKE_FROM(pick, pair, x, first, second) \
    TAKE(pick(in->rows[pair][x], in->rows[pair][((x) + 1) % 5]), x, first, second)

CY_INLINE void chi_rows(__m256i out[5], const __m256i b[5])
{
    CY_UNROLL
    for (unsigned x = 0; x < 5; x++)
        out[x] = chi(b[x], b[(x + 1) % 5], b[(x + 2) % 5]);
}

/* Takes and gives the addends, so that they are summed before the rows are spilled. */
CY_INLINE pair_of_states round_of_pair(const pair_of_states *in, __m256i mixed[5], unsigned round)
{
    pair_of_states out;
    chi_rows(out.rows[1], (__m256i[]){TAKE(in->top[1], 3, 28, 27), TAKE_FROM(FIRSTS, 1, 4, 20, 36),
                                      TAKE_FROM(FIRSTS, 0, 0, 3, 10), TAKE_FROM(SECONDS, 1, 1, 45, 15),
                                      TAKE_FROM(SECONDS, 0, 2, 61, 56)});

    const __m256i b0 = XOR(in->top[2], mixed[0]);
    const __m256i b12 = TAKE(FIRSTS(in->rows[1][1], in->rows[0][2]), 1, 44, 43);
    const __m256i b34 = TAKE(SECONDS(in->rows[1][3], in->rows[0][4]), 3, 21, 14);
    const __m256i b23 = SECOND_AND_FIRST(b12, b34);
    out.top[0] = chi(b12, b23, b34);
    out.top[1] = chi(b34, SECOND_AND_FIRST(b34, b0), FIRSTS(b0, b12));
    out.top[2] = XOR(chi(b0, b12, b23), _mm256_set1_epi64x((long long)cy_keccak_round_constants[round]));

    chi_rows(out.rows[0], (__m256i[]){TAKE(in->top[0], 1, 1, 62), TAKE_FROM(FIRSTS, 1, 2, 6, 55),
                                      TAKE_FROM(FIRSTS, 0, 3, 25, 39), TAKE_FROM(SECONDS, 1, 4, 8, 41),
                                      TAKE_FROM(SECONDS, 0, 0, 18, 2)});
    mix_pairs(mixed, &out);
    return out;
}

static CY_NOINLINE void permute_x2(uint64_t *first, uint64_t *second)
{
    pair_of_states state;
    CY_UNROLL
    for (unsigned i = 0; i < 3; i++)
        state.top[i] = cy_load_halves(first, second, (2 * i + 1) % 5);
    CY_UNROLL
    for (unsigned i = 0; i < 10; i++) {
        const unsigned x = i % 5, start = (i < 5 ? 10 : 5) + (x == 0 ? 0 : (x - 1) | 1);
        const __m256i upper = cy_load_halves(first, second, start),
                      lower = cy_load_halves(first, second, start + 10);
        state.rows[i / 5][x] = x == 0 || x % 2 ? FIRSTS(upper, lower) : SECONDS(upper, lower);
    }

    __m256i mixed[5];
    mix_pairs(mixed, &state);
    for (unsigned round = 0; round < 24; round++)
        state = round_of_pair(&state, mixed, round);

    /* Each store of column 0 also writes an unused word, which the next one replaces. */
    CY_UNROLL
    for (unsigned i = 0; i < 3; i++)
        cy_store_halves(first, second, i == 0 ? 0 : 2 * i - 1, state.top[(i + 2) % 3]);
    CY_UNROLL
    for (unsigned i = 0; i < 6; i++) {
        const unsigned x = i % 3 == 0 ? 0 : 2 * (i % 3) - 1, start = (i < 3 ? 10 : 5) + x;
        const __m256i *columns = state.rows[i / 3] + x;
        cy_store_halves(first, second, start, FIRSTS(columns[0], columns[1]));
        cy_store_halves(first, second, start + 10, SECONDS(columns[0], columns[1]));
    }
}

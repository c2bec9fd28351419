/* Keccak-f[1600] on four states or sixteen with AVX2. A word of all the states is 1 or 4 vectors, its slices.
 *
 * With four states, each has a 64-bit lane, and a rotation takes two shifts and an OR. Sixteen are
 * bit-sliced: each half of a vector serves eight states, and byte a of slice s has bit 4a + s of all eight. A
 * rotation then renames the slices and turns their bytes, in one instruction, which more than pays for the
 * transposition. */

#define TURN(bytes) \
    case bytes:     \
        return _mm256_alignr_epi8(a, a, 16 - (bytes))

/* Slice `from` of a word, as it stands in the word rotated by `bits`. */
CY_INLINE __m256i rotate_slice(__m256i a, unsigned from, unsigned bits, unsigned slices)
{
    if (slices == 1)
        return bits == 0 ? a : rotate(a, (int)bits);
    /* clang-format off */
    switch ((from + bits) / 4) {
        TURN(1); TURN(2); TURN(3); TURN(4); TURN(5); TURN(6); TURN(7); TURN(8);
        TURN(9); TURN(10); TURN(11); TURN(12); TURN(13); TURN(14); TURN(15);
        default: return a;
    }
    /* clang-format on */
}

CY_INLINE __m256i round_constant(unsigned round, unsigned slice, unsigned slices)
{
    if (slices == 1)
        return _mm256_set1_epi64x((long long)cy_keccak_round_constants[round]);
    const void *bytes = cy_keccak_sliced_constants[3 * round + slice - slice / 3];
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes));
}

/* Makes theta's addends from the columns' parities, which come a slice at a time. `before` keeps the last. */
CY_INLINE void mix_slice(__m256i *mixed, const __m256i parities[5], __m256i before[5], unsigned slice,
                         unsigned slices)
{
    CY_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        const __m256i left = parities[(x + 4) % 5], right = parities[(x + 1) % 5];
        mixed[5 * slice + x] = slice == 0 ? left : XOR(left, before[x]);
        before[x] = right;
        if (slice == slices - 1)
            mixed[x] = XOR(mixed[x], rotate_slice(right, slice, 1, slices));
    }
}

/* For each slice in turn, the 25 words and theta's 5 addends. */
typedef struct {
    __m256i *words, *mixed;
} sliced;

CY_INLINE void sliced_round(sliced out, sliced in, unsigned round, unsigned slices)
{
    __m256i parities[5], before[5];
    CY_UNROLL
    for (unsigned slice = 0; slice < slices; slice++) {
        CY_UNROLL
        for (unsigned y = 0; y < 5; y++) {
            __m256i b[5];
            CY_UNROLL
            for (unsigned x = 0; x < 5; x++) { /* theta, rho and pi */
                const unsigned column = (x + 3 * y) % 5, bits = cy_keccak_offsets[x][column];
                const unsigned from = (slice + 64 - bits) % slices;
                const __m256i word = XOR(in.words[25 * from + 5 * x + column], in.mixed[5 * from + column]);
                b[x] = rotate_slice(word, from, bits, slices);
            }
            CY_UNROLL
            for (unsigned x = 0; x < 5; x++) { /* chi and iota */
                __m256i word = chi(b[x], b[(x + 1) % 5], b[(x + 2) % 5]);
                if (x + y == 0 && slice != 2)
                    word = XOR(word, round_constant(round, slice, slices));
                out.words[25 * slice + 5 * y + x] = word;
                parities[x] = y == 0 ? word : XOR(parities[x], word);
                CY_SETTLE(parities[x]); /* or its terms would be spilled, to be summed later */
            }
        }
        mix_slice(out.mixed, parities, before, slice, slices);
    }
}

/* Permutes the words of `state`. With one slice, `other` may have the same addends. */
CY_INLINE void sliced_rounds(sliced state, sliced other, unsigned slices)
{
    __m256i parities[5], before[5];
    CY_UNROLL
    for (unsigned slice = 0; slice < slices; slice++) {
        CY_UNROLL
        for (unsigned i = 0; i < 25; i++) {
            const __m256i word = state.words[25 * slice + i];
            parities[i % 5] = i < 5 ? word : XOR(parities[i % 5], word);
        }
        mix_slice(state.mixed, parities, before, slice, slices);
    }
    CY_NO_UNROLL
    for (unsigned round = 0; round < 24; round++) {
        const sliced out = other;
        sliced_round(out, state, round, slices);
        other = state;
        state = out;
    }
}

/* A spare lane repeats the first. */
CY_INLINE void list_rows(uint64_t *rows[], unsigned lanes, cy_keccak *const states[], unsigned count)
{
    for (unsigned i = 0; i < lanes; i++)
        rows[i] = states[i < count ? i : 0]->words;
}

static CY_NOINLINE void permute_x4(cy_keccak *const states[], unsigned count)
{
    uint64_t *rows[4];
    __m256i words[25], between[25], mixed[5];
    list_rows(rows, 4, states, count);
    cy_gather4(words, rows, 25);
    sliced_rounds((sliced){words, mixed}, (sliced){between, mixed}, 1);
    cy_scatter4(rows, words, 25);
}

/* In each byte, exchanges bit i of vector j with bit j of vector i. */
CY_INLINE void transpose_bits(__m256i v[8])
{
    CY_UNROLL
    for (unsigned gap = 1; gap < 8; gap *= 2) {
        const __m256i mask = _mm256_set1_epi8(gap == 1 ? 0x55 : gap == 2 ? 0x33 : 0x0F);
        CY_UNROLL
        for (unsigned i = 0; i < 4; i++) {
            const unsigned low = i + (i & -gap), high = low + gap;
            const __m256i change = _mm256_and_si256(XOR(_mm256_srli_epi64(v[low], (int)gap), v[high]), mask);
            v[high] = XOR(v[high], change);
            v[low] = XOR(v[low],
                         gap == 1 ? _mm256_add_epi64(change, change) : _mm256_slli_epi64(change, (int)gap));
        }
    }
}

/* Words go in and out two at a time, so the last pair overlaps the one before. */
static void permute_x16(cy_keccak *const states[], unsigned count, cy_keccak_room *room)
{
    uint64_t *rows[16];
    list_rows(rows, 16, states, count);
    __m256i *const words = (__m256i *)room, v[8];
    CY_NO_UNROLL
    for (size_t next = 0; next < 25; next += 2) {
        const size_t i = cy_min(next, 23);
        CY_UNROLL
        for (size_t j = 0; j < 8; j++)
            v[j] = cy_load_halves(rows[j], rows[j + 8], (unsigned)i);
        transpose_bits(v);
        CY_UNROLL
        for (size_t slice = 0; slice < 4; slice++) {
            words[25 * slice + i] = _mm256_unpacklo_epi8(v[slice], v[slice + 4]);
            words[25 * slice + i + 1] = _mm256_unpackhi_epi8(v[slice], v[slice + 4]);
        }
    }

    sliced_rounds((sliced){words, words + 100}, (sliced){words + 120, words + 220}, 4);

    const __m256i evens_first =
        _mm256_setr_epi64x(0x0E0C0A0806040200, 0x0F0D0B0907050301, 0x0E0C0A0806040200, 0x0F0D0B0907050301);
    CY_NO_UNROLL
    for (size_t next = 0; next < 25; next += 2) {
        const size_t i = cy_min(next, 23);
        CY_UNROLL
        for (size_t slice = 0; slice < 4; slice++) {
            const __m256i first = _mm256_shuffle_epi8(words[25 * slice + i], evens_first),
                          second = _mm256_shuffle_epi8(words[25 * slice + i + 1], evens_first);
            v[slice] = FIRSTS(first, second);
            v[slice + 4] = SECONDS(first, second);
        }
        transpose_bits(v);
        CY_UNROLL
        for (size_t j = 0; j < 8; j++)
            cy_store_halves(rows[j], rows[j + 8], (unsigned)i, v[j]);
    }
}

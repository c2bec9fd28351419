/* NTRU Prime's Encode and Decode. In a pass all pairs but the last are alike, so they go in whole blocks,
 * which vectorise. What a block makes beyond them is overwritten or unused, and the bytes are a padded copy.
 */
enum { BLOCK = 16 };

/* Left alone, clang sizes its vectors for the 32-bit products whose halves it then takes. */
#if defined(__clang__) && defined(CY_X86_64) && defined(__OPTIMIZE__)
#define BY_BLOCKS CY_PRAGMA(clang loop vectorize_width(BLOCK) interleave_count(1))
#else
#define BY_BLOCKS
#endif

CY_INLINE uint8_t *copy_of_bytes(int16_t *spare, size_t p)
{
    return (uint8_t *)(spare + CY_RPRIME_PADDED(p) / 2 + BLOCK);
}

CY_INLINE void merge_pairs(int16_t *restrict merged, uint8_t *restrict out, const int16_t *restrict values,
                           const cy_rprime_pass *pass, unsigned shed)
{
    const uint32_t modulus = pass->each.modulus;
    for (size_t j = 0, end = (size_t)pass->blocks * BLOCK; j < end; j++) {
        const uint32_t both = load_pair(values + 2 * j), r = (both & 0xFFFF) + (both >> 16) * modulus;
        store_bytes(out + shed * j, r, shed);
        merged[j] = (int16_t)(r >> 8 * shed);
    }
}

static void encode(uint8_t *out, int16_t *f, const cy_rprime_code *code, int16_t *spare)
{
    const size_t p = code->passes[0].count;
    const int16_t half = code->half, sixth = divide_by_3(half);
    uint8_t *const copy = copy_of_bytes(spare, p);
    if (code->step == 3)
        for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
            f[i] = (int16_t)(divide_by_3(f[i]) + sixth);
    else
        for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
            f[i] = (int16_t)(f[i] + half);

    for (const cy_rprime_pass *pass = code->passes; pass < code->passes + code->count; pass++) {
        const size_t last = pass->count - 1U, pairs = last / 2;
        uint8_t *bytes = copy + pass->offset;
        if (pass->shed == 2)
            merge_pairs(spare, bytes, f, pass, 2);
        else if (pass->shed == 1)
            merge_pairs(spare, bytes, f, pass, 1);
        else
            merge_pairs(spare, bytes, f, pass, 0);
        const uint32_t r =
            (uint32_t)f[2 * pairs] + (uint32_t)f[last] * (uint32_t)(last % 2) * pass->each.modulus;
        store_bytes(bytes + pairs * pass->shed, r, 2);
        spare[pairs] = (int16_t)(r >> 8 * pass->last_shed);
        int16_t *const used = f;
        f = spare;
        spare = used;
    }
    memcpy(out, copy, code->size);
}

/* Needs value < 2 modulus. */
CY_INLINE uint16_t below(uint16_t value, uint16_t modulus)
{
    const uint16_t less = (uint16_t)(value - modulus);
    return less < value ? less : value;
}

CY_INLINE uint16_t scaled(uint16_t a, uint16_t factor)
{
    return (uint16_t)((uint32_t)a * factor >> 16);
}

/* The quotient is below twice the second value's modulus. */
CY_INLINE void split(int16_t values[2], uint16_t high, uint16_t low, unsigned shed, cy_rprime_divisor d,
                     uint16_t second)
{
    const uint16_t top = (uint16_t)((uint32_t)high * d.for_high + scaled(low, d.for_low));
    const uint16_t estimate = (uint16_t)(scaled(top, d.reciprocal) >> (d.shift & 15));
    const uint16_t rest = (uint16_t)(((uint32_t)high << 8 * shed) + low - (uint32_t)estimate * d.modulus);
    const uint16_t first = below(rest, d.modulus);
    values[0] = (int16_t)first;
    values[1] = (int16_t)below((uint16_t)(estimate + (first != rest)), second);
}

CY_INLINE void split_pairs(int16_t *restrict values, const int16_t *restrict merged,
                           const uint8_t *restrict in, const cy_rprime_pass *pass, unsigned shed)
{
    const cy_rprime_divisor d = pass->each;
    BY_BLOCKS
    for (size_t j = 0, end = (size_t)pass->blocks * BLOCK; j < end; j++)
        split(values + 2 * j, (uint16_t)merged[j], (uint16_t)load_bytes(in + shed * j, shed), shed, d,
              d.modulus);
}

static void decode(int16_t *f, const uint8_t *in, const cy_rprime_code *code, int16_t *spare)
{
    const size_t p = code->passes[0].count;
    int16_t *const lists[2] = {f, spare};
    uint8_t *const copy = copy_of_bytes(spare, p);
    memcpy(copy, in, code->size);
    /* No block may meet an old secret. After the first block, a pass reads only what the one before wrote. */
    memset(copy + code->size, 0, BLOCK * sizeof *f);
    memset(f, 0, BLOCK * sizeof *f);
    memset(spare, 0, BLOCK * sizeof *f);

    for (size_t level = code->count; level-- > 0;) {
        const cy_rprime_pass *pass = &code->passes[level];
        const size_t pairs = (pass->count - 1U) / 2;
        const uint8_t *bytes = copy + pass->offset;
        const int16_t *merged = lists[1 - level % 2];
        int16_t *values = lists[level % 2];
        if (pass->shed == 2)
            split_pairs(values, merged, bytes, pass, 2);
        else if (pass->shed == 1)
            split_pairs(values, merged, bytes, pass, 1);
        else
            split_pairs(values, merged, bytes, pass, 0);
        const uint32_t low = load_bytes(bytes + pairs * pass->shed, 2) & ((1U << 8 * pass->last_shed) - 1);
        split(values + 2 * pairs, (uint16_t)merged[pairs], (uint16_t)low, pass->last_shed, pass->last,
              pass->last_modulus);
    }
    const int16_t step = code->step, half = code->half;
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)(f[i] * step - half);
    clear_padding(f, p);
}

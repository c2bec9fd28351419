/* NTRU Prime's Encode and Decode. In a pass all pairs but the last are alike, so they go in whole blocks,
 * which vectorise. What a block makes beyond them is overwritten or unused, and the bytes are a padded copy.
 */
enum { BLOCK = 16 };

CY_INLINE uint8_t *copy_of_bytes(int16_t *spare, size_t p)
{
    return (uint8_t *)(spare + CY_RPRIME_PADDED(p) / 2 + BLOCK);
}

CY_INLINE void merge_pairs(int16_t *restrict merged, uint8_t *restrict out, const int16_t *restrict values,
                           const cy_rprime_pass *pass, unsigned shed)
{
    const uint32_t modulus = pass->modulus;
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
        const uint32_t r = (uint32_t)f[2 * pairs] + (uint32_t)f[last] * (uint32_t)(last % 2) * pass->modulus;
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

/* Needs r / divisor or one less, and that quotient below twice `modulus`. */
CY_INLINE void split(int16_t values[2], uint32_t r, uint16_t estimate, uint16_t divisor, uint16_t modulus)
{
    const uint16_t rest = (uint16_t)((uint16_t)r - estimate * divisor), low = below(rest, divisor);
    values[0] = (int16_t)low;
    values[1] = (int16_t)below((uint16_t)(estimate + (low != rest)), modulus);
}

/* r < 2^(2 bits), so its top 16 bits are enough for the estimate. */
CY_INLINE void split_pairs(int16_t *restrict values, const int16_t *restrict merged,
                           const uint8_t *restrict in, const cy_rprime_pass *pass, unsigned shed)
{
    const unsigned bits = pass->bits;
    const uint16_t modulus = pass->modulus;
    const uint32_t reciprocal = pass->reciprocal >> (17 - bits);
    for (size_t j = 0, end = (size_t)pass->blocks * BLOCK; j < end; j++) {
        const uint32_t r = load_bytes(in + shed * j, shed) | (uint32_t)(uint16_t)merged[j] << 8 * shed;
        split(values + 2 * j, r, (uint16_t)((r >> (2 * bits - 16)) * reciprocal >> (31 - bits)), modulus,
              modulus);
    }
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
        const unsigned shift = 8U * pass->last_shed;
        const uint32_t low = load_bytes(bytes + pairs * pass->shed, 2) & ((1U << shift) - 1);
        const uint32_t r = low | (uint32_t)merged[pairs] << shift;
        split(values + 2 * pairs, r, (uint16_t)((uint64_t)r * pass->last_reciprocal >> 32),
              pass->last_divisor, pass->last_modulus);
    }
    const int16_t step = code->step, half = code->half;
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)(f[i] * step - half);
    clear_padding(f, p);
}

/* NTRU Prime's Encode and Decode. In a pass all pairs but the last are alike, so its loop vectorises. */

/* Enough pairs for whole vectors, if that stays within the encoding. What the extra ones give is not used. */
CY_INLINE size_t with_extra(size_t pairs, const cy_rprime_pass *pass, const cy_rprime_code *code)
{
    const size_t more = (pairs + 15) / 16 * 16;
    return pairs > 2 && pass->offset + more * pass->shed <= code->size ? more : pairs;
}

CY_INLINE void merge_pairs(int16_t *restrict merged, uint8_t *restrict out, const int16_t *restrict values,
                           size_t pairs, uint32_t modulus, unsigned shed)
{
    for (size_t j = 0; j < pairs; j++) {
        const uint32_t both = load_pair(values + 2 * j), r = (both & 0xFFFF) + (both >> 16) * modulus;
        store_bytes(out + shed * j, r, shed);
        merged[j] = (int16_t)(r >> 8 * shed);
    }
}

static void encode(uint8_t *out, int16_t *f, const cy_rprime_code *code, int16_t *spare)
{
    const size_t padded = CY_RPRIME_PADDED((size_t)code->passes[0].count);
    const int16_t half = code->half, sixth = divide_by_3(half);
    if (code->step == 3)
        for (size_t i = 0; i < padded; i++)
            f[i] = (int16_t)(divide_by_3(f[i]) + sixth);
    else
        for (size_t i = 0; i < padded; i++)
            f[i] = (int16_t)(f[i] + half);

    for (const cy_rprime_pass *pass = code->passes; pass < code->passes + code->count; pass++) {
        const size_t pairs = (pass->count - 1U) / 2, all = with_extra(pairs, pass, code);
        uint8_t *bytes = out + pass->offset;
        if (pass->shed == 2)
            merge_pairs(spare, bytes, f, all, pass->modulus, 2);
        else if (pass->shed == 1)
            merge_pairs(spare, bytes, f, all, pass->modulus, 1);
        else
            merge_pairs(spare, bytes, f, all, pass->modulus, 0);
        uint32_t r = (uint32_t)f[2 * pairs];
        if (pass->count % 2 == 0)
            r += (uint32_t)f[2 * pairs + 1] * pass->modulus;
        store_bytes(bytes + pairs * pass->shed, r, pass->last_shed);
        spare[pairs] = (int16_t)(r >> 8 * pass->last_shed);
        int16_t *const used = f;
        f = spare;
        spare = used;
    }
}

/* Needs value < 2 modulus. */
CY_INLINE uint16_t below(uint16_t value, uint16_t modulus)
{
    const uint16_t less = (uint16_t)(value - modulus);
    return less < value ? less : value;
}

/* r < 2^(2 bits), and its top 16 bits give the quotient or one less. That is below twice the modulus. */
CY_INLINE void split_pairs(int16_t *restrict values, const int16_t *restrict merged,
                           const uint8_t *restrict in, size_t pairs, const cy_rprime_pass *pass,
                           unsigned shed)
{
    const unsigned bits = pass->bits;
    const uint16_t modulus = pass->modulus;
    const uint32_t reciprocal = pass->reciprocal >> (17 - bits);
    for (size_t j = 0; j < pairs; j++) {
        const uint32_t r = load_bytes(in + shed * j, shed) | (uint32_t)(uint16_t)merged[j] << 8 * shed;
        const uint16_t estimate = (uint16_t)((r >> (2 * bits - 16)) * reciprocal >> (31 - bits));
        const uint16_t rest = (uint16_t)((uint16_t)r - estimate * modulus), low = below(rest, modulus);
        values[2 * j] = (int16_t)low;
        values[2 * j + 1] = (int16_t)below((uint16_t)(estimate + (low != rest)), modulus);
    }
}

static void decode(int16_t *f, const uint8_t *in, const cy_rprime_code *code, int16_t *spare)
{
    int16_t *const lists[2] = {f, spare};
    const size_t p = code->passes[0].count;
    for (size_t i = 0; i < 2; i++) /* the extra pairs must not meet old secrets */
        memset(lists[i], 0, cy_unbounded(CY_RPRIME_PADDED(p) / 2 * sizeof *f));
    for (size_t level = code->count; level-- > 0;) {
        const cy_rprime_pass *pass = &code->passes[level];
        const size_t pairs = (pass->count - 1U) / 2, all = with_extra(pairs, pass, code);
        const uint8_t *bytes = in + pass->offset;
        const int16_t *merged = lists[1 - level % 2];
        int16_t *values = lists[level % 2];
        if (pass->shed == 2)
            split_pairs(values, merged, bytes, all, pass, 2);
        else if (pass->shed == 1)
            split_pairs(values, merged, bytes, all, pass, 1);
        else
            split_pairs(values, merged, bytes, all, pass, 0);

        const uint32_t r = load_bytes(bytes + pairs * pass->shed, pass->last_shed) |
                           (uint32_t)merged[pairs] << 8 * pass->last_shed;
        values[2 * pairs] = (int16_t)r;
        if (pass->count % 2 == 0 || pass->count == 1) {
            const uint32_t estimate = (uint32_t)((uint64_t)r * pass->reciprocal >> 32);
            const uint16_t rest = (uint16_t)(r - estimate * pass->modulus), low = below(rest, pass->modulus);
            values[2 * pairs] = (int16_t)low;
            values[2 * pairs + 1] = (int16_t)below((uint16_t)(estimate + (low != rest)), pass->last_modulus);
        }
    }
    const int16_t step = code->step, half = code->half;
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        f[i] = (int16_t)(f[i] * step - half);
    clear_padding(f, p);
}
